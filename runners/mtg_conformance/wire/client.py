"""An adapter in another process, driven like one in this process."""

import shlex
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

from msgspec.json import Decoder

from mtg_conformance.errors import CannotStart
from mtg_conformance.protocol import (
    PROTOCOL_VERSION,
    Action,
    Ask,
    Description,
    Observation,
    Position,
    Question,
    Refused,
    Unsupported,
)
from mtg_conformance.wire.faults import AdapterFault
from mtg_conformance.wire.messages import Message, Reply, encode, read_payload, read_reply
from mtg_conformance.wire.process import AdapterProcess

MAX_QUESTIONS = 10_000  # in one action

_LEAST_SECONDS_TO_START = 5
_SECONDS_TO_CLOSE = 2
_LONGEST_REASON = 2000
_DESCRIPTION = Decoder(Description)
_OBSERVATION = Decoder(Observation)
_MAPPING = Decoder(dict[str, Any])


class WireAdapter:
    """Starts the command and shakes hands, or raises CannotStart.

    A fault ends the process and raises AdapterFault. The next `place` starts a new process.
    """

    def __init__(
        self, command: list[str], timeout: float, *, on_log: Callable[[bytes], object] | None = None
    ) -> None:
        self._command = command
        self._timeout = timeout
        self._on_log = on_log
        self._process: AdapterProcess | None = None
        self._request = 0
        self._busy = False
        self._description = self._start()

    def describe(self) -> Description:
        return self._description

    def place(self, position: Position) -> Observation:
        if self._busy:
            self._stop()
        if self._process is None:
            self._start()
        try:
            return self._observation(self._call("place", position=position))
        except AdapterFault as fault:
            fault.log = self._stop()
            raise

    def act(self, action: Action, ask: Ask) -> Observation | Refused:
        try:
            reply = self._answer_questions(self._call("act", action=action), ask)
            if reply.kind == "refused":
                return Refused(reply.value[:_LONGEST_REASON])
            return self._observation(reply)
        except AdapterFault as fault:
            fault.log = self._stop()
            raise

    def close(self) -> None:
        grace = 0
        try:
            if self._process and not self._busy:
                self._process.note_descendants()
                with suppress(AdapterFault):
                    self._call("close", min(self._timeout, _SECONDS_TO_CLOSE))
                    grace = _SECONDS_TO_CLOSE
        finally:
            self._stop(grace)

    def _start(self) -> Description:
        name = shlex.join(self._command)
        if not self._command:
            raise CannotStart("the adapter's command is empty")
        try:
            self._process = AdapterProcess(self._command, self._on_log)
        except OSError as error:
            raise CannotStart(f"cannot start `{name}`: {error.strerror}") from None
        self._request = 0
        try:
            return self._shake_hands()
        except AdapterFault as fault:
            fault.log = self._stop()
            raise CannotStart(f"cannot start `{name}`: {fault}") from fault
        except BaseException:
            self._stop()
            raise

    def _shake_hands(self) -> Description:
        timeout = max(self._timeout, _LEAST_SECONDS_TO_START)
        try:
            reply = self._result(self._call("describe", timeout, protocol=PROTOCOL_VERSION))
        except Unsupported as unsupported:
            raise AdapterFault(f"the adapter declined `describe`: {unsupported.reason}") from None
        version = read_payload(reply, _MAPPING).get("protocol", PROTOCOL_VERSION)
        if version != PROTOCOL_VERSION:
            cause = f"the adapter speaks protocol {version!r:.20} and this runner speaks {PROTOCOL_VERSION}"
            raise AdapterFault(cause, "Give `protocol` as that number, or use a release that fits")
        return read_payload(reply, _DESCRIPTION)

    def _answer_questions(self, reply: Reply, ask: Ask) -> Reply:
        for _ in range(MAX_QUESTIONS):
            if reply.kind != "question":
                return reply
            question = cast(Question, read_payload(reply, _MAPPING))
            try:
                answer = ask(question)
            except Exception:
                if self._send({"id": self._request, "abort": True}).kind in ("question", "error"):
                    mend = 'Drop the action and reply {"id": ..., "aborted": true}'
                    raise AdapterFault("the adapter did not heed `abort`", mend) from None
                raise
            reply = self._send({"id": self._request, "answer": answer})
        raise AdapterFault(f"the adapter asked {MAX_QUESTIONS:,} questions in one action")

    def _call(self, call: str, timeout: float | None = None, **payload: object) -> Reply:
        self._request += 1
        return self._send({"id": self._request, "call": call, **payload}, timeout)

    def _send(self, message: Message, timeout: float | None = None) -> Reply:
        if self._process is None:
            raise AdapterFault("the adapter's process has ended")
        line = encode(message)
        self._busy = True
        reply = read_reply(self._process.exchange(line, timeout or self._timeout), self._request)
        self._busy = reply.kind == "question"
        return reply

    def _observation(self, reply: Reply) -> Observation:
        return read_payload(self._result(reply), _OBSERVATION)

    def _result(self, reply: Reply) -> Reply:
        if reply.kind == "result":
            return reply
        if reply.kind == "unsupported":
            raise Unsupported(reply.value[:_LONGEST_REASON], reply.missing)
        if reply.kind == "error":
            raise AdapterFault(f"the adapter reported an error: {reply.value[:_LONGEST_REASON]}")
        mend = "Only `act` may be refused or ask a question, and only `abort` is answered with `aborted`"
        raise AdapterFault(f"request {self._request} got the reply `{reply.kind}`", mend)

    def _stop(self, grace: float = 0) -> str:
        process, self._process, self._busy = self._process, None, False
        return process.stop(grace) if process else ""
