"""Following a spell's or ability's instructions in order (608.2c)."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from mtg_oracle import vocabulary as v
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import Entity

E = TypeVar("E")
F = TypeVar("F", bound=Callable[[Context, Any], Any])

HANDLERS: dict[type, Callable[[Context, Any], Any]] = {}
_POSSIBLE: dict[type, Callable[[Context, Any], bool]] = {}


def handles(kind: type[E], *, possible: Callable[[Context, E], bool]) -> Callable[[F], F]:
    """Register the function that carries out one kind of effect, in `effects` or in a keyword's file."""

    def register(handler: F) -> F:
        HANDLERS[kind], _POSSIBLE[kind] = handler, possible
        return handler

    return register


def evaluates(kind: type) -> Callable[[F], F]:
    """Register the function that says what a keyword's own reference, amount or condition comes to."""

    def register(handler: F) -> F:
        HANDLERS[kind] = handler
        return handler

    return register


def can_follow(context: Context, effects: Sequence[v.Effect]) -> bool:
    """Whether an option can be begun. A player cannot choose what is impossible (608.2d, 118.12)."""
    return all(
        _POSSIBLE[type(first)](context, v.reword(first, context.words) if context.words else first)
        for first in effects[:1]
    )


def follow(context: Context, effects: Sequence[v.Effect]) -> None:
    """State-based actions are not checked in between (704.4)."""
    for effect in effects:
        history, earlier = context.game.turn.history, context.brought_about
        start = len(history)
        HANDLERS[type(effect)](context, v.reword(effect, context.words) if context.words else effect)
        context.brought_about = [*earlier, *history[start:]]


def record(context: Context, result: Sequence[Entity] | None, amount: int | None = None) -> None:
    """Keep what an instruction came to, for those that follow."""
    if result is not None:
        context.result = result
    context.result_amount = len(result or ()) if amount is None else amount
    context.done = context.result_amount > 0
