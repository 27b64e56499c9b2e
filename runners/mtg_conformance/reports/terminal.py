"""A report for a terminal or a log."""

import os
import textwrap
from collections.abc import Iterator

import click

from mtg_conformance.files.text import counted, one_line, printable
from mtg_conformance.judging import Verdict
from mtg_conformance.reports import wording
from mtg_conformance.reports.causes import Cause, causes, described
from mtg_conformance.reports.model import Outcome, Report

COLORS: dict[Verdict, str] = {
    "pass": "green",
    "fail": "red",
    "error": "magenta",
    "unexpected-pass": "red",
    "known-failure": "cyan",
    "unsupported": "yellow",
}
_MOST_UNSUPPORTED_LISTED = 10
_MOST_UNLOCKS = 5
_MOST_FAILURES_SHOWN = 10
_MOST_CAUSES_NAMED = 20
_MOST_CAUSES = 10


def colored(text: str, color: str) -> str:
    """Click takes the colour out again when the output is no terminal."""
    return text if os.environ.get("NO_COLOR") else click.style(text, fg=color, bold=True)


def lines(report: Report, verbose: bool = False) -> Iterator[str]:
    few_unsupported = report.counts["unsupported"] <= _MOST_UNSUPPORTED_LISTED
    for outcome in report.results:
        if not outcome.fails_run and (verbose or (few_unsupported and outcome.verdict == "unsupported")):
            names = f" with {wording.substitutes(outcome.substitutes)}" if outcome.substitutes else ""
            yield _heading(outcome) + names + ("" if outcome.passed else f": {wording.headline(outcome)}")
    found = [cause for cause in causes(report) if not cause.known]
    failing = [outcome for outcome in report.results if outcome.fails_run]
    # With many failures, the causes speak for their cases.
    brief = not verbose and sum(bool(outcome.cause) for outcome in failing) > _MOST_FAILURES_SHOWN
    if len(failing) > 1 and found:
        yield from _causes(found, brief)
    for outcome in failing:
        if not (brief and outcome.cause):
            yield _heading(outcome)
            yield textwrap.indent(wording.details(outcome, report.case(outcome.id)), "  ") + "\n"
    if unlocks := wording.unlocks(report.results):
        yield "What would unlock the most cases:"
        yield from (f"  {unlock}" for unlock in unlocks[:_MOST_UNLOCKS])
        yield f"  {wording.lacking_by_kind(report.results)}"
    if recast := {outcome.id for outcome in report.results if outcome.substitutes}:
        yield f"Played with substitutes: {counted(len(recast), 'case')}." + (
            "" if verbose else " -v names them."
        )
    shard = f", shard {report.shard}" if report.shard else ""
    total = f"{report.label}{shard}: {wording.tally(report.counts)}"
    yield colored(printable(total), "green" if report.succeeded else "red")
    yield from map(printable, report.run_errors)


def _causes(found: list[Cause], brief: bool) -> Iterator[str]:
    most = _MOST_CAUSES if brief else len(found)
    yield f"{counted(len(found), 'cause')} of failure, the largest first:\n"
    for cause in found[:most]:
        yield printable("\n".join(described(cause))) + "\n"
    for cause in found[most : most + _MOST_CAUSES_NAMED]:
        yield printable(f"{cause.heading}: {one_line(cause.cases[0])}")
    if rest := found[most + _MOST_CAUSES_NAMED :]:
        yield f"... and {counted(len(rest), 'more cause')}"
    if brief:
        yield "\n-v shows every failure in full.\n"


def _heading(outcome: Outcome) -> str:
    return f"{colored(outcome.verdict.upper(), COLORS[outcome.verdict])} {wording.name(outcome)}"
