"""Playing in worker processes: to use several cores, and to outlive an engine that takes its process down."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import fields
from functools import partial
from multiprocessing.connection import wait
from operator import attrgetter
from pathlib import Path
from typing import Any

from mtg_conformance.cases import Case
from mtg_conformance.engines import Engine
from mtg_conformance.errors import CannotStart
from mtg_conformance.protocol import Description
from mtg_conformance.reports import Outcome
from mtg_conformance.running.plan import Task
from mtg_conformance.running.process import CLOSING, GRACE, POLL, Worker, death, hold_signals
from mtg_conformance.running.session import Session
from mtg_conformance.running.time_limit import no_reply

_AHEAD = 256  # the most tasks that a worker holds, so that it never waits for the next
_NAP = 0.0005  # for each task that every worker has waiting. Outcomes pile up: waking for each costs much

# An outcome travels as its fields, since pickling a class by name costs more than all of them.
_Fields = tuple[Any, ...]
_fields = attrgetter(*(field.name for field in fields(Outcome)))


class Workers:
    def __init__(self, engine: Engine, cases: Sequence[Case], jobs: int, record: Path | None) -> None:
        self._engine = engine
        self._cases = cases
        self._jobs = jobs
        self._session = partial(Session, engine, record)
        self._workers: list[Worker] = []
        self._waiting: deque[Task] = deque()
        self._description: Description | None = None

    def describe(self) -> Description:
        while self._description is None:
            self._hire(self._jobs)
            list(self._collect())
        return self._description

    def outcomes(self, tasks: Sequence[Task]) -> Iterator[tuple[Task, Outcome]]:
        """In the order in which they come."""
        self._waiting.extend(tasks)
        while self._waiting or any(worker.tasks for worker in self._workers):
            self._hire(min(self._jobs, len(self._waiting)))
            self._hand_out()
            yield from self._collect()

    def close(self) -> None:
        for worker in self._workers:
            worker.connection.close()
            if worker.tasks or not worker.ready:
                worker.process.terminate()
        while self._workers:
            self._workers.pop().end(CLOSING)

    def _hire(self, wanted: int) -> None:
        while len(self._workers) < wanted:
            # Until a new worker is on the list and has its own handlers, a signal must wait.
            hold_signals(True)
            try:
                self._workers.append(Worker(self._session, partial(_playing, self._cases), self._workers))
            finally:
                hold_signals(False)

    def _hand_out(self) -> None:
        # Towards the end the queues get shorter, so that no worker idles while another has a long one.
        ahead = max(1, min(_AHEAD, len(self._waiting) // (4 * self._jobs)))
        for worker in self._workers:
            if worker.ready and self._waiting and len(worker.tasks) <= ahead // 2:
                # Neighbours go together, since they use the same cards and each worker reads its own.
                count = min(ahead - len(worker.tasks), len(self._waiting))
                batch = [self._waiting.popleft() for _ in range(count)]
                worker.tasks.extend(batch)
                with suppress(OSError):  # its death is noticed when collecting
                    worker.connection.send(batch)

    def _collect(self) -> Iterator[tuple[Task, Outcome]]:
        if (in_hand := min((len(worker.tasks) for worker in self._workers), default=0)) > 1:
            time.sleep(_NAP * (in_hand - 1))
        readable = wait([worker.connection for worker in self._workers], POLL)
        for worker in list(self._workers):
            if worker.connection in readable:
                yield from self._receive(worker)
                while worker in self._workers and worker.tasks and worker.has_sent():
                    yield from self._receive(worker)
            elif (worker.overdue or not worker.process.is_alive()) and not worker.has_sent():
                yield from self._lose(worker)

    def _receive(self, worker: Worker) -> list[tuple[Task, Outcome]]:
        try:
            message = worker.connection.recv()
        except (EOFError, OSError):
            return self._lose(worker)
        if isinstance(message, Exception):
            raise message
        if isinstance(message, tuple):
            return [(worker.tasks.popleft(), Outcome(*message))]
        worker.ready, self._description = True, message
        return []

    def _lose(self, worker: Worker) -> list[tuple[Task, Outcome]]:
        """The task in hand is an error; the others go to other workers."""
        overdue = worker.overdue and worker.process.is_alive()
        worker.end(GRACE)
        self._workers.remove(worker)
        cause = no_reply(self._engine.timeout) if overdue else death(worker.process.exitcode)
        if not worker.ready:
            raise CannotStart(f"Engine {str(self._engine)!r} cannot start: {cause}")
        if not worker.tasks:
            return []
        task = worker.tasks.popleft()
        self._waiting.extendleft(reversed(worker.tasks))
        return [(task, Outcome(self._cases[task.case].id, task.edition, "error", cause))]


def _playing(
    cases: Sequence[Case], session: Session, send: Callable[[_Fields], None]
) -> Callable[[list[Task]], _Fields]:
    def outcome(task: Task) -> _Fields:
        return _fields(session.outcome(cases[task.case], task.edition))

    def carry_out(batch: list[Task]) -> _Fields:
        """Each outcome is sent at once, so that a crash is put down to the right task."""
        for task in batch[:-1]:
            send(outcome(task))
        return outcome(batch[-1])

    return carry_out
