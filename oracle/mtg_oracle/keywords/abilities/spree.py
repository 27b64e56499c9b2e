"""Spree: choose any of its modes, and pay for each."""

from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AdditionalCost
from mtg_oracle.keywords.paying import cost_of_modes, priced_modes

SPREE = KeywordAbility(
    name="spree",
    rule={"2026": "702.172"},
    form=None,
    read_line=priced_modes("spree", "one or more"),
    casting=AdditionalCost(cost=cost_of_modes, required=True),
)
