"""Text from users and engines, made safe to show."""

import re
import zlib

_ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
# Controls but for tab and newline, the marks that reorder a line, and what XML or UTF-8 cannot hold.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_LONGEST_STEM = 200


def printable(text: str) -> str:
    """The text without its colour codes, and with each control character spelled out."""
    text = _ESCAPE_SEQUENCE.sub("", text.replace("\r\n", "\n"))
    return _UNPRINTABLE.sub(lambda found: ascii(found.group())[1:-1], text)


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def file_stem(id: str) -> str:
    """An id may hold anything. One that has to be changed gets a checksum, to stay apart from the others."""
    safe = re.sub(r"[^a-z0-9_-]", "_", id)[:_LONGEST_STEM]
    return id if safe == id else f"{safe}-{zlib.crc32(ascii(id).encode()):08x}"
