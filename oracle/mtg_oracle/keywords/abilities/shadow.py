"""Shadow: it blocks, and is blocked by, only creatures with shadow."""

from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.state.objects import GameObject


def _other_has_shadow(_: GameObject, other: GameObject) -> bool:
    return other.has("shadow")


SHADOW = KeywordAbility(
    name="shadow",
    rule={"2000": "502.8", "2014": "702.27", "2026": "702.28"},
    granted_to=("permanent",),
    blockable_by=_other_has_shadow,
    can_block=_other_has_shadow,
)
