"""Regenerate: replace a permanent's next destruction."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

REGENERATE = KeywordAction(
    name="regenerate", rule={"2014": "701.12", "2019": "701.14", "2026": "701.19"}, terms=(v.Regenerate,)
)
