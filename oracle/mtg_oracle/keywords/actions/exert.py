"""Exert: a permanent will not untap in your next untap step."""

from mtg_oracle.cards.keywords import KeywordAction

EXERT = KeywordAction(name="exert", rule={"2019": "701.38", "2026": "701.43"}, named_in=("combat.attackers",))
