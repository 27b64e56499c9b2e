"""Menace: it takes two or more creatures to block it."""

from mtg_oracle.cards.keywords import KeywordAbility

MENACE = KeywordAbility(
    name="menace",
    rule={"2019": "702.110", "2026": "702.111"},
    granted_to=("permanent",),
    named_in=("combat.blockers",),
)
