"""Reading on several cores changes nothing but the time."""

import sys

import pytest

from mtg_conformance import InvalidInput, load_cases

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="files are read in one process elsewhere")


def test_the_cases_are_the_same_and_in_the_same_order(tmp_path):
    for number in range(400):
        (tmp_path / f"{number:03}.yaml").write_text("players: {a: {}, b: {}}\nexpect: {step: main1}")
    assert load_cases(tmp_path, jobs=2) == load_cases(tmp_path)


def test_problems_and_duplicates_are_found_across_the_shares(tmp_path):
    for number in range(500):
        text = f"id: case-{number % 499}\nplayers: {{a: {{}}, b: {{}}}}\nexpect: {{step: main1}}"
        (tmp_path / f"{number:03}.yaml").write_text("oops" if number in (7, 400) else text)
    with pytest.raises(InvalidInput) as raised:
        load_cases(tmp_path, jobs=2)
    assert [problem.path.stem for problem in raised.value.problems] == ["007", "400", "499"]
