"""The options that several commands share."""

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import Case, load_cases
from mtg_conformance.cases.selection import Selection
from mtg_conformance.engines import DEFAULT_TIMEOUT, ORACLE, Engine, usable_timeout
from mtg_conformance.files.kinds import FileKind
from mtg_conformance.files.text import printable
from mtg_conformance.files.writing import check_replaceable, check_writable
from mtg_conformance.terms import EDITIONS

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]


def warn(message: str) -> None:
    click.echo(f"warning: {printable(message)}", err=True)


def _seconds(value: str | float) -> float:
    return usable_timeout(float(value))


def output_option(flag: str, name: str, help: str, kind: FileKind) -> Decorator:
    """A file to write, checked before the command starts its work."""

    def checked(context: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
        if path is not None:
            check_writable(path)
            check_replaceable(path, kind)
        return path

    return click.option(flag, name, type=Path, callback=checked, metavar="FILE", help=help)


paths_argument: Decorator = click.argument(
    "paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]..."
)

cards_option: Decorator = click.option(
    "--cards",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="A card file with rules text: MTGJSON or Scryfall JSON, gzipped or not.",
)


def selection_options(command: Command) -> Command:
    """Gives the command a `selection`."""

    @click.option("--edition", type=click.Choice(EDITIONS), help="Only this edition of the rules.")
    @click.option("-k", "texts", multiple=True, metavar="TEXT", help="Cases with this in their id or title.")
    @click.option(
        "--rule", "rules", multiple=True, metavar="N", help="Cases that cite this rule or a subrule."
    )
    @click.option("--claim", "claims", multiple=True, metavar="ID", help="Cases that cite this claim.")
    @click.option("--tag", "tags", multiple=True, metavar="TAG", help="Cases with this tag.")
    @click.option(
        "--exclude", "excluded", multiple=True, metavar="ID", help="Leave out the case with this id."
    )
    @wraps(command)
    def with_selection(**options: Any) -> Any:
        fields = ("edition", "texts", "rules", "claims", "tags", "excluded")
        selection = Selection(**{field: options.pop(field) for field in fields})
        return command(selection=selection, **options)

    return with_selection


def load_for(selection: Selection, paths: Sequence[Path], cards: CardSource, jobs: int = 1) -> list[Case]:
    """At least the cases that the selection chooses. A flag that matches no case draws a warning."""
    cases = load_cases(paths, cards, mentioning=selection.mentions, jobs=jobs)
    for flag in selection.unmatched(cases):
        warn(f"{flag} matches no case")
    return cases


def engine_options(command: Command) -> Command:
    """Gives the command an `engine`, which holds the card file's path too."""

    @click.option(
        "--engine", metavar="NAME", help="An installed adapter, or module:Class.  [default: oracle]"
    )
    @click.option("--command", "program", metavar="CMD", help="A program that speaks the wire protocol.")
    @cards_option
    @click.option(
        "--timeout",
        type=_seconds,
        default=DEFAULT_TIMEOUT,
        show_default=True,
        metavar="SECONDS",
        help="How long to wait for each reply.",
    )
    @wraps(command)
    def with_engine(
        engine: str | None, program: str | None, cards: Path | None, timeout: float, **options: Any
    ) -> Any:
        if engine is not None and program is not None:
            raise click.UsageError("Give --engine or --command, not both.")
        name = ORACLE if engine is None else engine
        return command(engine=Engine(name, program, timeout, cards), **options)

    return with_engine
