"""Results kept in a temporary file, for a run whose memory must not grow with their number."""

import pickle
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")
_BATCH = 500


class Spool(Generic[T]):
    """Like a list that can only be added to and gone through."""

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._offsets: list[int] = []
        self._latest: list[T] = []
        for item in items:
            self.append(item)

    def append(self, item: T) -> None:
        self._latest.append(item)
        if len(self._latest) == _BATCH:
            self._offsets.append(self._file.seek(0, 2))
            pickle.dump(self._latest, self._file)
            self._latest = []

    def __iter__(self) -> Iterator[T]:
        for offset in self._offsets:
            self._file.seek(offset)
            yield from pickle.load(self._file)
        yield from self._latest

    def __len__(self) -> int:
        return len(self._offsets) * _BATCH + len(self._latest)
