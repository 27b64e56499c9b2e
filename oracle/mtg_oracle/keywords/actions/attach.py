"""Attach: move an Aura, Equipment or Fortification onto a host."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

ATTACH = KeywordAction(name="attach", rule={"2014": "701.3"}, terms=(v.Attach,))
