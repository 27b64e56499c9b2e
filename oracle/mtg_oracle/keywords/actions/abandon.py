"""Abandon: put a face-up scheme under the scheme deck."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

ABANDON = KeywordAction(
    name="abandon", rule={"2014": "701.23", "2019": "701.25", "2026": "701.33"}, terms=(v.SetStatus,)
)
