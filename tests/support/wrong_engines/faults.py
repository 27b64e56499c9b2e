"""Turning a few patches of the oracle into an adapter."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_oracle.state.game import Game

WRONG_ENGINES: dict[str, type["WrongEngine"]] = {}
VARIANTS: dict[str, type["WrongEngine"]] = {}


@dataclass(frozen=True)
class Patch:
    """A function of one of the oracle's modules or tables, and what stands in for it."""

    table: dict[Any, Any]
    key: object
    right: object
    wrong: object


class WrongEngine(OracleAdapter):
    """Its patches hold during its own calls only. None touches what the oracle's caches remember."""

    rules: tuple[str, ...] = ()
    patches: tuple[Patch, ...] = ()

    def place(self, position):
        with self._being(wrong=True):
            return super().place(position)

    def act(self, action, ask):
        def ask_unpatched(question):
            with self._being(wrong=False):
                return ask(question)

        with self._being(wrong=True):
            return super().act(action, ask_unpatched)

    @contextmanager
    def _being(self, *, wrong: bool) -> Iterator[None]:
        before = [patch.table[patch.key] for patch in self.patches]
        for patch in self.patches:
            patch.table[patch.key] = patch.wrong if wrong else patch.right
        try:
            yield
        finally:
            for patch, value in zip(self.patches, before, strict=True):
                patch.table[patch.key] = value

    @classmethod
    def also(cls, owner: Any, key: object) -> Callable[[Callable[..., Any]], None]:
        """Decorates a stand-in for `owner`'s function `key`. It gets the real one as its first argument.

        For a constant, what the stand-in returns is used.
        """

        def add(stand_in: Callable[..., Any]) -> None:
            assert not str(key).startswith("_"), "a fault patches a public rule function"
            table = owner if isinstance(owner, dict) else vars(owner)
            real = table[key]
            wrong = partial(stand_in, real) if callable(real) else stand_in(real)
            cls.patches += (Patch(table, key, real, wrong),)

        return add


def _define(
    engines: dict[str, type[WrongEngine]], rules: str, owner: Any, key: object
) -> Callable[[Callable[..., Any]], type[WrongEngine]]:
    """Decorates the first stand-in of a fault, which gives the engine its name and description."""

    def define(stand_in: Callable[..., Any]) -> type[WrongEngine]:
        name = stand_in.__name__
        members = {"__doc__": stand_in.__doc__, "__module__": stand_in.__module__}
        engine = type(name, (WrongEngine,), {**members, "rules": tuple(rules.split())})
        engine.also(owner, key)(stand_in)
        engines[name.replace("_", "-")] = engine
        return engine

    return define


fault = partial(_define, WRONG_ENGINES)
variant = partial(_define, VARIANTS)


def memory(game: Game) -> dict[Any, Any]:
    """Where a fault keeps what it needs from one moment of a game to another."""
    return vars(game).setdefault("fault_memory", {})


@contextmanager
def pretending(owner: object, name: str, value: object) -> Iterator[None]:
    """Not around anything that asks a player, if `owner` is a module."""
    real = getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, real)
