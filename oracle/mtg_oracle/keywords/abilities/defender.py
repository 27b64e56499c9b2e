"""Defender: it cannot attack."""

from mtg_oracle.cards.keywords import KeywordAbility

DEFENDER = KeywordAbility(
    name="defender",
    rule={"2014": "702.3"},
    granted_to=("permanent",),
    named_in=("combat.attackers",),
)
