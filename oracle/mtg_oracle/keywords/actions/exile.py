"""Exile: put an object into exile."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

EXILE = KeywordAction(
    name="exile", rule={"2014": "701.9", "2019": "701.11", "2026": "701.13"}, terms=(v.Move,)
)
