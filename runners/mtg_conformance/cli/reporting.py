"""The report files that `run` and `merge` write."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple

import click

from mtg_conformance.cards import CardSource
from mtg_conformance.cli.options import Command, output_option
from mtg_conformance.errors import CannotStart, InvalidInput, Problem
from mtg_conformance.files import kinds
from mtg_conformance.files.writing import write_atomically
from mtg_conformance.reports import Report


class ReportFiles(NamedTuple):
    json: Path | None
    junit: Path | None
    html: Path | None

    def write(self, report: Report, cards: CardSource) -> None:
        """One file that cannot be written does not cost the others."""
        forms: tuple[Callable[[], str | Iterator[str]], ...] = (
            lambda: _json(report),
            lambda: _junit(report),
            lambda: _html(report, cards),
        )
        problems: list[Problem] = []
        for path, render in zip(self, forms, strict=True):
            try:
                if path is not None:
                    write_atomically(path, render())
            except InvalidInput as error:
                problems += error.problems
        if problems:
            raise InvalidInput(problems)

    @contextmanager
    def failing_if_stopped(self, engine: str) -> Iterator[None]:
        """Leave no earlier run's reports to speak for one that never began. Unless the engine is at fault,
        only the JUnit file is replaced, since CI reads it whatever the exit status."""
        try:
            yield
        except (CannotStart, InvalidInput, OSError, KeyboardInterrupt) as error:
            files = self if isinstance(error, CannotStart) else ReportFiles(None, self.junit, None)
            with suppress(InvalidInput):
                files.write(
                    Report(engine, "", unfinished=str(error).rstrip(".") or "interrupted"), CardSource(None)
                )
            raise


def _json(report: Report) -> Iterator[str]:
    from mtg_conformance.reports import stored

    return stored.pieces(report)


def _junit(report: Report) -> str:
    from mtg_conformance.reports import junit

    return junit.render(report)


def _html(report: Report, cards: CardSource) -> str:
    from mtg_conformance.reports import comparison, page

    return page.render(comparison.Comparison.of([report]), cards)


def report_options(command: Command) -> Command:
    """Gives the command `files` and `verbose`."""

    @output_option("--junit", "junit", "Write a JUnit XML report.", kinds.JUNIT)
    @output_option("--json", "json", "Write a JSON report.", kinds.REPORT)
    @output_option("--html", "html", "Write a page that works offline.", kinds.PAGE)
    @click.option("-v", "--verbose", is_flag=True, help="List every result.")
    @wraps(command)
    def with_files(json: Path | None, junit: Path | None, html: Path | None, **options: Any) -> Any:
        return command(files=ReportFiles(json, junit, html), **options)

    return with_files
