"""Banding: creatures attack as one, and their controller divides the damage dealt to them."""

from mtg_oracle.cards.keywords import KeywordAbility

BANDING = KeywordAbility(
    name="banding",
    rule={"2003": "502.10", "2014": "702.21", "2026": "702.22"},
    granted_to=("permanent",),
    named_in=("combat.banding",),
)
BANDS_WITH_OTHER = KeywordAbility(
    name="bands with other",
    rule={"2003": "502.11", "2014": "702.21b", "2026": "702.22b"},
    form=None,
    granted_to=("permanent",),
    named_in=("combat.banding",),
)
