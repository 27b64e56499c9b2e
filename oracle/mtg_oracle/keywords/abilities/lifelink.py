"""Lifelink: its damage also gains its controller life (120.3f)."""

from mtg_oracle.cards.keywords import KeywordAbility

LIFELINK = KeywordAbility(
    name="lifelink",
    rule={"2014": "702.15"},
    granted_to=("permanent", "spell"),
    named_in=("events.damage",),
)
