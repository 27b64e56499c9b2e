"""Dash: for another cost it has haste, and returns to hand at the next end step."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.keywords.paying import at_next_end_step
from mtg_oracle.keywords.shorthand import GAINS_HASTE


def _abilities(_: v.Keyword) -> Abilities:
    return (v.Continuous("self", (GAINS_HASTE,), condition=v.Paid("dash")),)


DASH = KeywordAbility(
    name="dash",
    rule={"2019": "702.108", "2026": "702.109"},
    form="cost",
    abilities=_abilities,
    resolved=at_next_end_step("dash", v.Move("self", "hand")),
    casting=AlternativeCost(),
)
