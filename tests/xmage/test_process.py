"""The JVM: what it leaves behind, and that one lasts through whatever a fuzzer sends."""

import os
from pathlib import Path

import pytest

from mtg_conformance import load_cases
from support.bridges import files_in, random_games
from support.runs import Project

pytestmark = pytest.mark.slow

GAMES = int(os.environ.get("RANDOM_XMAGE_GAMES", 150))


def test_a_first_run_writes_only_into_the_cache(xmage_home, tmp_path):
    project = Project(tmp_path / "project")
    project.cases(quiet="alice")
    before = files_in(xmage_home), files_in(project.folder)
    cache = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "HOME": str(tmp_path / "user")}
    done = project.call("run", "cases", "--engine", "xmage", XMAGE_HOME=xmage_home, **cache)
    assert "1 passed" in done.stdout, done.stderr
    assert (files_in(xmage_home), files_in(project.folder)) == before
    assert len(list(tmp_path.rglob("Bridge.class"))) == 1


@pytest.fixture(scope="module")
def after_random_games(xmage):
    """The JVM's id before and after, and the count of each kind of action by whether it was refused."""
    positions = [case.position for case in load_cases() if "2026" in case.editions]
    positions = [each for each in positions if each.get("variant") != "archenemy"]
    xmage.place(positions[0])
    before = xmage._process._child.pid
    outcomes = random_games(xmage, positions, GAMES)
    return before, xmage._process._child.pid, outcomes


def test_one_jvm_takes_any_action_and_any_answer(after_random_games):
    before, after, outcomes = after_random_games
    assert before == after
    assert all(outcomes[kind, refused] for kind in ("cast", "activate") for refused in (True, False))
    assert not outcomes["pass", True]


@pytest.mark.skipif(not Path("/proc/self/net/tcp").exists(), reason="needs Linux's /proc")
def test_the_jvm_has_no_network_socket(after_random_games):
    process = Path("/proc", str(after_random_games[1]))
    held = {os.readlink(descriptor) for descriptor in (process / "fd").iterdir()}
    tables = [process / "net" / name for name in ("tcp", "tcp6", "udp", "udp6")]
    lines = [line for table in tables if table.exists() for line in table.read_text().splitlines()[1:]]
    assert any(name.endswith(".jar") for name in held)
    assert not held & {f"socket:[{line.split()[9]}]" for line in lines}
