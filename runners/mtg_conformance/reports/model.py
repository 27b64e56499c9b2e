"""A run's results, with all that any form of report needs."""

import os
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, Self

from mtg_conformance import __version__
from mtg_conformance.cases import Case
from mtg_conformance.files import bundled
from mtg_conformance.judging import Result, Verdict
from mtg_conformance.reports.spool import Spool

FAILING: tuple[Verdict, ...] = ("fail", "error", "unexpected-pass")
NOTHING_CHECKED = "Nothing passed, so the run fails."


@dataclass(frozen=True)
class Outcome(Result):
    """A result, and what the run adds to it."""

    lacks: tuple[str, ...] = ()  # every card and feature that an unsupported case is known to need
    lacks_cards: tuple[str, ...] = ()  # those of them that are cards of its position
    lacks_features: tuple[str, ...] = ()  # and those that are features
    substitutes: dict[str, str] | None = None  # for each card that the engine lacks, the one in its place
    hint: str | None = None  # the other editions under which the oracle does what the engine did
    note: str | None = None  # from the known-failures file
    unexpected: str | None = None  # why this fails the run, though its verdict alone would not
    cause: str | None = None  # of a failure: an id that is the same for all failures with that cause
    fault: str | None = None  # the cause in words, to follow "The engine"
    broken_rules: tuple[str, ...] = ()  # what the oracle was applying there, the likeliest first
    parting: str | None = None  # where the engine's game leaves the oracle's, and how
    parting_call: int | None = None  # the oracle's call of `act` there, from 0
    card: str | None = None  # in an audit; "" for a general fault

    @property
    def fails_run(self) -> bool:
        return self.verdict in FAILING or self.unexpected is not None

    def strictly(self) -> Self:
        if self.verdict == "unsupported" and not self.fails_run:
            return replace(self, unexpected="a strict run allows nothing unsupported")
        return self


@dataclass(frozen=True)
class CaseSummary:
    """A case as a report keeps it, so that the report can be read without the case's file."""

    title: str = ""
    why: str = ""
    topic: str = ""
    file: str | None = None
    line: int | None = None
    rules: tuple[str, ...] = ()
    rules_edition: str = ""
    claims: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    definition: dict[str, Any] | None = None
    bundled: bool | None = None  # true for a case of the library, which its id finds

    @classmethod
    def of(cls, case: Case) -> Self:
        return cls(
            title=case.title,
            why=case.why,
            topic=case.path.absolute().parent.name if case.path else "",
            file=short_path(case.path) if case.path else None,
            line=case.line,
            rules=case.rules,
            rules_edition=case.rules_edition,
            claims=case.claims,
            tags=case.tags,
            definition=case.document.data,
            bundled=bool(case.path and case.path.is_relative_to(bundled.CASES)) or None,
        )


class Shard(NamedTuple):
    number: int  # from 1
    of: int

    def __str__(self) -> str:
        return f"{self.number}/{self.of}"


@dataclass
class Report:
    engine: str
    version: str
    results: list[Outcome] | Spool[Outcome] = field(default_factory=list)
    cases: dict[str, CaseSummary] = field(default_factory=dict)
    suite_version: str = __version__
    cards: dict[str, Any] | None = None  # the card file's identity
    shard: Shard | None = None
    selection: str | None = None  # a digest of the cases chosen, the same in every shard of one run
    problems: list[str] = field(default_factory=list)  # what fails the run and belongs to no one result
    unfinished: str | None = None  # why the run ended early
    arguments: tuple[str, ...] = ()  # those that name the engine and the card file on a command line
    have: str | None = None  # the list of cards that substitutes were taken from

    @property
    def label(self) -> str:
        return f"{self.engine} {self.version}".strip()

    @property
    def counts(self) -> Counter[Verdict]:
        return Counter(outcome.verdict for outcome in self.results)

    @property
    def checked(self) -> bool:
        """Whether the engine played any case through to a verdict."""
        return any(outcome.verdict not in ("unsupported", "error") for outcome in self.results)

    @property
    def run_errors(self) -> list[str]:
        """All that fails the run and belongs to no one result. Only `merge` can tell that no shard passed."""
        errors = self.problems + [f"The run is not complete: {self.unfinished}."] * bool(self.unfinished)
        if errors or self.shard or self.checked or any(outcome.fails_run for outcome in self.results):
            return errors
        return [NOTHING_CHECKED]

    @property
    def succeeded(self) -> bool:
        return not self.run_errors and not any(outcome.fails_run for outcome in self.results)

    def case(self, id: str) -> CaseSummary:
        return self.cases.get(id) or CaseSummary()


def short_path(path: Path) -> str:
    """Relative to the working folder, if it lies within."""
    folder = os.path.join(os.getcwd(), "") if path.is_absolute() else ""
    return str(path).removeprefix(folder).replace(os.sep, "/")  # pathlib's way is slow over a whole library
