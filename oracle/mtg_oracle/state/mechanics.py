"""Where a mechanic keeps its own state, so that the shared records need not know of it."""

from typing import Any, TypeVar

Record = TypeVar("Record")


class Stateful:
    """A game, a player, a card or an object. What an object holds is forgotten when it moves (400.7)."""

    __slots__ = ("_records",)
    _records: dict[type, Any]

    def state(self, kind: type[Record]) -> Record:
        """Its record of that kind, which is made with no arguments on first use."""
        try:
            records = self._records
        except AttributeError:
            records = self._records = {}
        record: Record | None = records.get(kind)
        if record is None:
            record = records[kind] = kind()
        return record

    def has_state(self, kind: type) -> bool:
        return kind in getattr(self, "_records", ())
