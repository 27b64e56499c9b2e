"""Trample: damage beyond what is lethal to its blockers can go to what it attacks (510.1)."""

from mtg_oracle.cards.keywords import KeywordAbility

TRAMPLE = KeywordAbility(
    name="trample",
    rule={"2000": "502.9", "2014": "702.19"},
    granted_to=("permanent",),
    named_in=("combat.assignment",),
)
TRAMPLE_OVER_PLANESWALKERS = KeywordAbility(
    name="trample over planeswalkers",
    rule={"2026": "702.19c"},
    granted_to=("permanent",),
    named_in=("combat.assignment",),
)
