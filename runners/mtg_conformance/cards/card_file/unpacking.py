"""The bytes of a card file, however it is compressed or encoded."""

import bz2
import gzip
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from io import BufferedIOBase, BufferedReader, BytesIO, FileIO
from itertools import accumulate
from pathlib import Path
from typing import IO

from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.reading.text import as_utf8

MAX_UNPACKED_BYTES = 1_000_000_000

# No real card file grows a hundredfold when it is unpacked.
_ALWAYS_UNPACKED_BYTES = 300_000_000
_MOST_GROWTH = 100
_CHUNK = 1 << 20
_ADVICE = "Use MTGJSON's AtomicCards or Scryfall's Oracle Cards, which hold each card once"


def read_as_utf8(path: Path) -> bytes:
    content = BytesIO()
    try:
        _check_size(path)
        content.writelines(_unpacked(path))
    except (OSError, EOFError, RuntimeError, zlib.error, lzma.LZMAError, zipfile.BadZipFile) as error:
        cause = getattr(error, "strerror", None) or f"{error}. Download it again"
        raise InvalidInput(Problem(f"the card file cannot be read: {cause}", path)) from None
    return as_utf8(content.getvalue(), path)


def _check_size(path: Path) -> None:
    """The bytes are counted and not kept, so that a refusal costs no memory."""
    limit = min(MAX_UNPACKED_BYTES, max(_ALWAYS_UNPACKED_BYTES, _MOST_GROWTH * path.stat().st_size))
    if any(size > limit for size in accumulate(map(len, _unpacked(path)))):
        message = f"the card file unpacks to more than the limit of {limit:,} bytes. {_ADVICE}"
        raise InvalidInput(Problem(message, path))


class _File(BufferedReader):
    most: int | None = None  # bytes in one read

    def read(self, size: int | None = -1) -> bytes:
        return super().read(min(size, self.most) if self.most and size else size)


def _unpacked(path: Path) -> Iterator[bytes]:
    with _File(FileIO(path)) as file, _opened(file, path) as stream:
        chunk = stream.read(_CHUNK)
        if chunk.startswith((b"ustar\0", b"ustar  \0"), 257):
            raise InvalidInput(
                Problem(f"this is a tar archive; unpack it and give one file. {_ADVICE}", path)
            )
        while chunk:
            yield chunk
            chunk = stream.read(_CHUNK)


def _opened(file: _File, path: Path) -> IO[bytes] | BufferedIOBase:
    magic = file.peek(6)
    if magic.startswith(b"\x1f\x8b"):
        return gzip.GzipFile(fileobj=file)
    if magic.startswith(b"BZh"):
        return bz2.BZ2File(file)
    if magic.startswith(b"\xfd7zXZ"):
        return lzma.LZMAFile(file)
    if not magic.startswith(b"PK\x03\x04"):
        return file
    archive = zipfile.ZipFile(file)
    names = [name for name in archive.namelist() if not name.endswith("/") and "__MACOSX" not in name]
    if len(names) != 1:
        raise InvalidInput(Problem(f"the archive holds {len(names)} files; unpack one", path))
    stream = archive.open(names[0])
    if archive.getinfo(names[0]).compress_type in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA):
        file.most = 32  # zipfile unpacks all that it reads of these in one piece, however large
    return stream
