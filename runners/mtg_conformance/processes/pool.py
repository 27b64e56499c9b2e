"""A pool of worker processes that outlives a worker which dies or hangs, at the cost of its one task."""

import signal
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import islice
from multiprocessing.connection import wait
from typing import Any, Self, TypeVar

from mtg_conformance.errors import CannotStart
from mtg_conformance.processes.worker import GRACE, POLL, Job, Link, Worker, hold_signals

Task = TypeVar("Task")
Value = TypeVar("Value")

_CLOSING = 10.0
_MOST_HELD_BACK = 1000  # results that wait for an earlier one
_MANY_IN_HAND = 16
_NAP = 0.005  # while every worker has many tasks in hand, since waking for each result costs more


@dataclass(frozen=True)
class Lost:
    """In place of the result of a task whose worker died or ran past its deadline."""

    cause: str
    note: Any = None


class Pool:
    """Up to `jobs` workers, each sent up to `batch` tasks at a time. `name` and `overdue` are for messages.

    Tasks are drawn as they are needed. CannotStart and InvalidInput from a worker are raised here.
    """

    def __init__(
        self, job: Job, jobs: int, *, batch: int = 1, name: str = "A worker", overdue: str = "timed out"
    ) -> None:
        self._job, self._jobs, self._batch = job, jobs, batch
        self._name, self._overdue = name, overdue
        self._workers: list[Worker] = []
        self._waiting: deque[tuple[int, Any]] = deque()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._end(list(self._workers))

    def map(self, tasks: Iterable[Task], *, ordered: bool = True) -> Iterator[tuple[Task, Any]]:
        """Each task with its result, or with `Lost`. A new call drops what is left of the last."""
        self._end([worker for worker in self._workers if worker.tasks])
        self._waiting.clear()
        numbered = enumerate(tasks)
        held_back: dict[int, tuple[Task, Any]] = {}
        due = 0
        while True:
            if len(held_back) < _MOST_HELD_BACK:
                room = 4 * self._jobs * self._batch - len(self._waiting)
                self._waiting.extend(islice(numbered, max(room, 0)))
            if not self._waiting and not any(worker.tasks for worker in self._workers):
                return
            self._hand_out()
            for (number, task), result in self._collect():
                held_back[number if ordered else due] = task, result
                while due in held_back:
                    yield held_back.pop(due)
                    due += 1

    def _hand_out(self) -> None:
        while self._waiting and len(self._workers) < self._jobs:
            hold_signals(True)  # until the new worker is on the list and has its own handlers
            try:
                self._workers.append(Worker(self._job))
            finally:
                hold_signals(False)
        # Only an idle worker is sent anything: a busy one may never read it.
        for worker in self._workers:
            if worker.ready and self._waiting and not worker.tasks:
                # Towards the end the batches shrink, so that no worker idles while another has a long one.
                count = max(1, len(self._waiting) // (4 * self._jobs))
                worker.tasks.extend(self._waiting.popleft() for _ in range(count))
                worker.send([task for _, task in worker.tasks])

    def _collect(self) -> Iterator[tuple[tuple[int, Any], Any]]:
        if all(len(worker.tasks) > _MANY_IN_HAND for worker in self._workers):
            time.sleep(_NAP)
        wait([worker.connection for worker in self._workers], POLL)
        for worker in list(self._workers):
            # Asked first, so that all it sent in time is read. What it started may hold its pipe open.
            gone = worker.overdue or not worker.process.is_alive()
            while message := _next_message(worker):
                match message:
                    case "ready", _:
                        worker.ready, worker.note = True, None
                    case "note", note:
                        worker.note = note
                    case "result", result:
                        worker.note = None
                        yield worker.tasks.popleft(), result
                    case "error", error:
                        raise error
                    case _:
                        gone = True
                        break
            if gone:
                yield from self._lose(worker)

    def _lose(self, worker: Worker) -> Iterator[tuple[tuple[int, Any], Lost]]:
        """The task in hand is lost; the others go to other workers."""
        overdue = worker.overdue and worker.process.is_alive()
        worker.reap(GRACE)
        self._workers.remove(worker)
        cause = self._overdue if overdue else _death(worker.process.exitcode)
        if not worker.ready:
            raise CannotStart(f"{self._name} cannot start: {cause}")
        if worker.tasks:
            task = worker.tasks.popleft()
            self._waiting.extendleft(reversed(worker.tasks))
            yield task, Lost(cause, worker.note)

    def _end(self, workers: list[Worker]) -> None:
        for worker in workers:
            worker.dismiss()
        for worker in workers:
            worker.reap(_CLOSING)
            self._workers.remove(worker)


def _next_message(worker: Worker) -> tuple[str, Any] | None:
    try:
        return worker.connection.recv() if worker.connection.poll() else None
    except (EOFError, OSError):
        return "closed", None


def _death(status: int) -> str:
    how = f"signal {-status} ({signal.strsignal(-status)})" if status < 0 else f"exit status {status}"
    return f"the process that played ended with {how}"


def parallel_map(function: Callable[[Task], Value], items: Sequence[Task], jobs: int) -> Iterator[Value]:
    """As `map`, on several cores. The share of a worker that dies is done here."""
    size = len(items) // (16 * jobs) + 1
    shares = (items[start : start + size] for start in range(0, len(items), size))
    with Pool(partial(_mapping, function), jobs) as pool:
        for share, values in pool.map(shares):
            yield from map(function, share) if isinstance(values, Lost) else values


def _mapping(function: Callable[[Any], Any], link: Link) -> AbstractContextManager[Callable[[Any], Any]]:
    return nullcontext(lambda share: list(map(function, share)))
