"""A card file's index in the user's cache folder. One that is stale or damaged is made again."""

import hashlib
import os
import stat
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
import platformdirs
from msgspec import msgpack

from mtg_conformance.cards.names import face_names, fold
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.writing import write_atomically
from mtg_conformance.protocol import Card

_INDEXES_KEPT = 16
_SMALL_FILE = 1 << 20
_READER_MODULES = ("../facts", "../names", "index", "printings", "records")


class _Contents(msgspec.Struct):
    stamp: str
    sha256: str
    names: list[str] = []
    cards: list[msgspec.Raw] = []  # decoded only when asked for
    places: dict[str, int] = {}  # by the folded name of a card or a face


class CardIndex:
    def __init__(self, path: Path) -> None:
        self._path = path
        place = hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:32]
        stored = platformdirs.user_cache_path("mtg-conformance", appauthor=False) / f"{place}.index"
        stamp = _stamp(path)  # Taken first: a file that changes meanwhile is indexed again.
        contents = _load(stored)
        if contents is None or contents.stamp != stamp:
            _store(stored, contents := _build(path, stamp))
        self._contents = contents

    @property
    def identity(self) -> dict[str, str | int]:
        return {"name": self._path.name, "sha256": self._contents.sha256, "cards": len(self.names())}

    def find(self, name: str) -> Card | None:
        place = self._contents.places.get(fold(name))
        card: Card | None = None if place is None else msgpack.decode(self._contents.cards[place])
        return card

    def names(self) -> list[str]:
        """Every card's full name, in the order of the file."""
        return self._contents.names

    def cards(self) -> Iterator[Card]:
        """Every card, in the order of the file."""
        return map(msgpack.decode, self._contents.cards)


def _build(path: Path, stamp: str) -> _Contents:
    from mtg_conformance.cards.card_file.printings import read_cards

    contents = _Contents(stamp, _sha256(path))
    for place, card in enumerate(read_cards(path)):
        contents.names.append(card["name"])
        contents.cards.append(msgspec.Raw(msgpack.encode(card)))
        contents.places[key := fold(card["name"])] = place
        for face in face_names(key):  # A card's own name goes before another card's face.
            contents.places.setdefault(face, place)
    return contents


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


def _load(stored: Path) -> _Contents | None:
    with suppress(OSError, msgspec.DecodeError):
        data = memoryview(stored.read_bytes())
        if data[:4] == zlib.crc32(data[4:]).to_bytes(4):
            return msgpack.decode(data[4:], type=_Contents)
    return None


def _store(target: Path, contents: _Contents) -> None:
    """Replace the index, and drop the oldest ones. Without a cache, runs are only slower."""
    data = msgpack.encode(contents)
    with suppress(OSError, InvalidInput):
        write_atomically(target, zlib.crc32(data).to_bytes(4) + data)
        for old in sorted(target.parent.glob("*.index"), key=os.path.getmtime)[:-_INDEXES_KEPT]:
            old.unlink()
