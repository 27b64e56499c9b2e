"""When lasting effects end (500.4, 500.5, 514.2, 611.2a)."""

from mtg_oracle.state.context import ResolvedEffect
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Player, controller_of


def end(game: Game, duration: str, player: Player | None = None) -> None:
    """End the effects of one duration. `player` is whose turn or untap step it is."""
    ended = [each for each in game.lasting if each.duration == duration and _is_due(game, each, player)]
    for lasting in ended:
        game.lasting.remove(lasting)
        game.note("duration-ends", lasting=lasting)
        game.touch()


def _is_due(game: Game, lasting: ResolvedEffect, player: Player | None) -> bool:
    context = lasting.context
    if lasting.duration == "next_untap":
        return controller_of(context.each or context.you) is player
    if lasting.duration == "end_of_your_next_turn":
        return context.you is player and game.turn.number > lasting.turn
    return player is None or context.you is player
