"""A test as XMage's harness holds it: a table, commands with their moments, and queues of answers."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

Body = dict[str, Any]  # a mapping of the case that is being written

# XMage's steps in their order, with ours.
STEPS = {
    "UNTAP": "untap",
    "UPKEEP": "upkeep",
    "DRAW": "draw",
    "PRECOMBAT_MAIN": "main1",
    "BEGIN_COMBAT": "begin_combat",
    "DECLARE_ATTACKERS": "declare_attackers",
    "DECLARE_BLOCKERS": "declare_blockers",
    "FIRST_COMBAT_DAMAGE": "first_strike_damage",
    "COMBAT_DAMAGE": "combat_damage",
    "END_COMBAT": "end_combat",
    "POSTCOMBAT_MAIN": "main2",
    "END_TURN": "end",
    "CLEANUP": "cleanup",
}
_ORDER = list(STEPS.values())


class Moment(NamedTuple):
    turn: int  # from 1, as XMage counts
    place: int  # the step's, in the turn

    @classmethod
    def of(cls, turn: int, step: str) -> "Moment":
        return cls(turn, _ORDER.index(step))

    @property
    def step(self) -> str:
        return _ORDER[self.place]


@dataclass(frozen=True)
class Condition:
    """A command waits until something with this text is on the stack, or until nothing is."""

    text: str
    present: bool = True
    copy: bool = False
    on_top: bool = False


@dataclass(frozen=True, eq=False)
class Command:
    """What a player does on getting priority at that moment, or declares in that turn."""

    kind: Literal["use", "mana", "playable", "check", "wait", "wait-one", "concede", "attack", "block"]
    moment: Moment
    player: str
    text: str = ""  # "Cast Shock", the start of an ability's text, or a creature's name
    targets: tuple[str, ...] = ()  # for `attack` its defender, for `block` the attacker
    condition: Condition | None = None
    holds: bool = True  # otherwise it is refused; after a `use` that is, the test ends
    expectations: tuple[Body, ...] = ()  # for `check`


@dataclass(frozen=True)
class Added:
    name: str
    zone: str
    tapped: bool = False
    label: str | None = None
    is_filler: bool = False


@dataclass
class Seat:
    deck: str
    life: int
    has_deck: bool = True
    cards: list[Added] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)
    targets: list[str] = field(default_factory=list)
    modes: list[str] = field(default_factory=list)

    @property
    def queues(self) -> tuple[list[str], ...]:
        """A copy, to go back to."""
        return self.choices[:], self.targets[:], self.modes[:]

    @queues.setter
    def queues(self, saved: tuple[list[str], ...]) -> None:
        self.choices, self.targets, self.modes = map(list, saved)

    def forget(self, answers: Iterable[str]) -> None:
        for answer in answers:
            if queue := next((each for each in (self.targets, self.choices) if answer in each), None):
                queue.remove(answer)


@dataclass(frozen=True)
class Stop:
    """Where the game stops, and what is asserted then."""

    moment: Moment
    expectations: list[Body] = field(default_factory=list)
    settles: bool = True  # at the end of that step, and not at its first priority


@dataclass
class Scenario:
    seats: dict[str, Seat] = field(default_factory=dict)  # in the order in which XMage sets them up
    commander: bool = False
    range_of_influence: int | None = None
    attacks_left: bool = True
    shuffled: bool = True
    strict: bool = False
    commands: list[Command] = field(default_factory=list)
    stops: list[Stop] = field(default_factory=list)
    counters: list[tuple[str, str, int]] = field(default_factory=list)  # on what, which kind, how many
    unfollowed: tuple[str, int] | None = None  # so many of this player's attacks are illegal
    words: set[str] = field(default_factory=set)  # every string that the test hands to the harness

    @property
    def turn_order(self) -> list[str]:
        """XMage's turns go against the order in which the players sit down."""
        first, *others = self.seats
        return [first, *reversed(others)]


def label_for(alias: str) -> str:
    return "alias-" + alias.removeprefix("@")
