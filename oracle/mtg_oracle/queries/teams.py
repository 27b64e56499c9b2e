"""Teams. The oracle knows who opposes whom, but not the turns that a team shares (805)."""

from mtg_oracle.errors import NotSupported
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Player


def team_up_against_archenemy(game: Game) -> None:
    """The archenemy is the player with schemes, and all the others are one team (904.2)."""
    archenemies = {each.owner for each in game.command if "Scheme" in each.base.types}
    team = frozenset(game.players) - archenemies
    for player in team if len(archenemies) == 1 else ():
        player.teammates = team - {player}


def must_stand_alone(player: Player, matter: str) -> None:
    """For what would go otherwise if the player had a teammate in the game."""
    if any(not each.left for each in player.teammates):
        raise NotSupported(f"{matter} of a team is not known")
