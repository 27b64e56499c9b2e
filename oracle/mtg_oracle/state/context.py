"""Events, and all that a spell or ability knows as it works."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import Characteristics
from mtg_oracle.state.mana import Mana
from mtg_oracle.state.objects import Entity, GameObject, Player

if TYPE_CHECKING:
    from mtg_oracle.state.game import Game


@dataclass(eq=False, slots=True)
class Event:
    """Something about to happen, or that has. `vocabulary.EventKind` says what the parts mean."""

    kind: v.EventKind
    subject: Entity | None = None
    other: Entity | None = None
    player: Player | None = None
    amount: int = 0
    origin: str | None = None
    destination: str | None = None
    cause: v.EventKind | None = None  # a move may also be a destruction, sacrifice, discard, ...
    step: str | None = None
    counter: str | None = None
    combat: bool = False
    regenerable: bool = True
    preventable: bool = True
    position: int | Literal["bottom", "shuffled", "random_bottom"] = 1
    orderer: Player | None = (
        None  # who orders it among the cards put into a library with it, if not its owner
    )
    arrival: GameObject | None = None  # the new object that a move makes
    total: int = 0  # the counters of that kind afterwards; for a block, the blockers before
    applied: frozenset[Hashable] = frozenset()  # the replacement effects already used on it (614.5)
    agent: Player | None = None  # who controls the effect that does it, or puts the counters
    mana: str = ""  # the letters of what something was tapped for
    excess: bool = False  # of damage (120.10)
    triggered: Context | None = None  # of the ability whose triggering this is
    rule: str | None = None  # the name of the rule that brought it about; none if an effect did
    then: tuple[Characteristics, Player] | None = None  # its permanent and controller at the time (608.2i)

    @property
    def permanent(self) -> GameObject | None:
        """The one that it happened to or that did it."""
        it = self.arrival or self.subject
        return it if isinstance(it, GameObject) and it.zone == "battlefield" else None


@dataclass(eq=False, slots=True)
class Context:
    game: Game
    source: GameObject
    fixed_controller: Player | None = None  # none for a static ability, whose "you" may change (109.5)
    key: Hashable = None  # which of the source's abilities this is

    # Announced on casting or activating.
    targets: list[list[list[Entity]]] = field(default_factory=list)  # by chosen mode, then slot
    division: dict[Entity, int] = field(default_factory=dict)
    x: int | None = None
    costs: tuple[str, ...] = ()
    cast_from: str | None = None
    paid: Sequence[Entity] = ()
    mana_spent: Sequence[Mana] = ()
    helpers: Sequence[GameObject] = ()  # what paid in place of mana

    # The event that it triggered on or replaces.
    event: Event | None = None
    subjects: Sequence[Entity] = ()
    others: Sequence[Entity] = ()
    that_much: int = 0
    decided: bool = False  # its "may" was answered as it went on the stack
    depth: int = 0  # how many triggers in a row led to this one

    # While its instructions are followed.
    slots: Sequence[Sequence[Entity]] = ()  # the legal targets of the current mode
    affected: Entity | None = None
    each: Entity | None = None
    result: Sequence[Entity] = ()
    result_amount: int = 0
    done: bool = False
    remembered: Sequence[Entity] = ()
    picked: Sequence[Entity] = ()  # the part of them that was last singled out
    held_back: Sequence[Entity] = ()  # and all such parts
    willing: Sequence[Player] = ()
    unwilling: Sequence[Player] = ()
    brought_about: Sequence[Event] = ()  # what has happened "this way"
    words: dict[str, str] | None = None
    won_flip: bool | None = None  # its last one
    flips_won: int = 0
    rolled: int = 0
    chosen_number: int | None = None
    chosen_player: Player | None = None
    followed: frozenset[GameObject] = frozenset()  # objects that it can still find after their move (400.7)

    @property
    def you(self) -> Player:
        return self.fixed_controller or self.source.controller

    def copy(self) -> Context:
        return replace(self)


def static_context(source: GameObject) -> Context:
    if source.own_context is None:
        source.own_context = Context(source.game, source)
    return source.own_context


@dataclass(eq=False, slots=True)
class ActiveAbility:
    """A triggered, rule-changing or replacing ability that is at work, or a lasting effect of that kind."""

    ability: v.Ability
    context: Context
    key: Hashable
    controller: Player
    lasting: ResolvedEffect | None = None


@dataclass(eq=False, slots=True)
class ResolvedEffect:
    """What a resolved spell or ability leaves behind (611.2): changes to fixed objects, or an ability."""

    context: Context
    duration: v.Duration
    timestamp: int
    turn: int
    changes: dict[GameObject, tuple[v.Change, ...]] | None = None
    ability: v.Ability | None = None
    once: bool = False
    shield: int | None = None
    ends_for: v.Cost | None = None
    whose: Player | None = None  # turn its duration goes by, if not its controller's
    goaded: GameObject | None = None  # 701.15a
    returns: Sequence[tuple[GameObject, str]] = ()  # what comes back from exile, and where to (610.3)


@dataclass(eq=False, slots=True)
class Trigger:
    """An ability that has triggered and waits to go on the stack (603.3)."""

    ability: v.Triggered
    context: Context
    kind: Literal["ability", "draw"] = "ability"
    controller: Player | None = None  # if not its source's
