"""Phasing: it phases out and in during its controller's untap steps (502.1)."""

from mtg_oracle.cards.keywords import KeywordAbility

PHASING = KeywordAbility(
    name="phasing",
    rule={"2003": "502.15", "2014": "702.25", "2026": "702.26"},
    granted_to=("permanent",),
    named_in=("turn.steps",),
)
