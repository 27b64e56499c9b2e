"""Designations of players and objects, such as the monarch or a Class's level, in one spelling."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from mtg_conformance.cases.board import name_key
from mtg_conformance.cases.model import Step
from mtg_conformance.protocol import Position
from mtg_conformance.terms import held


def comparable(designations: Mapping[str, Any], names: Iterable[str]) -> dict[str, object]:
    """Those of these names that are held, rid of letter case and order."""
    kept = held(designations)
    return {name: _folded(kept[name]) for name in names if name in kept}


def _folded(value: object) -> object:
    if isinstance(value, list):
        return sorted(map(name_key, value))
    return name_key(value) if isinstance(value, str) else value


def placed_designations(position: Position) -> Iterator[str]:
    for player in position["players"]:
        yield from player.get("designations", ())
    for each in position["objects"]:
        yield from each.get("designations", ())


def expected_designations(step: Step) -> Iterator[str]:
    for key in ("players", "objects") if step.verb == "expect" else ():
        for stated in step.value.get(key, {}).values():
            yield from stated.get("designations", ())
