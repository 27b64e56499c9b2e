"""Mana, and the pool that holds it (106)."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from mtg_oracle import vocabulary as v

if TYPE_CHECKING:
    from mtg_oracle.state.objects import GameObject

TYPES = "WUBRGC"


class Mana(NamedTuple):
    """One mana."""

    type: str  # a letter of TYPES
    source: GameObject | None = None  # none for what a position starts with (106.3)
    snow: bool = False  # its source was snow as it was made (107.4h)
    only_for: v.ManaUse | None = None  # 106.6
    until_end_of_combat: bool = False  # it outlasts the steps of this combat (702.189a)
    until_end_of_turn: bool = False
    rider: v.ManaRider | None = None

    def pays(self, symbol: str) -> bool:
        """The empty symbol is one generic mana."""
        return not symbol or self.type in symbol or (symbol == "S" and self.snow)


def plain(letters: str) -> Counter[Mana]:
    """A pool of mana that has no source and no restriction."""
    return Counter(map(Mana, letters))


def letters_in(pool: Counter[Mana]) -> str:
    return "".join(sorted((mana.type for mana in pool.elements()), key=TYPES.index))
