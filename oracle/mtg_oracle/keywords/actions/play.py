"""Play: put a land onto the battlefield as a special action (305), or cast a spell."""

from mtg_oracle.cards.keywords import KeywordAction

PLAY = KeywordAction(
    name="play", rule={"2014": "701.11", "2019": "701.13", "2026": "701.18"}, named_in=("stack.casting",)
)
