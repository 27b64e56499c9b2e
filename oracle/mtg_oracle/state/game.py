"""The state of a game."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import TYPE_CHECKING, Any, Literal

from mtg_oracle.cards.characteristics import NOTHING, Characteristics
from mtg_oracle.editions.switches import Edition
from mtg_oracle.errors import NotSupported
from mtg_oracle.state.cache import Cache
from mtg_oracle.state.combat import Combat
from mtg_oracle.state.context import Event, ResolvedEffect, Trigger
from mtg_oracle.state.mechanics import Stateful
from mtg_oracle.state.objects import GameObject, Piece, Player
from mtg_oracle.state.turn import Turn

if TYPE_CHECKING:
    from mtg_oracle.state.decisions import DecisionCallback

_OWN_ZONES = ("library", "hand", "graveyard", "sideboard")
MOST_PERMANENTS = 5000


class GameOver(Exception):
    """The game ends at once, whatever was under way (104.1)."""


@dataclass(slots=True)
class Note:
    """One line of the trace. `rule` names the rule at work, which has a number in each edition."""

    rule: str
    facts: dict[str, Any]


@dataclass(slots=True)
class MultiplayerOptions:
    range_of_influence: int | None = None  # 801
    attack_multiple_players: bool = True  # 802
    commander: bool = False  # 903


@dataclass(slots=True)
class StartingLife:
    """Where a variant makes it other than 20 (103.4). None if it is not known."""

    totals: dict[Player, int | None] = field(default_factory=dict)


@dataclass(eq=False)
class Game(Stateful):
    edition: Edition
    players: list[Player]  # in turn order, with those who have left
    active: Player
    decide: DecisionCallback
    apply_layers: Callable[[Game], None]
    listener: Callable[[Game, Note], None] | None = None
    options: MultiplayerOptions = field(default_factory=MultiplayerOptions)

    battlefield: dict[GameObject, None] = field(default_factory=dict)
    phased_out: list[GameObject] = field(default_factory=list)
    stack: list[GameObject] = field(default_factory=list)  # top last
    exile: list[GameObject] = field(default_factory=list)
    command: list[GameObject] = field(default_factory=list)

    turn: Turn = field(default_factory=Turn)
    combat: Combat = field(default_factory=Combat)
    priority: Player | None = None
    passed: set[Player] = field(default_factory=set)  # since anything was done
    resolving: GameObject | None = None
    result: Literal["ongoing", "draw"] | Player = "ongoing"

    lasting: list[ResolvedEffect] = field(default_factory=list)
    waiting: list[Trigger] = field(default_factory=list)
    unannounced: list[Event] = field(default_factory=list)  # what the layers brought about, yet to trigger
    trace: list[Note] = field(default_factory=list)
    could_differ: bool = False  # something has happened that the rules leave open, such as a shuffle

    stale: bool = True  # the layers must be applied again
    cache: Cache = field(default_factory=Cache)

    clock: int = 0
    _serials: count[int] = field(default_factory=lambda: count(1))
    _random: random.Random | None = None

    def touch(self) -> None:
        """Say that the state has changed."""
        self.stale = True

    def touch_lightly(self) -> None:
        """The same for tapping, life, damage, combat or the step, which few continuous effects can see."""
        self.stale = self.stale or not self.cache.steady
        self.cache.version += 1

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
            and (self.options.attack_multiple_players or each is self.combat.chosen_defender)
        ]

    def after(self, player: Player) -> Player:
        for other in self.in_turn_order(player):
            if other is not player:
                return other
        return player

    def zone(self, name: str) -> Iterable[GameObject]:
        """Everything in a zone, whoever owns it."""
        if name in _OWN_ZONES:
            return [card for player in self.players for card in getattr(player, name)]
        shared: Iterable[GameObject] = getattr(self, name)
        return shared

    def pile(self, member: GameObject) -> list[GameObject]:
        """The list that holds an object that is not on the battlefield."""
        holder = member.owner if member.zone in _OWN_ZONES else self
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
