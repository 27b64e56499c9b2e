"""What a pytest run was told about the engine and the cases, by option or ini setting."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import pytest

from mtg_conformance.cards import CardSource
from mtg_conformance.engines import DEFAULT_TIMEOUT, ORACLE, Engine, usable_timeout
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.known_failures import KnownFailures, read
from mtg_conformance.terms import EDITIONS


@dataclass(frozen=True)
class Settings:
    engine: Engine
    engine_is_named: bool
    edition: str | None
    cards: CardSource
    known: KnownFailures | None
    strict: bool
    library: bool

    @classmethod
    def of(cls, config: pytest.Config) -> Self:
        """Raises InvalidInput."""
        name, command = config.getoption("mtg_engine"), config.getoption("mtg_command")
        if not name and not command:
            name, command = config.getini("mtg_engine"), config.getini("mtg_command")
        if name and command:
            raise InvalidInput(Problem("give mtg_engine or mtg_command, not both"))
        edition = _value(config, "mtg_edition")
        if edition not in (None, *EDITIONS):
            raise InvalidInput(Problem(f"mtg_edition is {edition!r}; give one of {', '.join(EDITIONS)}"))
        try:
            timeout = usable_timeout(float(_value(config, "mtg_timeout") or DEFAULT_TIMEOUT))
        except ValueError:
            raise InvalidInput(Problem("mtg_timeout must be a number of seconds, more than 0")) from None
        cards, known = _path(config, "mtg_cards"), _path(config, "mtg_known_failures")
        paths_given = config.args_source is pytest.Config.ArgsSource.ARGS
        return cls(
            engine=Engine(name or ORACLE, command or None, timeout, cards),
            engine_is_named=bool(name or command),
            edition=edition,
            cards=CardSource(cards),
            known=read(known) if known else None,
            strict=config.getoption("mtg_strict") or config.getini("mtg_strict"),
            library=config.getoption("mtg_library") or (config.getini("mtg_library") and not paths_given),
        )


def _value(config: pytest.Config, key: str) -> str | None:
    return str(config.getoption(key) or config.getini(key)) or None


def _path(config: pytest.Config, key: str) -> Path | None:
    """An option's path is relative to the working folder, and a setting's to the file that holds it."""
    if option := config.getoption(key):
        return config.invocation_params.dir / str(option)
    folder = config.inipath.parent if config.inipath else config.rootpath
    return folder / str(setting) if (setting := config.getini(key)) else None
