"""Fortify: for a cost, as a sorcery, attach it to a land of yours."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import attaches_to


def _abilities(keyword: v.Keyword) -> Abilities:
    return attaches_to(keyword, "Land")


FORTIFY = KeywordAbility(
    name="fortify",
    rule={"2014": "702.66", "2026": "702.67"},
    form="cost",
    abilities=_abilities,
)
