"""What the fast JSON parsers let through, in files too large for `parsing`: deep nesting, repeated keys."""

import json
import re
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Raw

from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.reading.hints import duplicate_key

MOST_LEVELS = 100

_CHUNK = 1 << 16
_ESCAPE = re.compile(rb'\\[\\"]')
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # as signed bytes, one level in or out
_NO_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_DECODED_AT_ONCE = 1 << 20  # bytes; the data takes many times the memory of its text
_TOKEN = re.compile(rb'("(?:[^"\\]++|\\.)*+")(\s*:)?|[{}]')


class _Key:
    """Equal to no other, so that a mapping keeps every entry."""

    def __init__(self, _: type, text: str) -> None:
        self.text = text


_PARTS: msgspec.json.Decoder[dict[_Key, Raw] | list[Raw]] = msgspec.json.Decoder(
    dict[_Key, Raw] | list[Raw], dec_hook=_Key
)
_WHOLE = msgspec.json.Decoder(float_hook=Raw)


class _Nesting(NamedTuple):
    depth: int = 0
    deepest: int = 0
    in_string: bool = False
    escaping: bool = False

    def after(self, text: bytes) -> "_Nesting":
        text = _ESCAPE.sub(b"", b"\\" * self.escaping + text)
        parts = text.translate(_STEPS, _NO_STRUCTURE).replace(b'""', b"").split(b'"')
        steps = memoryview(b"".join(parts[self.in_string :: 2])).cast("b")
        depths = list(accumulate(steps, initial=self.depth))
        return _Nesting(depths[-1], max(depths), self.in_string ^ (len(parts) % 2 == 0), text.endswith(b"\\"))


def check_nesting(data: bytes, path: Path, mend: str) -> None:
    """Call this before a parser, whose own limit differs from one Python to the next."""
    nesting = _Nesting()
    for start in range(0, len(data), _CHUNK):
        chunk = data[start : start + _CHUNK]
        before, nesting = nesting, nesting.after(chunk)
        if nesting.deepest > MOST_LEVELS:
            lines = accumulate(BytesIO(chunk), _Nesting.after, initial=before)
            count = next(number for number, each in enumerate(lines) if each.deepest > MOST_LEVELS)
            message = f"the JSON is nested too deeply: the limit is {MOST_LEVELS} levels. {mend}"
            raise InvalidInput(Problem(message, path, line_at(data, start) + count - 1))


def check_keys(value: bytes | Raw, data: bytes, path: Path) -> None:
    """`value` is sound JSON within `data`. It is searched only where a quick look leaves a doubt."""
    try:
        if len(value) <= _DECODED_AT_ONCE:
            parts, sound = [], _loses_no_key(bytes(value))
        elif isinstance(content := _PARTS.decode(value), list):
            parts, sound = content, True
        else:
            parts, sound = list(content.values()), len({key.text for key in content}) == len(content)
    except msgspec.DecodeError:  # such as NaN, which Python's own parser takes
        parts, sound = [], False
    if not sound:
        _search(value, data, path)
    for part in parts:
        check_keys(part, data, path)


def _loses_no_key(text: bytes) -> bool:
    """Written out again, nothing grows, and an entry that was overwritten takes its colon with it."""
    again = msgspec.json.encode(_WHOLE.decode(text))
    return len(again) == len(text) or (again.count(b":") == text.count(b":") and b"\\u003" not in text)


def _search(value: bytes | Raw, data: bytes, path: Path) -> None:
    mappings: list[dict[str, int]] = []
    for token in _TOKEN.finditer(memoryview(value)):
        if token[2]:
            key = json.loads(token[1])
            if (first := mappings[-1].setdefault(key, token.start())) != token.start():
                start = data.find(value)
                message = duplicate_key(key, line_at(data, start + first))
                raise InvalidInput(Problem(message, path, line_at(data, start + token.start())))
        elif token[0] == b"{":
            mappings.append({})
        elif token[0] == b"}":
            mappings.pop()


def line_at(data: bytes, offset: int) -> int:
    return data.count(b"\n", 0, offset) + 1
