"""A report for a terminal or a log."""

import os
import textwrap
from collections.abc import Iterator

import click

from mtg_conformance.files.text import printable
from mtg_conformance.judging import Verdict
from mtg_conformance.reports import wording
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


def colored(text: str, color: str) -> str:
    """Click takes the colour out again when the output is no terminal."""
    return text if os.environ.get("NO_COLOR") else click.style(text, fg=color, bold=True)


def lines(report: Report, verbose: bool = False) -> Iterator[str]:
    few_unsupported = report.counts["unsupported"] <= _MOST_UNSUPPORTED_LISTED
    for outcome in report.results:
        if not outcome.fails_run and (verbose or (few_unsupported and outcome.verdict == "unsupported")):
            yield _heading(outcome) + ("" if outcome.passed else f": {wording.headline(outcome)}")
    for outcome in report.results:
        if outcome.fails_run:
            yield _heading(outcome)
            yield textwrap.indent(wording.details(outcome, report.case(outcome.id)), "  ") + "\n"
    if unlocks := wording.unlocks(report.results):
        yield "What would unlock the most cases:"
        yield from (f"  {unlock}" for unlock in unlocks[:_MOST_UNLOCKS])
    shard = f", shard {report.shard}" if report.shard else ""
    total = f"{report.label}{shard}: {wording.tally(report.counts)}"
    yield colored(printable(total), "green" if report.succeeded else "red")
    yield from map(printable, report.run_errors)


def _heading(outcome: Outcome) -> str:
    return f"{colored(outcome.verdict.upper(), COLORS[outcome.verdict])} {wording.name(outcome)}"
