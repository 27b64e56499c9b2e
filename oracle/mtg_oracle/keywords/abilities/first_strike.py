"""First strike: it deals combat damage in a step before the others (510.4)."""

from mtg_oracle.cards.keywords import KeywordAbility

FIRST_STRIKE = KeywordAbility(
    name="first strike",
    rule={"2000": "502.2", "2014": "702.7"},
    granted_to=("permanent",),
    named_in=("combat.assignment",),
)
