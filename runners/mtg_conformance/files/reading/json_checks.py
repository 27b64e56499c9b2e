"""What the fast JSON parsers let through, in files too large for `parsing`: deep nesting, repeated keys."""

import json
import re
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw

from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.reading.hints import duplicate_key

MOST_LEVELS = 100

_CHUNK = 1 << 16
_ESCAPE = re.compile(rb'\\[\\"]')
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # as signed bytes, one level in or out
_NO_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_DECODED_AT_ONCE = 1 << 20  # bytes; the data takes many times the memory of its text
_TOKEN = re.compile(rb'("(?:[^"\\]++|\\.)*+")(\s*:)?|[{}]')


class _Key:
    """Equal to no other, so that a mapping keeps every entry."""


_ENTRIES = msgspec.json.Decoder(dict[_Key, Raw], dec_hook=lambda *_: _Key())
_PARTS: msgspec.json.Decoder[dict[str, Raw] | list[Raw]] = msgspec.json.Decoder(dict[str, Raw] | list[Raw])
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
    """Every mapping in `value`, which is sound JSON within `data`."""
    try:
        if len(value) <= _DECODED_AT_ONCE:
            _check_decoded_keys(value, _WHOLE.decode(value), data, path)
            return
        content = _PARTS.decode(value)
    except msgspec.DecodeError:  # such as NaN, which Python's own parser takes
        _search(value, data, path)
        return
    if isinstance(content, dict):
        _check_decoded_keys(value, content, data, path)
    for part in content.values() if isinstance(content, dict) else content:
        check_keys(part, data, path)


def _check_decoded_keys(value: bytes | Raw, decoded: Any, data: bytes, path: Path) -> None:
    """Only the mappings that were decoded, and not those left `Raw`. A large value is a mapping."""
    if len(value) > _DECODED_AT_ONCE:
        sound = len(_ENTRIES.decode(value)) == len(decoded)
    else:
        # Written out again, nothing grows, and an entry that was overwritten takes its colon with it.
        again = msgspec.json.encode(decoded)
        sound = len(again) == len(value) or (
            again.count(b":") == (text := bytes(value)).count(b":") and b"\\u003" not in text
        )
    if not sound:
        _search(value, data, path)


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
