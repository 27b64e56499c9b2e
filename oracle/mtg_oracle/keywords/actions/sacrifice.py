"""Sacrifice: put a permanent of your own into the graveyard."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

SACRIFICE = KeywordAction(
    name="sacrifice", rule={"2014": "701.14", "2019": "701.16", "2026": "701.21"}, terms=(v.Sacrifice,)
)
