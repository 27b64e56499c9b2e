"""The state of a game."""

from __future__ import annotations

import random
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import TYPE_CHECKING, Any, Literal

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import NOTHING, Characteristics
from mtg_oracle.editions.switches import Edition
from mtg_oracle.errors import NotSupported
from mtg_oracle.state.context import Event, ResolvedEffect, Trigger
from mtg_oracle.state.objects import Entity, GameObject, Piece, Player

if TYPE_CHECKING:
    from mtg_oracle.queries.statics import Index
    from mtg_oracle.state.decisions import DecisionCallback

MOST_PERMANENTS = 5000

Time = Literal["day", "night"]


class GameOver(Exception):
    """The game ends at once, whatever was under way (104.1)."""


@dataclass(slots=True)
class Note:
    """One line of the trace. `rule` names the rule at work, which has a number in each edition."""

    rule: str
    facts: dict[str, Any]


@dataclass(slots=True)
class LayerStep:
    """What one effect did to one object in one layer."""

    layer: str
    source: GameObject
    marker: str | None  # the counters or sticker that made the effect, if any did
    affected: GameObject
    changes: list[v.Change]
    result: Characteristics


@dataclass(eq=False, slots=True)
class Combat:
    attackers: dict[GameObject, Entity | None] = field(default_factory=dict)  # to what each attacks
    defending: dict[GameObject, Player] = field(default_factory=dict)  # stays known after removal (508.5)
    last_attacked: dict[GameObject, Entity] = field(default_factory=dict)  # and so does this
    blocked_by: dict[GameObject, list[GameObject]] = field(default_factory=dict)  # only blocked attackers
    blockers: dict[GameObject, list[GameObject]] = field(default_factory=dict)  # to what each blocks
    bands: dict[GameObject, tuple[GameObject, ...]] = field(default_factory=dict)  # each as it was announced
    had_to_attack: frozenset[GameObject] = frozenset()  # 506.6
    chosen_defender: Player | None = None  # 507.1
    proposed: Player | None = None  # who would be defending, while an attack is being judged
    had_attackers: bool = False
    blocks_declared: bool = False
    struck_first: set[GameObject] = field(default_factory=set)


@dataclass(eq=False)
class Game:
    edition: Edition
    players: list[Player]  # in turn order, with those who have left
    active: Player
    decide: DecisionCallback
    apply_layers: Callable[[Game], None]
    listener: Callable[[Game, Note], None] | None = None

    # The multiplayer options.
    range_of_influence: int | None = None  # 801
    attack_multiple_players: bool = True  # 802

    battlefield: dict[GameObject, None] = field(default_factory=dict)
    phased_out: list[GameObject] = field(default_factory=list)
    stack: list[GameObject] = field(default_factory=list)  # top last
    exile: list[GameObject] = field(default_factory=list)
    command: list[GameObject] = field(default_factory=list)

    turn: int = 0
    step: str = "main1"
    phase: list[str] = field(default_factory=list)  # the steps left in this phase
    phases: list[list[str]] = field(default_factory=list)  # the phases left in this turn
    extra_turns: list[Player] = field(default_factory=list)  # the next one last
    last_in_order: Player | None = None  # whose regular turn came last
    priority: Player | None = None
    passed: set[Player] = field(default_factory=set)  # since anything was done
    turn_is_ending: bool = False  # an effect has ended the turn
    result: Literal["ongoing", "draw"] | Player = "ongoing"
    combat: Combat = field(default_factory=Combat)
    time: Time | None = None  # 731.1
    spells_last_turn: int = 0  # cast by that turn's active player

    lasting: list[ResolvedEffect] = field(default_factory=list)
    waiting: list[Trigger] = field(default_factory=list)
    unannounced: list[Event] = field(default_factory=list)  # what the layers brought about, yet to trigger
    history: list[Event] = field(default_factory=list)  # this turn's events
    began_untapped: frozenset[GameObject] = frozenset()
    trace: list[Note] = field(default_factory=list)
    layer_steps: list[LayerStep] | None = None  # kept only while someone asks
    replacing: list[Hashable] = field(default_factory=list)  # replacement effects now being carried out
    entering: list[Entity | None] = field(default_factory=list)  # on their way to the battlefield (614.13a)
    strays: list[GameObject] = field(default_factory=list)  # tokens and copies where they cannot stay
    resolving: GameObject | None = None
    # The states seen since a player last had a say, each with how long the history then was.
    unprompted: dict[Hashable, int] = field(default_factory=dict)
    last_check: int = 0  # when state-based actions were last checked
    could_differ: bool = False  # something has happened that the rules leave open, such as a shuffle

    # Caches, good until `touch`.
    stale: bool = True
    steady: bool = False  # no continuous effect looks at more than characteristics
    version: int = 0
    quiet_version: int = -1  # the version at which no state-based action applied
    index: Index | None = None
    elsewhere: dict[GameObject, None] = field(default_factory=dict)  # at work off the battlefield
    altered: list[GameObject] = field(default_factory=list)  # what the layers changed off the battlefield

    clock: int = 0
    _serials: count[int] = field(default_factory=lambda: count(1))
    _random: random.Random | None = None

    def touch(self) -> None:
        """Say that the state has changed."""
        self.stale = True

    def touch_lightly(self) -> None:
        """The same for tapping, life, damage, combat or the step, which few continuous effects can see."""
        self.stale = self.stale or not self.steady
        self.version += 1

    def refresh(self) -> None:
        if self.stale:
            self.apply_layers(self)

    def tick(self) -> int:
        """A new timestamp."""
        self.clock += 1
        return self.clock

    def note(self, rule: str, **facts: object) -> None:
        note = Note(rule, facts)
        self.trace.append(note)
        if self.listener:
            self.listener(self, note)

    def shuffle(self, cards: list[GameObject]) -> None:
        self._random = self._random or random.Random(0)
        self._random.shuffle(cards)
        self.could_differ = True

    def in_turn_order(self, first: Player | None = None) -> list[Player]:
        """The players still in the game, from the active player unless another is named (101.4)."""
        start = self.players.index(first or self.active)
        return [player for player in self.players[start:] + self.players[:start] if not player.left]

    def opponents(self, player: Player) -> list[Player]:
        return list(filter(player.opposes, self.in_turn_order()))

    def defending_players(self) -> list[Player]:
        """Those whom the active player can attack (506.2, 801.3, 802.2)."""
        return [
            each
            for each in self.opponents(self.active)
            if self.active.reaches(each)
            and (self.attack_multiple_players or each is self.combat.chosen_defender)
        ]

    def after(self, player: Player) -> Player:
        return next((other for other in self.in_turn_order(player) if other is not player), player)

    def zone(self, name: str) -> Iterable[GameObject]:
        """Everything in a zone, whoever owns it."""
        if name in ("library", "hand", "graveyard"):
            return [card for player in self.players for card in getattr(player, name)]
        shared: Iterable[GameObject] = getattr(self, name)
        return shared

    def pile(self, member: GameObject) -> list[GameObject]:
        """The list that holds an object that is not on the battlefield."""
        holder = member.owner if member.zone in ("library", "hand", "graveyard") else self
        pile: list[GameObject] = getattr(holder, member.zone)
        return pile

    def new_piece(self, owner: Player, nature: Literal["token", "copy", "emblem", "none"]) -> Piece:
        if len(self.battlefield) >= MOST_PERMANENTS:
            raise NotSupported(f"more than {MOST_PERMANENTS} permanents")
        return Piece(f"{nature[0]}-{next(self._serials)}", owner, nature=nature)

    def new_object(
        self, piece: Piece, zone: str, base: Characteristics = NOTHING, controller: Player | None = None
    ) -> GameObject:
        """An object that is not in its zone yet."""
        controller = controller or piece.owner
        return GameObject(self, piece, zone, base, controller, next(self._serials), base, controller, base)
