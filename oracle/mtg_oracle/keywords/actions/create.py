"""Create: put tokens onto the battlefield."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

CREATE = KeywordAction(name="create", rule={"2019": "701.6", "2026": "701.7"}, terms=(v.CreateToken,))
