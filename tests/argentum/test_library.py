"""The library, and random actions, on a real Argentum."""

from pathlib import Path

import pytest
import yaml

from mtg_conformance import judge, play
from support.bridges import files_in, random_games
from support.library import library
from support.runs import Project

KNOWN_FAILURES = Path(__file__).parents[2] / "known-failures/argentum.yaml"


def known_failures():
    return yaml.safe_load(KNOWN_FAILURES.read_text(encoding="utf-8"))["cases"]


@pytest.fixture(scope="module")
def verdicts(argentum):
    description = argentum.describe()
    cases = (case for case in library() if "2026" in case.editions)
    return {case.id: judge(case, play(case, argentum, "2026", description)).verdict for case in cases}


@pytest.mark.slow
def test_each_known_failure_is_traced_to_a_rule():
    failures = {id: entry for id, entry in known_failures().items() if "fail" in entry}
    assert failures
    for id, entry in failures.items():
        assert all(map(entry.get, ("rule", "fault", "note"))), id


@pytest.mark.slow
def test_what_fails_is_what_the_file_records(verdicts):
    recorded = {id: "fail" for id, entry in known_failures().items() if "fail" in entry}
    assert {id: verdict for id, verdict in verdicts.items() if verdict in ("fail", "error")} == recorded


@pytest.mark.slow
def test_one_jvm_takes_any_action_and_any_answer(argentum, verdicts):
    positions = [case.position for case in library() if verdicts.get(case.id) == "pass"]
    before = argentum._process._child.pid
    outcomes = random_games(argentum, positions, 100)
    assert argentum._process._child.pid == before
    assert all(outcomes[kind, refused] for kind in ("cast", "activate") for refused in (True, False))


@pytest.mark.slow
def test_a_first_run_writes_only_into_the_cache(argentum_home, tmp_path):
    project = Project(tmp_path / "project")
    project.cases(quiet="alice")
    before = files_in(argentum_home), files_in(project.folder)
    done = project.call("run", "cases", "--engine", "argentum", XDG_CACHE_HOME=str(tmp_path / "cache"))
    assert "1 passed" in done.stdout, done.stderr
    assert (files_in(argentum_home), files_in(project.folder)) == before
