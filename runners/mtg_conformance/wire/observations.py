"""Reading observations off the wire. Most of one is as it was in the last, and is not decoded again."""

from typing import Any

import msgspec
from msgspec import Raw
from msgspec.json import Decoder

from mtg_conformance.protocol import Observation, ObservedObject
from mtg_conformance.wire.messages import Reply, read_payload

_FIELDS = Decoder(dict[str, Raw])
_ENTRIES = Decoder(list[Raw])
_OBJECT = Decoder(ObservedObject)
_OBSERVATION = Decoder(Observation)
_NONE = Raw(b"[]")


class ObservationReader:
    def __init__(self) -> None:
        self._text = _NONE
        self._objects: list[ObservedObject] = []
        self._by_text: dict[bytes, ObservedObject] = {}

    def read(self, reply: Reply) -> Observation:
        """Raises AdapterFault."""
        try:
            fields: Any = _FIELDS.decode(reply.value)
            observation = _OBSERVATION.decode(msgspec.json.encode(fields | {"objects": _NONE}))
            observation["objects"] = self._read_objects(fields["objects"])
        except (msgspec.DecodeError, KeyError, UnicodeError, RecursionError):
            return read_payload(reply, _OBSERVATION)  # which says what is wrong, and where
        return observation

    def _read_objects(self, text: Raw) -> list[ObservedObject]:
        if text != self._text:
            entries, known = list(map(bytes, _ENTRIES.decode(text))), self._by_text
            self._objects = [known.get(entry) or _OBJECT.decode(entry) for entry in entries]
            self._text, self._by_text = text.copy(), dict(zip(entries, self._objects, strict=True))
        return self._objects
