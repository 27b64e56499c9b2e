"""Telling an engine's author that their engine follows the rules of another time."""

from collections import Counter
from contextlib import closing
from typing import Any

from mtg_conformance.cases import Case
from mtg_conformance.engines import Engine
from mtg_conformance.errors import CannotStart
from mtg_conformance.judging import Result, judge
from mtg_conformance.playing import Transcript, play
from mtg_conformance.protocol import Id, Observation
from mtg_conformance.terms import EDITIONS

_GAME_FIELDS = ("turn", "step", "active", "priority", "result")
_PLAYER_FIELDS = ("life", "poison", "mana", "lost", "drew", "speed")
_PERMANENT_FIELDS = (
    *("owner", "controller", "power", "toughness", "damage", "counters", "tapped", "attached_to"),
    *("attacking", "blocking", "supertypes", "types", "subtypes", "colors", "keywords"),
    *("protector", "face_up", "phased_out"),
)


def edition_hint(case: Case, transcript: Transcript, failure: Result) -> str | None:
    """Names the other editions under which the oracle does all that the engine was seen to do."""
    try:
        oracle = Engine().open()
    except CannotStart:
        return None  # a hint is not worth the run of another engine
    with closing(oracle):

        def under(edition: str) -> tuple[Result, bool]:
            model = play(case, oracle, edition)
            result = judge(case, model)
            return result, _same_failure(failure, result) and _same_play(transcript, model)

        result, same = under(transcript.edition)
        if same or result.verdict not in ("pass", "fail"):
            return None
        alike = [edition for edition in EDITIONS if edition != transcript.edition and under(edition)[1]]
    return _worded(alike, transcript.edition) if alike else None


def _worded(alike: list[str], played: str) -> str:
    earlier = [edition for edition in alike if edition < played]
    later = [edition for edition in alike if edition > played]
    claims = [f"worked until {earlier[-1]}"] if earlier else []
    if later:
        unbroken = later == list(EDITIONS[-len(later) :])
        claims.append(f"have worked since {later[0]}" if unbroken else f"worked later, in {later[0]}")
    return f"this is how the rules {' and '.join(claims)} (the oracle does the same under {', '.join(alike)})"


def _same_failure(one: Result, other: Result) -> bool:
    fields = ("verdict", "reason", "step", "path")
    # An engine words a refusal in its own way.
    values = () if one.reason == "refused-legal" else ("expected", "actual")
    return all(getattr(one, field) == getattr(other, field) for field in (*fields, *values))


def _same_play(seen: Transcript, model: Transcript) -> bool:
    """Whether the games stand alike after every step, in all that the engine reports."""
    if _ending(seen) != _ending(model):
        return False
    for ours, theirs in zip(_observations(seen), _observations(model), strict=True):
        if ours is None or theirs is None:
            if ours is not theirs:
                return False
        elif (view := _View(seen, ours)).of(ours) != view.of(theirs):
            return False
    return True


def _ending(transcript: Transcript) -> object:
    stop = transcript.stop
    return len(transcript.steps), stop and (stop.verdict, stop.reason, stop.keys)


def _observations(transcript: Transcript) -> list[Observation | None]:
    """The game after each step; for a step that was cut short, as it was last seen in that step."""
    return [
        step.observation
        or next((each.observation for each in step.exchanges[::-1] if each.observation), None)
        for step in transcript.steps
    ]


class _View:
    """An observation cut down to what one engine reports, and rid of what engines are free to differ in:
    the ids of what is made in play, and which lands paid."""

    def __init__(self, transcript: Transcript, reported: Observation) -> None:
        self._keywords = transcript.keywords
        self._reported = reported
        objects = transcript.position["objects"]
        self._placed = {each["id"] for each in (*transcript.position["players"], *objects)}
        self._lands = {
            each["id"] for each in objects if any("Land" in face["types"] for face in each["card"]["faces"])
        }
        permanents = [each for each in reported["objects"] if each["zone"] == "battlefield"]
        self._fields = [field for field in _PERMANENT_FIELDS if any(field in each for each in permanents)]

    def of(self, observation: Any) -> object:
        fields = [field for field in _PLAYER_FIELDS if any(field in p for p in self._reported["players"])]
        if self._reported.get("result", "ongoing") != "ongoing":
            return observation.get("result"), {p["id"]: p.get("life") for p in observation["players"]}
        names = {each["id"]: each.get("name") for each in observation["objects"]}
        return (
            [observation.get(field) for field in _GAME_FIELDS if field in self._reported],
            {p["id"]: [self._plain(field, p.get(field)) for field in fields] for p in observation["players"]},
            Counter(self._object(each, names) for each in observation["objects"] if each["zone"] != "stack"),
            "tapped" in self._fields
            and sum(bool(each.get("tapped")) for each in observation["objects"] if each["id"] in self._lands),
            "stack" in self._reported
            and [(entry["kind"], self._placed_id(entry.get("source"))) for entry in observation["stack"]],
        )

    def _placed_id(self, id: Id | None) -> Id | None:
        return id if id in self._placed else None

    def _object(self, observed: Any, names: dict[Id, str | None]) -> object:
        def identity(id: Id) -> str | None:
            return self._placed_id(id) or names.get(id)

        state = {}
        if observed["zone"] == "battlefield":
            state = {field: self._plain(field, observed.get(field)) for field in self._fields}
        if state.get("attached_to"):
            state["attached_to"] = identity(observed["attached_to"])
        if observed["id"] in self._lands:
            state.pop("tapped", None)
        return identity(observed["id"]), observed["zone"], tuple(state.items())

    def _plain(self, field: str, value: Any) -> object:
        """Hashable, in no order, and the same for nothing as for none."""
        if field == "keywords" and value and self._keywords is not None:
            value = [keyword for keyword in value if keyword in self._keywords]
        if isinstance(value, dict):
            value = [item for item in value.items() if item[1]]
        return (
            tuple(sorted(value)) if isinstance(value, list) or (field == "mana" and value) else value
        ) or None
