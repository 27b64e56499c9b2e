"""The worker processes of a campaign. An engine that takes one down has given a finding."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import wait
from typing import Any, Self

from mtg_conformance.cards import CardSource
from mtg_conformance.errors import CannotStart, InvalidInput
from mtg_conformance.fuzzing.findings import Finding, card_names, crash
from mtg_conformance.fuzzing.fuzzer import Fuzzer, Settings, Trial
from mtg_conformance.fuzzing.positions import Draft
from mtg_conformance.running.process import CLOSING, POLL, Worker, death, hold_signals
from mtg_conformance.running.session import Session
from mtg_conformance.running.time_limit import no_reply


@dataclass(frozen=True)
class _Playing:
    """What a worker says before the engine plays."""

    draft: Draft


def _fuzzing(settings: Settings, session: Session, send: Callable[[Any], None]) -> Callable[[Any], Any]:
    fuzzer = Fuzzer(settings, session, lambda draft: send(_Playing(draft)))
    return lambda task: fuzzer.shrunk(task[1]) if task[0] == "shrink" else fuzzer.trial(task[1])


class Workers:
    def __init__(self, settings: Settings, count: int) -> None:
        self._settings, self._count = settings, count
        self._workers: list[Worker] = []
        self._playing: dict[Worker, Draft] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        for worker in self._workers:
            worker.end(0 if kind else CLOSING)

    def trials(self, numbers: Sequence[int]) -> Iterator[Trial]:
        return self._results("try", numbers)

    def shrunk(self, numbers: Sequence[int]) -> Iterator[Finding | Trial | None]:
        return self._results("shrink", numbers)

    def _results(self, kind: str, numbers: Sequence[int]) -> Iterator[Any]:
        waiting, done = deque((kind, number) for number in numbers), dict[int, Any]()
        for number in numbers:
            while number not in done:
                self._hand_out(waiting)
                heard = wait([worker.connection for worker in self._workers], POLL)
                for worker in [each for each in self._workers if each.connection in heard or each.overdue]:
                    self._hear(worker, done)
            yield done.pop(number)

    def _hand_out(self, waiting: deque[tuple[str, int]]) -> None:
        while len(self._workers) < self._count:
            hold_signals(True)
            try:
                session = partial(Session, self._settings.engine, None)
                self._workers.append(Worker(session, partial(_fuzzing, self._settings), self._workers))
            finally:
                hold_signals(False)
        for worker in self._workers:
            if worker.ready and waiting and not worker.tasks:
                worker.tasks.append(waiting.popleft())
                with suppress(ConnectionError):  # its end is noticed when it is next heard
                    worker.connection.send(worker.tasks[0])

    def _hear(self, worker: Worker, done: dict[int, Any]) -> None:
        try:
            if not worker.connection.poll():
                raise EOFError
            message = worker.connection.recv()
        except (EOFError, ConnectionError):
            self._bury(worker, done)
            return
        if isinstance(message, CannotStart | InvalidInput):
            raise message
        if isinstance(message, _Playing):
            self._playing[worker] = message.draft
        elif worker.ready:
            done[worker.tasks.popleft()[1]] = message
            self._playing.pop(worker, None)
        else:
            worker.ready = True

    def _bury(self, worker: Worker, done: dict[int, Any]) -> None:
        overdue = worker.overdue
        worker.end(POLL)
        self._workers.remove(worker)
        cause = no_reply(self._settings.engine.timeout) if overdue else death(worker.process.exitcode)
        draft = self._playing.pop(worker, None)
        if draft is None or not worker.tasks:
            raise CannotStart(f"Fuzzing cannot go on: {cause}.")
        kind, number = worker.tasks[0]
        found = crash(draft, cause, CardSource(self._settings.engine.cards))
        done[number] = (
            found if kind == "shrink" else Trial(number, "diverged", found.kind, frozenset(card_names(draft)))
        )
