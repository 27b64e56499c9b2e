"""When lasting effects end (500.4, 500.5, 514.2, 611.2a)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.state.context import ResolvedEffect
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Player, controller_of


def end(game: Game, duration: str, player: Player | None = None) -> None:
    """End the effects of one duration. `player` is whose turn or untap step it is."""
    ended = [each for each in game.lasting if _kind(each) == duration and _is_due(game, each, player)]
    for lasting in ended:
        game.lasting.remove(lasting)
        game.note("duration-ends", lasting=lasting)
        game.touch()


def _kind(lasting: ResolvedEffect) -> v.Duration:
    if isinstance(lasting.duration, v.NextTurn):
        return "your_next_turn" if lasting.duration.span == "until" else "end_of_your_next_turn"
    return lasting.duration


def has_begun(game: Game, lasting: ResolvedEffect) -> bool:
    """One for "during" a turn waits for it."""
    waits = isinstance(lasting.duration, v.NextTurn) and lasting.duration.span == "during"
    return not waits or (game.active is lasting.whose and game.turn.number > lasting.turn)


def _is_due(game: Game, lasting: ResolvedEffect, player: Player | None) -> bool:
    context = lasting.context
    whose = lasting.whose or context.you
    if lasting.duration == "next_untap":
        return controller_of(context.each or context.you) is player
    if _kind(lasting) == "end_of_your_next_turn":
        return whose is player and game.turn.number > lasting.turn
    return player is None or whose is player
