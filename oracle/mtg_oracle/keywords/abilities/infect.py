"""Infect: its damage gives poison or -1/-1 counters (120.3b, 120.3d)."""

from mtg_oracle.cards.keywords import KeywordAbility

INFECT = KeywordAbility(
    name="infect",
    rule={"2014": "702.89", "2026": "702.90"},
    granted_to=("permanent", "spell"),
    named_in=("events.damage",),
)
