"""Finding and starting the engine that a user named."""

import os
import shlex
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from mtg_conformance.errors import CannotStart
from mtg_conformance.protocol import Adapter

ENTRY_POINT_GROUP = "mtg_conformance.adapters"
DEFAULT_TIMEOUT = 30.0
_LONGEST_TIMEOUT = 1_000_000.0  # timers overflow not far above
ORACLE = "oracle"
# Known by heart, since reading every installed package's entry points takes longer than playing a case.
_ORACLE_ADAPTER = "mtg_conformance.adapters.oracle:OracleAdapter"


@dataclass(frozen=True)
class Engine:
    """How to start an engine: by `command` if there is one, else by an adapter's name or `module:Class`."""

    name: str = ORACLE
    command: str | None = None
    timeout: float = DEFAULT_TIMEOUT
    cards: Path | None = None
    factory: Callable[..., Any] | None = None  # in place of a search by name

    def __str__(self) -> str:
        return self.command or self.name

    @property
    def arguments(self) -> tuple[str, ...]:
        """How a command line names it."""
        engine = ("--engine", self.name) if self.command is None else ("--command", self.command)
        return engine + (("--cards", str(self.cards)) if self.cards else ())

    def open(self) -> Adapter:
        """A new adapter, for the caller to close. Raises CannotStart."""
        if self.command is not None:
            from mtg_conformance.wire import WireAdapter

            return WireAdapter(split_command(self.command), self.timeout)
        factory = self.factory or _find(self.name)
        try:
            adapter: Adapter = factory(**self._arguments(factory))
        except CannotStart:
            raise
        except (Exception, SystemExit) as error:
            raise CannotStart(f"Engine {self.name!r} cannot start: {described(error)}") from error
        if lacking := [call for call in ("describe", "place", "act", "close") if not hasattr(adapter, call)]:
            raise CannotStart(f"{self.name!r} is not an adapter: it has no {', '.join(lacking)}.")
        return adapter

    def keeps_time(self) -> bool:
        """Whether the adapter is told the timeout, and so is trusted to keep to it."""
        return self.command is not None or "timeout" in self._arguments(self.factory or _find(self.name))

    def _arguments(self, factory: Callable[..., Adapter]) -> dict[str, Any]:
        from inspect import signature

        offered = {"cards": self.cards, "timeout": self.timeout}
        taken = signature(factory).parameters
        return {name: value for name, value in offered.items() if name in taken and value is not None}


def open_engine(
    name: str = ORACLE,
    *,
    command: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    cards: Path | str | None = None,
) -> Adapter:
    """An adapter as `--engine` or `--command` would give it, for the caller to close. Raises CannotStart."""
    return Engine(name, command, usable_timeout(timeout), None if cards is None else Path(cards)).open()


def usable_timeout(seconds: float) -> float:
    if not seconds > 0:
        raise ValueError("a timeout must be more than 0 seconds")
    return min(seconds, _LONGEST_TIMEOUT)


def split_command(command: str) -> list[str]:
    """The words of a command, as a shell would split them. No shell runs it."""
    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise CannotStart(f"The command {command!r} cannot be read: {str(error).lower()}.") from None
    if not words:
        raise CannotStart("The command is empty. Give the program that starts the adapter.")
    return words


def described(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__


def _find(name: str) -> Callable[..., Adapter]:
    if name == ORACLE:
        reference = _ORACLE_ADAPTER
    elif ":" in name:
        reference = name
        # As with `python -m`, so that an adapter need not be installed.
        if os.getcwd() not in sys.path:
            sys.path.insert(0, os.getcwd())
    else:
        reference = _registered(name)
    module, _, attributes = reference.partition(":")
    try:
        found: Any = import_module(module.removesuffix(".py"))
        for attribute in attributes.split("."):
            found = getattr(found, attribute)
    except CannotStart:
        raise
    except (Exception, SystemExit) as error:
        raise CannotStart(f"Engine {name!r} cannot be loaded: {described(error)}") from error
    if not callable(found):
        raise CannotStart(f"{name!r} is not an adapter class.")
    factory: Callable[..., Adapter] = found
    return factory


def _registered(name: str) -> str:
    from importlib.metadata import entry_points

    installed = {
        entry.name: f"{entry.module}:{entry.attr}" for entry in entry_points(group=ENTRY_POINT_GROUP)
    }
    if name not in installed:
        raise CannotStart(
            f"No engine is named {name!r}. Installed: {', '.join(sorted({ORACLE, *installed}))}. "
            "Give any other Python adapter as module:Class, and a program with --command."
        )
    return installed[name]
