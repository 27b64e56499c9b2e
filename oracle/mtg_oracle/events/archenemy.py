"""The scheme deck (904): the face-down schemes of the command zone, top first."""

from mtg_oracle.events import performing as events
from mtg_oracle.events import status
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject


def set_in_motion(game: Game) -> None:
    """As the archenemy's precombat main phase begins (904.9)."""
    own = (each for each in game.command if each.owner is game.active)
    if scheme := next((each for each in own if each.face_down and each.is_a("Scheme")), None):
        status.turn_up_in_command_zone(game, scheme)
        events.commit(game, [events.about("set_in_motion", scheme)])


def abandon(game: Game, scheme: GameObject) -> None:
    """Face down, to the bottom of the deck (701.33)."""
    scheme.face_down = True
    game.cache.elsewhere.pop(scheme, None)
    game.command.remove(scheme)
    game.command.append(scheme)
    game.touch()
