"""Emerge: for another cost and a sacrifice, whose mana value comes off that cost."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading
from mtg_oracle.grammar.phrases import descriptions
from mtg_oracle.keywords.paying import was_paid
from mtg_oracle.keywords.shorthand import CREATURES, cost_of
from mtg_oracle.queries import amounts
from mtg_oracle.state.context import Context
from mtg_oracle.vocabulary.mana import ManaCost


def _cost(keyword: v.Keyword, _: Context) -> v.Cost:
    host = v.changed(keyword.quality or CREATURES, controller="you")
    return v.changed(cost_of(keyword), sacrifice=v.Choose(host))


def _reduction(context: Context) -> ManaCost:
    return ManaCost(amounts.stat(context.paid[0], "mana_value"))


def _read_from(r: Reading, kinds: Parse, mana: str) -> list[v.Keyword]:
    return [
        v.Keyword("emerge", v.Cost(mana), quality=descriptions.filter_of(descriptions.describe(r, kinds)))
    ]


EMERGE = KeywordAbility(
    name="emerge",
    rule={"2019": "702.118", "2026": "702.119"},
    form="cost",
    wordings=(Wording("keyword_line", '"emerge from" kinds SYMBOLS', _read_from), was_paid("emerge")),
    casting=AlternativeCost(cost=_cost, reduction=_reduction),
)
