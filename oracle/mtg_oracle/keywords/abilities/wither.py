"""Wither: its damage to a creature gives -1/-1 counters (120.3d)."""

from mtg_oracle.cards.keywords import KeywordAbility

WITHER = KeywordAbility(
    name="wither",
    rule={"2014": "702.79", "2026": "702.80"},
    granted_to=("permanent", "spell"),
    named_in=("events.damage",),
)
