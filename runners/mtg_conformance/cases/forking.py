"""Reading many files on several cores, so that a run with `--jobs` does not wait for one."""

import multiprocessing
import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar

Item = TypeVar("Item")
Value = TypeVar("Value")


def forked_map(function: Callable[[Item], Value], items: Sequence[Item], jobs: int) -> list[Value]:
    """The function's value for each item, in order. The share of a process that fails is done here."""
    size = -(-len(items) // jobs)
    own, *shares = (items[start : start + size] for start in range(0, len(items), size))
    context = multiprocessing.get_context("fork")
    helpers = []
    try:
        for share in shares:
            near, far = context.Pipe(duplex=False)
            process = context.Process(target=_help, args=(function, share, near, far))
            process.start()
            helpers.append((process, near, share))
            far.close()
        values = list(map(function, own))
        for _, near, share in helpers:
            try:
                values += near.recv()
            except (EOFError, OSError):
                values += map(function, share)
        return values
    finally:
        for process, near, _ in helpers:
            near.close()
            process.kill()
            process.join()


def _help(
    function: Callable[[Item], Value], share: Sequence[Item], near: Connection, far: Connection
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    near.close()  # or it would wait for ever to send to a run that was killed
    with suppress(Exception):  # the run meets the same error when it does this share itself
        far.send(list(map(function, share)))
