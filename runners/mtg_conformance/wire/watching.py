"""Watching a pipe for a moment before sleeping on it.

Most lines come almost at once, and a core that has gone to sleep takes longer than that to get up to speed.
"""

import select
from time import monotonic

_MOMENT = 0.0005  # seconds
_LONGEST_REST = 1024  # waits

Events = list[tuple[int, int]]


class Watch:
    """Rests ever longer while watching is in vain: the other side is slow, or needs this very core."""

    def __init__(self, poll: "select.poll") -> None:
        self._poll = poll
        self._next_rest = 0
        self._resting = 0

    def events(self) -> Events:
        """What the pipes have within a moment. Without any, the caller goes on to sleep."""
        if self._resting:
            self._resting -= 1
            return []
        if events := self._poll.poll(0):  # which does not show whether watching pays
            return events
        until = monotonic() + _MOMENT
        while not (events := self._poll.poll(0)) and monotonic() < until:
            pass
        if events and monotonic() < until:
            self._next_rest //= 2
        else:
            self._resting, self._next_rest = self._next_rest, min(2 * self._next_rest + 1, _LONGEST_REST)
        return events
