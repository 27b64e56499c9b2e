"""Where an engine's game first differs from the oracle's, in a way that a case can state."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from mtg_conformance.cases import Case
from mtg_conformance.cases.board import Board
from mtg_conformance.fuzzing.improvising import Game
from mtg_conformance.judging.expectations import Comparison, result_in_words
from mtg_conformance.playing import Transcript
from mtg_conformance.protocol import Observation
from mtg_conformance.terms import KEYWORDS

_OF_PERMANENTS = (
    *("controller", "types", "subtypes", "supertypes", "colors", "attached_to", "counters", "damage"),
    *("tapped", "attacking", "blocking"),
)
# An engine may ask about these where the oracle sees no real choice.
_FREE_QUESTIONS = ("order", "may", "pick", "color", "type", "number", "modes")


@dataclass(frozen=True)
class Divergence:
    kind: str  # what stays the same while it is shrunk: the field that differs, or the reason to fail
    step: int
    call: int | None  # within the step, if the step's end does not show it
    expectation: dict[str, Any]  # what the oracle has there
    message: str


def statements(board: Board) -> dict[str, Any]:
    """All that the rules settle. Which lands paid, and the order of libraries, is left out."""
    seen = board.observation
    players: dict[str, Any] = {
        name: {"life": board.player_state(id)["life"]} for name, id in board.players.items()
    }
    if board.is_over:
        return {"result": result_in_words(board), "players": players}
    for name, id in board.players.items():
        state = board.player_state(id)
        players[name] |= {"poison": state["poison"], "mana": state["mana"]}
        for zone in ("battlefield", "hand", "graveyard", "exile", "library"):
            whose = board.controller if zone == "battlefield" else board.owner
            players[name][zone] = sum(whose(each) == id for each in board.in_zones(zone))
    objects = {label: _of_object(board, ids[0]) for label, ids in board.labels.items()}
    for name in {board.names[each] for each in board.in_zones("battlefield") if each not in board.placed}:
        first, *others = (_of_object(board, each) for each in board.matches(name))
        objects[name] = {key: it for key, it in first.items() if all(each.get(key) == it for each in others)}
    return {
        "result": "ongoing",
        "step": seen["step"],
        "active": board.spelled(seen["active"]),
        "objects": dict(sorted(objects.items())),
        "players": players,
        "stack": [board.spelled(entry["id"]) for entry in board.stack],
        "priority": board.spelled(seen["priority"]),
    }


def _of_object(board: Board, id: str) -> dict[str, Any]:
    stated: dict[str, Any] = {"zone": board.zone(id)}
    seen: Any = board.objects.get(id)
    if stated["zone"] != "battlefield" or seen["phased_out"] or not seen["face_up"]:
        return stated
    stated |= {field: seen[field] for field in _OF_PERMANENTS if field in seen}
    stated |= {field: board.spelled(seen[field]) for field in ("controller", "attached_to")}
    if "Land" in seen["types"]:
        del stated["tapped"]
    if seen["power"] is not None:
        stated["pt"] = f"{seen['power']}/{seen['toughness']}"
    return stated | {
        "has": seen["keywords"],
        "lacks": [each for each in KEYWORDS if each not in seen["keywords"]],
    }


def _observations(transcript: Transcript) -> Iterator[tuple[int, int, Observation]]:
    for step, played in enumerate(transcript.steps):
        for call, exchange in enumerate(played.exchanges):
            if exchange.observation:
                yield step, call, exchange.observation


def _board(case: Case, transcript: Transcript) -> Board:
    board = Board(case.position, case.labels, case.unnamed)
    if transcript.placed:
        board.see(transcript.placed)
    return board


def first_divergence(game: Game, theirs: Transcript) -> Divergence | None:
    ours, mine, other = game.transcript, _board(game.case, game.transcript), _board(game.case, theirs)
    last: tuple[object, object] = (None, None)
    for (step, call, expected), (*place, actual) in zip(
        _observations(ours), _observations(theirs), strict=False
    ):
        if place != [step, call]:
            break
        mine.see(expected)
        other.see(actual)
        if expected == actual:
            continue
        wanted = statements(mine)
        if last[0] is expected["objects"] and last[1] is actual["objects"]:
            wanted.pop("objects", None)
        last = (expected["objects"], actual["objects"])
        findings = Comparison(other, theirs.keywords, None).findings(wanted, over=mine.is_over)
        if found := next((each for each in findings if each.verdict == "fail"), None):
            at_end = all(call == len(each.steps[step].exchanges) - 1 for each in (ours, theirs))
            return _mismatch(
                found.keys[1:],
                found.expected,
                found.actual,
                found.message,
                step,
                None if at_end else call,
                wanted["result"],
            )
    return _stopped(game, theirs)


def _mismatch(
    keys: Any, expected: Any, actual: Any, message: str, step: int, call: int | None, result: Any
) -> Divergence:
    if keys[-1] in ("has", "lacks") and isinstance(actual, list):
        expected = [each for each in expected if (each in actual) == (keys[-1] == "lacks")]
    expectation = expected
    for key in reversed(keys):
        expectation = {key: expectation}
    ending = {} if result == "ongoing" else {"result": result}
    return Divergence(keys[-1], step, call, ending | expectation, message)


def _stopped(game: Game, theirs: Transcript) -> Divergence | None:
    stop = theirs.stop
    if stop is None or stop.verdict == "unsupported":
        return None
    if (
        stop.reason == "unscripted"
        and isinstance(stop.actual, dict)
        and stop.actual["kind"] in _FREE_QUESTIONS
    ):
        return None
    step = max(0, len(theirs.steps) - 1)
    played = game.transcript.steps[step]
    if stop.reason == "unscripted" and played.step.body.get("illegal"):
        return None  # it may ask first, and refuse later
    board = _board(game.case, game.transcript)
    board.see(played.observation or board.observation)
    expectation = {"result": result_in_words(board)} if board.is_over else {"step": board.observation["step"]}
    return Divergence(f"{stop.reason or 'error'} {played.step.verb}", step, None, expectation, stop.message)
