"""Activate: put an activated ability on the stack and pay for it (602)."""

from mtg_oracle.cards.keywords import KeywordAction

ACTIVATE = KeywordAction(name="activate", rule={"2014": "701.2"}, named_in=("stack.activating",))
