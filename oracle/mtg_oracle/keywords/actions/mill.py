"""Mill: put the top cards of a library into the graveyard."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

MILL = KeywordAction(name="mill", rule={"2026": "701.17"}, terms=(v.Mill,))
