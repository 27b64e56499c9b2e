"""Offering: sacrifice a permanent to cast it at any time, for that permanent's mana cost less."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.cards.ways_to_pay import AdditionalCost
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading
from mtg_oracle.grammar.phrases import descriptions
from mtg_oracle.queries import references
from mtg_oracle.state.context import Context
from mtg_oracle.vocabulary.mana import ManaCost, parse_cost


def _read(r: Reading, kinds: Parse) -> list[v.Keyword]:
    return [v.Keyword("offering", quality=descriptions.filter_of(descriptions.describe(r, kinds)))]


def _cost(keyword: v.Keyword, _: Context) -> v.Cost:
    return v.Cost(sacrifice=v.Choose(v.Filter(controller="you", among=keyword.quality)))


def _reduction(context: Context) -> ManaCost:
    (offered,) = references.objects(context, "paid")
    return parse_cost(offered.now.mana_cost)


OFFERING = KeywordAbility(
    name="offering",
    rule={"2014": "702.47", "2026": "702.48"},
    form=None,
    wordings=(Wording("keyword_line", 'kinds "offering"', _read),),
    casting=AdditionalCost(cost=_cost, as_instant=True, reduction=_reduction),
)
