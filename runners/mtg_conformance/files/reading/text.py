"""From a file's bytes to its text, whatever saved it."""

import codecs
from pathlib import Path

from mtg_conformance.errors import InvalidInput, Problem

# The little-endian mark of UTF-32 begins with that of UTF-16, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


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
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark; failing those, Windows-1252."""
    known = _encoding(content)
    try:
        return content.decode(known or "utf-8")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
    # Read as Windows-1252, a file that is partly UTF-8 would have those parts garbled without a word.
    if known is None and content.decode("utf-8", "ignore").isascii():
        try:
            return content.decode("cp1252")
        except UnicodeDecodeError:
            pass
    raise InvalidInput(Problem("this is not text in one known encoding; save the file as UTF-8", path, line))


def _encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # Without a mark, the zero bytes of the first characters give a wide encoding away.
    return {
        (False, True, True, True): "utf-32-le",
        (True, True, True, False): "utf-32-be",
        (False, True, False, True): "utf-16-le",
        (True, False, True, False): "utf-16-be",
    }.get(tuple(byte == 0 for byte in content[:4]))  # type: ignore[arg-type]
