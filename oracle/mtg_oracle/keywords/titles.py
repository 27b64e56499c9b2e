"""Designations that one player at a time has, with abilities that have no source (725.2, 726.2)."""

from collections.abc import Callable
from dataclasses import dataclass, field

from mtg_oracle.cards.keywords import Abilities
from mtg_oracle.events import triggers
from mtg_oracle.state.context import Context, ResolvedEffect
from mtg_oracle.state.designations import Succession, designations_of
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Player


@dataclass(slots=True)
class _Abilities:
    by_title: dict[str, list[ResolvedEffect]] = field(default_factory=dict)


def hand_over(
    game: Game, player: Player, title: str, abilities: Abilities, hand_on: Callable[[Player], None]
) -> None:
    """`hand_on` gives the title to the heir, should this player leave the game."""
    for each in game.players:
        designations_of(each).discard(title)
    designations_of(player).add(title)
    game.state(Succession).hand_on[title] = hand_on
    held = game.state(_Abilities).by_title
    game.lasting = [each for each in game.lasting if each not in held.get(title, ())]
    context = Context(game, triggers.sourceless(game, player), player)
    held[title] = [
        ResolvedEffect(context, "forever", game.tick(), game.turn.number, ability=it) for it in abilities
    ]
    game.lasting += held[title]
    game.touch()
