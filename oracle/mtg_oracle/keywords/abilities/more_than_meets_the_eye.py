"""More than meets the eye: it can be cast for another cost, with its back face up."""

from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost

MORE_THAN_MEETS_THE_EYE = KeywordAbility(
    name="more than meets the eye",
    rule={"2026": "702.162"},
    form="cost",
    casting=AlternativeCost(face=1),
)
