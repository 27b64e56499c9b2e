"""Morph: it can be cast face down for {3}, and turned up for a cost. Megamorph adds a counter."""

from mtg_oracle.cards.keywords import KeywordAbility

MORPH = KeywordAbility(
    name="morph",
    rule={"2003": "502.26", "2014": "702.36", "2026": "702.37"},
    form="cost",
    named_in=("stack.casting",),
)
MEGAMORPH = KeywordAbility(
    name="megamorph",
    rule={"2019": "702.36b", "2026": "702.37b"},
    form="cost",
    named_in=("stack.activating",),
)
