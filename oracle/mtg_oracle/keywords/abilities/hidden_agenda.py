"""Hidden agenda: a conspiracy starts face down, with a name secretly chosen."""

from mtg_oracle.cards.keywords import KeywordAbility

HIDDEN_AGENDA = KeywordAbility(
    name="hidden agenda",
    rule={"2019": "702.105", "2026": "702.106"},
    granted_to=("permanent",),
    named_in=("stack.activating",),
)
