"""Scry: look at the top cards of your library, and put any of them on the bottom."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

SCRY = KeywordAction(
    name="scry", rule={"2014": "701.18", "2019": "701.17", "2026": "701.22"}, terms=(v.Scry,)
)
