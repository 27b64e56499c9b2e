"""Progress on standard error: a bar on a terminal, and now and then a plain line in a log."""

import sys
import time
from collections import Counter
from typing import TYPE_CHECKING, Self

from mtg_conformance.judging import Verdict
from mtg_conformance.reports.wording import tally

if TYPE_CHECKING:
    import rich.progress

_TERMINAL_DELAY = 0.3  # a shorter run does not pay for importing Rich
_TERMINAL_INTERVAL = 0.1
_LOG_INTERVAL = 30.0


class Progress:
    def __init__(self, total: int) -> None:
        self._total = total
        self._counts: Counter[Verdict] = Counter()
        self._on_terminal = sys.stderr.isatty()
        self._due = time.monotonic() + (_TERMINAL_DELAY if self._on_terminal else _LOG_INTERVAL)
        self._bar: rich.progress.Progress | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.stop()

    def advance(self, verdict: Verdict) -> None:
        self._counts[verdict] += 1
        if time.monotonic() < self._due:
            return
        done = self._counts.total()
        if self._on_terminal:
            bar = self._bar = self._bar or self._new_bar()
            bar.update(bar.task_ids[0], completed=done, description=tally(self._counts), refresh=True)
        else:
            print(f"{done} of {self._total}: {tally(self._counts)}", file=sys.stderr, flush=True)
        self._due = time.monotonic() + (_TERMINAL_INTERVAL if self._on_terminal else _LOG_INTERVAL)

    def _new_bar(self) -> "rich.progress.Progress":
        from rich import progress
        from rich.console import Console

        bar = progress.Progress(
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
            progress.TextColumn("{task.description}"),
            console=Console(stderr=True),
            transient=True,
            # No thread and no redirection, since a worker may be forked while the bar is up.
            auto_refresh=False,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        bar.add_task("", total=self._total)
        bar.start()
        return bar
