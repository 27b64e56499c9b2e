"""Reach: it can block a creature with flying."""

from mtg_oracle.cards.keywords import KeywordAbility

REACH = KeywordAbility(
    name="reach",
    rule={"2014": "702.17"},
    granted_to=("permanent",),
    named_in=("keywords.abilities.flying",),
)
