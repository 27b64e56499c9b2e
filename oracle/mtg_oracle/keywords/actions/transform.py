"""Transform: turn a double-faced permanent to its other face."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

TRANSFORM = KeywordAction(name="transform", rule={"2014": "701.25", "2019": "701.27"}, terms=(v.SetStatus,))
