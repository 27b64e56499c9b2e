"""Delve: each card that is exiled from its caster's graveyard pays for one generic mana."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import PaymentAid

DELVE = KeywordAbility(
    name="delve",
    rule={"2014": "702.65", "2026": "702.66"},
    casting=PaymentAid(fits=v.Filter(("card",), zone="graveyard", owner="you"), by="exiling"),
)
