"""`list`: the cases, as a table or as JSON."""

import json
from pathlib import Path

import click

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import Case
from mtg_conformance.cases.selection import Selection
from mtg_conformance.cli.options import (
    cards_option,
    load_for,
    output_option,
    paths_argument,
    selection_options,
)
from mtg_conformance.files.kinds import json_with
from mtg_conformance.files.text import counted, one_line
from mtg_conformance.files.writing import write_atomically

_WIDEST_COLUMN = 60
_LIST = json_with("a list of cases", "id", "path", "editions")


@click.command()
@paths_argument
@selection_options
@cards_option
@output_option("--json", "json_file", "Write the list to this file as JSON.", _LIST)
def command(
    paths: tuple[Path, ...], selection: Selection, cards: Path | None, json_file: Path | None
) -> None:
    """List cases with their editions and titles.

    PATH is a case file or a folder; with none, the bundled library.
    """
    cases = selection.apply(load_for(selection, paths, CardSource(cards)))
    if json_file is not None:
        write_atomically(json_file, json.dumps([_record(case) for case in cases], indent=2) + "\n")
    else:
        width = min(max((len(case.id) for case in cases), default=0), _WIDEST_COLUMN)
        for case in cases:
            span = " to ".join(dict.fromkeys((case.editions[0], case.editions[-1])))
            click.echo(f"{one_line(case.id):{width}}  {span:15}  {one_line(case.title)}".rstrip())
    click.echo(counted(len(cases), "case"), err=True)


def _record(case: Case) -> dict[str, object]:
    return {
        "id": case.id,
        "title": case.title,
        "path": str(case.path),
        "editions": case.editions,
        "rules": case.rules,
        "rules_edition": case.rules_edition,
        "claims": case.claims,
        "tags": case.tags,
        "cards": sorted(case.card_names),
        "features": sorted(case.features),
    }
