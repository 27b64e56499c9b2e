"""The lines of the wire protocol, as schema/protocol.schema.json describes them."""

from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Raw

from mtg_conformance.files.text import printable
from mtg_conformance.protocol import Refused, Unsupported
from mtg_conformance.wire.faults import AdapterFault, excerpt
from mtg_conformance.wire.nulls import without_nulls

Message = dict[str, Any]
Payload = TypeVar("Payload")

REPLY_KINDS = ("result", "refused", "unsupported", "error", "question", "aborted")

_ENCODER = msgspec.json.Encoder()
_ABSENT = Raw()
_NULL = Raw(b"null")
_SEE_SCHEMA = "See schema/protocol.schema.json"


class _Envelope(msgspec.Struct):
    id: Any = None
    result: Raw = _ABSENT
    question: Raw = _ABSENT
    refused: str | None = None
    unsupported: str | None = None
    missing: str | None = None
    error: str | None = None
    aborted: bool | None = None


class Reply(NamedTuple):
    kind: str
    value: Any  # a result or a question is still JSON, for `read_payload`
    missing: str | None = None


_ENVELOPE = msgspec.json.Decoder(_Envelope)


def encode(message: Message) -> bytes:
    return _ENCODER.encode(message) + b"\n"


def reply_for(outcome: object) -> Message:
    """The reply, less its id, that stands for what a call returned or raised."""
    if isinstance(outcome, Refused):
        return {"refused": outcome.reason}
    if isinstance(outcome, Unsupported):
        return {"unsupported": outcome.reason} | ({"missing": outcome.missing} if outcome.missing else {})
    if isinstance(outcome, Exception):
        return {"error": f"{type(outcome).__name__}: {outcome}"}
    return {"result": outcome}


def read_reply(line: bytes | bytearray, request: int) -> Reply:
    """Read one line as the reply to a request. Raises AdapterFault, whatever is wrong with it."""
    try:
        envelope = _ENVELOPE.decode(line.removeprefix(b"\xef\xbb\xbf"))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise _unreadable(line, error) from None
    if type(envelope.id) not in (int, float) or envelope.id != request:
        found = "no request number" if envelope.id is None else "the wrong request number"
        mend = "Copy each request's `id` into its reply, reply once, and write logs to standard error"
        raise AdapterFault(f"the reply to request {request} has {found}: {excerpt(line)}", mend)
    # Some serialisers write every key of the envelope, with null for those that are not meant.
    kinds = [kind for kind in REPLY_KINDS if getattr(envelope, kind) not in (None, False, _ABSENT, _NULL)]
    if not kinds and envelope.result == _NULL:
        kinds = ["result"]
    if len(kinds) != 1:
        mend = f"A reply has `id` and exactly one of {', '.join(f'`{kind}`' for kind in REPLY_KINDS)}"
        raise AdapterFault(f"the reply {excerpt(line)} says {' and '.join(kinds) or 'nothing'}", mend)
    return Reply(kinds[0], getattr(envelope, kinds[0]), envelope.missing)


def read_payload(reply: Reply, decoder: msgspec.json.Decoder[Payload]) -> Payload:
    try:
        try:
            return decoder.decode(reply.value)
        except msgspec.ValidationError:
            return decoder.decode(_ENCODER.encode(without_nulls(msgspec.json.decode(reply.value))))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise AdapterFault(f"the reply's `{reply.kind}` is malformed: {_short(error)}", _SEE_SCHEMA) from None


def _unreadable(line: bytes | bytearray, error: Exception) -> AdapterFault:
    if line.strip() == b"{":
        return AdapterFault("a reply is spread over several lines", "Write each reply as one line of JSON")
    if "utf-8" in str(error).lower():
        return AdapterFault(f"the reply {excerpt(line)} is not UTF-8", "Set standard output to UTF-8")
    if line.lstrip().startswith(b"{"):
        return AdapterFault(f"the reply {excerpt(line)} is malformed: {_short(error)}", _SEE_SCHEMA)
    mend = "Standard output is for replies alone: write logs to standard error"
    return AdapterFault(f"the adapter wrote a line that is not a JSON object: {excerpt(line)}", mend)


def _short(error: Exception) -> str:
    """The decoder's complaint, which quotes a bad value whole and ends with its path."""
    text = printable(str(error))
    return text if len(text) <= 200 else f"{text[:100]}...{text[-100:]}"
