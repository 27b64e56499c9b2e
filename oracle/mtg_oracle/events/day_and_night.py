"""Day and night (731), and the permanents that follow them (702.145)."""

from dataclasses import dataclass
from typing import Literal

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.layouts import of_card
from mtg_oracle.errors import NotSupported
from mtg_oracle.events import performing as events
from mtg_oracle.events import status
from mtg_oracle.state.context import Event
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject

Time = Literal["day", "night"]
TIME_CHANGES = v.KeywordEvent("time_changes")  # day becomes night, or night day (731.1a)


@dataclass(slots=True)
class DayAndNight:
    time: Time | None = None  # neither, until it first becomes one (731.1)
    spells_last_turn: int = 0  # cast by that turn's active player


def count_spells(game: Game) -> None:
    """As a turn ends."""
    cast = (each for each in game.turn.history if each.kind == "casts" and each.player is game.active)
    game.state(DayAndNight).spells_last_turn = len(list(cast))


def check_previous_turn(game: Game) -> None:
    """No spell brings the night, and two bring the day (502.2)."""
    now = game.state(DayAndNight)
    if now.time == "day" and not now.spells_last_turn:
        becomes(game, "night")
    elif now.time == "night" and now.spells_last_turn >= 2:
        becomes(game, "day")


def becomes(game: Game, time: Time) -> None:
    if game.state(DayAndNight).time not in (None, time):
        game.unannounced.append(Event(TIME_CHANGES, player=game.active))
    game.note("day-and-night", time=time)
    game.state(DayAndNight).time = time
    game.touch()


def keep_up(game: Game, bound: list[GameObject]) -> None:
    """For those with daybound or nightbound: at once, not as a state-based action (702.145c to 702.145g)."""
    if game.state(DayAndNight).time is None:
        becomes(game, "day" if any(each.has("daybound") for each in bound) else "night")
    elif behind := next((each for each in bound if _shows_wrong_face(game, each)), None):
        game.unannounced.append(events.about("transforms", behind))
        status.show_other_face(game, behind)
        if any(getattr(held.ability, "transforming", False) for held in behind.base.abilities.held):
            raise NotSupported("what is done as it transforms is not done for day and night")


def _shows_wrong_face(game: Game, permanent: GameObject) -> bool:
    if not status.faces_of(permanent):
        return False
    if game.state(DayAndNight).time == "night":
        return permanent.has("daybound") and not permanent.face
    return permanent.has("nightbound") and bool(permanent.face)


def enter_transformed(game: Game, new: GameObject) -> bool:
    """702.145b. Says whether it will."""
    card = new.piece.card
    if card is None or game.state(DayAndNight).time != "night" or not _shows_wrong_face(game, new):
        return False
    new.face, new.base = 1, of_card(card, 1, "battlefield")
    return True
