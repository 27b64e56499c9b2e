"""What is slow to make from the oracle's own files is kept in the user's cache folder."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import msgspec
import platformdirs

T = TypeVar("T")


def kept(name: str, recipe: bytes, kind: type[T], make: Callable[[], T]) -> T:
    """Made anew when the recipe differs. A cache that is damaged or cannot be written only costs time."""
    stored = platformdirs.user_cache_path("mtg-conformance", appauthor=False) / name
    with suppress(OSError, msgspec.DecodeError):
        content = stored.read_bytes()
        if content[:32] == _seal(recipe, content[32:]):
            return msgspec.msgpack.decode(content[32:], type=kind)
    made = make()
    content = msgspec.msgpack.encode(made)
    with suppress(OSError):
        stored.parent.mkdir(parents=True, exist_ok=True)
        stored.write_bytes(_seal(recipe, content) + content)  # the seal gives away a half-written one
    return made


def _seal(recipe: bytes, content: bytes) -> bytes:
    """It fits only if the content is whole, and was made by this recipe."""
    return hashlib.sha256(recipe + content).digest()
