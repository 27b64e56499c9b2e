"""Stickers (123)."""

from dataclasses import dataclass, field

from mtg_oracle import vocabulary as v
from mtg_oracle.state.objects import GameObject

Sticker = tuple[v.Change, ...]


@dataclass(slots=True)
class Stickers:
    by_object: dict[GameObject, tuple[Sticker, ...]] = field(default_factory=dict)  # the oldest first


def on(bearer: GameObject) -> tuple[Sticker, ...]:
    return bearer.game.state(Stickers).by_object.get(bearer, ())


def put(bearer: GameObject, stickers: tuple[Sticker, ...]) -> None:
    if stickers:
        bearer.game.state(Stickers).by_object[bearer] = stickers


def carry_over(old: GameObject, new: GameObject) -> None:
    """They stay on a card that moves to a public zone (123.5)."""
    if new.zone not in ("hand", "library"):
        put(new, on(old))
