"""The `fuzz` command, as a user runs it."""

import sys

import pytest
import yaml

from mtg_conformance.engines import Engine
from mtg_conformance.fuzzing.findings import card_names
from mtg_conformance.fuzzing.fuzzer import Fuzzer, Settings
from mtg_conformance.running.session import Session
from support.runs import Project

ADAPTERS = """
import os
import signal
import time

from mtg_conformance.adapters.oracle import OracleAdapter
from support.wrong_engines import WRONG_ENGINES

KeepsPriority = WRONG_ENGINES["controller-gets-priority-after-resolution"]


class Raises(OracleAdapter):
    def act(self, action, ask):
        if action["kind"] == "cast":
            raise KeyError("no spells here")
        return super().act(action, ask)


class Hangs(OracleAdapter):
    def act(self, action, ask):
        time.sleep(60)


class HangsNatively(OracleAdapter):
    def act(self, action, ask):
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGALRM})
        time.sleep(60)


class Dies(OracleAdapter):
    def act(self, action, ask):
        if action["kind"] == "cast":
            os._exit(9)
        return super().act(action, ask)
"""


@pytest.fixture
def command(tmp_path):
    (tmp_path / "engines.py").write_text(ADAPTERS)
    return Project(tmp_path).call


def findings(folder):
    return {file.name: file.read_text() for file in folder.iterdir()}


def test_the_oracle_agrees_with_itself_over_the_wire(command, tmp_path):
    result = command("fuzz", "--command", f"{sys.executable} -m mtg_conformance serve", "--count", 10)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "0 diverged" in result.stdout
    assert not (tmp_path / "findings").exists()


@pytest.mark.slow
def test_a_finding_passes_on_the_oracle_and_fails_on_the_engine_whatever_the_jobs(command, tmp_path):
    call = ("fuzz", "--engine", "engines:KeepsPriority", "--edition", 2026, "--count", 40)
    assert command(*call, "--out", "one").returncode == 1
    assert command(*call, "--out", "two", "--jobs", 2).returncode == 1
    found = findings(tmp_path / "one")
    assert found and found == findings(tmp_path / "two")
    assert all(yaml.safe_load(text)["tags"] == ["oracle-derived"] for text in found.values())
    assert f"{len(found)} passed" in command("run", "one").stdout
    assert f"{len(found)} failed" in command("run", "one", "--engine", "engines:KeepsPriority").stdout


@pytest.mark.parametrize(("engine", "cause"), [("Raises", "no spells here"), ("Dies", "exit status 9")])
def test_a_crash_is_one_finding_and_the_run_goes_on(command, tmp_path, engine, cause):
    result = command("fuzz", "--engine", f"engines:{engine}", "--count", 3, "--focus", "Shock")
    assert result.returncode == 1
    assert cause in result.stdout
    assert "3 games" in result.stdout
    assert command("run", "findings").returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["Hangs", "HangsNatively"])
def test_an_engine_that_keeps_hanging_ends_the_run(command, engine):
    result = command("fuzz", "--engine", f"engines:{engine}", "--timeout", 0.5, "--max-hangs", 2)
    assert result.returncode == 2
    assert "2 games in a row timed out" in result.stderr


@pytest.mark.slow
def test_an_edited_finding_is_not_replaced(command, tmp_path):
    call = ("fuzz", "--engine", "engines:Dies", "--count", 3, "--focus", "Shock")
    command(*call)
    [file] = (tmp_path / "findings").iterdir()
    file.write_text("mine")
    assert file.name in command(*call).stdout
    assert file.read_text() == "mine"


def test_cards_can_be_focused_on_or_left_out():
    def dealt(**options):
        fuzzer = Fuzzer(Settings(Engine(), **options), Session(Engine()))
        return [card_names(fuzzer.game(number).draft) for number in range(10)]

    first = dealt()[0][0]
    assert all(first not in names for names in dealt(without=(first,)))
    assert all("Humility" in names for names in dealt(focus=("Humility",)))


def test_an_unknown_card_is_a_bad_call(command):
    result = command("fuzz", "--focus", "Humilty")
    assert result.returncode == 2
    assert "did you mean 'Humility'" in result.stderr


def test_a_fault_in_the_comparison_is_not_blamed_on_the_engine(monkeypatch):
    monkeypatch.setattr("mtg_conformance.fuzzing.fuzzer.first_divergence", lambda *_: 1 / 0)
    fuzzer = Fuzzer(Settings(Engine()), Session(Engine()))
    assert fuzzer.trial(0).outcome == fuzzer.shrunk(0).outcome == "own fault"
