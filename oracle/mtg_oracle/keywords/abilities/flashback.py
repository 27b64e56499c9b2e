"""Flashback: it can be cast from the graveyard for another cost, and is then exiled."""

from mtg_oracle.cards.keywords import KeywordAbility

FLASHBACK = KeywordAbility(
    name="flashback",
    rule={"2003": "502.22", "2014": "702.33", "2026": "702.34"},
    form="cost with X",
    named_in=("stack.casting",),
)
