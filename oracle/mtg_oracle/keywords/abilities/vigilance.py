"""Vigilance: attacking does not tap it (508.1f)."""

from mtg_oracle.cards.keywords import KeywordAbility

VIGILANCE = KeywordAbility(
    name="vigilance",
    rule={"2014": "702.20"},
    granted_to=("permanent",),
    named_in=("combat.attackers",),
)
