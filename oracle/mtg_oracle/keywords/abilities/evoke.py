"""Evoke: cast for another cost, it is sacrificed when it enters."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.keywords.shorthand import ENTERS, when


def _abilities(_: v.Keyword) -> Abilities:
    return (when(ENTERS, v.Sacrifice("self", "players"), condition=v.Paid("evoke")),)


EVOKE = KeywordAbility(
    name="evoke",
    rule={"2014": "702.73", "2026": "702.74"},
    form="cost",
    abilities=_abilities,
    casting=AlternativeCost(),
)
