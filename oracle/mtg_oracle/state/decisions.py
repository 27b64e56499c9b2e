"""The one way in which the game asks a player something, or asks what chance brings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from mtg_oracle.state.objects import Entity, GameObject, Player

if TYPE_CHECKING:
    from mtg_oracle.state.game import Game

T = TypeVar("T")
E = TypeVar("E", bound=Entity)
Kind = Literal[
    "attack", "bands", "block", "targets", "may", "keep", "pick", "order", "assign", "color", "type",
    "number", "modes", "name", "option", "coin", "die", "random",
]  # fmt: skip


@dataclass(slots=True)
class Unprompted:
    """The states seen since a player last had a say, each with how long the turn's history then was."""

    states: dict[Hashable, int] = field(default_factory=dict)


@dataclass(slots=True)
class Decision:
    """Answers are in the game's own objects: a list of them, of pairs for a declaration, of lists for
    `bands`, or a mapping for `assign`; otherwise a boolean, a word, a number or a list of mode numbers."""

    kind: Kind
    by: Player
    legal: Callable[[Any], bool]
    source: GameObject | None = None
    options: Sequence[Entity] | Sequence[str] | Sequence[int] | None = None
    least: int | None = None
    most: int | None = None
    amount: int | None = None
    default: object = None  # set when no choice remains, or every answer comes to the same
    refused: bool = False
    abilities: Sequence[int] | None = None  # for an order of triggers: each one's place in its source's text


DecisionCallback = Callable[[Decision], Any]


def ask(game: Game, decision: Decision) -> Any:
    """Ask until the answer is legal."""
    while not decision.legal(answer := game.decide(decision)):
        game.note("illegal-choice", decision=decision, answer=answer)
        decision.refused = True
    if decision.default is None:
        game.state(Unprompted).states.clear()
    game.note("choice", decision=decision, answer=answer)
    return answer


def may(game: Game, player: Player, source: GameObject | None, unless_told: bool | None = None) -> bool:
    decision = Decision("may", player, lambda answer: isinstance(answer, bool), source, default=unless_told)
    return bool(ask(game, decision))


def pick(
    game: Game,
    player: Player,
    source: GameObject | None,
    options: Sequence[E],
    least: int,
    most: int,
    fits: Callable[[list[E]], bool] = lambda _: True,
) -> list[E]:
    """Some of the options; all of them, if there are too few (609.3)."""
    options = list(filter(player.reaches, options))  # 801.5a
    least, most = min(least, len(options)), min(most, len(options))
    if most <= 0:
        return []
    offered = set(options)

    def legal(answer: list[E]) -> bool:
        distinct = set(answer)
        return least <= len(answer) == len(distinct) <= most and distinct <= offered and fits(answer)

    forced = list(options) if least == len(options) else None
    return list(ask(game, Decision("pick", player, legal, source, options, least, most, default=forced)))


def pick_by_source(
    game: Game, player: Player, items: Sequence[T], source_of: Callable[[T], Entity], same: bool
) -> T:
    """One of several effects, each known by its source. With `same`, it makes no difference which."""
    sources: dict[str, tuple[Entity, T]] = {}
    for item in items:
        sources.setdefault(source_of(item).id, (source_of(item), item))
    options = [source for source, _ in sources.values()]
    if len(options) == 1:
        return items[0]
    decision = Decision("pick", player, lambda a: len(a) == 1 and a[0] in options, None, options, 1, 1)
    decision.default = options[:1] if same else None
    return sources[ask(game, decision)[0].id][1]


def keep(game: Game, player: Player, options: Sequence[GameObject]) -> GameObject:
    decision = Decision("keep", player, lambda a: len(a) == 1 and a[0] in options, None, options, 1, 1)
    kept: GameObject = ask(game, decision)[0]
    return kept


def order(
    game: Game,
    player: Player,
    items: Sequence[T],
    source_of: Callable[[T], Entity],
    may_stay: bool = False,
    number_of: Callable[[T], int] | None = None,
) -> list[T]:
    """Items in a chosen order, each known by its source. With `may_stay`, silence keeps the order.

    `number_of` tells apart the items of one source, and the answer may then be their places, from 1.
    """
    if len(items) < 2:
        return list(items)
    options = [source_of(item) for item in items]
    ids, places = Counter(option.id for option in options), list(range(1, len(items) + 1))

    def legal(answer: list[Any]) -> bool:
        if all(type(each) is int for each in answer):
            return number_of is not None and sorted(answer) == places
        return Counter(each.id for each in answer) == ids

    decision = Decision("order", player, legal, None, options, len(options), len(options))
    decision.default = options if may_stay or len(ids) == 1 else None
    decision.abilities = number_of and list(map(number_of, items))
    answer = ask(game, decision)
    if type(answer[0]) is int:
        return [items[place - 1] for place in answer]
    queues: dict[str, list[T]] = {}
    for item in reversed(items):
        queues.setdefault(source_of(item).id, []).append(item)
    return [queues[source.id].pop() for source in answer]


def word(game: Game, player: Player, source: GameObject, kind: Kind, options: Sequence[str]) -> str:
    only = options[0] if len(options) == 1 else None
    return str(ask(game, Decision(kind, player, lambda a: a in options, source, options, 1, 1, default=only)))


def number(game: Game, player: Player, source: GameObject) -> int:
    return int(ask(game, Decision("number", player, lambda a: type(a) is int and a >= 0, source, least=0)))


def legal_modes(chosen: Sequence[int], options: Sequence[int], least: int, most: int) -> bool:
    """A mode that may be repeated is among the options several times (700.2d)."""
    return least <= len(chosen) <= most and Counter(chosen) <= Counter(options)


def modes(
    game: Game, player: Player, source: GameObject, options: Sequence[int], least: int, most: int
) -> list[int]:
    decision = Decision(
        "modes", player, lambda a: legal_modes(a, options, least, most), source, options, least, most
    )
    decision.default = list(options) if least == len(options) else None
    return sorted(ask(game, decision))


def _chance(game: Game, decision: Decision) -> Any:
    game.could_differ |= decision.default is None
    return ask(game, decision)


def coin(game: Game, player: Player, source: GameObject, sides: Sequence[str] = ("win", "lose")) -> bool:
    """Whether a flip comes out as the first of its sides (705.2)."""
    return bool(
        _chance(game, Decision("coin", player, lambda a: a in sides, source, sides, 1, 1)) == sides[0]
    )


def die(game: Game, player: Player, source: GameObject, sides: int) -> int:
    """The natural result of a roll (706.1a)."""
    decision = Decision("die", player, lambda a: type(a) is int and 1 <= a <= sides, source, None, 1, sides)
    return int(_chance(game, decision))


def at_random(game: Game, player: Player, source: GameObject, options: Sequence[E], count: int) -> list[E]:
    """Some of the options; all of them, if there are too few (609.3)."""
    options = list(filter(player.reaches, options))
    count = min(count, len(options))

    def legal(answer: list[E]) -> bool:
        return len(answer) == len(set(answer)) == count and set(answer) <= set(options)

    forced = options if count == len(options) else None
    decision = Decision("random", player, legal, source, options, count, count, default=forced)
    return list(_chance(game, decision)) if count else []
