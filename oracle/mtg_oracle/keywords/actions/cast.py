"""Cast: put a spell on the stack and pay for it (601)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

CAST = KeywordAction(name="cast", rule={"2014": "701.4", "2026": "701.5"}, terms=(v.Cast,))
