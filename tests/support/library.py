"""The bundled library, loaded once for the tests that go through all of it."""

from collections.abc import Iterable
from functools import cache

from mtg_conformance import Adapter, Case, Result, judge, load_cases, play
from mtg_conformance.files import bundled

TOPICS = sorted(path.name for path in bundled.CASES.iterdir() if path.is_dir() and path.name[0] != "_")


@cache
def library() -> tuple[Case, ...]:
    return tuple(load_cases(strict=True))


def cases_on(topic: str) -> list[Case]:
    return [case for case in library() if case.path.parent.name == topic]


def result_of(case: Case, engine: Adapter, edition: str | None = None) -> Result:
    return judge(case, play(case, engine, edition))


def not_passing(results: Iterable[Result]) -> list[str]:
    return [f"{each.id} [{each.edition}]: {each.message}" for each in results if not each.passed]
