"""Special actions (116), which do not use the stack."""

from __future__ import annotations

from mtg_oracle import vocabulary as v
from mtg_oracle.errors import Illegal
from mtg_oracle.events import performing as events
from mtg_oracle.events import status
from mtg_oracle.stack import costs
from mtg_oracle.stack.announcement import Announcement
from mtg_oracle.state.context import Context, ResolvedEffect
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject, Player


def _pay(context: Context, player: Player, cost: v.Cost, announcement: Announcement) -> None:
    total = costs.total_of(context, player, [cost])
    total.sources = announcement.pay
    costs.settle(total)


def end_effect(game: Game, player: Player, lasting: ResolvedEffect, announcement: Announcement) -> None:
    """116.2c"""
    assert lasting.ends_for
    if player is not lasting.context.you:
        raise Illegal("another player controls that effect")
    _pay(lasting.context, player, lasting.ends_for, announcement)
    game.lasting.remove(lasting)
    game.note("duration-ends", lasting=lasting)
    game.touch()


def turn_face_up(game: Game, player: Player, permanent: GameObject, announcement: Announcement) -> None:
    """For its morph cost, if it would have one face up (116.2b, 702.37e); a hidden agenda for nothing."""
    if permanent.zone == "command" and permanent.has("hidden agenda"):  # 702.106c
        if not permanent.face_down or permanent.controller is not player:
            raise Illegal("it is not a face-down conspiracy of that player")
        status.turn_up_in_command_zone(game, permanent)
        game.note("turned-over", permanent=permanent)
        return
    if not (permanent.is_permanent and permanent.face_down and permanent.controller is player):
        raise Illegal("it is not a face-down permanent of that player")
    card = status.if_face_up(permanent)
    morph = next(iter(card.abilities.keyword("morph") + card.abilities.keyword("megamorph")), None)
    if (
        "manifested" in permanent.designations
        and "Creature" in card.types
        and card.mana_cost
        and "morph" not in announcement.costs
    ):
        morph = v.Keyword("morph", v.Cost(card.mana_cost))  # 701.40b
    if morph is None or morph.cost is None:
        raise Illegal("it would have no morph cost")
    _pay(Context(game, permanent, player, x=announcement.x), player, morph.cost, announcement)
    status.turn_over(game, [permanent], face_down=False)
    if morph.name == "megamorph":
        events.perform(game, [events.counters(permanent, "+1/+1", 1)])
