import multiprocessing
import os
import time
from contextlib import nullcontext
from itertools import count, islice

import pytest

from mtg_conformance.errors import CannotStart
from mtg_conformance.processes.pool import Lost, Pool, parallel_map


def doubling(link):
    def carry_out(task):
        link.note(f"at {task}")
        if task == "die":
            os._exit(3)
        if task == "hang":
            link.deadline(time.monotonic() - 1.4)
            time.sleep(60)
        return 2 * task

    return nullcontext(carry_out)


def test_a_death_or_a_hang_costs_its_own_task_and_order_is_kept():
    tasks = [*range(20), "die", *range(20), "hang", *range(20)]
    lost = {
        "die": Lost("the process that played ended with exit status 3", "at die"),
        "hang": Lost("timed out", "at hang"),
    }
    with Pool(doubling, 2, batch=8) as pool:
        assert list(pool.map(tasks)) == [(task, lost.get(task) or 2 * task) for task in tasks]


def test_endless_tasks_are_drawn_as_needed_and_a_new_call_starts_afresh():
    tasks = count()
    with Pool(doubling, 2) as pool:
        assert [result for _, result in islice(pool.map(tasks), 3)] == [0, 2, 4]
        assert next(tasks) < 1100
        assert list(pool.map([7])) == [(7, 14)]


def test_tasks_and_results_may_be_larger_than_a_pipe():
    with Pool(doubling, 1, batch=4) as pool:
        assert [len(result) for _, result in pool.map(str(n) * 500_000 for n in range(9))] == [1_000_000] * 9


def dying(link):
    os._exit(1)


def test_a_worker_that_dies_while_it_starts_ends_the_work():
    with Pool(dying, 1) as pool, pytest.raises(CannotStart, match="exit status 1"):
        list(pool.map([1]))


def doubled_but_for_8(number):
    if number == 8 and multiprocessing.parent_process():
        os._exit(1)
    return 2 * number


def test_parallel_map_does_the_share_of_a_dead_worker_itself():
    assert list(parallel_map(doubled_but_for_8, range(100), 3)) == list(range(0, 200, 2))
