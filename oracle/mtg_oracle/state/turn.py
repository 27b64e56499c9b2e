"""Where the turn stands, and what has happened in it (500)."""

from dataclasses import dataclass, field

from mtg_oracle.state.context import Event
from mtg_oracle.state.objects import GameObject, Player


@dataclass(eq=False, slots=True)
class Turn:
    number: int = 0  # counted from the position's
    step: str = "main1"
    steps_left: list[str] = field(default_factory=list)  # in this phase
    phases_left: list[list[str]] = field(default_factory=list)
    is_ending: bool = False  # an effect has ended the turn
    history: list[Event] = field(default_factory=list)
    last_history: list[Event] = field(default_factory=list)  # of the turn before
    began_untapped: frozenset[GameObject] = frozenset()

    extra_turns: list[Player] = field(default_factory=list)  # the next one last
    last_in_order: Player | None = None  # whose regular turn came last


@dataclass(slots=True)
class GameSoFar:
    """The turns from the position's up to the last one."""

    is_whole: bool = False  # the position's was the game's first
    turns: list[Player] = field(default_factory=list)  # whose each was
    history: list[Event] = field(default_factory=list)
