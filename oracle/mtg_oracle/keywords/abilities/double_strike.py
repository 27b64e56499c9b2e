"""Double strike: it deals combat damage in both steps (510.4)."""

from mtg_oracle.cards.keywords import KeywordAbility

DOUBLE_STRIKE = KeywordAbility(
    name="double strike",
    rule={"2003": "502.28", "2014": "702.4"},
    granted_to=("permanent",),
    named_in=("combat.assignment",),
)
