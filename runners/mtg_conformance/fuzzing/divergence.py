"""Where an engine's game first differs from the oracle's, in a way that a case can state."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from mtg_conformance.cases import Case
from mtg_conformance.cases.board import Board
from mtg_conformance.cases.references import IS_AMBIGUOUS
from mtg_conformance.fuzzing.improvising import Game
from mtg_conformance.judging.expectations import Comparison, result_in_words
from mtg_conformance.playing import Finding, Transcript
from mtg_conformance.playing.transcript import Skipped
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


def statements(board: Board, with_objects: bool = True) -> dict[str, Any]:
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
        for zone in ("battlefield", "hand", "graveyard", "exile", "library") if with_objects else ():
            whose = board.controller if zone == "battlefield" else board.owner
            players[name][zone] = sum(whose(each) == id for each in board.in_zones(zone))
    stack = [board.spelled(entry["id"]) for entry in board.stack]
    nameless = any(isinstance(entry, dict) and None in entry.values() for entry in stack)  # it has no source
    return {
        "result": "ongoing",
        "step": seen["step"],
        "active": board.spelled(seen["active"]),
        "objects": _of_objects(board) if with_objects else {},
        "players": players,
        **({} if nameless else {"stack": stack}),
        "priority": board.spelled(seen["priority"]),
    }


def _of_objects(board: Board) -> dict[str, Any]:
    objects = {label: _of_object(board, ids[0]) for label, ids in board.labels.items()}
    for name in {board.names[each] for each in board.in_zones("battlefield") if each not in board.placed}:
        first, *others = (_of_object(board, each) for each in board.matches(name))
        objects[name] = {key: it for key, it in first.items() if all(each.get(key) == it for each in others)}
    return dict(sorted(objects.items()))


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
        "has": [each for each in seen["keywords"] if each in KEYWORDS],
        "lacks": [each for each in KEYWORDS if each not in seen["keywords"]],
    }


def _board(case: Case, transcript: Transcript) -> Board:
    board = Board(case.position, case.labels, case.unnamed)
    if transcript.placed:
        board.see(transcript.placed)
    return board


def first_divergence(game: Game, theirs: Transcript) -> Divergence | None:
    """One that lasts to the end of its step goes before a passing one, which would bury all after it."""
    if theirs.skipped:
        return _where_it_stops(game, theirs, theirs.skipped)
    boards, passing = _Boards(game, theirs), None
    for step, (mine, other) in enumerate(zip(game.transcript.steps, theirs.steps, strict=False)):
        expected, actual = ([each.observation for each in side.exchanges] for side in (mine, other))
        within = None
        for call, pair in enumerate(zip_longest(expected, actual)):
            boards.see(*pair)
            both_end = other.observation and call == len(expected) - 1 == len(actual) - 1
            within = within or (boards.difference(step, call) if all(pair) and not both_end else None)
        boards.see(mine.observation, other.observation)
        if other.observation is None:
            if theirs.stop and theirs.stop.reason == "accepted-illegal":
                return _stopped(game, theirs)  # what differs after that only follows from it
            return (None if passing else within) or _stopped(game, theirs) or passing or within
        if lasting := boards.difference(step, None):
            return lasting
        passing = passing or within
    return _stopped(game, theirs) or passing


def _where_it_stops(game: Game, theirs: Transcript, skipped: Skipped) -> Divergence | None:
    """An engine with shortcuts is compared at the ends of steps, and only until it orders triggers itself."""
    boards = _Boards(game, theirs)
    horizon = min((each.since for each in skipped.orders), default=None)
    for step, (mine, other) in enumerate(zip(game.transcript.steps[:horizon], theirs.steps, strict=False)):
        for pair in zip_longest(*([each.observation for each in side.exchanges] for side in (mine, other))):
            boards.see(*pair)
        boards.see(mine.observation, other.observation)
        if other.observation is None:
            return _stopped(game, theirs)
        if step not in skipped.ends and (found := boards.difference(step, None)):
            return found
    return None if theirs.steps else _stopped(game, theirs)


class _Boards:
    def __init__(self, game: Game, theirs: Transcript) -> None:
        self._mine, self._other = _board(game.case, game.transcript), _board(game.case, theirs)
        self._keywords = theirs.keywords
        self._agreed: tuple[object, object] = (None, None)  # the lists of objects last found alike

    def see(self, expected: Observation | None, actual: Observation | None) -> None:
        for board, observation in ((self._mine, expected), (self._other, actual)):
            if observation:
                board.see(observation)

    def difference(self, step: int, call: int | None) -> Divergence | None:
        expected, actual = self._mine.observation, self._other.observation
        if expected == actual:
            return None
        same = self._agreed[0] is expected["objects"] and self._agreed[1] is actual["objects"]
        wanted = statements(self._mine, with_objects=not same)
        findings = Comparison(self._other, self._keywords, None).findings(wanted, over=self._mine.is_over)
        found = next((each for each in findings if each.verdict == "fail"), None)
        if found is None:
            self._agreed = (expected["objects"], actual["objects"])
            return None
        ending = {} if wanted["result"] == "ongoing" else {"result": wanted["result"]}
        return Divergence(str(found.keys[-1]), step, call, ending | _stated(found), found.message)


def _stated(found: Finding) -> dict[str, Any]:
    """The expectation that holds just this one statement."""
    stated, (_, *keys) = found.expected, found.keys
    if keys[-1] in ("has", "lacks") and isinstance(found.actual, list):
        stated = [each for each in stated if (each in found.actual) == (keys[-1] == "lacks")]
    for key in reversed(keys):
        stated = {key: stated}
    expectation: dict[str, Any] = stated
    return expectation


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
    if stop.reason == "off-script" and IS_AMBIGUOUS in stop.message:
        return None  # lands that were alike on the oracle, since it paid with others
    step = max(0, len(theirs.steps) - 1)
    played = game.transcript.steps[step]
    if stop.reason == "unscripted" and played.step.body.get("illegal"):
        return None  # it may ask first, and refuse later
    kind = f"{stop.reason or 'error'} {played.step.verb}"
    return Divergence(kind, step, None, standing_after(game, step), stop.message)


def standing_after(game: Game, step: int) -> dict[str, Any]:
    """The least that a case can expect: where the oracle's game has got to."""
    board = _board(game.case, game.transcript)
    board.see(game.transcript.steps[step].observation or board.observation)
    return {"result": result_in_words(board)} if board.is_over else {"step": board.observation["step"]}
