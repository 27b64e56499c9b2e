"""The four calls."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from mtg_conformance.adapters.phase import actions, designations, placing, questions
from mtg_conformance.adapters.phase.database import Database
from mtg_conformance.adapters.phase.game import Game, Rejected
from mtg_conformance.adapters.phase.observing import observe
from mtg_conformance.protocol import (
    PROTOCOL_VERSION,
    Action,
    Ask,
    Description,
    Observation,
    Position,
    Refused,
)

_FEATURES = (
    *("pass", "cast", "activate", "play", "concede", "attack", "block", "turn-face-up", "choices"),
    *("tokens", "counters", "attachments", "timestamps", "simultaneous-timestamps", "mana-pool"),
    *("multiplayer", "invented-cards", "battles", "speed", "commander", "archenemy", "day-and-night"),
    *("player-counters", "trigger-order", "payment-help", "phyrexian-life", "special-actions"),
    *("naming-cards", "named-options", "designations", "emblems", "library-order"),
)


@contextmanager
def _panics_as_errors() -> Iterator[None]:
    """A Rust panic arrives as a BaseException, which would end the run instead of one case."""
    try:
        yield
    except BaseException as error:
        if type(error).__name__ == "PanicException":
            raise RuntimeError(f"phase.rs panicked: {error}") from None
        raise


class PhaseAdapter:
    _game: Game

    def __init__(self, cards: Path | None = None) -> None:
        self._database = Database(cards)

    def describe(self) -> Description:
        return Description(
            name="phase",
            version=version("phase-python"),
            protocol=PROTOCOL_VERSION,
            editions=["2026", "2026-11"],  # it follows the later; runs set up for 2026 go on working
            features=list(_FEATURES),
            designations=list(designations.REPORTED),
        )

    @_panics_as_errors()
    def place(self, position: Position) -> Observation:
        self._game = placing.place(position, self._database)
        return observe(self._game)

    @_panics_as_errors()
    def act(self, action: Action, ask: Ask) -> Observation | Refused:
        try:
            with self._game.undone_if_rejected():
                actions.take(self._game, action, ask)
        except Rejected as rejection:
            return Refused(str(rejection))
        while self._game.prompt()[0] not in ("Priority", "GameOver"):
            questions.settle(self._game, ask)
        return observe(self._game)

    def close(self) -> None:
        """The engine holds nothing but memory."""
