"""`serve`: a Python adapter on the wire protocol."""

from pathlib import Path

import click

from mtg_conformance.cli.options import cards_option
from mtg_conformance.engines import ORACLE, Engine
from mtg_conformance.wire.server import Server, take_standard_streams


@click.command("serve")
@click.option(
    "--engine",
    default=ORACLE,
    show_default=True,
    metavar="NAME",
    help="An installed adapter, or module:Class.",
)
@cards_option
def command(engine: str, cards: Path | None) -> None:
    """Put a Python adapter on the wire protocol.

    Requests come on standard input and replies go to standard output, as JSON lines. Whatever the engine
    prints goes to standard error.
    """
    requests, replies = take_standard_streams()  # First, since an engine may print as it is imported.
    Server(Engine(engine, cards=cards).open(), requests, replies).serve()
