"""Emblems (114)."""

from dataclasses import dataclass

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import printed
from mtg_oracle.events import zones
from mtg_oracle.queries.references import Linked
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject, Player


@dataclass(slots=True)
class Maker:
    name: str = ""  # of the card that made an emblem. No rule asks for it, but players go by it.


def create(game: Game, player: Player, effect: v.GetEmblem, maker: str = "") -> GameObject:
    """Its abilities work in the command zone (114.4)."""
    abilities = tuple(
        each if isinstance(each, v.Keyword | v.Spell | v.Casting) else v.changed(each, zone="command")
        for each in effect.abilities
    )
    characteristics = printed(v.Face("Emblem", "", abilities=abilities))
    emblem = game.new_object(game.new_piece(player, "emblem"), "command", characteristics)
    emblem.timestamp = game.tick()
    emblem.state(Maker).name = maker
    zones.put(game, emblem)
    game.touch()
    return emblem


def create_from(game: Game, player: Player, effect: v.GetEmblem, source: GameObject) -> None:
    """Its abilities may be linked to those of the source (607.1d)."""
    emblem = create(game, player, effect, source.derived.name)
    emblem.state(Linked).cards = source.state(Linked).cards


def makers(game: Game, player: Player) -> list[str]:
    """The Ring is made by no card, and is not among them."""
    own = (each for each in game.command if each.piece.nature == "emblem" and each.owner is player)
    return [name for each in own if (name := each.state(Maker).name)]
