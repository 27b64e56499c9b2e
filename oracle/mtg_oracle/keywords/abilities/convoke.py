"""Convoke: each creature that is tapped for it pays for one generic mana, or one of its colour."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import PaymentAid

CONVOKE = KeywordAbility(
    name="convoke",
    rule={"2014": "702.50", "2026": "702.51"},
    casting=PaymentAid(fits=v.Filter(("Creature",)), by="tapping", colored=True),
)
