"""`check-adapter`: a diagnosis of an adapter."""

import sys
from textwrap import indent

import click

from mtg_conformance.cli.options import engine_options
from mtg_conformance.diagnosis import diagnose
from mtg_conformance.engines import Engine
from mtg_conformance.files.text import counted, one_line, printable


@click.command("check-adapter")
@engine_options
def command(engine: Engine) -> None:
    """Say what is wrong with an adapter, and how to mend it.

    It plays the smallest games that the adapter's features allow. The exit status is 1 if there is a problem.
    """
    problems = 0
    for check in diagnose(engine):
        problems += check.outcome == "problem"
        click.echo(f"{check.outcome:<8} {one_line(check.title)}")
        for detail in check.details:
            click.echo(indent(printable(detail), " " * 11))
    click.echo(f"{counted(problems, 'problem')} found." if problems else "No problem found.")
    sys.exit(1 if problems else 0)
