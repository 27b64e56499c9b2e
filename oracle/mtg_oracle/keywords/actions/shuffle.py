"""Shuffle: put a library in a random order."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

SHUFFLE = KeywordAction(
    name="shuffle", rule={"2014": "701.16", "2019": "701.19", "2026": "701.24"}, terms=(v.Shuffle,)
)
