"""Discard: put a card from hand into the graveyard."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

DISCARD = KeywordAction(
    name="discard", rule={"2014": "701.7", "2019": "701.8", "2026": "701.9"}, terms=(v.Discard,)
)
