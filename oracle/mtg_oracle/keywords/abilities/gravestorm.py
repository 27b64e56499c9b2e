"""Gravestorm: the spell is copied for each permanent that has gone to a graveyard this turn."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import DIES, when_cast


def _abilities(_: v.Keyword) -> Abilities:
    return (when_cast(v.CopySpell("self", v.Tally(v.changed(DIES, subject=None)))),)


GRAVESTORM = KeywordAbility(
    name="gravestorm",
    rule={"2014": "702.68", "2026": "702.69"},
    abilities=_abilities,
)
