"""What the grammar made of each card, kept in the user's cache folder until the oracle changes."""

import hashlib
import os
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import platformdirs

import mtg_oracle
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.decoding import decode
from mtg_oracle.errors import NotSupported, Obstacle

_VERSIONS_KEPT = 3


class _Stored(msgspec.Struct, array_like=True):
    card: Any = None
    reason: str = ""
    obstacles: tuple[Obstacle, ...] = ()


def kept_reading(printed: bytes, read: Callable[[], v.Card]) -> v.Card:
    """Raises NotSupported. A cache that is damaged or cannot be written only costs time."""
    key = hashlib.sha256(printed).digest()
    if (stored := _fetch(key)) is not None:
        if stored.card is None:
            raise NotSupported(stored.reason, stored.obstacles)
        with suppress(NotSupported):
            return decode(v.Card, stored.card)
    try:
        card = read()
    except NotSupported as error:
        _store(key, _Stored(None, str(error), error.obstacles))
        raise
    _store(key, _Stored(card))
    return card


def _fetch(key: bytes) -> _Stored | None:
    for content, checksum in _execute("SELECT content, checksum FROM readings WHERE key = ?", key):
        if isinstance(content, bytes) and zlib.crc32(key + content) == checksum:
            return msgspec.msgpack.decode(content, type=_Stored)
    return None


def _store(key: bytes, stored: _Stored) -> None:
    content = msgspec.msgpack.encode(stored)
    _execute("REPLACE INTO readings VALUES (?, ?, ?)", key, content, zlib.crc32(key + content))


def _execute(statement: str, *values: object) -> list[Any]:
    path = platformdirs.user_cache_path("mtg-conformance", appauthor=False) / f"{_version()}.readings"
    try:
        return _database(path, os.getpid()).execute(statement, values).fetchall()
    except (OSError, sqlite3.OperationalError):  # it is locked, or cannot be written
        return []
    except sqlite3.DatabaseError:
        _remove(path)
        _database.cache_clear()
        return []


@cache
def _database(path: Path, process: int) -> sqlite3.Connection:
    """One for each process: a connection does not survive a fork."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        by_age = sorted(path.parent.glob("*.readings"), key=os.path.getmtime, reverse=True)
        for old in by_age[_VERSIONS_KEPT - 1 :]:
            _remove(old)
    database = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
    database.executescript(
        """PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;
        CREATE TABLE IF NOT EXISTS readings (key BLOB PRIMARY KEY, content BLOB, checksum INTEGER)"""
    )
    return database


def _remove(path: Path) -> None:
    with suppress(OSError):
        for part in path.parent.glob(f"{path.name}*"):  # with its journal
            part.unlink()


@cache
def _version() -> str:
    """Of all the code that has a say in a reading."""
    oracle = Path(mtg_oracle.__file__).parent
    files = [each for each in oracle.rglob("*.*") if each.suffix in (".py", ".lark", ".txt")]
    files += (Path(__file__), Path(__file__).with_name("cards.py"))
    return hashlib.sha256(b"".join(each.read_bytes() for each in sorted(files))).hexdigest()[:32]
