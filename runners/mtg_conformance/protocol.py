"""The adapter interface. Every payload is plain JSON data, the same in process and on the wire.

Payloads are read-only to whoever receives them, and are never changed once sent.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, Protocol, Required, TypedDict

PROTOCOL_VERSION = 1

# Players and objects share one space of ids. The runner gives out p1, p2, ... and c1, c2, ...; an adapter
# gives tokens, copies and stack entries any other string, and never reuses one within a game.
Id = str

# Those that are held, by their names in the case schema: {"monarch": True}, {"level": 2}.
Designations = dict[str, bool | int | str | list[str]]


class Shortcuts(TypedDict, total=False):
    """What the engine skips of priority and the stack."""

    no_priority_in: list[str]  # steps in which nobody gets priority while the stack is empty
    passes_when_idle: bool  # it passes for a player who can do nothing
    resolves_at_once: bool  # spells and abilities resolve with no chance to respond
    orders_triggers_itself: bool  # it never asks for an order of triggers


class Description(TypedDict):
    name: str
    version: str
    protocol: int
    editions: list[str]
    features: list[str]
    keywords: NotRequired[list[str]]  # the keywords that it can report; terms.KEYWORDS if absent
    designations: NotRequired[list[str]]  # those that it can place and report
    cards: NotRequired[list[str]]  # the names of its cards
    shortcuts: NotRequired[Shortcuts]


class Face(TypedDict):
    """Printed facts. Colours and keywords are in lower case; types are capitalised."""

    name: str
    cost: str  # "{1}{G}"; "" for none
    colors: list[str]
    supertypes: list[str]
    types: list[str]
    subtypes: list[str]
    keywords: list[str]
    power: NotRequired[str]  # as printed: "2", "*", "1+*"
    toughness: NotRequired[str]
    loyalty: NotRequired[str]
    defense: NotRequired[str]
    text: NotRequired[str]  # when the case or a card file gave it; "" for a card without any
    abilities: NotRequired[list[Any]]  # of an invented card, as the card schema has them


class Card(TypedDict):
    name: str  # in full: "Invert // Invent"
    layout: str  # "normal", "split", "transform", ... as MTGJSON names them
    faces: list[Face]  # empty for a card that the runner knows only by name
    invented: NotRequired[bool]  # made up by the case, whatever real card has the name


class Sticker(TypedDict, total=False):
    """One with a power and a toughness, or one with abilities."""

    power: int
    toughness: int
    keywords: list[str]


class PlacedObject(TypedDict):
    id: Id
    card: Card
    token: bool
    zone: str
    owner: Id
    controller: Id  # before continuous effects; the owner, off the battlefield
    tapped: bool
    damage: int
    summoning_sick: bool
    counters: dict[str, int]  # all of them, loyalty and defense included
    attached_to: Id | None
    timestamp: int  # lower is older, equal numbers entered together, 0 if the case gave none
    commander: NotRequired[bool]
    protector: NotRequired[Id]  # of a battle
    # True for a scheme that is in motion; the others are the scheme deck. False for a face-down conspiracy.
    face_up: NotRequired[bool]
    designations: NotRequired[Designations]
    chosen_name: NotRequired[str]  # of a hidden agenda
    stickers: NotRequired[list[Sticker]]  # the oldest first, all right after the object's own timestamp


class PlacedPlayer(TypedDict):
    id: Id
    name: str
    life: int
    poison: int
    mana: str  # letters from WUBRGC
    counters: NotRequired[dict[str, int]]  # all but poison
    speed: NotRequired[int]
    designations: NotRequired[Designations]
    emblems: NotRequired[list[Card]]  # for each, the card that makes it
    commander_damage: NotRequired[dict[Id, int]]  # combat damage taken, by commander


class Position(TypedDict):
    edition: str
    step: str
    active: Id
    players: list[PlacedPlayer]  # in turn order
    objects: list[PlacedObject]  # each library top first
    variant: NotRequired[Literal["commander", "archenemy", "vanguard", "conspiracy"]]
    time: NotRequired[Literal["day", "night"]]  # neither, if absent
    first_turn: NotRequired[bool]  # the step is "upkeep", and `begin` starts the game's first untap step
    range_of_influence: NotRequired[int]  # every player's, in seats; unlimited if absent
    attack_multiple_players: NotRequired[bool]  # false if a defending player is chosen, with a `pick`


class Action(TypedDict, total=False):
    kind: Required[Literal["begin", "pass", "cast", "activate", "play", "concede", "turn_face_up", "special"]]
    player: Id  # with every kind but begin
    name: str  # of a special action: "foretell", "unlock", ...
    object: Id
    targets: list[Id]  # in the card's order; a spell or ability by its stack entry's id
    slots: list[list[Id]]  # the same targets, a list per word "target", when the case grouped them
    x: int
    modes: list[int]  # from 1
    divide: dict[Id, int]
    half: str  # the name of the face to cast or play, or of the door to unlock
    ability: int  # from 1: those of basic land types, then the printed ones, then granted ones
    costs: list[str]  # optional and alternative costs to use, by keyword in lower case
    pay: list[Id]  # the mana sources to tap, and no others, and what helps to pay by a keyword in `costs`


class ObservedObject(TypedDict, total=False):
    """A key that is left out is not reported. An object that is left out is gone."""

    id: Required[Id]
    zone: Required[str]
    name: str  # as it is now, without the word "Token"; needed for whatever was made in play
    owner: Id
    controller: Id
    token: bool
    power: int | None  # None for what has no power
    toughness: int | None
    damage: int
    counters: dict[str, int]
    tapped: bool
    attached_to: Id | None
    attacking: bool
    blocking: bool
    supertypes: list[str]
    types: list[str]
    subtypes: list[str]
    colors: list[str]
    keywords: list[str]
    protector: Id | None
    face_up: bool
    phased_out: bool  # its zone is still the battlefield
    designations: Designations  # none, if absent


class ObservedPlayer(TypedDict, total=False):
    id: Required[Id]
    life: int
    poison: int
    counters: dict[str, int]  # all but poison
    mana: str
    lost: bool
    drew: bool  # the game was a draw for them, and goes on for others
    designations: Designations  # none, if absent
    emblems: list[str]  # for each, the name of the card that made it; none, if absent
    speed: int


class StackEntry(TypedDict, total=False):
    id: Required[Id]
    kind: Required[Literal["spell", "ability", "copy", "combat_damage", "draw"]]
    source: Id | None  # a spell's card, an ability's source, the card that a copy was made from
    controller: Id | None
    targets: list[Id]
    name: str  # the source's, since a token may be gone by now


class Performed(TypedDict):
    """One state-based action on one object or player."""

    action: str
    id: Id
    name: NotRequired[str]


class Winner(TypedDict):
    winner: Id


class Observation(TypedDict, total=False):
    turn: int  # 0 at the start
    step: str
    active: Id
    priority: Id | None
    time: Literal["day", "night", "neither"]
    result: Literal["ongoing", "draw"] | Winner
    players: Required[list[ObservedPlayer]]
    objects: Required[list[ObservedObject]]  # with the feature library-order, each library top first
    stack: list[StackEntry]  # top first
    sba_rounds: list[list[Performed]]  # the rounds performed during this call


# attack, block: [[attacker, defender], ...] and [[blocker, attacker], ...], in damage assignment order
# bands: a list of bands, each a list of attackers
# targets, keep, pick, order: a list of ids (order: the first to resolve, or the topmost card, first)
# order, if the question has `abilities`: that, or a list of places in `options`, from 1
# may: a boolean   assign: {id: amount}   color, type: a word   number: an integer   modes: integers from 1
# name, option: a word   coin: "win" or "lose", or "heads" or "tails"   die: an integer   random: as pick
Answer = bool | int | str | list[Id] | list[int] | list[list[Id]] | dict[Id, int]

QuestionKind = Literal[
    "attack", "block", "targets", "may", "keep", "pick", "order", "assign", "color", "type", "number",
    "modes", "bands", "name", "option", "coin", "die", "random",
]  # fmt: skip


class Question(TypedDict, total=False):
    kind: Required[QuestionKind]
    by: Required[Id]
    source: Id  # the card or token that asks; never a stack entry
    options: list[Id] | list[int]  # ids, words or mode numbers; for order, one source per trigger
    # For an order of triggers, a number for each option. Those of one source rise in printed order, and are
    # equal for one ability that triggered twice.
    abilities: list[int]
    min: int  # how many to name (for number and die: the bounds); one ability's targets are one question
    max: int
    amount: int  # the damage to assign
    refused: bool  # the previous answer to this question was refused
    # What happens if the script is silent: the only legal answer, or leaving things as they are where the
    # case format says so (a copy's targets, the order of cards put back, no bands). Never the engine's
    # preference.
    default: Answer
    board: Observation  # the game just now, so that the runner can tell apart what arrived since


Ask = Callable[[Question], Answer]


@dataclass(frozen=True)
class Refused:
    """What `act` returns when the engine rejects an action. The game is as it was before."""

    reason: str = ""


class Unsupported(Exception):
    """Raised by any call when the engine lacks something. `missing` names it: a card or a feature."""

    def __init__(self, reason: str, missing: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.missing = missing


class Abort(Exception):
    """Raised by `ask` when the runner has no answer. Let it pass: the next call is `place` or `close`."""


class Adapter(Protocol):
    """Built with no arguments, or with `cards=Path` if it takes that and the user named a card file."""

    def describe(self) -> Description:
        """Say what this engine is and what it can do."""

    def place(self, position: Position) -> Observation:
        """Start a new game and report the board as placed, before any state-based action."""

    def act(self, action: Action, ask: Ask) -> Observation | Refused:
        """Take the action, and run until a player has priority or the game is over."""

    def close(self) -> None:
        """Release the engine."""
