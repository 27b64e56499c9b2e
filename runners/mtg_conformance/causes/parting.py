"""Where an engine's game leaves the oracle's, never to agree with it again before the case fails."""

from dataclasses import dataclass

from mtg_conformance.cases import Case, Step
from mtg_conformance.cases.board import Board
from mtg_conformance.causes.facts import Facts, Key, differing, facts_of
from mtg_conformance.causes.oracle_game import Call, TracingOracle
from mtg_conformance.judging import Result
from mtg_conformance.playing import Transcript, play
from mtg_conformance.playing.transcript import Exchange

# An engine may have its own way to name these. From the start, they matter only if the case is about them.
_WORDS = ("subtypes", "supertypes", "colors", "keywords")


@dataclass
class Point:
    """One call of `act`, and the game after it."""

    step: Step
    exchange: Exchange
    facts: Facts  # as before the call, if it was refused or cut short


@dataclass
class Parting:
    """The same action, taken in games that are alike, and what came of it on each side."""

    number: int  # of the oracle's call
    expected: Point
    actual: Point
    call: Call
    before: Call  # the oracle's previous one
    keys: list[Key]
    board: Board  # the oracle's, for names
    agreed: list[Point]  # the engine's game until then


def find_parting(
    case: Case, transcript: Transcript, failure: Result, calls: int | None = None
) -> Parting | None:
    """None if the oracle cannot play so far, or the games show no difference.

    With `calls`, only so many of the last step's are looked at.
    """
    oracle = TracingOracle()
    model = play(case, oracle, transcript.edition)
    keywords, last_step = transcript.keywords, failure.step or 0
    expected, board = _points(case, model, keywords, last_step, calls)
    actual, _ = _points(case, transcript, keywords, last_step, calls)
    if (
        not expected
        or not actual
        or (model.stop and len(model.steps) - 1 <= last_step and model.stop.verdict != "fail")
    ):
        return None
    about_words = (failure.path or "").endswith((*_WORDS, "has", "lacks", "is", "is_not"))
    at_start = differing(expected[0].facts, actual[0].facts)
    ignored = {key for key in at_start if key.field in _WORDS and not about_words}

    def difference(one: Point, other: Point) -> list[Key]:
        return [key for key in differing(one.facts, other.facts) if key not in ignored]

    def alike(one: Point, other: Point) -> bool:
        same_reply = _reply(one) == _reply(other) != "none"
        return one.step.number == other.step.number and same_reply and not difference(one, other)

    # An illegal answer accepted, or one never asked for, puts the last call at fault whatever it shows.
    stopped = failure.reason != "mismatch"
    agreements = [
        (theirs, ours)
        for theirs in range(len(actual))
        for ours in range(len(expected))
        if alike(expected[ours], actual[theirs])
    ]
    theirs, ours = max(agreements, default=(-1, -1))
    if theirs == len(actual) - 1 or ours == len(expected) - 1:
        if not stopped and ours == len(expected) - 1:
            return None
        theirs, ours = _first_unlike_questions(expected, actual, agreements) or (theirs - 1, ours - 1)
    one, other = expected[ours + 1], actual[theirs + 1]
    if alike(one, other) and questions(one) == questions(other):
        # Nothing differs at the end, so the script has come out of step by an earlier difference.
        unlike = (call for call, pair in enumerate(zip(expected, actual, strict=False)) if not alike(*pair))
        if (first := next(unlike, None)) is not None:
            theirs = ours = first - 1
    one, other = expected[ours + 1], actual[theirs + 1]
    keys = difference(one, other) if _reply(one) == _reply(other) == "accepted" else []
    before = oracle.calls[ours] if ours >= 0 else Call()
    return Parting(ours + 1, one, other, oracle.calls[ours + 1], before, keys, board, actual[: theirs + 1])


def _first_unlike_questions(
    expected: list[Point], actual: list[Point], agreements: list[tuple[int, int]]
) -> tuple[int, int] | None:
    for theirs, ours in agreements:
        if actual[theirs].step is actual[-1].step and questions(expected[ours]) != questions(actual[theirs]):
            return theirs - 1, ours - 1
    return None


def questions(point: Point) -> list[str]:
    """The kinds of those that the script answered."""
    return sorted(
        each.question["kind"] for each in point.exchange.asked if each.scripted and each.answer != []
    )


def _reply(point: Point) -> str:
    exchange = point.exchange
    return "accepted" if exchange.observation else "none" if exchange.refused is None else "refused"


def _points(
    case: Case, transcript: Transcript, keywords: frozenset[str] | None, last_step: int, calls: int | None
) -> tuple[list[Point], Board]:
    board = Board(case.position, case.labels, case.unnamed)
    points = []
    if transcript.placed:
        board.see(transcript.placed)
    for played in transcript.steps[: last_step + 1]:
        for exchange in played.exchanges[: calls if played.step.number == last_step else None]:
            board.see(exchange.observation or board.observation)
            points.append(Point(played.step, exchange, facts_of(board, keywords)))
    return points, board
