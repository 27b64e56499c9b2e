"""Shroud: it cannot be targeted."""

from mtg_oracle.cards.keywords import KeywordAbility

SHROUD = KeywordAbility(
    name="shroud",
    rule={"2014": "702.18"},
    granted_to=("permanent",),
    named_in=("stack.targets",),
)
