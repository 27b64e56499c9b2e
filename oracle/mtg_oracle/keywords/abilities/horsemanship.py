"""Horsemanship: only creatures with horsemanship can block it."""

from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.state.objects import GameObject


def _blockable_by(_: GameObject, blocker: GameObject) -> bool:
    return blocker.has("horsemanship")


HORSEMANSHIP = KeywordAbility(
    name="horsemanship",
    rule={"2003": "502.17", "2014": "702.30", "2026": "702.31"},
    granted_to=("permanent",),
    blockable_by=_blockable_by,
)
