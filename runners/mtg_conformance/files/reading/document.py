"""Data that remembers where in its file each part was written."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mtg_conformance.errors import Problem

KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Limits:
    """How much one file may hold."""

    size: int = 4 * 2**20  # bytes
    depth: int = 40
    values: int = 250_000  # with every alias expanded
    values_in_part: int | None = None  # in one document, or in one entry of a document that is a list


@dataclass(frozen=True)
class Document:
    """What an alias stands for is shared, not copied: treat `data` as read-only."""

    data: Any
    path: Path | None = None
    lines: dict[KeyPath, int] = field(default_factory=dict, repr=False)

    def line(self, *keys: str | int) -> int | None:
        """The line of the value at these keys, or else of the nearest thing around it."""
        for length in range(len(keys), -1, -1):
            if line := self.lines.get(keys[:length]):
                return line
        return None

    def problem(self, message: str, *keys: str | int) -> Problem:
        return Problem(message, self.path, self.line(*keys))

    def part(self, *keys: str | int) -> "Document":
        """The value at these keys, as a document of its own."""
        data = self.data
        for key in keys:
            data = data[key]
        lines = {inner[len(keys) :]: line for inner, line in self.lines.items() if inner[: len(keys)] == keys}
        return Document(data, self.path, {(): self.line(*keys) or 0} | lines)

    def items(self) -> list["Document"]:
        """A document for each entry of this one, which is a list."""
        parts = [Document(item, self.path) for item in self.data]
        for keys, line in self.lines.items():
            if keys and isinstance(keys[0], int):
                parts[keys[0]].lines[keys[1:]] = line
        return parts
