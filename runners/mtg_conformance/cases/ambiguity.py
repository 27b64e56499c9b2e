"""References that are sure to be ambiguous, found without an engine.

That can be known only until something resolves. A later ambiguity fails the case when it is played.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from mtg_conformance.cases.board import Board
from mtg_conformance.cases.model import ACTIONS, Step
from mtg_conformance.cases.position import as_observed
from mtg_conformance.cases.references import (
    Unresolved,
    attack_entries,
    combatants,
    flattened,
    in_view,
    object_acted_on,
    resolve,
)
from mtg_conformance.errors import Problem
from mtg_conformance.files.reading import Document
from mtg_conformance.protocol import Id, PlacedObject, Position

_BEFORE_ATTACKS = ("main1", "begin_combat")


def ambiguities(
    document: Document, position: Position, board: Board, steps: Sequence[Step]
) -> Iterator[Problem]:
    if not any(step.verb in (*ACTIONS, "attack", "label") for step in steps):
        return
    board.see(as_observed(position))
    used: set[Id] = set()
    for step in steps:
        if step.verb not in ("start", "expect", "label", "attack", *ACTIONS):
            return
        if step.verb == "attack" and (used or position["step"] not in _BEFORE_ATTACKS):
            return
        for key, find in _lookups(board, step):
            try:
                found = find()
            except Unresolved as error:
                settled = not any(each in used or _may_leave(board, each) for each in error.candidates)
                if error.candidates and settled:
                    yield document.problem(str(error), *step.keys, key)
                if key == step.verb:
                    return
            else:
                if key == step.verb != "label":
                    used.update(found)
        if step.choices:
            return
        if step.verb not in ("start", "expect", "label"):
            used.add("")  # the stack may no longer be empty
            for each in board.observation["objects"]:
                each.pop("tapped", None)  # nobody knows yet what will pay


def _lookups(board: Board, step: Step) -> Iterator[tuple[str, Callable[[], list[Id]]]]:
    """The step's references that do not wait for a question, each under its key."""
    if step.verb in ACTIONS:
        yield step.verb, lambda: [object_acted_on(board, step)]
        if targets := step.body.get("targets"):
            yield "targets", partial(resolve, board, flattened(targets), in_view(board))
    elif step.verb == "attack":
        able = {each for each, placed in board.placed.items() if not placed["summoning_sick"]}
        attackers = [attacker for attacker, _ in attack_entries(step.value)]
        yield "attack", partial(combatants, board, attackers, attacking=True, options=able)
    elif step.verb == "label":
        yield "label", partial(resolve, board, list(step.value.values()), in_view(board))


def _may_leave(board: Board, object_id: Id) -> bool:
    """Whether a state-based action might remove it before anyone acts."""
    placed: PlacedObject | None = board.placed.get(object_id)
    if placed is None or not placed["card"]["faces"]:
        return False
    if placed["zone"] != "battlefield":
        return placed["token"] or placed.get("commander", False)
    face: Any = placed["card"]["faces"][0]
    if {"Legendary", "World"} & {*face["supertypes"]} or {"Aura", "Saga"} & {*face["subtypes"]}:
        return True
    if "toughness" not in face:
        return ("loyalty" in face or "defense" in face) and not placed["counters"]
    shrunk = any("/-" in kind for kind in placed["counters"])
    enchanted = any(each["attached_to"] == object_id for each in board.placed.values())
    return (
        shrunk or enchanted or not face["toughness"].isdecimal() or placed["damage"] >= int(face["toughness"])
    )
