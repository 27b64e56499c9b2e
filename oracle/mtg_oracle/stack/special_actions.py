"""Special actions (116), which do not use the stack."""

from __future__ import annotations

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import Characteristics
from mtg_oracle.cards.keyword_index import ability_named
from mtg_oracle.cards.layouts import LAYOUTS, layout_of
from mtg_oracle.cards.ways_to_pay import SpecialAction
from mtg_oracle.errors import Illegal, NotSupported
from mtg_oracle.events import performing as events
from mtg_oracle.events import status, zones
from mtg_oracle.queries import permissions, statics
from mtg_oracle.stack import casting, costs
from mtg_oracle.stack.announcement import Announcement
from mtg_oracle.stack.mana_matching import Purpose
from mtg_oracle.state import instructions
from mtg_oracle.state.context import Context, Event, ResolvedEffect
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject, Player

# A manifested creature card can be turned up for its mana cost (701.40b).
_FOR_ITS_MANA_COST = SpecialAction(zone="battlefield", turns_face_up=True, take=(v.SetStatus("face_up"),))


def play_land(game: Game, player: Player, card: GameObject, half: str | None) -> None:
    """Once in each of their turns, when they could cast a sorcery (116.2a, 305.2). Raises Illegal."""
    entry = zones.entry(card, player, casting.playable_face(card, half))
    assert entry.arrival
    in_hand = card.zone == "hand" and card.owner is player
    permit = None if in_hand else permissions.find(game, player, card, entry.arrival)
    if not (in_hand or permit) or "Land" not in entry.arrival.base.types:
        raise Illegal("it is not a land that that player may play")
    if not casting.has_sorcery_timing(game, player):
        raise Illegal("a land cannot be played now")
    if not has_land_play(game, player):
        raise Illegal("no land play is left this turn")
    permissions.use(game, permit, entry.arrival)
    put_land(game, player, entry)


def has_land_play(game: Game, player: Player) -> bool:
    extra = sum(each.amount for each in statics.rules(game, "extra_lands", player))
    return player.lands_played <= extra and not statics.ruled(game, "cant_play_lands", player)


def put_land(game: Game, player: Player, entry: Event) -> None:
    player.lands_played += 1
    entry.cause, entry.rule = "plays_land", "play-land"
    events.perform(game, [entry])


def take(game: Game, player: Player, name: str, member: GameObject, announcement: Announcement) -> None:
    """By name: a keyword's, one of the card's layout, or ending its effect. Raises Illegal."""
    record = ability_named(name)
    if name == "end effect":
        endable = (each for each in game.lasting if each.ends_for and each.context.source is member)
        if (lasting := next(endable, None)) is None:
            raise Illegal("no effect of it can be ended")
        end_effect(game, player, lasting, announcement)
        return
    if record and record.special:
        has = _face_up(member) if record.special.turns_face_up else member.now
        keywords = has.abilities.keyword(name) or [v.Keyword(name)] * (not record.special.needs_keyword)
        offers = [(record.special, keyword) for keyword in keywords]
    elif any(name in layout.special for layout in LAYOUTS.values()):
        offered = layout_of(member.piece.card).special.get(name)
        offers = [(offered, v.Keyword(name))] if offered else []
    else:
        raise NotSupported(f"the special action {name!r} is not known")
    if not offers:
        raise Illegal(f"it does not have {name}")
    _take(Context(game, member, player), *offers[0], announcement)


def turn_face_up(game: Game, player: Player, member: GameObject, announcement: Announcement) -> None:
    """By a keyword that it would have face up (116.2b, 116.2j), or as a manifested card. Raises Illegal."""
    card = _face_up(member)
    offers = [
        (record.special, each.ability)
        for each in card.abilities.held
        if isinstance(each.ability, v.Keyword) and (record := ability_named(each.ability.name))
        if record.special and record.special.turns_face_up
    ]
    offers.sort(key=lambda offer: offer[1].name not in announcement.costs)
    if "manifested" in member.designations and "Creature" in card.types and card.mana_cost:
        place = len(offers) if announcement.costs else 0
        offers.insert(place, (_FOR_ITS_MANA_COST, v.Keyword("", v.Cost(card.mana_cost))))
    if not offers:
        raise Illegal("nothing lets it be turned face up")
    _take(Context(game, member, player), *offers[0], announcement)


def _face_up(member: GameObject) -> Characteristics:
    if not member.face_down or statics.cannot_become(member, "face up"):
        raise Illegal("it is not face down, or cannot be turned up")
    return status.if_face_up(member) if member.zone == "battlefield" else member.base


def _take(context: Context, action: SpecialAction, keyword: v.Keyword, announcement: Announcement) -> None:
    member, player = context.source, context.you
    context.x = announcement.x
    if announcement.half is not None:
        context.chosen_number = casting.face_named(member, announcement.half)
    if member.zone != action.zone or not member.present or member.controller is not player:
        raise Illegal("that player cannot do that with it where it is")
    if not _is_time(context, action) or (action.allowed and not action.allowed(context)):
        raise Illegal("that cannot be done now")
    _pay(
        context,
        action.price(keyword, context),
        announcement,
        "face up" if action.turns_face_up else keyword.name,
    )
    if callable(action.take):
        action.take(keyword, context)
    else:
        instructions.follow(context, action.take)


def _is_time(context: Context, action: SpecialAction) -> bool:
    game, player = context.game, context.you
    match action.timing:
        case "priority":
            return True
        case "own turn":
            return game.active is player
        case "sorcery":
            return casting.has_sorcery_timing(game, player)
        case "when it could be cast":
            return casting.could_begin(game, player, context.source)


def _pay(context: Context, cost: v.Cost, announcement: Announcement, word: str = "") -> None:
    total = costs.total_of(context, context.you, [cost])
    total.purpose = Purpose("other", context.source, frozenset({word}))
    total.sources = announcement.pay
    costs.settle(total)


def end_effect(game: Game, player: Player, lasting: ResolvedEffect, announcement: Announcement) -> None:
    """For the cost that the effect names (116.2c)."""
    assert lasting.ends_for
    if player is not lasting.context.you:
        raise Illegal("another player controls that effect")
    _pay(lasting.context, lasting.ends_for, announcement)
    game.lasting.remove(lasting)
    game.note("duration-ends", lasting=lasting)
    game.touch()
