"""The designations that any number of players can have, such as an enduring story."""

from dataclasses import dataclass, field

from mtg_oracle.state.objects import Player


@dataclass(slots=True)
class _Held:
    names: set[str] = field(default_factory=set)


def designations_of(player: Player) -> set[str]:
    """Whoever changes them touches the game."""
    return player.state(_Held).names
