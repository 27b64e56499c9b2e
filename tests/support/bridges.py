"""What the tests of the bridges to XMage and Argentum share."""

import random
from collections import Counter
from contextlib import suppress
from pathlib import Path

from mtg_conformance import Abort, Refused, Unsupported
from mtg_conformance.playing.replies import checked_observation

ACTIONS_IN_A_GAME = 50


def files_in(folder):
    return {path: path.stat().st_mtime_ns for path in Path(folder).rglob("*")}


def failing_jdk(folder, version=None):
    """Its compiler finds an error in anything."""
    (programs := folder / "bin").mkdir(parents=True)
    (programs / "javac").write_text("#!/bin/sh\necho 'Seat.java:9: error: cannot find symbol' >&2\nexit 1\n")
    (programs / "javac").chmod(0o755)
    if version:
        (folder / "release").write_text(f'IMPLEMENTOR="Nobody"\nJAVA_VERSION="{version}"\n')
    return str(folder)


def some(chance, things, most):
    return [chance.choice(things) for _ in range(chance.randint(0, most))] if things else []


def in_view(board):
    objects = [each for each in board["objects"] if each["zone"] != "library"]
    return [each["id"] for each in (*board["players"], *objects, *board["stack"])]


def any_action(chance, board):
    player = board["priority"]
    objects = [each for each in board["objects"] if each["zone"] != "library"]
    own = [
        each for each in objects if each["controller"] == player and "Basic" not in each.get("supertypes", ())
    ]
    if not own or chance.random() < 0.4:
        return {"kind": "concede" if chance.random() < 0.01 else "pass", "player": player}
    card = chance.choice(own)
    kind = (
        "activate" if card["zone"] == "battlefield" else "play" if "Land" in card.get("types", ()) else "cast"
    )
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
    if kind in ("may", "number", "color", "type", "name", "option"):
        return chance.choice({"may": [True, False], "number": [-1, 0, 1, 2]}.get(kind, [*options, "mauve"]))
    if kind == "order":
        return chance.sample(options, len(options) - (chance.random() < 0.2))
    return some(
        chance, options * 9 + ([9] if kind == "modes" else things[:3]), max(question.get("min", 0), 2)
    )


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


def random_games(adapter, positions, count):
    """How often each kind of action was tried, by whether it was refused."""
    outcomes = Counter()
    for seed in range(count):
        chance = random.Random(seed)
        with suppress(Abort, Unsupported):
            play_at_random(adapter, chance.choice(positions), chance, outcomes)
    return outcomes
