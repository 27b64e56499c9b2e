"""Players, cards and objects (102, 108, 109)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import MELDED, Characteristics
from mtg_oracle.cards.keyword_index import check_keyword
from mtg_oracle.state.mana import Mana
from mtg_oracle.state.mechanics import Stateful

if TYPE_CHECKING:
    from mtg_oracle.state.context import Context
    from mtg_oracle.state.game import Game

StackKind = Literal["spell", "copy", "ability", "combat_damage", "draw"]


@dataclass(eq=False, slots=True, repr=False)
class Player(Stateful):
    id: str
    name: str
    life: int = 20
    counters: dict[str, int] = field(default_factory=dict)  # poison and energy among them
    pool: Counter[Mana] = field(default_factory=Counter)
    speed: int = 0
    library: list[GameObject] = field(default_factory=list)  # top first
    hand: list[GameObject] = field(default_factory=list)
    graveyard: list[GameObject] = field(default_factory=list)
    sideboard: list[GameObject] = field(default_factory=list)  # their cards outside the game (400.11)
    left: bool = False  # the game: by losing it, unless `drew`
    drew: bool = False  # 104.5
    teammates: frozenset[Player] = frozenset()
    influence: frozenset[Player] | None = None  # who is within their range, if it is limited
    lands_played: int = 0
    upkeeps: tuple[int, int] = (0, 0)  # when the last two began, the latest second
    used: Counter[Hashable] = field(default_factory=Counter)  # as for an object

    def opposes(self, other: Player) -> bool:
        """Everyone but a teammate is an opponent (102.3)."""
        return other is not self and other not in self.teammates

    def reaches(self, entity: Entity) -> bool:
        """Whether it is within their range of influence (801.2d)."""
        if self.influence is None or controller_of(entity) in self.influence:
            return True
        return isinstance(entity, GameObject) and entity.is_a("Battle") and entity.protector in self.influence

    def __repr__(self) -> str:
        return self.name


@dataclass(eq=False, slots=True)
class Piece(Stateful):
    """What stays the same from zone to zone: a card, a token, a copy or an emblem."""

    id: str
    owner: Player
    card: v.Card | None = None
    nature: Literal["card", "token", "copy", "emblem", "none"] = "card"
    faces: tuple[Characteristics, ...] = ()  # of a double-faced token (707.8a)
    commander: bool = False
    command_casts: int = 0  # 903.8


@dataclass(eq=False, slots=True, repr=False)
class GameObject(Stateful):
    """An object in one zone. Once it has left, it stays as its own last known information (400.7, 608.2h)."""

    game: Game
    piece: Piece
    zone: str
    base: Characteristics  # printed, or as a token or an entering copy was made
    default_controller: Player  # before continuous effects (110.2)
    serial: int
    # The layers' results, to be read through `now` and `controller`.
    derived: Characteristics
    derived_controller: Player
    copiable: Characteristics

    timestamp: int = 0
    entered: int = 0  # equal for objects that arrived together
    gone: bool = False
    successor: GameObject | None = None
    face: int | None = None
    face_down: bool = False
    tapped: bool = False
    phased_out: bool = False
    damage: int = 0
    counters: dict[str, int] = field(default_factory=dict)
    counter_timestamps: dict[str, int] = field(default_factory=dict)
    attached_to: Entity | None = None
    protector: Player | None = None
    designations: frozenset[str] = frozenset()
    summoning_sick: bool = True
    controlled_since: int = 0
    last_controller: Player | None = None  # to notice a change
    worn: tuple[GameObject, ...] = ()  # what was attached to it as it left
    merged: tuple[GameObject, ...] = ()  # stand-ins for its further components (712.4a, 730.2)
    words: dict[str, str] | None = None  # chosen as it entered
    used: Counter[Hashable] | None = None  # how often limited abilities were used this turn
    origin: Context | None = None  # how it was cast or what was chosen as it entered
    own_context: Context | None = None

    # On the stack.
    kind: StackKind | None = None
    context: Context | None = None
    modes: tuple[int, ...] = ()
    copy_of: GameObject | None = None
    instructions: v.Instructions | None = None  # of an ability; a spell's are among its characteristics

    @property
    def id(self) -> str:
        """A melded permanent is neither of its cards."""
        return f"m-{self.serial}" if self.merged and MELDED in self.designations else self.piece.id

    @property
    def owner(self) -> Player:
        return self.piece.owner

    @property
    def now(self) -> Characteristics:
        if self.game.stale:
            self.game.refresh()
        return self.derived

    @property
    def controller(self) -> Player:
        """The owner, where it has no controller (108.4a)."""
        if self.game.stale:
            self.game.refresh()
        return self.derived_controller

    @property
    def name(self) -> str:
        return self.now.name

    @property
    def present(self) -> bool:
        return not (self.gone or self.phased_out)

    @property
    def is_permanent(self) -> bool:
        return self.zone == "battlefield" and self.present

    def is_a(self, word: str) -> bool:
        return word in self.now.types

    def has(self, keyword: str) -> bool:
        check_keyword(keyword)
        return keyword in self.now.abilities.keywords

    def __repr__(self) -> str:
        return f"{self.derived.name}<{self.id} {self.zone}>"


Entity = GameObject | Player


def controller_of(entity: Entity) -> Player:
    return entity if isinstance(entity, Player) else entity.controller


def in_game(entity: Entity) -> bool:
    return not entity.left if isinstance(entity, Player) else entity.present


def uses(holder: Entity) -> Counter[Hashable]:
    if holder.used is None:
        holder.used = Counter()
    return holder.used
