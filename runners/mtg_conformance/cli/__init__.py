"""The command line. A command's module is imported only when it is called, so that start-up stays short."""

import io
import sys
from importlib import import_module
from typing import Any

import click

import mtg_conformance
from mtg_conformance.errors import CannotStart, InvalidInput
from mtg_conformance.files.text import printable

COMMANDS = {
    "run": "Play cases on an engine and judge them.",
    "validate": "Check case files without playing them.",
    "list": "List cases.",
    "plan": "Show which cases a list of cards reaches, and what to add next.",
    "explain": "Tell a case's game step by step, with the rules.",
    "coverage": "Show the claims and rules with and without cases.",
    "compare": "Show reports side by side.",
    "merge": "Join the reports of a sharded run.",
    "serve": "Put a Python adapter on the wire protocol.",
    "new-adapter": "Write a working start for an adapter.",
    "check-adapter": "Say what is wrong with an adapter.",
    "replay": "Send a recorded exchange to an adapter again.",
    "cards": "Show what the oracle makes of cards.",
    "audit": "Test each card that an engine has, from the card's own text.",
    "fuzz": "Look for positions where an engine and the oracle differ.",
    "import-xmage": "Translate XMage's own tests into cases.",
}

BAD_INPUT = 2
INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS]  # `list` is a module here, once that command is loaded

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name.replace('-', '_')}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = args[0]
        if name not in COMMANDS and not ctx.resilient_parsing:
            from difflib import get_close_matches

            nearest = get_close_matches(name, COMMANDS, n=1)
            ctx.fail(f"No such command {name!r}." + (f" Did you mean {nearest[0]!r}?" if nearest else ""))
        return name, self.get_command(ctx, name), args[1:]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (InvalidInput, CannotStart) as error:
            click.echo(printable(str(error)), err=True)
            ctx.exit(BAD_INPUT)
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            raise  # Click ends quietly
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            click.echo(printable(f"{place}{error.strerror or error}"), err=True)
            ctx.exit(BAD_INPUT)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(mtg_conformance.__version__, prog_name="mtg-conformance")
def main() -> None:
    """A conformance suite for Magic: The Gathering rules engines."""
    for stream in (sys.stdout, sys.stderr):
        # A card's name may hold letters that the terminal's encoding lacks.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
