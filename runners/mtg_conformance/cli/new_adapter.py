"""`new-adapter`: a working start for an adapter."""

from pathlib import Path

import click

from mtg_conformance.files.text import printable
from mtg_conformance.starters import STARTERS, write_starter


@click.command("new-adapter")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--language",
    type=click.Choice(list(STARTERS), case_sensitive=False),
    default="python",
    show_default=True,
    help="The language of the adapter.",
)
def command(folder: Path, language: str) -> None:
    """Write a small working adapter around a toy engine, marked where to call the real one."""
    paths = write_starter(language, folder)
    lines = [
        f"Wrote {', '.join(path.relative_to(folder).as_posix() for path in paths)} in {folder}. Try it:",
        *(f"  {each}" for each in STARTERS[language].commands_to_try(folder)),
        f"Then call your engine at each YOUR ENGINE mark in {paths[0]}.",
    ]
    click.echo(printable("\n".join(lines)))
