"""Counter: take a spell or ability off the stack unresolved."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

COUNTER = KeywordAction(name="counter", rule={"2014": "701.5", "2026": "701.6"}, terms=(v.Counter,))
