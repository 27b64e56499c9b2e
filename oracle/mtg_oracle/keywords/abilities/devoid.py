"""Devoid: it is colourless, in every zone."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility


def _abilities(_: v.Keyword) -> Abilities:
    return (v.Continuous("self", (v.SetColors(()),), defining=True),)


DEVOID = KeywordAbility(
    name="devoid",
    rule={"2019": "702.113", "2026": "702.114"},
    abilities=_abilities,
)
