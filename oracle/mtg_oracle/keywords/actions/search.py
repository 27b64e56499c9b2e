"""Search: look through a zone for cards."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

SEARCH = KeywordAction(
    name="search", rule={"2014": "701.15", "2019": "701.18", "2026": "701.23"}, terms=(v.Search,)
)
