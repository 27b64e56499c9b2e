"""A scenario before it is a case: what is placed, and what the players try."""

from dataclasses import dataclass, field

from mtg_oracle import vocabulary as v

PLAYERS = ("alice", "bob")
LIBRARY = 10  # cards that a case's library has if it names none

# Names a player, a placed card, the nth token made, or an ability on the stack, in any playing of a scenario.
Key = str


class Stuck(Exception):
    """The scenario cannot go on, or only in a way that a right engine need not follow."""


def opponent(player: str) -> str:
    return PLAYERS[player == PLAYERS[0]]


@dataclass(eq=False, slots=True)
class Thing:
    """A card or token of the position."""

    key: Key
    card: v.Card
    player: str
    zone: str
    tapped: bool = False
    counters: dict[str, int] | None = None
    attached_to: Key | None = None
    token: bool = False
    pays: bool = False  # a land that is there for its mana alone
    depth: int = 0  # how many cards lie above it in a library


@dataclass(slots=True)
class Setting:
    things: list[Thing] = field(default_factory=list)
    active: str = PLAYERS[0]
    step: str = "main1"
    library: int = LIBRARY
    keywords: frozenset[str] = frozenset()  # that the ability may give or take
    changes_words: bool = False  # whether it may change types or colours
    players: dict[str, dict[str, int]] = field(default_factory=lambda: {each: {} for each in PLAYERS})


@dataclass(frozen=True, slots=True)
class Wish:
    """What to answer if asked for objects. If that is illegal, the engine is held to refusing it."""

    kind: str  # "targets" or "pick"
    keys: tuple[Key, ...]
    zone: str = "battlefield"
    exact: bool = True  # otherwise just a preference
    by: str | None = None  # whose choice it is, if not anyone's


@dataclass(frozen=True, slots=True)
class Policy:
    """How the players answer."""

    wishes: tuple[Wish, ...] = ()
    agree: bool = True
    option: int = 0  # which colour, type or way, counted from 0
    modes: tuple[int, ...] = ()
    number: int = 2  # to choose or to roll
    word: str | None = None  # a type to choose, if it is open


@dataclass(frozen=True, slots=True)
class Act:
    verb: str
    by: str
    subject: Key
    targets: tuple[tuple[Key, ...], ...] = ()
    pay: tuple[Key, ...] = ()
    announced: tuple[tuple[str, object], ...] = ()  # the step's other keys


@dataclass(frozen=True, slots=True)
class Resolve:
    what: str = "all"


@dataclass(frozen=True, slots=True)
class Advance:
    step: str


Pairs = tuple[tuple[Key, Key], ...]


@dataclass(frozen=True, slots=True)
class Declare:
    """The first of the `choices` that is legal is declared. Those before it and the `tries` that are illegal
    must be refused."""

    verb: str
    choices: tuple[Pairs, ...]
    tries: tuple[Pairs, ...] = ()


@dataclass(frozen=True, slots=True)
class Check:
    """A checkpoint. Once one that is `telling` is reached, the scenario is worth having."""

    telling: bool = True
    printed: bool = False  # the card's printed facts as well


Move = Act | Resolve | Advance | Declare | Check


class Ref(str):
    """A key within a step that is written down, until the case's own name for it is known."""

    __slots__ = ()
