"""What a pytest run was told about the engine and the cases, by option or ini setting."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import pytest

from mtg_conformance.cards import CardSource
from mtg_conformance.cards.lists import read_names
from mtg_conformance.engines import DEFAULT_TIMEOUT, ORACLE, Engine, usable_timeout
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.known_failures import read
from mtg_conformance.running.substitution import Substitution
from mtg_conformance.running.verdict import DEFAULT_MAX_ERRORS, Standard
from mtg_conformance.terms import EDITIONS


@dataclass(frozen=True)
class Settings:
    engine: Engine
    engine_is_named: bool
    edition: str | None
    cards: CardSource
    substitution: Substitution | None
    standard: Standard
    max_errors: int
    debugging: bool
    library: bool

    @classmethod
    def of(cls, config: pytest.Config) -> Self:
        """Raises InvalidInput."""
        for key, value in vars(config.option).items():
            if key.startswith("mtg_") and value == "":  # as from a variable that is not set
                raise InvalidInput(Problem(f"--{key.replace('_', '-')} is empty; give it a value"))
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
        max_errors = _value(config, "mtg_max_errors") or str(DEFAULT_MAX_ERRORS)
        if not max_errors.isdecimal():
            raise InvalidInput(Problem("mtg_max_errors must be a whole number, or 0 for no limit"))
        strict = config.getoption("mtg_strict") or config.getini("mtg_strict")
        cards, known = _path(config, "mtg_cards"), _path(config, "mtg_known_failures")
        source, have = CardSource(cards), _path(config, "mtg_have")
        substitute = config.getoption("mtg_substitute") or config.getini("mtg_substitute")
        if have and not substitute:
            raise InvalidInput(Problem("mtg_have needs mtg_substitute"))
        names = read_names(have, source) if have else None
        paths_given = config.args_source is pytest.Config.ArgsSource.ARGS
        return cls(
            engine=Engine(name or ORACLE, command or None, timeout, cards),
            engine_is_named=bool(name or command),
            edition=edition,
            cards=source,
            substitution=Substitution(source, names) if substitute else None,
            standard=Standard(read(known) if known else None, strict),
            max_errors=int(max_errors),
            debugging=bool(config.getoption("usepdb", False) or config.getoption("trace", False)),
            library=config.getoption("mtg_library") or (config.getini("mtg_library") and not paths_given),
        )


def _value(config: pytest.Config, key: str) -> str | None:
    try:
        return str(config.getoption(key) or config.getini(key)) or None
    except (TypeError, pytest.UsageError):
        # pytest gives a setting one type, and in TOML people write both 10 and "10".
        assert config.inipath
        tables = tomllib.loads(config.inipath.read_text("utf-8"))
        return str(tables.get("tool", tables)["pytest"].get(key, "")) or None


def _path(config: pytest.Config, key: str) -> Path | None:
    """An option's path is relative to the working folder, and a setting's to the file that holds it."""
    if option := config.getoption(key):
        return config.invocation_params.dir / str(option)
    folder = config.inipath.parent if config.inipath else config.rootpath
    return folder / str(setting) if (setting := config.getini(key)) else None
