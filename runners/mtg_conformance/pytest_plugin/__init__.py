"""The pytest plugin's options. Every pytest run loads this module, and nothing more until it is asked for."""

from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from mtg_conformance.pytest_plugin.collection import Collection

FIXTURE = "mtg_engine"
LIBRARY = "mtg-library"  # stands for a path in the ids of the library's tests
CASE_KEYWORD = "mtg-conformance-case"
_COLLECTOR = "mtg-conformance-cases"
_SUBSTITUTE = "Where the engine lacks a case's cards, use its own."
_SETTINGS = {
    "engine": ("NAME", "Play cases on this adapter: an installed one, or module:Class."),
    "command": ("CMD", "Play cases on this program, which speaks the wire protocol."),
    "edition": ("YEAR", "Only this edition of the rules."),
    "cards": ("FILE", "A card file with rules text."),
    "have": ("FILE", "The engine's cards, for substitutes: a name a line, or a deck list."),
    "timeout": ("SECONDS", "How long to wait for each reply."),
    "max_errors": ("N", "Stop once the engine has crashed or hung in N cases in a row; 0 for never."),
    "known_failures": ("FILE", "Expect the failures that this file lists."),
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("mtg-conformance")
    for name, (metavar, help) in _SETTINGS.items():
        group.addoption(f"--mtg-{name.replace('_', '-')}", metavar=metavar, help=help)
        parser.addini(f"mtg_{name}", help)
    group.addoption("--mtg-strict", action="store_true", help="Unsupported cases fail.")
    parser.addini("mtg_strict", "Unsupported cases fail.", type="bool")
    group.addoption("--mtg-substitute", action="store_true", help=_SUBSTITUTE)
    parser.addini("mtg_substitute", _SUBSTITUTE, type="bool")
    group.addoption("--mtg-library", action="store_true", help="Play the library, whatever paths are given.")
    parser.addini("mtg_library", "Play the library when no path is given.", type="bool", default=True)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "mtg: a conformance case, in one edition of the rules.")
    config.pluginmanager.register(_Tally())
    named = any(
        config.getoption(key) is not None or config.getini(key) for key in ("mtg_engine", "mtg_command")
    )
    if named or config.getoption("mtg_library") or any(map(is_library_id, config.args)):
        _switch_on(config.pluginmanager)


def is_library_id(argument: str) -> bool:
    path = Path(argument.partition("::")[0])
    return path.name == LIBRARY and not path.exists()


def pytest_plugin_registered(plugin: object, manager: pytest.PytestPluginManager) -> None:
    """A conftest.py asks for the cases by defining the fixture."""
    if FIXTURE in getattr(plugin, "__dict__", ()):
        _switch_on(manager).note_fixture(plugin)


def _switch_on(manager: pytest.PytestPluginManager) -> "Collection":
    from mtg_conformance.pytest_plugin.collection import Collection

    collection: Collection = manager.get_plugin(_COLLECTOR) or Collection()
    if not manager.is_registered(collection):
        manager.register(collection, _COLLECTOR)
    return collection


class _Tally:
    """Fails a run that skipped every case. It reads reports, which are all that pytest-xdist passes on."""

    def __init__(self) -> None:
        self._skipped: set[bool] = set()

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if CASE_KEYWORD in report.keywords and report.when == "call":
            self._skipped.add(report.skipped and not hasattr(report, "wasxfail"))

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        result = yield
        if self._skipped == {True}:
            from mtg_conformance.reports.model import NOTHING_CHECKED

            id, place = "mtg-conformance::nothing-passed", ("mtg-conformance", 0, "nothing-passed")
            reports = (
                pytest.TestReport(id, place, {}, "failed", NOTHING_CHECKED, "call"),
                pytest.TestReport(id, place, {}, "passed", None, "teardown"),
            )
            for report in reports:
                session.config.hook.pytest_runtest_logreport(report=report)
        return result
