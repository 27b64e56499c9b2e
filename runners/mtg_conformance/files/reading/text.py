"""From a file's bytes to its text, whatever saved it."""

import codecs
import json
from collections.abc import Iterator
from pathlib import Path

from mtg_conformance.errors import InvalidInput, Problem

_CHUNK = 1 << 20


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes."""
    try:
        with path.open("rb") as file:
            # Asking for the whole limit at once would allocate it for every small file.
            content = file.read(min(limit + 1, 2**16))
            content += file.read(limit + 1 - len(content)) if len(content) == 2**16 else b""
    except OSError as error:
        raise InvalidInput(Problem(f"cannot be read: {error.strerror or error}", path)) from None
    if len(content) > limit:
        message = f"the file is larger than the limit of {limit:,} bytes; split it into several"
        raise InvalidInput(Problem(message, path))
    return decode(content, path)


def decode(content: bytes, path: Path | None = None) -> str:
    return as_utf8(content, path).decode()


def as_utf8(content: bytes, path: Path | None = None) -> bytes:
    """From UTF-8, UTF-16 or UTF-32, with or without a byte order mark; failing those, from Windows-1252."""
    encoding: str = json.detect_encoding(content)
    if encoding == "utf-8" and content.isascii():
        return content
    # Read as Windows-1252, a file that is partly UTF-8 would have those parts garbled without a word.
    if encoding == "utf-8" and all(map(str.isascii, _pieces(content, encoding, "ignore"))):
        encoding = "cp1252"
    line, recoded = 1, []
    try:
        for piece in _pieces(content, encoding):
            line += piece.count("\n")
            recoded += [] if encoding == "utf-8" else [piece.encode()]
    except UnicodeDecodeError as error:
        line += error.object.count(b"\n", 0, error.start)
        cause = "this is not text in one known encoding, or it stops short; save the file as UTF-8"
        raise InvalidInput(Problem(cause, path, line)) from None
    return content if encoding == "utf-8" else b"".join(recoded)


def _pieces(content: bytes, encoding: str, errors: str = "strict") -> Iterator[str]:
    """As one string, a card file would take up to four times its size."""
    chunks = (content[start : start + _CHUNK] for start in range(0, len(content), _CHUNK))
    return codecs.iterdecode(chunks, encoding, errors)
