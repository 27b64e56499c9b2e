"""An engine that calls both steps of combat damage `combat_damage`, as the rules themselves do (510.4)."""

from contextlib import suppress
from itertools import pairwise
from typing import Any

from mtg_conformance.playing.placement import copy_to_send
from mtg_conformance.playing.replies import checked_observation
from mtg_conformance.playing.transcript import Transcript
from mtg_conformance.protocol import (
    Abort,
    Action,
    Adapter,
    Answer,
    Ask,
    Id,
    Observation,
    Position,
    Question,
    Refused,
    Unsupported,
)

_STRIKING_FIRST = frozenset({"first strike", "double strike"})
_MOST_PASSES = 100


class NamingDamageSteps:
    """The engine, with the first of the two steps called `first_strike_damage`."""

    def __init__(self, engine: Adapter) -> None:
        self.describe, self.close = engine.describe, engine.close
        self._engine = engine
        self.is_in_first = False
        self._passed: set[Id] = set()

    def place(self, position: Position) -> Observation:
        self._position = position
        self._players = [each["id"] for each in position["players"]]
        self.seen = checked_observation(self._engine.place(position), self._players, None)
        return self.seen

    def act(self, action: Action, ask: Ask) -> Observation | Refused:
        if isinstance(reply := self._engine.act(action, ask), Refused):
            return reply
        before, self.seen = self.seen, checked_observation(reply, self._players, self.seen)
        is_idle = action["kind"] == "pass" and not before.get("stack")
        self._passed = self._passed | {action["player"]} if is_idle else set()
        playing = {each["id"] for each in before["players"] if not each.get("lost")}
        if _begins_first_strike(before, self.seen, self._position):
            self.is_in_first, self._passed = True, set()
        elif self._passed >= playing or self.seen.get("step") != "combat_damage":
            self.is_in_first = False
        return self.seen | {"step": "first_strike_damage"} if self.is_in_first else self.seen


def has_one_name(engine: Adapter, transcript: Transcript) -> bool:
    """Whether the game came to `combat_damage` with a first striker, and a second such step would follow.

    To find out, it is played again so far, and then on. An engine with only one step is judged as it is.
    """
    calls = [each for played in transcript.steps for each in played.exchanges if each.observation]
    pairs = enumerate(pairwise(each.observation or {"players": [], "objects": []} for each in calls), 2)
    length = next((count for count, pair in pairs if _begins_first_strike(*pair, transcript.position)), 0)
    if not length:
        return False
    naming, assigns = NamingDamageSteps(engine), []

    def answer_somehow(question: Question) -> Answer:
        if question["kind"] == "assign":
            assigns.append(question)
        if assigns or question.get("refused"):
            raise Abort
        options: Any = question.get("options", [])
        some = options if question["kind"] == "order" else options[: question.get("min", 1)]
        return question.get("default", question["kind"] != "may" and some)

    with suppress(Abort, Unsupported):
        naming.place(copy_to_send(transcript.position))
        for call in calls[:length]:
            naming.act(call.action.copy(), _as_before([each.answer for each in call.asked]))
        for _ in range(_MOST_PASSES):
            if not naming.is_in_first or (holder := naming.seen.get("priority")) is None:
                return not naming.is_in_first and naming.seen.get("step") == "combat_damage"
            naming.act({"kind": "pass", "player": holder}, answer_somehow)
    return bool(assigns)


def _as_before(answers: list[Answer | None]) -> Ask:
    def ask(_: Question) -> Answer:
        if not answers or (answer := answers.pop(0)) is None:
            raise Abort
        return answer

    return ask


def _begins_first_strike(before: Observation, after: Observation, position: Position) -> bool:
    if after.get("step") != "combat_damage" or before.get("step") in ("first_strike_damage", "combat_damage"):
        return False
    printed = {
        each["id"]: face["keywords"] for each in position["objects"] for face in each["card"]["faces"][:1]
    }
    return any(
        not _STRIKING_FIRST.isdisjoint(each.get("keywords", printed.get(each["id"], ())))
        for each in (*before["objects"], *after["objects"])
        if each["zone"] == "battlefield" and (each.get("attacking", True) or each.get("blocking"))
    )
