"""The bytes of a card file, however it is compressed or encoded."""

import bz2
import codecs
import gzip
import json
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from io import BufferedIOBase, BufferedReader, BytesIO, FileIO
from pathlib import Path
from typing import IO

from mtg_conformance.cards.declared_size import GZIP, XZ, ZIP, declared_size
from mtg_conformance.errors import InvalidInput, Problem

MAX_UNPACKED_BYTES = 1_000_000_000

# No real card file grows a hundredfold when it is unpacked.
_ALWAYS_UNPACKED_BYTES = 300_000_000
_MOST_GROWTH = 100
_SAMPLE_BYTES = 8_000_000  # Unpacking up to a limit takes too long, so the rest is reckoned from this much.
_LEAST_RATION, _MOST_RATION = 32, 8192
_CHUNK = 1 << 20


def read_as_utf8(path: Path) -> bytes:
    try:
        _check_size(path)
        content = BytesIO()
        content.writelines(chunk for chunk, _ in _unpacked(path))
        return _as_utf8(content.getvalue())
    except UnicodeError as error:
        raise InvalidInput(Problem(f"the card file is not text: {error}", path)) from None
    except (OSError, EOFError, RuntimeError, zlib.error, lzma.LZMAError, zipfile.BadZipFile) as error:
        cause = getattr(error, "strerror", None) or f"{error}. Download it again"
        raise InvalidInput(Problem(f"the card file cannot be read: {cause}", path)) from None


class _Rationed(BufferedReader):
    """A file that can be made to give little at a time, so that its position shows how far unpacking is."""

    ration: Callable[[], int] | None = None

    def read(self, size: int | None = -1) -> bytes:
        return super().read(min(size, self.ration()) if self.ration and size else size)


def _unpacked(path: Path) -> Iterator[tuple[bytes, int]]:
    """Each chunk, with how many bytes of the file are still unread."""
    packed = path.stat().st_size
    with _Rationed(FileIO(path)) as file, _opened(file, path) as stream:
        if stream is not file and not file.ration:
            file.ration = lambda: max(_LEAST_RATION, min((packed - file.tell()) // 256, _MOST_RATION))
        while chunk := stream.read(_CHUNK):
            yield chunk, packed - file.tell()


def _opened(file: _Rationed, path: Path) -> IO[bytes] | BufferedIOBase:
    magic = file.peek(6)
    if magic.startswith(GZIP):
        return gzip.GzipFile(fileobj=file)
    if magic.startswith(b"BZh"):
        return bz2.BZ2File(file)
    if magic.startswith(XZ):
        return lzma.LZMAFile(file)
    if not magic.startswith(ZIP):
        return file
    archive = zipfile.ZipFile(file)
    names = [name for name in archive.namelist() if not name.endswith("/") and "__MACOSX" not in name]
    if len(names) != 1:
        raise InvalidInput(Problem(f"the archive holds {len(names)} files; unpack one", path))
    stream = archive.open(names[0])
    if archive.getinfo(names[0]).compress_type in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA):
        file.ration = lambda: _LEAST_RATION  # zipfile unpacks all that it reads of these in one piece
    return stream


def _check_size(path: Path) -> None:
    packed = path.stat().st_size
    limit = min(MAX_UNPACKED_BYTES, max(_ALWAYS_UNPACKED_BYTES, _MOST_GROWTH * packed))
    if any(size > limit for size in _sizes(path, packed)):
        message = (
            f"the card file is damaged, or unpacks to more than the limit of {limit:,} bytes. "
            "Use MTGJSON's AtomicCards or Scryfall's Oracle Cards, which hold each card once"
        )
        raise InvalidInput(Problem(message, path))


def _sizes(path: Path, packed: int) -> Iterator[float]:
    """Ever better figures for the unpacked size. Nothing is kept, so that a refusal costs no memory."""
    yield packed
    with path.open("rb") as file:
        yield declared_size(file)
    counted, counted_before, unread_before = 0, 0, packed
    for chunk, unread in _unpacked(path):
        counted += len(chunk)
        yield counted
        if counted - counted_before >= _SAMPLE_BYTES and unread < unread_before:
            # Real files have stretches that pack better than others, so those go by their average.
            lately = (counted - counted_before) / (unread_before - unread)
            yield counted + unread * (lately if lately > _MOST_GROWTH else counted / (packed - unread))
            counted_before, unread_before = counted, unread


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
