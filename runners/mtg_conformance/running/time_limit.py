"""A limit on how long an adapter in this process may take over each reply."""

import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import TypeVar

from mtg_conformance.engines import described
from mtg_conformance.errors import CannotStart
from mtg_conformance.protocol import (
    Abort,
    Action,
    Adapter,
    Answer,
    Ask,
    Description,
    Observation,
    Position,
    Question,
    Refused,
    Unsupported,
)

T = TypeVar("T")
HAS_ALARM = hasattr(signal, "setitimer")  # Windows has none
_REPEAT = 0.5  # the alarm rings again, in case the adapter catches everything
_FRAMES_SHOWN = 4


class AdapterFault(Exception):
    """An adapter in this process crashed, hung or tried to end the program."""


class _Overdue(BaseException):
    """Not an Exception, so that it gets past the adapter's own handlers."""


def no_reply(seconds: float) -> str:
    return f"timed out: no reply within {seconds:g} s"


class TimeLimit:
    """Interrupts Python code where there are alarm signals. `announce` is told each deadline (0 for none),
    so that another process can end this one if native code never comes back."""

    def __init__(self, announce: Callable[[float], None] | None = None) -> None:
        self._announce = announce
        self._armed = False
        self._running = False

    @contextmanager
    def armed(self) -> Iterator[None]:
        if not HAS_ALARM or threading.current_thread() is not threading.main_thread():
            yield
            return
        # A test runner may have an alarm of its own.
        timer = signal.setitimer(signal.ITIMER_REAL, 0)
        handler = signal.signal(signal.SIGALRM, self._ring)
        self._armed = True
        try:
            yield
        finally:
            self._armed = False
            signal.signal(signal.SIGALRM, handler or signal.SIG_DFL)
            signal.setitimer(signal.ITIMER_REAL, *timer)

    def call(self, seconds: float, function: Callable[..., T], *arguments: object) -> T:
        try:
            try:
                self.start(seconds)
                return function(*arguments)
            finally:
                self.stop()
        except _Overdue as error:
            raise AdapterFault(no_reply(seconds) + _last_frames(error)) from None
        except (Unsupported, Abort, CannotStart, KeyboardInterrupt):
            raise
        except BaseException as error:  # SystemExit, and a Rust panic, are no Exception
            raise AdapterFault(described(error) + _last_frames(error)) from error

    def start(self, seconds: float) -> None:
        self._running = True
        if self._announce:
            self._announce(time.monotonic() + seconds)
        if self._armed:
            signal.setitimer(signal.ITIMER_REAL, seconds, _REPEAT)

    def stop(self) -> None:
        self._running = False
        if self._armed:
            signal.setitimer(signal.ITIMER_REAL, 0)
        if self._announce:
            self._announce(0)

    def _ring(self, number: int, frame: FrameType | None) -> None:
        if self._running:
            raise _Overdue


def _last_frames(error: BaseException) -> str:
    """Where the adapter was, which stands in for the log of one in another process."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
    return "".join(
        f"\n  {frame.filename}:{frame.lineno} in {frame.name}" for frame in frames[-_FRAMES_SHOWN:]
    )


class LimitedAdapter:
    """An adapter whose calls end in a reply or an Exception, within `seconds`."""

    def __init__(self, adapter: Adapter, limit: TimeLimit, seconds: float) -> None:
        self._adapter = adapter
        self._limit = limit
        self._seconds = seconds

    def describe(self) -> Description:
        return self._limit.call(self._seconds, self._adapter.describe)

    def place(self, position: Position) -> Observation:
        return self._limit.call(self._seconds, self._adapter.place, position)

    def act(self, action: Action, ask: Ask) -> Observation | Refused:
        def ask_and_wait_anew(question: Question) -> Answer:
            answer = ask(question)
            self._limit.start(self._seconds)
            return answer

        return self._limit.call(self._seconds, self._adapter.act, action, ask_and_wait_anew)

    def close(self) -> None:
        self._limit.call(self._seconds, self._adapter.close)
