"""Intimidate: only artifact creatures and those that share a colour with it can block it."""

from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.state.objects import GameObject


def _blockable_by(attacker: GameObject, blocker: GameObject) -> bool:
    return blocker.is_a("Artifact") or bool(attacker.now.colors & blocker.now.colors)


INTIMIDATE = KeywordAbility(
    name="intimidate",
    rule={"2014": "702.13"},
    granted_to=("permanent",),
    blockable_by=_blockable_by,
)
