"""`merge`: the reports of a sharded run as one."""

import sys
from pathlib import Path

import click

from mtg_conformance.cards import CardSource
from mtg_conformance.cli.options import cards_option
from mtg_conformance.cli.reporting import ReportFiles, report_options
from mtg_conformance.files.writing import check_distinct
from mtg_conformance.reports import stored, terminal
from mtg_conformance.reports.merging import merge


@click.command("merge")
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="REPORT.json...")
@cards_option
@report_options
def command(paths: tuple[Path, ...], cards: Path | None, files: ReportFiles, verbose: bool) -> None:
    """Join the JSON reports of all of a run's shards. The exit status is that of the whole run."""
    check_distinct(files, [*paths, cards])
    with files.failing_if_stopped("merge"):
        report = merge(list(zip(paths, stored.read_all(paths), strict=True)))
    files.write(report, CardSource(cards))
    click.echo("\n".join(terminal.lines(report, verbose)))
    sys.exit(0 if report.succeeded else 1)
