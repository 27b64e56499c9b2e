"""Set in motion: turn the top scheme face up (904.9)."""

from mtg_oracle.cards.keywords import KeywordAction

SET_IN_MOTION = KeywordAction(
    name="set in motion",
    rule={"2014": "701.22", "2019": "701.24", "2026": "701.32"},
    named_in=("events.archenemy",),
)
