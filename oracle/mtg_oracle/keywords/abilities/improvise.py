"""Improvise: each artifact that is tapped for it pays for one generic mana."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import PaymentAid

IMPROVISE = KeywordAbility(
    name="improvise",
    rule={"2019": "702.125", "2026": "702.126"},
    granted_to=("spell",),
    casting=PaymentAid(fits=v.Filter(("Artifact",)), by="tapping"),
)
