"""The bytes of a card file, however it is compressed or encoded."""

import bz2
import codecs
import gzip
import json
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path
from typing import IO

from mtg_conformance.errors import InvalidInput, Problem

MAX_UNPACKED_BYTES = 1_000_000_000

# Counting that far takes seconds, and no real card file grows a hundredfold when it is unpacked.
_ALWAYS_UNPACKED_BYTES = 300_000_000
_MOST_GROWTH = 100
_CHUNK = 1 << 20
_GZIP = b"\x1f\x8b"


def read_as_utf8(path: Path) -> bytes:
    try:
        _check_size(path)
        with _unpacked(path) as stream:
            return _as_utf8(stream.read(MAX_UNPACKED_BYTES))
    except UnicodeError as error:
        raise InvalidInput(Problem(f"the card file is not text: {error}", path)) from None
    except (OSError, EOFError, RuntimeError, zlib.error, lzma.LZMAError, zipfile.BadZipFile) as error:
        cause = getattr(error, "strerror", None) or f"{error}. Download it again"
        raise InvalidInput(Problem(f"the card file cannot be read: {cause}", path)) from None


@contextmanager
def _unpacked(path: Path) -> Iterator[IO[bytes] | BufferedIOBase]:
    with path.open("rb") as file:
        magic = file.peek(6)
        if magic.startswith(_GZIP):
            yield gzip.GzipFile(fileobj=file)
        elif magic.startswith(b"BZh"):
            yield bz2.BZ2File(file)
        elif magic.startswith(b"\xfd7zXZ"):
            with lzma.LZMAFile(file) as stream:
                yield stream
        elif magic.startswith(b"PK\x03\x04"):
            archive = zipfile.ZipFile(file)
            members = [n for n in archive.namelist() if not n.endswith("/") and "__MACOSX" not in n]
            if len(members) != 1:
                raise InvalidInput(Problem(f"the archive holds {len(members)} files; unpack one", path))
            yield archive.open(members[0])
        else:
            yield file


def _check_size(path: Path) -> None:
    """Count the unpacked bytes without keeping them, so that a refusal costs no memory."""
    packed = path.stat().st_size
    limit = min(MAX_UNPACKED_BYTES, max(_ALWAYS_UNPACKED_BYTES, _MOST_GROWTH * packed))
    size = max(packed, _size_declared_by_gzip(path))
    with _unpacked(path) as stream:
        counted = 0
        while size <= limit and (chunk := stream.read(_CHUNK)):
            counted += len(chunk)
            size = max(size, counted)
    if size > limit:
        message = (
            f"the card file is damaged, or unpacks to more than the limit of {limit:,} bytes. "
            "Use MTGJSON's AtomicCards or Scryfall's Oracle Cards, which hold each card once"
        )
        raise InvalidInput(Problem(message, path))


def _size_declared_by_gzip(path: Path) -> int:
    with path.open("rb") as file:
        size = path.stat().st_size
        if size < 18 or file.read(2) != _GZIP:
            return 0
        file.seek(-4, 2)
        declared = int.from_bytes(file.read(4), "little")
    # Deflate shrinks by 1,032 to 1 at most: a greater claim is the tail of a file that was cut short.
    return declared if declared <= size * 1032 else 0


def _as_utf8(data: bytes) -> bytes:
    encoding: str = json.detect_encoding(data)
    if encoding == "utf-8-sig":
        return data.removeprefix(codecs.BOM_UTF8)
    if encoding == "utf-8":
        if _is_utf8(data):
            return data
        encoding = "cp1252"
    return b"".join(text.encode() for text in codecs.iterdecode(_chunks(data), encoding))


def _is_utf8(data: bytes) -> bool:
    # Not the final call: a file that is cut short inside a character is still UTF-8.
    decoder = codecs.getincrementaldecoder("utf-8")()
    try:
        for chunk in _chunks(data):
            decoder.decode(chunk)
    except UnicodeDecodeError:
        return False
    return True


def _chunks(data: bytes) -> Iterator[bytes]:
    return (data[start : start + _CHUNK] for start in range(0, len(data), _CHUNK))
