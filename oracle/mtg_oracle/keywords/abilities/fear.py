"""Fear: only artifact creatures and black creatures can block it."""

from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.state.objects import GameObject


def _blockable_by(_: GameObject, blocker: GameObject) -> bool:
    return blocker.is_a("Artifact") or "black" in blocker.now.colors


FEAR = KeywordAbility(
    name="fear",
    rule={"2003": "502.25", "2014": "702.35", "2026": "702.36"},
    granted_to=("permanent",),
    blockable_by=_blockable_by,
)
