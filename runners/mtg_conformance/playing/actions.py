"""From a step of the script to the action that an adapter is sent."""

from typing import Any

from mtg_conformance.cards import fold
from mtg_conformance.cases.board import Board, Unreported
from mtg_conformance.cases.catalog import halves
from mtg_conformance.cases.model import Step
from mtg_conformance.cases.references import (
    as_target,
    flattened,
    held_by,
    in_view,
    object_acted_on,
    resolve,
    untapped,
)
from mtg_conformance.protocol import Action, Id


def action_for(step: Step, board: Board) -> Action:
    """For `cast`, `activate`, `play`, `turn_face_up` and `special`."""
    body = step.body
    subject = object_acted_on(board, step)
    actor = board.player(body["by"]) if "by" in body else board.holder(subject)
    if actor is None:
        raise Unreported("controller")
    kind: Any = step.verb
    action = Action(kind=kind, player=actor, object=subject)
    if kind == "activate":
        action["ability"] = body.get("ability", 1)
    if kind == "special":
        action["name"] = step.value
    if "x" in body:
        action["x"] = body["x"]
    if "modes" in body:
        action["modes"] = list(body["modes"])
    if "costs" in body:
        action["costs"] = [" ".join(cost.lower().split()) for cost in body["costs"]]
    if "pay" in body:
        battlefield = set(board.in_zones("battlefield"))
        theirs = set(filter(held_by(board, actor), battlefield))
        graveyard = board.in_zones("graveyard") if "delve" in action.get("costs", ()) else []
        delved = set(filter(held_by(board, actor), graveyard))
        action["pay"] = resolve(board, body["pay"], [theirs, delved, battlefield], [untapped(board)])
    if half := _half(step, subject, board):
        action["half"] = half
    if "targets" in body or "divide" in body:
        _aim(action, body, board)
    return action


def _half(step: Step, subject: Id, board: Board) -> str | None:
    """The face that `half` names, or else the one that the step calls the card by."""
    named: str | None = step.body.get("half")
    names = halves(board.placed[subject]["card"]) if subject in board.placed else []
    if not names:
        # Of a card known only by one name, nobody can say that it is not a half's.
        return named
    by_name = step.names_a_half and isinstance(step.subject, str) and not board.label(step.subject)
    wanted = fold(named or (step.subject if by_name else ""))
    return next((name for name in names if fold(name) == wanted), named)


def _aim(action: Action, body: dict[str, Any], board: Board) -> None:
    divide = body.get("divide")
    given = body.get("targets", list(divide or ()))
    objects = resolve(board, flattened(given), in_view(board))
    action["targets"] = targets = [as_target(board, each) for each in objects]
    if any(isinstance(slot, list) for slot in given):
        rest = iter(targets)
        action["slots"] = [[next(rest) for _ in flattened([slot])] for slot in given]
    if isinstance(divide, dict):
        recipients = resolve(board, list(divide), in_view(board), options=objects)
        action["divide"] = dict(zip(recipients, divide.values(), strict=True))
    elif divide is not None:
        action["divide"] = dict(zip(targets, divide, strict=True))
