"""`validate`: check case files without playing them."""

from pathlib import Path

import click

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import load_cases
from mtg_conformance.cli.options import cards_option, paths_argument
from mtg_conformance.files.text import counted


@click.command()
@paths_argument
@cards_option
def command(paths: tuple[Path, ...], cards: Path | None) -> None:
    """Check case files against the schema, then for sense: references, card names, editions and ids.

    PATH is a case file or a folder; with none, the bundled library. Every problem is listed, with its file
    and line, and the exit status is then 2.
    """
    cases = load_cases(paths, CardSource(cards), strict=True)
    click.echo(
        f"{counted(len(cases), 'valid case')} in {counted(len({case.path for case in cases}), 'file')}"
    )
