"""What a fuzzer does to the adapter: any action and any answer, game after game in one process."""

import os
import random
from collections import Counter

import pytest

from mtg_conformance import Abort, CardSource, Refused, Unsupported, load_cases
from mtg_conformance.playing.replies import checked_observation

GAMES = int(os.environ.get("RANDOM_PHASE_GAMES", 100))
ACTIONS_IN_A_GAME = 40
QUESTIONS_IN_AN_ACTION = 30


def some(chance, things, most):
    return [chance.choice(things) for _ in range(chance.randint(0, most))] if things else []


def things_in(board):
    objects = [each for each in board["objects"] if each["zone"] != "library"]
    return [each["id"] for each in (*board["players"], *objects, *board["stack"])]


def random_action(chance, board):
    player = board["priority"]
    own = [each for each in board["objects"] if each["controller"] == player and each["zone"] != "library"]
    if not own or chance.random() < 0.4:
        return {"kind": "concede" if chance.random() < 0.01 else "pass", "player": player}
    card = chance.choice([each for each in own if "Basic" not in each["supertypes"]] or own)
    kind = "activate" if card["zone"] == "battlefield" else "play" if "Land" in card["types"] else "cast"
    if chance.random() < 0.1:
        card, kind = chance.choice(board["objects"]), chance.choice(["cast", "play", "turn_face_up", kind])
    parts = {
        "x": chance.randint(0, 3),
        "modes": some(chance, [1, 2, 3, 9], 2),
        "ability": chance.randint(1, 3),
        "costs": some(chance, ["kicker", "flashback", "morph"], 1),
        "pay": some(chance, [each["id"] for each in own], 3),
        "divide": dict.fromkeys(some(chance, things_in(board), 2), 1),
    }
    action = {"kind": kind, "player": player, "object": card["id"]}
    action["targets"] = some(chance, things_in(board), chance.choice([1, 1, 2]))
    return action | {key: value for key, value in parts.items() if chance.random() < 0.07}


def random_answer(chance, question):
    things, options = things_in(question["board"]), question.get("options", [])
    wild = chance.random() < 0.2
    match question["kind"]:
        case "may":
            return chance.random() < 0.5
        case "number":
            return chance.randint(0, 4)
        case "color" | "type":
            return chance.choice(options or ["Goblin", "Forest", "Nonsense"])
        case "attack" | "block":
            return [[one, chance.choice(things)] for one in some(chance, things if wild else options, 2)]
        case "assign":
            return Counter(chance.choices(things if wild else options, k=question["amount"] + wild))
    if wild:
        return some(chance, [1, 2, 9] if question["kind"] == "modes" else things, 3)
    return chance.sample(options, min(len(options), chance.randint(question["min"], question["max"])))


def play_at_random(adapter, position, chance, tally):
    from mtg_conformance.adapters.phase.observing import observe  # It needs the engine installed.

    def ask(question):
        asked.append(question)
        if len(asked) > QUESTIONS_IN_AN_ACTION:
            raise Abort
        tally["refused answers" if question.get("refused") else "questions"] += 1
        return random_answer(chance, question)

    asked = []
    adapter.place(position)
    board = adapter.act({"kind": "begin"}, ask)
    for _ in range(ACTIONS_IN_A_GAME):
        if board["result"] != "ongoing":
            break
        asked.clear()
        reply = adapter.act(random_action(chance, board), ask)
        if isinstance(reply, Refused):
            tally["refused actions"] += 1
            assert observe(adapter._game) == board
        else:
            tally["actions"] += 1
            checked_observation(reply, [each["id"] for each in position["players"]], board)
            board = reply


@pytest.mark.slow
def test_random_play_raises_no_error_and_a_refusal_changes_nothing(adapter, corpus):
    positions = [case.position for case in load_cases([], CardSource(corpus)) if "2026" in case.editions]
    tally = Counter()
    for seed in range(GAMES):
        chance = random.Random(seed)
        try:
            play_at_random(adapter, chance.choice(positions), chance, tally)
        except (Abort, Unsupported):
            tally["cut short"] += 1
    assert tally["cut short"] < GAMES / 3
    assert min(tally[key] for key in ("actions", "refused actions", "questions", "refused answers")) > 20
