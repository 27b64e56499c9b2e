"""Plays from public reports of faults in other engines."""

from pathlib import Path

import pytest

from mtg_conformance import load_cases
from mtg_conformance.adapters.oracle import OracleAdapter
from support.library import not_passing, result_of

_FILES = sorted(Path(__file__).with_name("reported_plays").glob("*.yaml"))


@pytest.mark.parametrize("path", _FILES, ids=lambda path: path.stem)
def test_the_oracle_plays_it_by_the_rules(path):
    (case,) = load_cases(path)
    assert not not_passing([result_of(case, OracleAdapter())])
