"""Completing a dungeon (309.6, 309.7)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.events import triggers
from mtg_oracle.state.context import Event
from mtg_oracle.state.designations import Venturing
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Player

COMPLETES = v.KeywordEvent("completes_dungeon")


def is_through(game: Game, player: Player) -> bool:
    """In the last room, with no room's ability still to resolve."""
    marker = player.state(Venturing)
    return marker.in_last_room and all(it.source is not marker.card for _, it in triggers.under_way(game))


def complete(game: Game, player: Player) -> None:
    marker = player.state(Venturing)
    assert marker.dungeon
    marker.completed.append(marker.dungeon)
    marker.dungeon, marker.room, marker.card, marker.in_last_room = None, None, None, False
    game.unannounced.append(Event(COMPLETES, player=player))
    game.touch()
