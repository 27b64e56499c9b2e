"""The worker processes of a campaign. An engine that takes one down has given a finding."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from mtg_conformance.cards import CardSource
from mtg_conformance.errors import CannotStart
from mtg_conformance.fuzzing.findings import Finding, card_names, crash
from mtg_conformance.fuzzing.fuzzer import Fuzzer, Hangs, Settings, Trial
from mtg_conformance.processes.pool import Lost
from mtg_conformance.processes.worker import Link
from mtg_conformance.running.session import Session
from mtg_conformance.running.workers import engine_pool


class FuzzerPool:
    def __init__(self, settings: Settings, jobs: int) -> None:
        self._cards = CardSource(settings.engine.cards)
        self._hangs = Hangs(settings.max_hangs)  # those that cost a worker, and so its own count
        self._pool = engine_pool(settings.engine, partial(_fuzzing, settings), jobs)

    def trials(self, numbers: Sequence[int]) -> Iterator[Trial]:
        for (_, number), trial in self._pool.map((Fuzzer.trial, number) for number in numbers):
            self._hangs.note(trial.cause if isinstance(trial, Lost) else "")
            if isinstance(trial, Lost):
                trial = Trial(number, "diverged", self._crash(trial).kind, frozenset(card_names(trial.note)))
            yield trial

    def shrunk(self, numbers: Sequence[int]) -> Iterator[Finding | Trial | None]:
        for _, found in self._pool.map((Fuzzer.shrunk, number) for number in numbers):
            yield self._crash(found) if isinstance(found, Lost) else found

    def close(self) -> None:
        self._pool.close()

    def _crash(self, lost: Lost) -> Finding:
        if lost.note is None:  # the engine had not been given a script
            raise CannotStart(f"Fuzzing cannot go on: {lost.cause}.")
        return crash(lost.note, lost.cause, self._cards)


def _fuzzing(settings: Settings, session: Session, link: Link) -> Callable[..., object]:
    fuzzer = Fuzzer(settings, session, link.note)
    return lambda task: task[0](fuzzer, task[1])
