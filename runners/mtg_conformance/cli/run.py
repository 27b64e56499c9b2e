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
from mtg_conformance.engines import Engine
from mtg_conformance.running.run import run


@click.command("run")
@paths_argument
@engine_options
@selection_options
@run_options
def command(paths: tuple[Path, ...], engine: Engine, selection: Selection, options: RunOptions) -> None:
    """Play cases on an engine and judge them. PATH is a case file or a folder; the default is the library.

    The exit status is 0 if something was checked and nothing failed, 1 otherwise, and 2 for bad input.
    """
    cards = CardSource(engine.cards)
    with _kept_for_good():
        loaded = load_for(selection, paths, cards, options.jobs)
    cases = selection.apply(loaded)
    for warning in distinct_warnings(cases):
        warn(warning)
    with interrupted_once():
        played = run(
            cases, engine, selection.edition, options.shard, options.jobs, options.record, options.max_errors
        )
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
