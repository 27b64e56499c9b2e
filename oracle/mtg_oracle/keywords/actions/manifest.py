"""Manifest: put a card onto the battlefield face down, as a 2/2 creature."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

MANIFEST = KeywordAction(name="manifest", rule={"2019": "701.33", "2026": "701.40"}, terms=(v.Move,))
