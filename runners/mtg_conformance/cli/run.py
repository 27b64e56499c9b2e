"""`run`: play cases on an engine and judge them."""

import gc
import re
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import TYPE_CHECKING, Any

import click

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import Case, distinct_warnings, load_cases
from mtg_conformance.cases.selection import Selection
from mtg_conformance.cli import INTERRUPTED
from mtg_conformance.cli.options import engine_options, paths_argument, selection_options
from mtg_conformance.cli.reporting import ReportFiles, report_options
from mtg_conformance.engines import Engine
from mtg_conformance.files.text import counted, printable
from mtg_conformance.files.writing import check_distinct, check_writable, write_atomically
from mtg_conformance.reports import Outcome, Shard, terminal
from mtg_conformance.running.run import Run, run

if TYPE_CHECKING:
    from mtg_conformance.known_failures import KnownFailures

_MOST_JOBS = 256


def _shard(context: click.Context, parameter: click.Parameter, value: str | None) -> Shard | None:
    if value is None:
        return None
    found = re.fullmatch(r"([0-9]{1,5})/([0-9]{1,5})", value.strip())
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise click.BadParameter("give I/N with I from 1 to N, such as 2/4.")
    return Shard(int(found[1]), int(found[2]))


@click.command("run")
@paths_argument
@engine_options
@selection_options
@click.option("--jobs", type=click.IntRange(1, _MOST_JOBS), default=1, metavar="N", help="Engines at once.")
@click.option("--shard", callback=_shard, metavar="I/N", help="Play the Ith of N parts, from 1.")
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
def command(
    paths: tuple[Path, ...],
    engine: Engine,
    selection: Selection,
    jobs: int,
    shard: Shard | None,
    strict: bool,
    known_file: Path | None,
    update: bool,
    record: Path | None,
    files: ReportFiles,
    verbose: bool,
) -> None:
    """Play cases on an engine and judge them. PATH is a case file or a folder; the default is the library.

    The exit status is 0 if something passed and nothing failed, 1 otherwise, and 2 for bad input.
    """
    known = _known_failures(known_file, update)
    if record is not None:
        check_writable(record / "exchange")
    cards = CardSource(engine.cards)
    with _kept_for_good():
        loaded = load_cases(paths, cards, mentioning=selection.texts, jobs=jobs)
    check_distinct([*files, known_file], [engine.cards, *{case.path for case in loaded}])
    cases = selection.apply(loaded)
    for warning in distinct_warnings(cases):
        _warn(warning)

    with _interrupted_once():
        played = run(cases, engine, selection.edition, shard, jobs, record)
        report = played.report
        report.cards = cards.identity
        if known is not None:
            if update and played.stopped_by is None:
                _update(known, played, loaded, paths, whole=selection == Selection() and shard is None)
            _hold(known, played, loaded)
        if strict:
            report.results = list(map(Outcome.strictly, report.results))
        notices = list(_notices(played, cases))
        del loaded, cases  # most of a long run's memory, which the reports can now use
        try:
            files.write(report, cards)
        finally:
            click.echo("\n".join([*notices, *terminal.lines(report, verbose)]))

    if isinstance(played.stopped_by, KeyboardInterrupt):
        sys.exit(INTERRUPTED)
    if played.stopped_by is not None:
        raise played.stopped_by
    sys.exit(0 if report.succeeded else 1)


def _warn(message: str) -> None:
    click.echo(f"warning: {printable(message)}", err=True)


def _known_failures(path: Path | None, update: bool) -> "KnownFailures | None":
    if path is None:
        if update:
            raise click.UsageError("--update-known-failures needs --known-failures FILE.")
        return None
    from mtg_conformance.known_failures import read

    if update:
        check_writable(path)
    return read(path, may_be_new=update)


def _update(
    known: "KnownFailures", played: Run, loaded: list[Case], paths: tuple[Path, ...], whole: bool
) -> None:
    from mtg_conformance.known_failures import read, render

    # Read anew, so that a note written or a shard finished during this run is kept.
    vars(known).update(vars(read(known.path, may_be_new=True)))
    before = render(known) if known.engine else None
    known.record(played.description, played.report.results, loaded)
    if whole:
        known.prune(played.description, loaded, paths)
    if (after := render(known)) != before:
        write_atomically(known.path, after)
    state = "is up to date" if after == before else "is updated"
    click.echo(printable(f"{known.path} {state}, and lists {counted(len(known.entries), 'case')}."))


def _hold(known: "KnownFailures", played: Run, loaded: list[Case]) -> None:
    report = played.report
    if known.engine and known.engine != report.engine:
        _warn(f"{known.path} was written for {known.engine}, and this engine is {report.engine}")
    report.results = list(map(known.hold, report.results))
    report.problems += map(str, known.problems(played.description["editions"], loaded))


def _notices(played: Run, cases: list[Case]) -> Iterator[str]:
    if not cases:
        yield "No case matches the selection."
    if played.left_out:
        editions = printable(", ".join(played.description["editions"])) or "none"
        yield f"Left out: {counted(played.left_out, 'case')} for none of the engine's editions ({editions})."


@contextmanager
def _kept_for_good() -> Iterator[None]:
    """Spare the garbage collector going through the cases again and again, and workers copying them."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()


@contextmanager
def _interrupted_once() -> Iterator[None]:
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
