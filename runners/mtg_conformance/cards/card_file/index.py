"""A card file's index in the user's cache folder.

The index is a header and a row of buckets. A look-up reads one bucket, whatever the file's size, and
checks it against the header's checksum. An index that is stale or damaged is made again.
"""

import hashlib
import os
import stat
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec
import platformdirs
from msgspec import msgpack

from mtg_conformance.cards.names import face_names, fold
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.writing import write_atomically
from mtg_conformance.protocol import Card

_BUCKETS = 1024  # and one more, for the list of names
_INDEXES_KEPT = 16
_SMALL_FILE = 1 << 20
_READER_MODULES = ("../facts", "../names", "index", "printings", "records")


class _Header(msgspec.Struct):
    stamp: str
    sha256: str
    count: int
    buckets: list[tuple[int, int, int]]  # offset after the header, length, checksum


class CardIndex:
    def __init__(self, path: Path) -> None:
        self._path = path
        place = hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:32]
        self._stored = platformdirs.user_cache_path("mtg-conformance", appauthor=False) / f"{place}.index"
        self._in_memory: list[bytes] = []
        self._start = 0
        self._header = self._stored_header() or self._build()

    @property
    def identity(self) -> dict[str, str | int]:
        return {"name": self._path.name, "sha256": self._header.sha256, "cards": self._header.count}

    def find(self, name: str) -> Card | None:
        key = fold(name)
        entry = msgpack.decode(self._bucket(_bucket_of(key)), type=dict[str, bytes]).get(key)
        card: Card | None = msgpack.decode(entry) if entry else None
        return card

    def names(self) -> list[str]:
        """Every card's full name, in the order of the file."""
        return msgpack.decode(self._bucket(_BUCKETS), type=list[str])

    def _bucket(self, number: int) -> bytes:
        if not self._in_memory:
            offset, length, checksum = self._header.buckets[number]
            with suppress(OSError), self._stored.open("rb") as file:
                file.seek(self._start + offset)
                if zlib.crc32(data := file.read(length)) == checksum:
                    return data
            self._header = self._build()
        return self._in_memory[number]

    def _stored_header(self) -> _Header | None:
        stamp = _stamp(self._path)
        with suppress(OSError, msgspec.DecodeError), self._stored.open("rb") as file:
            length, checksum = int.from_bytes(file.read(2)), int.from_bytes(file.read(4))
            data = file.read(length)
            if zlib.crc32(data) == checksum and (header := msgpack.decode(data, type=_Header)).stamp == stamp:
                self._start = file.tell()
                return header
        return None

    def _build(self) -> _Header:
        stamp = _stamp(self._path)  # Taken first: a file that changes meanwhile is indexed again.
        buckets, count = _make_buckets(self._path)
        header = _Header(stamp, _sha256(self._path), count, [])
        offset = 0
        for bucket in buckets:
            header.buckets.append((offset, len(bucket), zlib.crc32(bucket)))
            offset += len(bucket)
        data = msgpack.encode(header)
        _store(self._stored, [len(data).to_bytes(2), zlib.crc32(data).to_bytes(4), data, *buckets])
        self._in_memory = buckets
        return header


def _make_buckets(path: Path) -> tuple[list[bytes], int]:
    from mtg_conformance.cards.card_file.printings import read_cards

    tables: list[dict[str, bytes]] = [{} for _ in range(_BUCKETS)]
    names = []
    for card in read_cards(path):
        names.append(card["name"])
        entry, key = msgpack.encode(card), fold(card["name"])
        tables[_bucket_of(key)][key] = entry
        for face in face_names(key):  # A card's own name goes before another card's face.
            tables[_bucket_of(face)].setdefault(face, entry)
    return [*map(msgpack.encode, tables), msgpack.encode(names)], len(names)


def _bucket_of(key: str) -> int:
    return zlib.crc32(key.encode(errors="replace")) % _BUCKETS


def _stamp(path: Path) -> str:
    """What must not have changed for an index to hold: the file, and the code that read it."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InvalidInput(Problem("a card file must be a file, not a folder or a pipe", path))
        # A small file can be written twice within one tick of the file system's clock.
        content = _sha256(path) if status.st_size < _SMALL_FILE else ""
    except OSError as error:
        raise InvalidInput(Problem(f"the card file cannot be read: {error.strerror}", path)) from None
    code = b"".join((Path(__file__).parent / f"{module}.py").read_bytes() for module in _READER_MODULES)
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {content} {zlib.crc32(code)}"


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _store(target: Path, parts: list[bytes]) -> None:
    """Replace the index in one step, and drop the oldest ones. Without a cache, runs are only slower."""
    with suppress(OSError, InvalidInput):
        write_atomically(target, b"".join(parts))
        for old in sorted(target.parent.glob("*.index"), key=os.path.getmtime)[:-_INDEXES_KEPT]:
            old.unlink()
