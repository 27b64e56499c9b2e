"""`validate`: check case files, and say what the oracle finds doubtful in them."""

from collections.abc import Iterator
from pathlib import Path

import click

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cards import CardSource
from mtg_conformance.cases import Case, load_cases
from mtg_conformance.cases.model import CHANCE_KINDS
from mtg_conformance.cli.options import cards_option, paths_argument
from mtg_conformance.errors import Problem
from mtg_conformance.files.text import counted, printable
from mtg_conformance.judging.verdicts import first_unchecked, unstated_orders
from mtg_conformance.playing import Asked, play


@click.command()
@paths_argument
@cards_option
def command(paths: tuple[Path, ...], cards: Path | None) -> None:
    """Check case files against the schema, then for sense: references, card names, editions and ids.

    PATH is a case file or a folder; with none, the bundled library. Every problem is listed, with its file
    and line, and the exit status is then 2. A valid case draws a warning if the oracle cannot check all of
    it, or if it leaves chance or a deciding order of triggers unstated.
    """
    cases = load_cases(paths, CardSource(cards), strict=True)
    oracle = OracleAdapter(cards)
    for warning in (each for case in cases for each in _warnings(case, oracle)):
        click.echo(f"warning: {printable(str(warning))}", err=True)
    click.echo(
        f"{counted(len(cases), 'valid case')} in {counted(len({case.path for case in cases}), 'file')}"
    )


def _warnings(case: Case, oracle: OracleAdapter) -> Iterator[Problem]:
    """From the case's newest edition."""
    transcript = play(case, oracle)
    if result := first_unchecked(case, transcript):
        yield Problem(f"the oracle cannot check {case.id}: {result.message}", case.path, result.line)
    for played in transcript.steps:
        for asked in (each for exchange in played.exchanges for each in exchange.asked):
            if (
                (kind := asked.question["kind"]) in CHANCE_KINDS
                and not asked.scripted
                and _could_differ(asked)
            ):
                message = f"this step leaves something to chance; script it with `{kind}` under `choices`"
                yield case.document.problem(message, *played.step.keys)
    for order in unstated_orders(case, transcript):
        mend = "; give an `order` with {ability: REF, nth: N}" if order.can_be_stated else ""
        yield case.document.problem(f"{order}{mend}", *order.step.keys)


def _could_differ(asked: Asked) -> bool:
    return asked.question["kind"] != "random" or asked.answer != asked.question.get("options")
