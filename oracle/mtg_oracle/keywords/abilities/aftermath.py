"""Aftermath: this half is cast from the graveyard only, and is then exiled."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AdditionalCost

AFTERMATH = KeywordAbility(
    name="aftermath",
    rule={"2019": "702.126", "2026": "702.127"},
    casting=AdditionalCost(cost=v.Cost(), required=True, zone="graveyard", leaves_stack_for="exile"),
)
