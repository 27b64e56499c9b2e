"""Destroy: put a permanent into its owner's graveyard, unless something saves it."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

DESTROY = KeywordAction(
    name="destroy", rule={"2014": "701.6", "2019": "701.7", "2026": "701.8"}, terms=(v.Destroy,)
)
