"""`replay`: a recorded exchange, sent to an adapter again."""

import sys
from contextlib import closing
from pathlib import Path

import click
from click.core import ParameterSource

from mtg_conformance.cli.options import engine_options
from mtg_conformance.engines import Engine, split_command
from mtg_conformance.files.text import counted, one_line, printable
from mtg_conformance.protocol import Adapter
from mtg_conformance.wire import AdapterFault, WireAdapter
from mtg_conformance.wire.messages import encode
from mtg_conformance.wire.recording import Call, Replayed, read_exchange, replay

_SECONDS_AT_A_BREAKPOINT = 24 * 60 * 60
_DIFFERENCES_SHOWN = 20


@click.command("replay")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@engine_options
@click.option("--requests", is_flag=True, help="Only print the runner's lines, to pipe into an adapter.")
def command(file: Path, engine: Engine, requests: bool) -> None:
    """Send an exchange that `run --record` saved to an adapter again.

    It is made for a debugger: the adapter's log is shown, a Python adapter's exceptions are not caught, and
    there is no time limit unless you give one. The exit status is 1 if a reply is not as recorded.
    """
    calls = read_exchange(file)
    if requests:
        sys.stdout.buffer.writelines(encode(message) for call in calls for message in call.sent)
        return
    replayed: list[Replayed] = []
    with closing(_open(engine)) as adapter:
        try:
            for call in calls:
                replayed.append(_replay_and_tell(adapter, call))
                if replayed[-1].dropped:
                    click.echo("The game cannot go on from here.")
                    break
        except AdapterFault as fault:
            fault.log = ""  # It was shown as it came.
            raise click.ClickException(printable(str(fault))) from None
    changed = sum(bool(each.differences) for each in replayed)
    click.echo(f"{counted(len(replayed), 'call')} replayed, {changed} not as recorded.")
    sys.exit(1 if changed else 0)


def _open(engine: Engine) -> Adapter:
    if engine.command is None:
        return engine.open()
    given = click.get_current_context().get_parameter_source("timeout") is not ParameterSource.DEFAULT
    return WireAdapter(
        split_command(engine.command),
        engine.timeout if given else _SECONDS_AT_A_BREAKPOINT,
        on_log=lambda data: click.echo(printable(data.decode(errors="replace")), err=True, nl=False),
    )


def _replay_and_tell(adapter: Adapter, call: Call) -> Replayed:
    action = call.sent[0].get("action")
    kind = action.get("kind", "") if isinstance(action, dict) else ""
    click.echo(one_line(f"line {call.line}: {call.sent[0]['call']} {kind}"))
    replayed = replay(adapter, call)
    differences = replayed.differences
    for difference in differences[:_DIFFERENCES_SHOWN]:
        click.echo(f"  {one_line(difference)}")
    if len(differences) > _DIFFERENCES_SHOWN:
        click.echo(f"  and {len(differences) - _DIFFERENCES_SHOWN} more")
    return replayed
