"""A case's citations in the numbers of the edition that is played."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from mtg_conformance.files import bundled
from mtg_oracle.editions.moved_numbers import UPDATES, renumbered

RULES_FOLDER = bundled.CASES / "_rules"


class Citations(NamedTuple):
    numbers: tuple[str, ...]
    edition: str  # whose text numbers them


def table_lines(file: str) -> list[str]:
    lines = (RULES_FOLDER / file).read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


@cache
def rule_numbers(edition: str) -> tuple[str, ...]:
    """Every rule and subrule of an edition's text, in order."""
    return tuple(number for line in table_lines(f"numbers-{edition}.txt") for number in line.split())


def cited_in(edition: str, numbers: Sequence[str], written_for: str) -> Citations:
    """They stay as they were written unless this edition is an update of that text."""
    if written_for not in updated_by(edition):
        return Citations(tuple(numbers), written_for)
    moved = (renumbered(number, written_for, edition) for number in numbers)
    return Citations(tuple(dict.fromkeys(moved)), edition)


def updated_by(edition: str) -> list[str]:
    """The editions from which tables of moved numbers lead to this one, the nearest first."""
    return [UPDATES[edition].of, *updated_by(UPDATES[edition].of)] if edition in UPDATES else []
