"""Skulk: creatures with greater power cannot block it."""

from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.state.objects import GameObject


def _blockable_by(attacker: GameObject, blocker: GameObject) -> bool:
    return blocker.now.power <= attacker.now.power


SKULK = KeywordAbility(
    name="skulk",
    rule={"2019": "702.117", "2026": "702.118"},
    granted_to=("permanent",),
    blockable_by=_blockable_by,
)
