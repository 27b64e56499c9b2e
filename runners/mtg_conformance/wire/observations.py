"""Reading observations off the wire. Most of one is as it was before, and is not decoded again."""

import os

import msgspec
from msgspec import Raw
from msgspec.json import Decoder

from mtg_conformance.decoded import note_decoded
from mtg_conformance.protocol import Observation, ObservedObject

_REMEMBERED_BYTES = 1_000_000
# It stands in for the objects that are cut out of a line. No adapter can know it, so none can send it.
_MARK = [ObservedObject(id=os.urandom(8).hex(), zone="")]
_MARK_TEXT = msgspec.json.encode(_MARK)


class _Usual(msgspec.Struct):
    """A reply that is an observation and nothing else."""

    id: int
    result: Observation
    question: None = None
    refused: None = None
    unsupported: None = None
    missing: None = None
    error: None = None
    aborted: bool | None = None


class _Objects(msgspec.Struct):
    objects: Raw


class _Outline(msgspec.Struct):
    result: _Objects
    question: None = None  # so that a question is given up at once


_USUAL = Decoder(_Usual)
_OUTLINE = Decoder(_Outline)
_ENTRIES = Decoder(list[Raw])
_OBJECT = Decoder(ObservedObject)


class ObservationReader:
    """A short cut for the usual reply. Any other, and any fault, is left to `read_reply`."""

    def __init__(self) -> None:
        self._text = b"[]"
        self._objects: list[ObservedObject] = []
        self._by_text: dict[bytes, ObservedObject] = {}
        self._room = _REMEMBERED_BYTES

    def read(self, line: bytes | bytearray, request: int) -> Observation | None:
        # Where the objects start is a guess, which was right if the mark turns up in their place.
        start = line.find(b"[", line.find(b'"objects"'))
        try:
            if not line.startswith(self._text, start):
                self._read_objects(bytes(_OUTLINE.decode(line).result.objects))
                if not line.startswith(self._text, start):
                    return None
            reply = _USUAL.decode(line[:start] + _MARK_TEXT + line[start + len(self._text) :])
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            return None
        if reply.id != request or reply.aborted or reply.result["objects"] != _MARK:
            return None
        reply.result["objects"] = self._objects
        note_decoded(self._objects)
        return reply.result

    def _read_objects(self, text: bytes) -> None:
        if self._room < 0:
            self._by_text, self._room = {}, _REMEMBERED_BYTES
        known = self._by_text.get
        objects = [known(entry) or self._read_object(entry) for entry in map(bytes, _ENTRIES.decode(text))]
        self._text, self._objects = text, objects

    def _read_object(self, text: bytes) -> ObservedObject:
        self._room -= len(text)
        observed = self._by_text[text] = _OBJECT.decode(text)
        return observed
