"""Haste: it can attack and use {T} at once (302.6)."""

from mtg_oracle.cards.keywords import KeywordAbility

HASTE = KeywordAbility(
    name="haste",
    rule={"2000": "502.5", "2014": "702.10"},
    granted_to=("permanent",),
    named_in=("stack.cost_parts",),
)
