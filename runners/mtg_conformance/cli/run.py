"""`run`: play cases on an engine and judge them."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import distinct_warnings
from mtg_conformance.cases.selection import Selection
from mtg_conformance.cli.options import engine_options, load_for, paths_argument, selection_options, warn
from mtg_conformance.cli.running import RunOptions, interrupted_once, run_options
from mtg_conformance.cli.substitutes import have_option, out_option, read_list, write_cases
from mtg_conformance.engines import Engine
from mtg_conformance.errors import InvalidInput
from mtg_conformance.running.run import run
from mtg_conformance.running.substitution import Substitution


@click.command("run")
@paths_argument
@engine_options
@selection_options
@click.option("--substitute", is_flag=True, help="Where the engine lacks a case's cards, use its own.")
@have_option(required=False)
@out_option
@run_options
def command(
    paths: tuple[Path, ...],
    engine: Engine,
    selection: Selection,
    substitute: bool,
    have: Path | None,
    out: Path | None,
    options: RunOptions,
) -> None:
    """Play cases on an engine and judge them. PATH is a case file or a folder; the default is the library.

    The exit status is 0 if something was checked and nothing failed, 1 otherwise, and 2 for bad input.
    """
    if (have or out) and not substitute:
        raise click.UsageError(f"{'--have' if have else '--out'} needs --substitute.")
    cards = CardSource(engine.cards)
    substitution = Substitution(cards, read_list(have, cards) if have else None) if substitute else None
    with _kept_for_good():
        loaded = load_for(selection, paths, cards, options.jobs)
    cases = selection.apply(loaded)
    for warning in distinct_warnings(cases):
        warn(warning)
    with interrupted_once():
        played = run(
            cases,
            engine,
            selection.edition,
            options.shard,
            options.jobs,
            options.record,
            options.max_errors,
            substitution,
        )
        played.report.have = str(have) if have else None
        if out is not None:
            try:
                write_cases(out, played.substitutes)
            except InvalidInput as error:  # which must not cost the reports
                played.stopped_by = played.stopped_by or error
        options.settle(played, loaded, whole_of=paths if selection == Selection() else None)
        del loaded, cases  # most of a long run's memory, which the reports can now use
        options.finish(played, cards)


@contextmanager
def _kept_for_good() -> Iterator[None]:
    """Spare the garbage collector going through the cases again and again, and workers copying them."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()
