"""Disturb: it can be cast from the graveyard for another cost, with its back face up."""

from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost

DISTURB = KeywordAbility(
    name="disturb",
    rule={"2026": "702.146"},
    form="cost",
    casting=AlternativeCost(zone="graveyard", face=1),
)
