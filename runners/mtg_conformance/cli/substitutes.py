"""What the commands with `--have` share: the list of cards, and the folder for the substituted cases."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mtg_conformance.cards import CardSource
from mtg_conformance.cards.lists import read_names
from mtg_conformance.cli.options import Decorator, warn
from mtg_conformance.files import kinds
from mtg_conformance.files.text import counted, file_stem
from mtg_conformance.files.writing import check_replaceable, check_writable, write_atomically
from mtg_conformance.reports import wording

if TYPE_CHECKING:
    from mtg_conformance.substituting import Substitute


def have_option(*, required: bool) -> Decorator:
    default = "" if required else "  [default: those of `describe`]"
    return click.option(
        "--have",
        required=required,
        type=click.Path(dir_okay=False, path_type=Path),
        metavar="FILE",
        help=f"The engine's cards: a name a line, or a deck list.{default}",
    )


def read_list(path: Path, cards: CardSource) -> list[str]:
    """With a warning of unknown names, since a slip would otherwise only lower the totals."""
    names = read_names(path, cards)
    if unknown := [name for name in names if cards.find(name) is None]:
        first = ", of which the first" if len(unknown) > 1 else ""
        warn(f"{path} has {counted(len(unknown), 'unknown name')}{first}: {cards.why_unknown(unknown[0])}")
    return names


def _writable(context: click.Context, parameter: click.Parameter, folder: Path | None) -> Path | None:
    if folder is not None:
        check_writable(folder / "case.yaml")
    return folder


out_option: Decorator = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    callback=_writable,
    metavar="DIR",
    help="Write each substituted case to this folder.",
)


def write_cases(folder: Path, substitutes: Iterable["Substitute"]) -> None:
    """Raises InvalidInput before any is written, if one would replace a file of another kind."""
    from mtg_conformance.fuzzing.findings import as_yaml

    files = {folder / f"{file_stem(each.case.id)}.yaml": each for each in substitutes}
    for path in files:
        check_replaceable(path, kinds.SUBSTITUTE)
    for path, (case, names) in files.items():
        text = as_yaml({"id": case.id, **case.document.data})
        write_atomically(path, f"# With substitutes: {wording.substitutes(names)}\n{text}")
