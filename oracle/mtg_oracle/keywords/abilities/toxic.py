"""Toxic: its combat damage to a player also gives poison counters (120.3g)."""

from mtg_oracle.cards.keywords import KeywordAbility

TOXIC = KeywordAbility(
    name="toxic",
    rule={"2026": "702.164"},
    form="number",
    granted_to=("permanent",),
    named_in=("events.damage",),
)
