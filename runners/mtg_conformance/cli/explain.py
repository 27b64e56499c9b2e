"""`explain`: a case's game, step by step."""

from pathlib import Path

import click

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import find_case
from mtg_conformance.cli.options import cards_option
from mtg_conformance.explaining import explain
from mtg_conformance.files.text import printable
from mtg_conformance.terms import EDITIONS


@click.command()
@click.argument("case", metavar="CASE")
@click.option(
    "--edition", type=click.Choice(EDITIONS), help="The rules to play by, even outside the case's range."
)
@cards_option
def command(case: str, edition: str | None, cards: Path | None) -> None:
    """Tell a case's game as the oracle plays it, with the rule behind each event.

    CASE is a file, or the id of a library case. It needs no expectation.
    """
    click.echo(printable("\n".join(explain(find_case(case, CardSource(cards)), edition))))
