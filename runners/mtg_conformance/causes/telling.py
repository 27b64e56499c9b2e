"""The oracle's game and an engine's, told up to where they part."""

from mtg_conformance.cases import Case, written
from mtg_conformance.causes import diagnose
from mtg_conformance.causes.parting import Parting, Point, find_parting
from mtg_conformance.explaining import explain
from mtg_conformance.judging import judge
from mtg_conformance.playing import Transcript


def side_by_side(case: Case, transcript: Transcript, engine: str) -> list[str]:
    result = judge(case, transcript)
    parting = find_parting(case, transcript, result) if result.verdict == "fail" else None
    if parting is None:
        verdict = "agrees with the case" if result.passed else f"gives `{result.verdict}`: {result.message}"
        return [*explain(case, transcript.edition), "", f"{engine} {verdict}."]
    found = diagnose(case, transcript, result)
    return [
        *explain(case, transcript.edition, calls=parting.number + 1),
        "",
        f"The game on {engine}",
        *(f"  {_call(parting, point)}" for point in (*parting.agreed, parting.actual)),
        "",
        f"The games part at {found.parting}.",
        f"  The oracle: {_call(parting, parting.expected)}",
        f"  The engine: {_call(parting, parting.actual)}",
        f"The engine {found.fault} [{', '.join(found.broken_rules)}]. So the case fails at {result.message}.",
    ]


def _call(parting: Parting, point: Point) -> str:
    exchange, name = point.exchange, parting.board.spelled
    action, seen = exchange.action, exchange.observation
    done = [name(action.get("player")), action["kind"].replace("_", " "), name(action.get("object"))]
    asked = "".join(f", asks `{each.question['kind']}`" for each in exchange.asked)
    if seen is None:
        outcome = "the play stops" if exchange.refused is None else f"refused ({exchange.refused})"
    elif seen.get("result", "ongoing") != "ongoing":
        outcome = "the game is over"
    else:
        stack = written([each.get("name") or name(each.get("source")) for each in seen.get("stack", ())])
        outcome = f"{seen.get('step', 'then')}, stack {stack}, priority {name(seen.get('priority'))}"
    return f"{' '.join(filter(None, done))}{asked}: {outcome}"
