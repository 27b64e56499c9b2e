"""The designations of players, such as an enduring story, and those that are more than a mark."""

from collections.abc import Callable
from dataclasses import dataclass, field

from mtg_oracle import vocabulary as v
from mtg_oracle.state.objects import GameObject, Player


@dataclass(slots=True)
class _Held:
    names: set[str] = field(default_factory=set)


def designations_of(player: Player) -> set[str]:
    """Whoever changes them touches the game."""
    return player.state(_Held).names


RING_BEARER = v.Designation("ring-bearer")


@dataclass(slots=True)
class Level:
    """Of a permanent (716.2d)."""

    number: int = 1


@dataclass(slots=True)
class Temptations:
    """How often the Ring has tempted a player (701.54c)."""

    count: int = 0


@dataclass(slots=True)
class Venturing:
    """Where a player's venture marker is (309.4)."""

    dungeon: str | None = None
    room: str | None = None
    card: GameObject | None = None  # stands in for the dungeon, as the source of its rooms' abilities
    in_last_room: bool = False
    completed: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Succession:
    """By name, how each designation that only one player has is handed on as its holder leaves the game."""

    hand_on: dict[str, Callable[[Player], None]] = field(default_factory=dict)  # gets the heir
