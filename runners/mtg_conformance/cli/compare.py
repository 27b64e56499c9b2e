"""`compare`: engines, or two versions of one, side by side."""

import sys
from pathlib import Path

import click

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import load_cases
from mtg_conformance.cli.options import cards_option, output_option
from mtg_conformance.files import kinds
from mtg_conformance.files.writing import check_distinct, write_atomically
from mtg_conformance.reports import CaseSummary, markdown, stored
from mtg_conformance.reports.comparison import Comparison
from mtg_conformance.terms import EDITIONS


@click.command("compare")
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="REPORT.json...")
@click.option("--edition", type=click.Choice(EDITIONS), help="Only the results in this edition.")
@cards_option
@output_option("--html", "page_file", "Write a page that works offline.", kinds.PAGE)
@output_option("--markdown", "markdown_file", "Write the tables as Markdown.", kinds.TABLES)
def command(
    paths: tuple[Path, ...],
    edition: str | None,
    cards: Path | None,
    page_file: Path | None,
    markdown_file: Path | None,
) -> None:
    """Show the JSON reports of several engines side by side, or what changed between two of one engine
    (the earlier first). Anywhere but on a terminal, the output is Markdown."""
    check_distinct([page_file, markdown_file])
    reports = stored.read_all(paths)
    for report in reports:
        report.results = [outcome for outcome in report.results if edition in (None, outcome.edition)]
    names = [path.name for path in paths]
    comparison = Comparison.of(reports, names if len(set(names)) == len(names) else list(map(str, paths)))
    source = CardSource(cards)
    if undescribed := {row.id for row in comparison.rows} - comparison.cases.keys():
        library = load_cases([], source)
        comparison.cases |= {case.id: CaseSummary.of(case) for case in library if case.id in undescribed}

    if page_file:
        from mtg_conformance.reports import page

        write_atomically(page_file, page.render(comparison, source))
    if markdown_file:
        write_atomically(markdown_file, markdown.render(comparison))
    if sys.stdout.isatty():
        from mtg_conformance.reports import terminal_tables

        terminal_tables.show(comparison)
    else:
        click.echo(markdown.render(comparison), nl=False)
