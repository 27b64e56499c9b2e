"""Why the oracle may decline."""

from typing import NamedTuple


class Obstacle(NamedTuple):
    """A clause that stops a card."""

    clause: str
    missing: str  # the same for all clauses that lack the same thing


class NotSupported(Exception):
    """A card or a situation is beyond the oracle. The message says what."""

    def __init__(self, message: str = "", obstacles: tuple[Obstacle, ...] = ()) -> None:
        super().__init__(message)
        self.obstacles = obstacles


class Illegal(Exception):
    """An action breaks a rule. It is raised before anything has changed (733.1)."""
