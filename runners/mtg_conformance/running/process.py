"""One worker process with its own engine, which ends with the run whatever happens."""

import multiprocessing
import os
import pickle
import select
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any

from mtg_conformance.errors import CannotStart, InvalidInput
from mtg_conformance.running.session import Session

# A forked worker has the cases and the imports for nothing, but forking is only safe on Linux.
_CONTEXT: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
POLL = 0.2
GRACE = 1.5  # past a deadline, for the worker to deal with it by itself
CLOSING = 10.0

# Given the worker's session and a way to send more than results, it gives what carries out one task.
Job = Callable[[Session, Callable[[Any], None]], Callable[[Any], Any]]


class Worker:
    """It sends the engine's description, then a result for each task; or an error that ends the run."""

    def __init__(self, session: Callable[..., Session], job: Job, others: Iterable["Worker"]) -> None:
        self.connection, far_end = _CONTEXT.Pipe()
        self.deadline = _CONTEXT.RawValue("d", 0.0)
        self.tasks: deque[Any] = deque()
        self.ready = False
        near_ends = [self.connection, *(other.connection for other in others)]
        inherited = near_ends if _CONTEXT.get_start_method() == "fork" else []
        self.process = _CONTEXT.Process(target=_work, args=(session, job, far_end, self.deadline, inherited))
        self.process.start()
        far_end.close()
        self.has_sent: Callable[[], object] = self.connection.poll
        if hasattr(select, "poll"):  # the connection's own sets all this up anew for each message
            poll = select.poll()
            poll.register(self.connection, select.POLLIN)
            self.has_sent = partial(poll.poll, 0)

    @property
    def overdue(self) -> bool:
        return bool(0 < self.deadline.value < time.monotonic() - GRACE)

    def end(self, patience: float) -> None:
        """End the worker, and whatever its engine started."""
        self.connection.close()
        give_up = time.monotonic() + patience
        while self.process.is_alive() and not self.overdue and time.monotonic() < give_up:
            self.process.join(POLL)
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.join()


def hold_signals(hold: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(
            signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK, (signal.SIGINT, signal.SIGTERM)
        )


def death(status: int) -> str:
    how = f"signal {-status} ({signal.strsignal(-status)})" if status < 0 else f"exit status {status}"
    return f"the process that played ended with {how}"


def _end_with_the_run() -> None:
    """A run that is killed outright cannot end its workers."""
    signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())  # they are for the main thread
    _CONTEXT.parent_process().join()
    os.killpg(0, signal.SIGKILL)


def _work(
    new_session: Callable[..., Session],
    job: Job,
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

    def send(message: object) -> None:
        connection.send_bytes(pickle.dumps(message))  # `connection.send` sets up a pickler each time

    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        try:
            hold_signals(False)
            carry_out = job(session, send)
            send(session.describe())
            while True:
                send(carry_out(connection.recv()))
        except (CannotStart, InvalidInput) as error:
            send(error)
        finally:
            hold_signals(True)
            session.close()
