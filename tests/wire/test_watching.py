"""Watching a pipe, by a clock that moves only when the pipe is looked at."""

import pytest

from mtg_conformance.wire import watching

READY = [(0, 1)]


class Pipe:
    now = due = 0.0

    def poll(self, timeout):
        assert timeout == 0
        self.now += watching._MOMENT / 20
        return READY if self.now >= self.due else []


@pytest.fixture
def wait(monkeypatch):
    """Wait for a line that takes so many moments. Gives the events, and the moments spent watching."""
    pipe = Pipe()
    watch = watching.Watch(pipe)
    monkeypatch.setattr(watching, "monotonic", lambda: pipe.now)

    def wait(moments):
        start, pipe.due = pipe.now, pipe.now + moments * watching._MOMENT
        return watch.events(), (pipe.now - start) / watching._MOMENT

    return wait


def test_a_quick_line_is_caught_even_after_a_slow_one(wait):
    for _ in range(100):
        assert wait(0.5)[0] == READY
        assert wait(10)[0] == []


def test_a_slow_engine_is_hardly_watched(wait):
    assert sum(wait(10)[1] for _ in range(10_000)) < 25


def test_lines_that_are_there_already_do_not_keep_the_watch_going(wait):
    assert sum(wait(10)[1] + wait(0)[1] for _ in range(5000)) < 40


def test_watching_resumes_when_an_engine_has_warmed_up(wait):
    for _ in range(10_000):
        wait(10)
    caught = [wait(0.5)[0] == READY for _ in range(2000)]
    assert all(caught[watching._LONGEST_REST :])
