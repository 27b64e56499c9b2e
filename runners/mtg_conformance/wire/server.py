"""A Python adapter, served on the wire protocol."""

import os
import sys
import traceback
from collections.abc import Iterator
from typing import BinaryIO

import msgspec

from mtg_conformance.protocol import Abort, Adapter, Answer, Ask, Question, Unsupported
from mtg_conformance.wire.messages import Message, encode, reply_for

_REQUEST = msgspec.json.Decoder(Message)
_PAYLOADS = {"place": "position", "act": "action"}


def take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keep standard input and output for the wire alone. What an engine prints then goes to the log."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return requests, replies


def respond(adapter: Adapter, request: Message, ask: Ask) -> Message:
    """Make one call, and give the reply less its id. An engine's own exceptions pass."""
    call = request.get("call")
    if call in _PAYLOADS and not isinstance(request.get(_PAYLOADS[call]), dict):
        return {"error": f"`{call}` needs `{_PAYLOADS[call]}`"}
    try:
        match call:
            case "describe":
                return reply_for(adapter.describe())
            case "place":
                return reply_for(adapter.place(request["position"]))
            case "act":
                return reply_for(adapter.act(request["action"], ask))
            case "close":
                return reply_for(None)
            case _:
                return reply_for(Unsupported(f"there is no call {call!r}"))
    except Unsupported as unsupported:
        return reply_for(unsupported)
    except Abort:
        return {"aborted": True}


class Server:
    def __init__(self, adapter: Adapter, requests: BinaryIO, replies: BinaryIO) -> None:
        self._adapter = adapter
        self._replies = replies
        self._messages = self._read(requests)
        self._request: object = None

    def serve(self) -> None:
        """Reply to requests until `close` or the end of input, then close the adapter."""
        try:
            for request in self._messages:
                self._request = request.get("id")
                try:
                    self._send(respond(self._adapter, request, self._ask))
                except Exception as error:
                    traceback.print_exc()
                    self._send(reply_for(error))
                if request.get("call") == "close":
                    break
        finally:
            self._adapter.close()

    def _read(self, requests: BinaryIO) -> Iterator[Message]:
        for line in requests:
            try:
                if not line.isspace():
                    yield _REQUEST.decode(line)
            except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
                self._write({"id": None, "error": f"the request is not a JSON object: {error}"})

    def _ask(self, question: Question) -> Answer:
        self._send({"question": question})
        message = next(self._messages, {"abort": True})
        if message.get("abort"):
            raise Abort
        if "answer" not in message:
            raise ValueError("a question was followed by neither `answer` nor `abort`")
        answer: Answer = message["answer"]
        return answer

    def _send(self, reply: Message) -> None:
        self._write({"id": self._request, **reply})

    def _write(self, message: Message) -> None:
        self._replies.write(encode(message))
        self._replies.flush()
