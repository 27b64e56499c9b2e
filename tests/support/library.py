"""The bundled library, loaded once for the tests that go through all of it."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import pytest

from mtg_conformance import Adapter, CardSource, Case, Result, judge, load_cases, play
from mtg_conformance.cases import case_files
from mtg_conformance.files import bundled

TOPICS = sorted(path.name for path in bundled.CASES.iterdir() if path.is_dir() and path.name[0] != "_")


@cache
def library() -> tuple[Case, ...]:
    return tuple(load_cases(strict=True))


def mechanics_not_passed(adapter, cards=None):
    """The verdicts of those that do not pass, among the cases for the adapters' newer features."""
    cases = load_cases(Path(__file__).with_name("mechanics.yaml"), CardSource(cards))
    results = (judge(case, play(case, adapter, "2026")) for case in cases)
    return {result.id: result.verdict for result in results if not result.passed}


def sample_files(count: int = 100) -> list[Path]:
    """About so many of the library's files, from all over it."""
    files = case_files()
    return files[:: len(files) // count]


@cache
def sample(count: int = 100) -> tuple[Case, ...]:
    return tuple(load_cases(sample_files(count)))


# A test with this is given a function for its cases: a sample, and the whole library among the slow tests.
sample_then_all = pytest.mark.parametrize("cases", [sample, pytest.param(library, marks=pytest.mark.slow)])


def cases_on(topic: str) -> list[Case]:
    return [case for case in library() if case.path.parent.name == topic]


def result_of(case: Case, engine: Adapter, edition: str | None = None) -> Result:
    return judge(case, play(case, engine, edition))


def not_passing(results: Iterable[Result]) -> list[str]:
    return [f"{each.id} [{each.edition}]: {each.message}" for each in results if not each.passed]
