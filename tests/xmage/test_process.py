"""The JVM: what it leaves behind, and that one lasts through whatever a fuzzer sends."""

import os
import random
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

from mtg_conformance import Abort, Refused, Unsupported, load_cases
from mtg_conformance.playing.replies import checked_observation
from support.runs import Project

pytestmark = pytest.mark.slow

GAMES = int(os.environ.get("RANDOM_XMAGE_GAMES", 150))
ACTIONS_IN_A_GAME = 50


def files_in(folder):
    return {path: path.stat().st_mtime_ns for path in Path(folder).rglob("*")}


def test_a_first_run_writes_only_into_the_cache(xmage_home, tmp_path):
    project = Project(tmp_path / "project")
    project.cases(quiet="alice")
    before = files_in(xmage_home), files_in(project.folder)
    cache = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "HOME": str(tmp_path / "user")}
    done = project.call("run", "cases", "--engine", "xmage", XMAGE_HOME=xmage_home, **cache)
    assert "1 passed" in done.stdout, done.stderr
    assert (files_in(xmage_home), files_in(project.folder)) == before
    assert len(list(tmp_path.rglob("Bridge.class"))) == 1


def some(chance, things, most):
    return [chance.choice(things) for _ in range(chance.randint(0, most))] if things else []


def in_view(board):
    objects = [each for each in board["objects"] if each["zone"] != "library"]
    return [each["id"] for each in (*board["players"], *objects, *board["stack"])]


def any_action(chance, board):
    player = board["priority"]
    objects = [each for each in board["objects"] if each["zone"] != "library"]
    own = [each for each in objects if each["controller"] == player and "Basic" not in each["supertypes"]]
    if not own or chance.random() < 0.4:
        return {"kind": "concede" if chance.random() < 0.01 else "pass", "player": player}
    card = chance.choice(own)
    kind = "activate" if card["zone"] == "battlefield" else "play" if "Land" in card["types"] else "cast"
    if chance.random() < 0.1:
        card, kind = chance.choice(objects), chance.choice(["cast", "play", "activate", "turn_face_up"])
    parts = {
        "targets": some(chance, in_view(board), 2),
        "x": chance.randint(-1, 3),
        "modes": some(chance, [0, 1, 2, 9], 2),
        "ability": chance.randint(1, 3),
        "costs": some(chance, ["kicker", "flashback", "morph"], 1),
        "pay": some(chance, in_view(board), 3),
        "divide": dict.fromkeys(some(chance, in_view(board), 2), 1),
        "half": card["name"],
    }
    chosen = {key: value for key, value in parts.items() if chance.random() < 0.1}
    return {"kind": kind, "player": player, "object": card["id"], **chosen}


def any_answer(chance, question):
    kind, options, things = question["kind"], question.get("options", []), in_view(question["board"])
    if chance.random() < 0.02:
        raise Abort
    if kind in ("attack", "block"):
        attackers = [each["id"] for each in question["board"]["objects"] if each["attacking"]]
        likely = attackers if kind == "block" else [each["id"] for each in question["board"]["players"]]
        return [[each, chance.choice(likely * 20 + things)] for each in some(chance, options, 3)]
    if kind == "assign":
        return {each: chance.randint(0, question["amount"]) for each in options}
    if kind in ("may", "number", "color", "type"):
        return chance.choice({"may": [True, False], "number": [-1, 0, 1, 2]}.get(kind, [*options, "mauve"]))
    if kind == "order":
        return chance.sample(options, len(options) - (chance.random() < 0.2))
    return some(chance, options * 9 + ([9] if kind == "modes" else things[:3]), max(question["min"], 2))


def play_at_random(adapter, position, chance, outcomes):
    players = [player["id"] for player in position["players"]]
    board, action = adapter.place(position), {"kind": "begin"}
    for _ in range(ACTIONS_IN_A_GAME):
        reply = adapter.act(action, lambda question: any_answer(chance, question))
        outcomes[action["kind"], isinstance(reply, Refused)] += 1
        if not isinstance(reply, Refused):
            board = checked_observation(reply, players, None)
        if board["result"] != "ongoing":
            return
        action = any_action(chance, board)


@pytest.fixture(scope="module")
def after_random_games(xmage):
    """The JVM's id before and after, and the count of each kind of action by whether it was refused."""
    positions = [case.position for case in load_cases() if "2026" in case.editions]
    positions = [each for each in positions if each.get("variant") != "archenemy"]
    xmage.place(positions[0])
    before, outcomes = xmage._process._child.pid, Counter()
    for seed in range(GAMES):
        chance = random.Random(seed)
        with suppress(Abort, Unsupported):
            play_at_random(xmage, chance.choice(positions), chance, outcomes)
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
