"""`plan`: what a list of cards reaches, before there is an adapter."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from mtg_conformance.cards import CardSource
from mtg_conformance.cases.selection import Selection
from mtg_conformance.cli.options import (
    cards_option,
    load_for,
    output_option,
    paths_argument,
    selection_options,
)
from mtg_conformance.cli.substitutes import have_option, out_option, read_list, write_cases
from mtg_conformance.files.kinds import json_with
from mtg_conformance.files.text import counted, one_line
from mtg_conformance.files.writing import check_distinct, write_atomically
from mtg_conformance.substituting import Substituter
from mtg_conformance.substituting.reach import Addition, Reach, reach

_PLAN = json_with("a plan", "direct", "substituted")
_MOST_SHOWN = 10


@click.command()
@paths_argument
@have_option(required=True)
@cards_option
@selection_options
@output_option("--json", "json_file", "Write the whole plan to this file as JSON.", _PLAN)
@out_option
def command(
    paths: tuple[Path, ...],
    have: Path,
    cards: Path | None,
    selection: Selection,
    json_file: Path | None,
    out: Path | None,
) -> None:
    """Show which cases a list of cards reaches, and the cards and features that add the most.

    PATH is a case file or a folder; with none, the bundled library. No engine is needed.
    """
    check_distinct([json_file], [have, cards])
    source = CardSource(cards)
    names = read_list(have, source)
    cases = selection.apply(load_for(selection, paths, source))
    found = reach(cases, Substituter(names, source))
    if json_file is not None:
        write_atomically(json_file, json.dumps(_record(found), indent=2) + "\n")
    if out is not None:
        write_cases(out, found.substituted)
    reached = len(found.direct) + len(found.substituted)
    click.echo(
        f"With {counted(len(names), 'card')}: {reached} of {counted(len(cases), 'case')}, "
        f"{len(found.direct)} as written and {len(found.substituted)} with substitutes"
    )
    for line in _table("The cards that add the most cases", found.cards):
        click.echo(line)
    for line in _table("The features that an adapter needs for them, the most useful first", found.features):
        click.echo(line)


def _table(heading: str, additions: list[Addition]) -> Iterator[str]:
    if additions:
        yield f"\n{heading}:"
        yield from (
            f"{f'+{it.cases}':>7}  {one_line(' and '.join(it.names))}" for it in additions[:_MOST_SHOWN]
        )


def _record(found: Reach) -> dict[str, object]:
    return {
        "direct": [case.id for case in found.direct],
        "substituted": [each.case.id for each in found.substituted],
        "substitutes": {each.case.id: each.names for each in found.substituted},
        "unreached": found.unreached,
        "cards": [each._asdict() for each in found.cards],
        "features": [each._asdict() for each in found.features],
    }
