"""Reading on several cores changes nothing but the time."""

import os
import sys

import pytest

from mtg_conformance import InvalidInput, load_cases
from mtg_conformance.cases.forking import forked_map

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="files are read in one process elsewhere")


def test_the_library_is_the_same_and_in_the_same_order():
    assert load_cases(jobs=2) == load_cases()


def test_problems_and_duplicates_are_found_across_the_shares(tmp_path):
    for number in range(500):
        text = f"id: case-{number % 499}\nplayers: {{a: {{}}, b: {{}}}}\nexpect: {{step: main1}}"
        (tmp_path / f"{number:03}.yaml").write_text("oops" if number in (7, 400) else text)
    with pytest.raises(InvalidInput) as raised:
        load_cases(tmp_path, jobs=2)
    assert [problem.path.stem for problem in raised.value.problems] == ["007", "400", "499"]


def test_the_share_of_a_process_that_dies_is_not_lost():
    parent = os.getpid()

    def doubled(number):
        if number == 8 and os.getpid() != parent:
            os._exit(1)
        return 2 * number, os.getpid()

    values, processes = zip(*forked_map(doubled, range(9), 3), strict=True)
    assert values == tuple(range(0, 18, 2))
    assert len(set(processes)) == 2
