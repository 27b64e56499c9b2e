"""What the commands that judge an engine share: their options, and the way from results to an exit status."""

import re
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn

import click

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import Case
from mtg_conformance.cli import BAD_INPUT, INTERRUPTED
from mtg_conformance.cli.options import Command, warn
from mtg_conformance.cli.reporting import ReportFiles, report_options
from mtg_conformance.engines import Engine
from mtg_conformance.errors import InvalidInput
from mtg_conformance.files.text import counted, printable
from mtg_conformance.files.writing import check_distinct, check_writable
from mtg_conformance.known_failures import KnownFailures, read, update
from mtg_conformance.reports import Shard, terminal
from mtg_conformance.running.run import Run
from mtg_conformance.running.verdict import DEFAULT_MAX_ERRORS, Standard

_MOST_JOBS = 256


@dataclass
class RunOptions:
    jobs: int
    shard: Shard | None
    max_errors: int
    record: Path | None
    standard: Standard
    update: bool
    files: ReportFiles
    verbose: bool
    engine: Engine

    def settle(self, played: Run, loaded: Sequence[Case], whole_of: Sequence[Path] | None) -> None:
        """Hold the results to the known failures, updated first if that was asked for.

        `whole_of` is the paths whose every case was chosen (none for the library), or None after a selection.
        """
        report, known = played.report, self.standard.known
        if known and self.update and not report.unfinished:
            try:
                self._update(known, played, loaded, None if self.shard else whole_of)
            except InvalidInput as error:  # which must not cost the reports
                played.stopped_by = error
                report.problems.append(f"{known.path} could not be updated.")
        if known and known.engine not in ("", report.engine):
            warn(f"{known.path} was written for {known.engine}, and this engine is {report.engine}")
        cases = {case.id: case for case in loaded}
        held = (self.standard.hold(each, cases.get(each.id)) for each in report.results)
        report.results = type(report.results)(held)
        report.problems += self.standard.problems(played.description["editions"], loaded)

    def _update(
        self, known: KnownFailures, played: Run, loaded: Sequence[Case], whole_of: Sequence[Path] | None
    ) -> None:
        report = played.report
        # A few chosen cases may well all be unsupported. If a whole folder is, the engine is broken.
        by_choice = whole_of is None or (whole_of and all(map(Path.is_file, whole_of)))
        if report.problems or not (report.checked or by_choice):
            click.echo(printable(f"{known.path} is left as it is, since no case passed or failed."))
            return

        def change() -> None:
            known.record(played.description, report.results, loaded)
            if whole_of is not None and report.checked:
                known.prune(played.description, loaded, whole_of)

        state = "is updated" if update(known, change) else "is up to date"
        click.echo(printable(f"{known.path} {state}, and lists {counted(len(known.entries), 'case')}."))

    def finish(self, played: Run, cards: CardSource) -> NoReturn:
        """Write and print the reports, and exit."""
        report = played.report
        report.cards, report.arguments = cards.identity, self.engine.arguments
        try:
            self.files.write(report, cards)
        except InvalidInput as error:
            played.stopped_by = played.stopped_by or error
        click.echo("\n".join([*played.notices, *terminal.lines(report, self.verbose)]))
        if isinstance(played.stopped_by, KeyboardInterrupt):
            sys.exit(INTERRUPTED)
        if played.stopped_by is not None:
            click.echo(printable(str(played.stopped_by)), err=True)
            sys.exit(BAD_INPUT)
        sys.exit(0 if report.succeeded else 1)


def _shard(context: click.Context, parameter: click.Parameter, value: str | None) -> Shard | None:
    if value is None:
        return None
    found = re.fullmatch(r"([0-9]{1,5})/([0-9]{1,5})", value.strip())
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise click.BadParameter("give I/N with I from 1 to N, such as 2/4.")
    return Shard(int(found[1]), int(found[2]))


def run_options(command: Command) -> Command:
    """Gives the command `options`. It goes below `engine_options`."""

    @click.option(
        "--jobs", type=click.IntRange(1, _MOST_JOBS), default=1, metavar="N", help="Engines at once."
    )
    @click.option("--shard", callback=_shard, metavar="I/N", help="Play the Ith of N parts, from 1.")
    @click.option(
        "--max-errors",
        type=click.IntRange(0),
        default=DEFAULT_MAX_ERRORS,
        show_default=True,
        metavar="N",
        help="Stop once the engine has crashed or hung in N cases in a row; 0 for never.",
    )
    @click.option("--strict", is_flag=True, help="Unsupported cases fail the run too.")
    @click.option(
        "--known-failures",
        "known_file",
        type=click.Path(dir_okay=False, path_type=Path),
        metavar="FILE",
        help="Fail only where the results differ from this file.",
    )
    @click.option(
        "--update-known-failures", "update", is_flag=True, help="Write this run's results to that file."
    )
    @click.option(
        "--record",
        type=click.Path(file_okay=False, path_type=Path),
        metavar="DIR",
        help="Save each case's exchange with the adapter, for `replay`.",
    )
    @report_options
    @wraps(command)
    def with_options(strict: bool, known_file: Path | None, **given: Any) -> Any:
        own = {key: given.pop(key) for key in ("jobs", "shard", "max_errors", "record", "update", "files")}
        options = RunOptions(
            **own, standard=Standard(strict=strict), verbose=given.pop("verbose"), engine=given["engine"]
        )
        check_distinct([*options.files, known_file])
        if options.update:
            if known_file is None:
                raise click.UsageError("--update-known-failures needs --known-failures FILE.")
            check_writable(known_file)
        with options.files.failing_if_stopped(str(given["engine"])):
            if options.record is not None:
                check_writable(options.record / "exchange")
            if known_file is not None:
                options.standard.known = read(known_file, may_be_new=options.update)
            return command(options=options, **given)

    return with_options


@contextmanager
def interrupted_once() -> Iterator[None]:
    """A request to end the program is a Ctrl-C. A second one must not cut short the cleaning up."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    endings = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        endings.append(signal.SIGHUP)

    def interrupt(number: int, frame: FrameType | None) -> None:
        for ending in endings:
            signal.signal(ending, lambda *_: None)
        raise KeyboardInterrupt

    previous: dict[signal.Signals, Any] = {ending: signal.signal(ending, interrupt) for ending in endings}
    try:
        yield
    finally:
        for ending, handler in previous.items():
            signal.signal(ending, handler)
