"""The oracle's decisions as questions, and the runner's answers as the game's own objects."""

from typing import Any

from mtg_conformance.adapters.oracle.observing import everything, target_id
from mtg_conformance.protocol import Answer, Id, Question
from mtg_oracle.state.decisions import Decision
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, Player


def entities(game: Game) -> dict[Id, Entity]:
    """All that an action or an answer can name. A spell answers to its card's id and to its entry's."""
    members: list[Entity] = [*game.players, *everything(game)]
    return {each.id: each for each in members} | {target_id(each): each for each in game.stack}


def question_for(decision: Decision) -> Question:
    question: Any = {"kind": decision.kind, "by": decision.by.id}
    if decision.source and decision.source.piece.nature != "none":
        question["source"] = (decision.source.copy_of or decision.source).id
    given = {
        "options": decision.options,
        "abilities": decision.abilities,
        "min": decision.least,
        "max": decision.most,
        "amount": decision.amount,
        "default": decision.default,
        "refused": decision.refused or None,
    }
    question |= {key: _plain(value, decision) for key, value in given.items() if value is not None}
    asked: Question = question
    return asked


def _plain(value: Any, decision: Decision) -> Any:
    if isinstance(value, GameObject | Player):
        return target_id(value) if decision.kind == "targets" else value.id
    if isinstance(value, dict):
        return {_plain(key, decision): amount for key, amount in value.items()}
    return value if isinstance(value, str | int) else [_plain(each, decision) for each in value]


def understood(game: Game, decision: Decision, answer: Answer) -> object:
    """None if it names what does not exist, or has the wrong shape."""
    given: Any = answer
    if decision.kind in ("may", "color", "type", "number", "name", "option", "coin", "die"):
        return given
    numbers = isinstance(given, list) and all(type(each) is int for each in given)
    if decision.kind == "modes" or (decision.kind == "order" and numbers):
        return given if numbers else None
    if not given:
        return {} if decision.kind == "assign" else []
    # An option may be gone from its zone, such as the source of a trigger.
    options = [each for each in decision.options or () if isinstance(each, GameObject | Player)]
    known = entities(game) | {_plain(each, decision): each for each in options}
    try:
        if decision.kind == "assign":
            return {known[key]: int(amount) for key, amount in given.items()}
        if decision.kind in ("attack", "block"):
            return [(known[creature], known[other]) for creature, other in given]
        if decision.kind == "bands":
            return [[known[each] for each in band] for band in given]
        return [known[each] for each in given]
    except (KeyError, TypeError, ValueError, AttributeError):
        return None
