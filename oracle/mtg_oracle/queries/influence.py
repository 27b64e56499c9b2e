"""The limited range of influence option (801). `Player.reaches` says what is within a range."""

from collections.abc import Iterable

from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Player


def determine_ranges(game: Game) -> None:
    """As each turn begins, by the seats of those still in the game (801.2, 801.2c)."""
    if game.options.range_of_influence is None:
        return
    seats = game.in_turn_order()
    distance = min(game.options.range_of_influence, len(seats))
    for seat, player in enumerate(seats):
        near = range(seat - distance, seat + distance + 1)
        player.influence = frozenset(seats[each % len(seats)] for each in near)


def within_range(game: Game, players: Iterable[Player]) -> list[Player]:
    """Those in the game who are within the range of any of these."""
    players = list(players)
    return [each for each in game.in_turn_order() if any(player.reaches(each) for player in players)]
