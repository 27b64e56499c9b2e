"""Tiered: choose one of its modes, and pay for it."""

from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AdditionalCost
from mtg_oracle.keywords.paying import cost_of_modes, priced_modes

TIERED = KeywordAbility(
    name="tiered",
    rule={"2026": "702.183"},
    form=None,
    read_line=priced_modes("tiered", "one"),
    casting=AdditionalCost(cost=cost_of_modes, required=True),
)
