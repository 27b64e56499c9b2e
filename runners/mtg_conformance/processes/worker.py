"""One worker process of a pool: the pool's end of it, and what runs inside."""

import multiprocessing
import os
import pickle
import signal
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from multiprocessing.connection import Connection
from typing import Any

from mtg_conformance.errors import CannotStart, InvalidInput
from mtg_conformance.processes.tree import ProcessTree

# A forked worker has the cases and the imports for nothing, but forking is only safe on Linux.
_CONTEXT: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
POLL = 0.2
GRACE = 1.5  # past a deadline, for the worker to deal with it by itself


class Link:
    """What a job may tell the pool, in case its process does not survive."""

    def __init__(self, connection: Connection, deadline: Any) -> None:
        self._connection = connection
        self._deadline = deadline

    def deadline(self, monotonic_time: float) -> None:
        """The worker is killed soon after this time. 0 is none."""
        self._deadline.value = monotonic_time

    def note(self, value: object) -> None:
        """If the task in hand is lost, its last note comes back with it."""
        self._send("note", value)

    def _send(self, kind: str, value: object = None) -> None:
        self._connection.send_bytes(pickle.dumps((kind, value)))  # `send` sets up a pickler each time


# Entered once in each worker, it gives the function that carries out a task. It must pickle.
Job = Callable[[Link], AbstractContextManager[Callable[[Any], Any]]]


class Worker:
    """It sends "ready", then notes and a "result" for each task; or an "error" that ends the pool's work."""

    def __init__(self, job: Job) -> None:
        self.connection, far_end = _CONTEXT.Pipe()
        self.tasks: deque[tuple[int, Any]] = deque()  # numbered
        self.ready = False
        self.note: Any = None
        self._deadline = _CONTEXT.RawValue("d", 0.0)
        self.process = _CONTEXT.Process(target=_work, args=(job, far_end, self._deadline))
        self.process.start()
        far_end.close()
        self._tree = ProcessTree(self.process.pid)

    @property
    def overdue(self) -> bool:
        return bool(0 < self._deadline.value < time.monotonic() - GRACE)

    def send(self, tasks: list[Any] | None) -> None:
        with suppress(OSError):  # its death is noticed when it is next read
            self.connection.send(tasks)

    def dismiss(self) -> None:
        if self.ready and not self.tasks:
            self.send(None)
        else:
            self.process.terminate()

    def reap(self, patience: float) -> None:
        """End the worker, and whatever it started."""
        give_up = time.monotonic() + patience
        while self.process.is_alive() and not self.overdue and time.monotonic() < give_up:
            self.process.join(POLL)
        self._tree.kill()
        self.process.kill()
        self.process.join()
        self.connection.close()


def hold_signals(hold: bool) -> None:
    if sys.platform != "win32":
        how = signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK
        signal.pthread_sigmask(how, (signal.SIGINT, signal.SIGTERM))


def _finish_undisturbed() -> None:
    signal.signal(signal.SIGTERM, lambda *_: None)


def _work(job: Job, connection: Connection, deadline: Any) -> None:
    # Ctrl-C is for the pool's process alone, which then ends the workers.
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    else:
        os.setsid()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    link = Link(connection, deadline)
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        try:
            hold_signals(False)
            with job(link) as carry_out:
                try:
                    link._send("ready")
                    while tasks := connection.recv():
                        for task in tasks:  # Each result goes at once, so that a crash costs the right task.
                            link._send("result", carry_out(task))
                finally:
                    _finish_undisturbed()
        except (CannotStart, InvalidInput) as error:
            _finish_undisturbed()
            link._send("error", error)
