"""Daybound: with nightbound on its back, it shows the face that fits the time of day (731)."""

from mtg_oracle.cards.keywords import KeywordAbility

DAYBOUND = KeywordAbility(
    name="daybound",
    rule={"2026": "702.145"},
    granted_to=("permanent",),
    named_in=("events.day_and_night",),
)
NIGHTBOUND = KeywordAbility(
    name="nightbound",
    rule={"2026": "702.145"},
    granted_to=("permanent",),
    named_in=("events.day_and_night",),
)
