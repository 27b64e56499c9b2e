"""What each one-shot effect of the vocabulary does. Importing a module registers its handlers."""

from mtg_oracle.effects import (
    announcing,
    chance,
    choices,
    doors,
    lasting,
    moving,
    permanents,
    players,
    stack,
    taking_counters,
)

__all__ = [
    "announcing",
    "chance",
    "choices",
    "doors",
    "lasting",
    "moving",
    "permanents",
    "players",
    "stack",
    "taking_counters",
]
