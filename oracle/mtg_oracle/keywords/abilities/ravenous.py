"""Ravenous: it enters with X +1/+1 counters, and draws a card if X is at least 5."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import ENTERS, enters_with, when


def _abilities(_: v.Keyword) -> Abilities:
    return (enters_with("+1/+1", "x"), when(ENTERS, v.Draw(), condition=v.Compare("x", ">=", 5)))


RAVENOUS = KeywordAbility(
    name="ravenous",
    rule={"2026": "702.156"},
    abilities=_abilities,
)
