"""Fuse: from your hand, both halves can be cast as one spell."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.layouts import BOTH_HALVES
from mtg_oracle.cards.ways_to_pay import AdditionalCost

FUSE = KeywordAbility(
    name="fuse",
    rule={"2014": "702.101", "2026": "702.102"},
    casting=AdditionalCost(cost=v.Cost(), zone="hand", face=BOTH_HALVES),
)
