"""Checking what an adapter sends. The checked copies are the runner's own, whatever the adapter does next."""

from collections.abc import Collection
from typing import Any, Required, TypedDict, TypeVar

import msgspec

from mtg_conformance.files.reading import shown
from mtg_conformance.playing.transcript import adapter_error
from mtg_conformance.protocol import Id, Observation, ObservedObject, Question, QuestionKind, Shortcuts
from mtg_conformance.terms import EVERY_CREATURE_TYPE, STEPS, ZONES
from mtg_conformance.wire.nulls import converted, without_nulls

_MOST_OBJECTS = 50_000
_ZONES = frozenset(ZONES)
_Checked = TypeVar("_Checked")


class Abilities(TypedDict, total=False):
    """What playing needs of an adapter's description."""

    editions: Required[list[str]]
    features: Required[list[str]]
    keywords: list[str] | None
    designations: list[str]
    shortcuts: Shortcuts


class _Question(TypedDict, total=False):
    """A question, in the terms that msgspec can check."""

    kind: Required[QuestionKind]
    by: Required[Id]
    source: Id
    options: list[Id | int]
    abilities: list[int]
    min: int
    max: int
    amount: int
    refused: bool
    default: Any
    board: Any


_DEFAULTS: dict[str, Any] = {
    **dict.fromkeys(("attack", "block", "bands"), list[list[Id]]),
    **dict.fromkeys(("targets", "keep", "pick", "order", "random"), list[Id]),
    **dict.fromkeys(("color", "type", "name", "option", "coin"), str),
    "may": bool,
    "assign": dict[Id, int],
    "number": int,
    "die": int,
    "modes": list[int],
}


def _converted(reply: Any, shape: type[_Checked], what: str) -> _Checked:
    try:
        return converted(reply, shape)
    except msgspec.ValidationError as error:
        raise adapter_error(f"the adapter's {what} is malformed: {str(error)[:300]}") from None


def checked_description(reply: Any) -> Abilities:
    return _converted(reply, Abilities, "description")


def checked_question(reply: Any, players: Collection[Id]) -> Question:
    question: Any = _converted(without_nulls(reply, 1), _Question, "question")
    if question["by"] not in players:
        raise adapter_error(f"the adapter's question is put to {shown(question['by'])}, who is no player")
    if "default" in question:
        question["default"] = _converted(question["default"], _DEFAULTS[question["kind"]], "default answer")
    option = int if question["kind"] in ("modes", "number", "die") else str
    if not all(type(each) is option for each in question.get("options", ())):
        raise adapter_error(f"the options of the adapter's {question['kind']} question are of the wrong type")
    if "abilities" in question and len(question["abilities"]) != len(question.get("options", ())):
        raise adapter_error("the adapter's question needs one number in `abilities` for each of its options")
    checked: Question = question
    return checked


def checked_observation(
    reply: Any, players: Collection[Id], previous: Observation | None, asking: bool = False
) -> Observation:
    before = previous["objects"] if previous else []
    given = reply.get("objects") if isinstance(reply, dict) else None
    if isinstance(given, list) and before:
        # Most passes change no object. What is as it was needs no checking, and transcripts can share it.
        observation = _converted(reply | {"objects": []}, Observation, "observation")
        objects = before if given == before else _converted_anew(reply, before)
    else:
        observation = _converted(reply, Observation, "observation")
        objects = observation["objects"]
    observation["objects"] = before if objects is before else _checked_objects(objects, before, players)
    result = observation.get("result", "ongoing")
    steps = (*STEPS, "untap") if asking else STEPS  # a question can come in the untap step (502.3)
    if result == "ongoing" and observation.get("step", "main1") not in steps:
        raise _malformed(f"{shown(observation['step'])} is no step in which a player gets priority")
    named = [
        observation.get("active"),
        observation.get("priority"),
        *(each["id"] for each in observation["players"]),
    ]
    for player in [*named, result["winner"]] if isinstance(result, dict) else named:
        if player is not None and player not in players:
            raise _malformed(f"{shown(player)} is no player's id")
    stack = observation.get("stack", ())
    for entry in stack:
        if entry["kind"] == "spell" and entry.get("source", "") is None:
            del entry["source"]
    if len(stack) > 1 and len({entry["id"] for entry in stack}) < len(stack):
        raise _malformed("two stack entries have one id")
    return observation


def _converted_anew(reply: dict[str, Any], before: list[ObservedObject]) -> list[ObservedObject]:
    """The reply's objects, of which only those that have changed are converted."""
    earlier = {each["id"]: each for each in before}
    try:
        return [
            same if (same := earlier.get(each["id"])) == each else msgspec.convert(each, ObservedObject)  # type: ignore[misc]
            for each in reply["objects"]
        ]
    except (msgspec.ValidationError, KeyError, TypeError):
        return _converted(reply, Observation, "observation")["objects"]  # which says where the fault is


def _checked_objects(
    objects: list[ObservedObject], before: list[ObservedObject], players: Collection[Id]
) -> list[ObservedObject]:
    if len(objects) > _MOST_OBJECTS:
        raise _malformed(f"it is past the limit of {_MOST_OBJECTS:,} objects")
    earlier = {each["id"]: each for each in before}
    checked: dict[Id, ObservedObject] = {}
    for each in objects:
        object_id = each["id"]
        if object_id in checked or object_id in players:
            raise _malformed(f"the id {shown(object_id)} is used twice")
        if (same := earlier.get(object_id)) is not None and (same is each or same == each):
            checked[object_id] = same
        elif each["zone"] in _ZONES:
            for player in (each.get("owner"), each.get("controller")):
                if player is not None and player not in players:
                    raise _malformed(f"{shown(player)}, given for {shown(object_id)}, is no player's id")
            if EVERY_CREATURE_TYPE in each.get("subtypes", ()):
                del each["subtypes"]
            checked[object_id] = each
        elif each["zone"] != "gone":
            raise _malformed(f"{shown(each['zone'])} is no zone; the zones are {', '.join(ZONES)}")
    return before if (kept := list(checked.values())) == before else kept


def _malformed(cause: str) -> Exception:
    return adapter_error(f"the adapter's observation is malformed: {cause}")
