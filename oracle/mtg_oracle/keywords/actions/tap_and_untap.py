"""Tap and untap: turn a permanent sideways, or back."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

TAP_AND_UNTAP = KeywordAction(
    name="tap and untap",
    rule={"2014": "701.17", "2019": "701.20", "2026": "701.26"},
    terms=(
        v.Tap,
        v.Untap,
    ),
)
