"""Playing in worker processes: to use several cores, and to outlive an engine that takes its process down."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any

from mtg_conformance.cases import Case
from mtg_conformance.engines import Engine
from mtg_conformance.errors import CannotStart, InvalidInput
from mtg_conformance.protocol import Description
from mtg_conformance.reports import Outcome
from mtg_conformance.running.plan import Task
from mtg_conformance.running.session import Session
from mtg_conformance.running.time_limit import no_reply

# A forked worker has the cases and the imports for nothing, but forking is only safe on Linux.
_CONTEXT: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
_AHEAD = 4  # tasks sent to a worker at a time, so that it never waits for the next
_POLL = 0.2
_GRACE = 1.5  # past a deadline, for the worker to deal with it by itself
_CLOSING = 10.0


class _Worker:
    """It sends the engine's description, then an outcome for each task; or an error that ends the run."""

    def __init__(
        self, session: Callable[..., Session], cases: Sequence[Case], others: list["_Worker"]
    ) -> None:
        self.connection, far_end = _CONTEXT.Pipe()
        self.deadline = _CONTEXT.RawValue("d", 0.0)
        self.tasks: deque[Task] = deque()
        self.ready = False
        near_ends = [self.connection, *(other.connection for other in others)]
        inherited = near_ends if _CONTEXT.get_start_method() == "fork" else []
        self.process = _CONTEXT.Process(
            target=_work, args=(session, cases, far_end, self.deadline, inherited)
        )
        self.process.start()
        far_end.close()

    @property
    def overdue(self) -> bool:
        return bool(0 < self.deadline.value < time.monotonic() - _GRACE)

    def end(self, patience: float) -> None:
        """End the worker, and whatever its engine started."""
        self.connection.close()
        give_up = time.monotonic() + patience
        while self.process.is_alive() and not self.overdue and time.monotonic() < give_up:
            self.process.join(_POLL)
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.join()


class Workers:
    def __init__(self, engine: Engine, cases: Sequence[Case], jobs: int, record: Path | None) -> None:
        self._engine = engine
        self._cases = cases
        self._jobs = jobs
        self._session = partial(Session, engine, record)
        self._workers: list[_Worker] = []
        self._waiting: deque[Task] = deque()
        self._description: Description | None = None

    def describe(self) -> Description:
        while self._description is None:
            self._hire(self._jobs)
            self._collect()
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
            self._workers.pop().end(_CLOSING)

    def _hire(self, wanted: int) -> None:
        while len(self._workers) < wanted:
            # Until a new worker is on the list and has its own handlers, a signal must wait.
            _hold_signals(True)
            try:
                self._workers.append(_Worker(self._session, self._cases, self._workers))
            finally:
                _hold_signals(False)

    def _hand_out(self) -> None:
        # Near the end, tasks go singly, so that no worker idles while another has a queue.
        ahead = _AHEAD if len(self._waiting) > _AHEAD * self._jobs else 1
        for worker in self._workers:
            while worker.ready and self._waiting and len(worker.tasks) < ahead:
                worker.tasks.append(self._waiting.popleft())
                with suppress(OSError):  # its death is noticed when collecting
                    worker.connection.send(worker.tasks[-1])

    def _collect(self) -> list[tuple[Task, Outcome]]:
        readable = wait([worker.connection for worker in self._workers], _POLL)
        done = []
        for worker in list(self._workers):
            if worker.connection in readable:
                done += self._receive(worker)
            elif (worker.overdue or not worker.process.is_alive()) and not worker.connection.poll():
                done += self._lose(worker)
        return done

    def _receive(self, worker: _Worker) -> list[tuple[Task, Outcome]]:
        try:
            message = worker.connection.recv()
        except (EOFError, OSError):
            return self._lose(worker)
        if isinstance(message, Exception):
            raise message
        if isinstance(message, Outcome):
            return [(worker.tasks.popleft(), message)]
        worker.ready, self._description = True, message
        return []

    def _lose(self, worker: _Worker) -> list[tuple[Task, Outcome]]:
        """The task in hand is an error; the others go to other workers."""
        overdue = worker.overdue and worker.process.is_alive()
        worker.end(_GRACE)
        self._workers.remove(worker)
        cause = no_reply(self._engine.timeout) if overdue else _death(worker.process.exitcode)
        if not worker.ready:
            raise CannotStart(f"Engine {str(self._engine)!r} cannot start: {cause}")
        if not worker.tasks:
            return []
        task = worker.tasks.popleft()
        self._waiting.extendleft(reversed(worker.tasks))
        return [(task, Outcome(self._cases[task.case].id, task.edition, "error", cause))]


def _hold_signals(hold: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(
            signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK, (signal.SIGINT, signal.SIGTERM)
        )


def _death(status: int) -> str:
    how = f"signal {-status} ({signal.strsignal(-status)})" if status < 0 else f"exit status {status}"
    return f"the process that played ended with {how}"


def _end_with_the_run() -> None:
    """A run that is killed outright cannot end its workers."""
    signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())  # they are for the main thread
    _CONTEXT.parent_process().join()
    os.killpg(0, signal.SIGKILL)


def _work(
    new_session: Callable[..., Session],
    cases: Sequence[Case],
    connection: Connection,
    deadline: Any,
    inherited: list[Connection],
) -> None:
    for near_end in inherited:
        near_end.close()  # or no worker would notice the end of the run
    if sys.platform != "win32":
        os.setsid()  # Ctrl-C is for the run alone, which can then end this whole group
        threading.Thread(target=_end_with_the_run, daemon=True).start()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    session = new_session(partial(setattr, deadline, "value"))
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        try:
            _hold_signals(False)
            connection.send(session.describe())
            while True:
                task = connection.recv()
                connection.send(session.outcome(cases[task.case], task.edition))
        except (CannotStart, InvalidInput) as error:
            connection.send(error)
        finally:
            _hold_signals(True)
            session.close()
