"""Affinity: the spell costs {1} less for each such permanent that you control."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading
from mtg_oracle.grammar.phrases import descriptions


def _read(r: Reading, kinds: Parse) -> list[v.Keyword]:
    return [v.Keyword("affinity", quality=descriptions.filter_of(descriptions.describe(r, kinds)))]


def _abilities(keyword: v.Keyword) -> Abilities:
    yours = v.Count(v.Filter(controller="you", among=keyword.quality))
    return (v.Rule("costs_less", amount=yours, zone="stack"),)


AFFINITY = KeywordAbility(
    name="affinity",
    rule={"2014": "702.40", "2026": "702.41"},
    form=None,
    granted_to=("permanent", "spell"),
    abilities=_abilities,
    wordings=(Wording("keyword", '"affinity for" kinds', _read),),
)
