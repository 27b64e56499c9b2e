"""Venture into the dungeon: enter one, or move on to its next room, whose ability triggers (309)."""

from functools import partial

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.errors import NotSupported
from mtg_oracle.events import dungeons, triggers
from mtg_oracle.events import performing as events
from mtg_oracle.keywords.dungeon_cards import DUNGEONS, UNDERCITY
from mtg_oracle.keywords.occurring import whenever_a_player
from mtg_oracle.queries.possibility import always
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context, Trigger
from mtg_oracle.state.designations import Venturing
from mtg_oracle.state.game import Game
from mtg_oracle.state.instructions import evaluates, handles
from mtg_oracle.state.objects import Player


class Venture(v.Effect, frozen=True):
    """Venture into the dungeon (701.49)."""

    undercity: bool = False  # a new dungeon is Undercity, which cannot be entered otherwise (701.49d)


class CompletedDungeons(v.AmountTerm, frozen=True):
    """How many dungeons you have completed (309.7)."""


@evaluates(CompletedDungeons)
def _completed(context: Context, _: CompletedDungeons) -> int:
    return len(context.you.state(Venturing).completed)


def place_dungeon(game: Game, player: Player, name: str) -> None:
    """With the marker in its topmost room (309.4a)."""
    if name not in DUNGEONS:
        raise NotSupported(f"the dungeon {name!r} is not known")
    marker = player.state(Venturing)
    marker.dungeon, marker.card = name, triggers.sourceless(game, player)
    place_room(game, player, next(iter(DUNGEONS[name])))


def place_room(game: Game, player: Player, name: str) -> None:
    marker = player.state(Venturing)
    rooms = DUNGEONS.get(marker.dungeon or "", {})
    if name not in rooms:
        raise NotSupported(f"{player} is in no dungeon with a room named {name!r}")
    marker.room, marker.in_last_room = name, not rooms[name].leads_to
    game.touch()


@handles(Venture, possible=always)
def _venture(context: Context, effect: Venture) -> None:
    game, you = context.game, context.you
    marker = you.state(Venturing)
    choose = partial(decisions.word, game, you, context.source, "option")
    if marker.in_last_room:  # 701.49c
        dungeons.complete(game, you)
        events.announce(game, [])
    if marker.dungeon and marker.room:
        place_room(game, you, choose(DUNGEONS[marker.dungeon][marker.room].leads_to))
    else:
        place_dungeon(
            game, you, choose([name for name in DUNGEONS if (name == UNDERCITY) == effect.undercity])
        )
    assert marker.dungeon and marker.room and marker.card
    game.note("ventures", player=you, room=marker.room)
    ability = DUNGEONS[marker.dungeon][marker.room].ability
    triggers.queue(game, Trigger(ability, Context(game, marker.card, you, marker.room)))


VENTURE = KeywordAction(
    name="venture into the dungeon",
    rule={"2026": "701.49"},
    makes_tokens=True,
    terms=(Venture,),
    wordings=(
        Wording("deed", '"venture into the dungeon"', lambda _: [Venture()]),
        Wording("fact", '"you have completed a dungeon"', lambda _: v.Compare(CompletedDungeons(), ">", 0)),
        whenever_a_player("complete a dungeon", dungeons.COMPLETES),
    ),
    events={dungeons.COMPLETES: "{player} completes a dungeon"},
    notes={"ventures": "{player} ventures into {room}"},
)
