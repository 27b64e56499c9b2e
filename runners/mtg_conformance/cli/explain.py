"""`explain`: a case's game, step by step."""

from contextlib import closing

import click

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import Case, find_case
from mtg_conformance.cli.options import engine_options
from mtg_conformance.engines import ORACLE, Engine
from mtg_conformance.explaining import explain
from mtg_conformance.files.text import printable
from mtg_conformance.terms import EDITIONS


@click.command()
@click.argument("case", metavar="CASE")
@click.option(
    "--edition", type=click.Choice(EDITIONS), help="The rules to play by, even outside the case's range."
)
@engine_options
def command(case: str, edition: str | None, engine: Engine) -> None:
    """Tell a case's game as the oracle plays it, with the rule behind each event.

    CASE is a file, or the id of a library case. It needs no expectation. With an engine, both games are told,
    up to where they part.
    """
    found = find_case(case, CardSource(engine.cards))
    alone = engine.command is None and engine.name == ORACLE
    click.echo(printable("\n".join(explain(found, edition) if alone else _beside(found, engine, edition))))


def _beside(case: Case, engine: Engine, edition: str | None) -> list[str]:
    from mtg_conformance.causes.telling import side_by_side
    from mtg_conformance.running.session import Session

    with closing(Session(engine)) as session:
        description = session.describe()
        editions = [each for each in case.editions if each in description["editions"]] or case.editions
        usual = case.position["edition"]
        transcript = session.transcript(case, edition or (usual if usual in editions else editions[-1]))
    return side_by_side(case, transcript, description["name"])
