"""`audit`: test each card that an engine has, with scenarios derived from the card's own text."""

from dataclasses import replace
from pathlib import Path

import click

from mtg_conformance.auditing import campaign
from mtg_conformance.cards import CardSource, slug
from mtg_conformance.cli.options import engine_options
from mtg_conformance.cli.running import RunOptions, interrupted_once, run_options
from mtg_conformance.cli.substitutes import read_list
from mtg_conformance.engines import Engine
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files import kinds
from mtg_conformance.files.writing import check_distinct, check_replaceable, check_writable, write_atomically
from mtg_conformance.fuzzing.findings import as_yaml
from mtg_conformance.reports import Outcome, Report
from mtg_conformance.reports.model import short_path
from mtg_conformance.terms import EDITIONS

_LONGEST_STEM = 200


@click.command("audit")
@click.argument("names", nargs=-1, metavar="[NAME]...")
@engine_options
@click.option(
    "--have",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The engine's cards: a name a line, or a deck list.  [default: those of `describe`]",
)
@click.option(
    "--edition", type=click.Choice(EDITIONS), help="The rules to play by.  [default: the engine's newest]"
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write the case of each finding to this folder.",
)
@run_options
def command(
    names: tuple[str, ...],
    engine: Engine,
    have: Path | None,
    edition: str | None,
    out: Path | None,
    options: RunOptions,
) -> None:
    """Test an engine's cards, each with scenarios derived from its text. With no NAME, all that it has.

    The exit status is 0 if something was checked and nothing failed, 1 otherwise, and 2 for bad input.
    """
    check_distinct([*options.files], [have, engine.cards])
    if out is not None:
        check_writable(out / "case.yaml")
    cards = CardSource(engine.cards)
    found = {name: cards.find(name) for name in names}
    if unknown := [name for name, card in found.items() if card is None]:
        raise InvalidInput(Problem(cards.why_unknown(name)) for name in unknown)
    chosen = tuple(card["name"] for card in found.values() if card)
    listed, known = tuple(read_list(have, cards)) if have else None, options.standard.known
    settings = campaign.Settings(engine, chosen, listed, edition, known, options.update)

    def write(finding: Outcome, report: Report) -> None:
        summary = report.case(finding.id)
        if out is not None and summary.definition:
            path = out / f"{finding.id[:_LONGEST_STEM]}.yaml"
            check_replaceable(path, kinds.FINDING)
            write_atomically(path, as_yaml(summary.definition))
            report.cases[finding.id] = replace(summary, file=short_path(path))

    with interrupted_once():
        played, audited = campaign.audit(
            settings,
            cards,
            shard=options.shard,
            jobs=options.jobs,
            record=options.record,
            max_errors=options.max_errors,
            on_finding=write,
        )
        if known:
            known.cover(map(slug, audited), (each.id for each in played.report.results))
        options.settle(played, [], whole_of=None)
        options.finish(played, cards)
