"""A report's failures, grouped by cause."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from mtg_conformance.files.text import counted, one_line
from mtg_conformance.reports import commands
from mtg_conformance.reports.model import Outcome, Report

_MOST_RULES = 3


@dataclass(frozen=True)
class Cause:
    id: str
    fault: str
    rules: tuple[str, ...]
    cases: tuple[str, ...]  # the smallest first
    known: bool  # none of its failures fails the run
    parting: str  # of the smallest case
    command: str  # which shows that

    @property
    def heading(self) -> str:
        rules = f" [{', '.join(self.rules)}]" if self.rules else ""
        return one_line(f"{counted(len(self.cases), 'case')}: the engine {self.fault}{rules}")


def causes(report: Report) -> list[Cause]:
    """The largest first."""
    groups: dict[str, list[Outcome]] = {}
    for outcome in report.results:
        if outcome.cause and outcome.verdict in ("fail", "known-failure"):
            groups.setdefault(outcome.cause, []).append(outcome)
    found = (_cause(report, id, outcomes) for id, outcomes in groups.items())
    return sorted(found, key=lambda cause: (-len(cause.cases), cause.id))


def _cause(report: Report, id: str, outcomes: list[Outcome]) -> Cause:
    def size(outcome: Outcome) -> tuple[bool, int, str]:
        game = report.case(outcome.id).definition or {}
        return not outcome.fails_run, len(repr([game.get("players"), game.get("script")])), outcome.id

    outcomes = sorted(outcomes, key=size)
    smallest = outcomes[0]
    votes = Counter(
        rule for each in outcomes if each.edition == smallest.edition for rule in each.broken_rules
    )
    return Cause(
        id=id,
        fault=smallest.fault or id,
        rules=tuple(rule for rule, _ in votes.most_common(_MOST_RULES)),
        cases=tuple(dict.fromkeys(each.id for each in outcomes)),
        known=not any(each.fails_run for each in outcomes),
        parting=smallest.parting or "",
        command=commands.showing(report, smallest),
    )


def described(cause: Cause) -> Iterator[str]:
    yield cause.heading
    yield f"  cause:    {one_line(cause.id)}"
    yield f"  smallest: {one_line(cause.cases[0])}"
    if cause.parting:
        yield f"  parts at: {one_line(cause.parting)}"
    yield f"  show it:  {cause.command}"
