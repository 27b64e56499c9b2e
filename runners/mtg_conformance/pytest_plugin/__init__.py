"""The pytest plugin's options. Every pytest run loads this module, and nothing more until it is asked for."""

from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from mtg_conformance.pytest_plugin.collection import Collection

FIXTURE = "mtg_engine"
_COLLECTOR = "mtg-conformance-cases"
_SETTINGS = {
    "engine": ("NAME", "Play cases on this adapter: an installed one, or module:Class."),
    "command": ("CMD", "Play cases on this program, which speaks the wire protocol."),
    "edition": ("YEAR", "Only this edition of the rules."),
    "cards": ("FILE", "A card file with rules text."),
    "timeout": ("SECONDS", "How long to wait for each reply."),
    "known_failures": ("FILE", "Expect the failures that this file lists."),
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("mtg-conformance")
    for name, (metavar, help) in _SETTINGS.items():
        group.addoption(f"--mtg-{name.replace('_', '-')}", metavar=metavar, help=help)
        parser.addini(f"mtg_{name}", help)
    group.addoption("--mtg-strict", action="store_true", help="Unsupported cases fail.")
    parser.addini("mtg_strict", "Unsupported cases fail.", type="bool")
    group.addoption("--mtg-library", action="store_true", help="Play the library, whatever paths are given.")
    parser.addini("mtg_library", "Play the library when no path is given.", type="bool", default=True)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "mtg: a conformance case, in one edition of the rules.")
    named = any(config.getoption(key) or config.getini(key) for key in ("mtg_engine", "mtg_command"))
    if named or config.getoption("mtg_library"):
        _switch_on(config.pluginmanager)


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
