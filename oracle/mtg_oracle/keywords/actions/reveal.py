"""Reveal: show a card to all players."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

REVEAL = KeywordAction(
    name="reveal", rule={"2014": "701.13", "2019": "701.15", "2026": "701.20"}, terms=(v.Remember,)
)
