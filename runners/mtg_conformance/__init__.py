"""A conformance suite for Magic: The Gathering rules engines.

The names in `__all__`, and the payload types in `mtg_conformance.protocol`, are the public interface.
Each is imported when first used, since pytest imports this package in every run.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mtg_conformance.cards import CardSource
    from mtg_conformance.cases import Case, load_cases
    from mtg_conformance.engines import open_engine
    from mtg_conformance.errors import CannotStart, InvalidInput
    from mtg_conformance.judging import Result, judge
    from mtg_conformance.playing import Transcript, play
    from mtg_conformance.protocol import Abort, Adapter, Refused, Unsupported

__version__ = "0.1.0"

__all__ = [
    "Abort",
    "Adapter",
    "CannotStart",
    "CardSource",
    "Case",
    "InvalidInput",
    "Refused",
    "Result",
    "Transcript",
    "Unsupported",
    "judge",
    "load_cases",
    "open_engine",
    "play",
]

_HOMES = {
    "cards": ("CardSource",),
    "cases": ("Case", "load_cases"),
    "engines": ("open_engine",),
    "errors": ("CannotStart", "InvalidInput"),
    "judging": ("Result", "judge"),
    "playing": ("Transcript", "play"),
    "protocol": ("Abort", "Adapter", "Refused", "Unsupported"),
}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
