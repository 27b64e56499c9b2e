"""Saving one game's exchange with an adapter, and sending it again."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.reading import decode
from mtg_conformance.files.writing import write_atomically
from mtg_conformance.protocol import (
    PROTOCOL_VERSION,
    Abort,
    Action,
    Adapter,
    Answer,
    Ask,
    Description,
    Observation,
    Position,
    Question,
    Refused,
)
from mtg_conformance.wire.messages import Message, encode, reply_for
from mtg_conformance.wire.server import respond

FORMAT = 1

Outcome = TypeVar("Outcome")

_GROWING = ("result.editions", "result.features", "result.keywords")  # of a description
_MAX_FILE_BYTES = 100_000_000
_EXPECTED = "Give a file that `run --record` wrote"


class Recorder:
    """Wraps any adapter, and keeps the wire's messages for the game that it last placed."""

    def __init__(self, adapter: Adapter) -> None:
        self._adapter = adapter
        self._handshake: list[Message] = []
        self._game: list[Message] = []
        self._request = 1

    def describe(self) -> Description:
        description = self._adapter.describe()
        # Its cards would be most of each recording.
        self._handshake = [
            {"runner": {"id": 1, "call": "describe", "protocol": PROTOCOL_VERSION}},
            {"adapter": {"id": 1, "result": {k: it for k, it in description.items() if k != "cards"}}},
        ]
        return description

    def place(self, position: Position) -> Observation:
        self._game, self._request = [], 1
        return self._record({"call": "place", "position": position}, lambda: self._adapter.place(position))

    def act(self, action: Action, ask: Ask) -> Observation | Refused:
        def recorded(question: Question) -> Answer:
            self._note("adapter", {"question": question})
            try:
                answer = ask(question)
            except Exception:
                self._note("runner", {"abort": True})
                raise
            self._note("runner", {"answer": answer})
            return answer

        return self._record({"call": "act", "action": action}, lambda: self._adapter.act(action, recorded))

    def close(self) -> None:
        self._adapter.close()

    def save(self, path: Path) -> bool:
        """Write the last game and forget it. Returns False, and writes nothing, if there was none."""
        game, self._game = self._game, []
        if game:
            lines = [{"format": FORMAT}, *self._handshake, *game]
            write_atomically(path, b"".join(map(encode, lines)))
        return bool(game)

    def _record(self, request: Message, call: Callable[[], Outcome]) -> Outcome:
        self._request += 1
        self._note("runner", request)
        try:
            outcome = call()
        except Exception as error:
            aborted = "abort" in self._game[-1].get("runner", ())
            self._note("adapter", {"aborted": True} if aborted else reply_for(error))
            raise
        self._note("adapter", reply_for(outcome))
        return outcome

    def _note(self, speaker: str, message: Message) -> None:
        self._game.append({speaker: {"id": self._request, **message}})


@dataclass
class Call:
    """A request and what followed it, the two sides in turn. A line is a line of the file."""

    line: int
    sent: list[Message] = field(default_factory=list)  # the request, then the answers
    received: list[Message] = field(default_factory=list)  # the questions, then the reply


def read_exchange(path: Path) -> list[Call]:
    if path.stat().st_size > _MAX_FILE_BYTES:
        raise InvalidInput(Problem(f"the file is over the limit of {_MAX_FILE_BYTES:,} bytes", path))
    calls: list[Call] = []
    for number, text in enumerate(decode(path.read_bytes()).split("\n"), 1):
        try:
            line = msgspec.json.decode(text.strip() or "{}", type=_Line)
        except (msgspec.DecodeError, RecursionError) as error:
            raise InvalidInput(Problem(f"{error}. {_EXPECTED}", path, number)) from None
        if line.format > FORMAT:
            raise InvalidInput(Problem(f"format {line.format} needs a newer mtg-conformance", path, number))
        if line.runner and "call" in line.runner:
            calls.append(Call(number))
        if calls:
            calls[-1].sent += [line.runner] if line.runner else []
            calls[-1].received += [line.adapter] if line.adapter else []
    if not calls:
        raise InvalidInput(Problem(f"there are no requests in this file. {_EXPECTED}", path))
    return calls


class _Line(msgspec.Struct):
    format: int = FORMAT
    runner: Message | None = None
    adapter: Message | None = None


class Replayed(NamedTuple):
    differences: list[str]  # where the adapter now says something else
    dropped: bool  # it dropped a game that went on in the record, so no further action may be sent


def replay(adapter: Adapter, call: Call) -> Replayed:
    """Make a recorded call again."""
    answers = iter(call.sent[1:])
    received: list[Message] = []

    def ask(question: Question) -> Answer:
        received.append({"question": question})
        answer: Answer | None = next(answers, {}).get("answer")
        if answer is None:
            raise Abort
        return answer

    received.append(respond(adapter, call.sent[0], ask))
    recorded = [{key: value for key, value in each.items() if key != "id"} for each in call.received]
    for old, new in zip(recorded, msgspec.json.decode(msgspec.json.encode(received)), strict=False):
        if differences := list(_differences(old, new, "")):
            return Replayed(differences, bool(received[-1].keys() & {"unsupported", "aborted"}))
    return Replayed([], False)


def _differences(old: object, new: object, path: str) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        # A record may have gained fields since. Counters and shares have no fields, but entries.
        is_record = not old.keys().isdisjoint(("id", "kind", "players", "protocol"))
        for key in old if is_record else old | new:
            yield from _differences(old.get(key, ...), new.get(key, ...), f"{path}.{key}".lstrip("."))
    elif path in _GROWING and isinstance(old, list) and isinstance(new, list):
        yield from (f"{path}: had {_shown(each)}, and has it no more" for each in old if each not in new)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (was, now) in enumerate(zip(old, new, strict=True)):
            name = was.get("id", index) if isinstance(was, dict) else index
            yield from _differences(was, now, f"{path}[{name}]")
    elif old != new:
        yield f"{path}: was {_shown(old)}, is {_shown(new)}"


def _shown(value: object) -> str:
    text = "absent" if value is ... else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 100 else f"{text[:100]}..."
