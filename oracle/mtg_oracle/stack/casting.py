"""Casting spells (601) and playing lands (305)."""

from __future__ import annotations

from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import FACE_DOWN
from mtg_oracle.cards.keyword_index import index
from mtg_oracle.errors import Illegal, NotSupported
from mtg_oracle.events import performing as events
from mtg_oracle.events import zones
from mtg_oracle.layers import system
from mtg_oracle.queries import amounts, permissions, statics
from mtg_oracle.stack import costs, targets
from mtg_oracle.stack.announcement import Announcement, announce_modes_and_targets, announce_x
from mtg_oracle.state import stickers
from mtg_oracle.state.context import ActiveAbility, Context, Event
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject, Player
from mtg_oracle.vocabulary.mana import ManaCost, parse_cost

_ADDITIONAL = ("kicker", "multikicker", "buyback")
_ALTERNATIVE = ("flashback", "overload", "evoke", "dash", "madness", "bestow")
_FACE_DOWN = ("morph", "megamorph")
_NO_INSTRUCTIONS = v.Spell()


def has_sorcery_timing(game: Game, player: Player) -> bool:
    """307.1"""
    return game.active is player and game.turn.step in ("main1", "main2") and not game.stack


def cast(game: Game, player: Player, card: GameObject, announcement: Announcement) -> None:
    """Raises Illegal, with nothing changed."""
    spell = _propose(game, player, card, _face(card, announcement.half), announcement.costs)
    permit = _check_permission(game, player, card, announcement.costs)
    instant = spell.is_a("Instant") or spell.has("flash") or statics.ruled(game, "cast_as_instant", spell)
    if not instant and not has_sorcery_timing(game, player):
        raise Illegal("it can be cast only in its controller's main phase, with the stack empty")
    _complete(game, card, spell, announcement, free=False)
    permissions.use(game, permit, spell)


def cast_by_effect(
    game: Game, player: Player, card: GameObject, face: int | None, paying: str | None
) -> None:
    """During a resolution, whatever the timing (608.2g): for a named cost, or for free. Raises Illegal."""
    spell = _propose(game, player, card, face, [paying] if paying else [])
    _complete(game, card, spell, Announcement(), free=paying is None)


def _face(card: GameObject, half: str | None) -> int | None:
    """709.3, 712.11"""
    definition = card.piece.card
    if definition is None:
        raise Illegal("it is not a card")
    names = [face.name for face in definition.faces]
    if half is None and definition.layout == "split":
        raise NotSupported("a split card is cast by the name of one half")
    if half is not None and (half not in names or (definition.layout == "transform" and half != names[0])):
        raise Illegal(f"it cannot be cast or played as {half}")
    return None if half is None else names.index(half)


def _propose(
    game: Game, player: Player, card: GameObject, face: int | None, chosen: Sequence[str]
) -> GameObject:
    """The spell as it would be on the stack (601.2a)."""
    spell = zones.successor(card, "stack", player, face)
    spell.kind = "copy" if card.piece.nature == "copy" else "spell"
    spell.context = spell.origin = Context(game, spell, player, costs=tuple(chosen), cast_from=card.zone)
    if "bestow" in chosen:
        spell.designations |= {"bestowed"}
    if any(name in _FACE_DOWN for name in chosen):
        if not any(spell.has(name) for name in _FACE_DOWN):
            raise Illegal("it has no morph ability")
        spell.face_down, spell.derived = True, FACE_DOWN
    elif spell.base.abilities.continuous or stickers.on(spell) or game.cache.altered:
        system.preview(game, spell)
    if spell.is_a("Land"):
        raise Illegal("a land is played, not cast")
    return spell


def _check_permission(
    game: Game, player: Player, card: GameObject, chosen: Sequence[str]
) -> ActiveAbility | None:
    """601.3, 702.34a, 903.8. Gives the effect that permits it, if it takes one."""
    zone = "graveyard" if "flashback" in chosen else "hand"
    commander = card.zone == "command" and card.piece.commander and zone == "hand"
    if card.owner is player and "madness" not in chosen and (card.zone == zone or commander):
        return None
    permit = permissions.find(game, player, card, as_land=False)
    if permit is None or "madness" in chosen or "flashback" in chosen:
        raise Illegal("that player may not cast it from where it is")
    return permit


def instructions_of(spell: GameObject) -> v.Instructions:
    """An Aura spell targets what it will enchant (303.4a)."""
    assert spell.context
    if spell.instructions is not None:
        return spell.instructions
    abilities = spell.now.abilities
    if spell.is_a("Aura"):
        limits = [keyword.quality for keyword in abilities.keyword("enchant") if keyword.quality]
        return v.Spell(targets=tuple(v.Slot(limit) for limit in limits[:1]))
    texts = {
        held.ability.with_cost: held.ability for held in abilities.held if isinstance(held.ability, v.Spell)
    }
    return next((texts[name] for name in (*spell.context.costs, None) if name in texts), _NO_INSTRUCTIONS)


def _lacks_a_legend(game: Game, spell: GameObject) -> bool:
    """205.4e"""
    if not spell.is_a("Legendary") or not (spell.is_a("Instant") or spell.is_a("Sorcery")):
        return False
    return not any(
        each.is_a("Legendary") and (each.is_a("Creature") or each.is_a("Planeswalker"))
        for each in game.battlefield
        if each.controller is spell.controller
    )


def _complete(
    game: Game, card: GameObject, spell: GameObject, announcement: Announcement, free: bool
) -> None:
    context = spell.context
    assert context
    parts = _cost_parts(context, card, spell, free)
    announce_x(context, announcement, any(map(costs.has_x, parts)))
    if statics.ruled(game, "cant_be_cast", spell):  # which may depend on X (601.2e)
        raise Illegal("an effect forbids casting it")
    if _lacks_a_legend(game, spell):
        raise Illegal("its caster controls no legendary creature or planeswalker")
    announce_modes_and_targets(spell, instructions_of(spell), announcement)
    total = _total_cost(game, card, spell, parts)
    total.sources = announcement.pay
    costs.prepare(total)

    onto_stack = zones.move(card, "stack", rule="cast")
    onto_stack.arrival = spell
    events.commit(game, [onto_stack])
    costs.pay(total)
    card.piece.command_casts += card.zone == "command"
    game.note("stacked", entry=spell)
    game.touch_lightly()
    events.announce(game, [Event("casts", spell, player=context.you, amount=1), *targets.targeting(spell)])


def _cost_parts(context: Context, card: GameObject, spell: GameObject, free: bool) -> list[v.Cost]:
    """Its mana cost or one alternative (118.9a), then the additional costs."""
    abilities = spell.now.abilities
    casting = [held.ability for held in abilities.held if isinstance(held.ability, v.Casting)]
    if not all(amounts.holds(context, each.condition) for each in casting if not each.alternative):
        raise Illegal("it cannot be cast at this time")
    alternatives = [v.Cost()] if free else []
    additional = [each.additional for each in casting if each.additional]
    for place, name in enumerate(context.costs):
        if name in _FACE_DOWN:
            offered = [v.Cost("{3}")]
        elif name == "alternative":
            offered = [
                each.alternative
                for each in casting
                if each.alternative and amounts.holds(context, each.condition)
            ]
        elif name == "flashback":  # the card may have been granted it (400.7g)
            own = abilities.keyword(name) or card.now.abilities.keyword(name)
            offered = [keyword.cost or v.Cost(spell.now.mana_cost) for keyword in own]
        elif name in _ADDITIONAL + _ALTERNATIVE:
            offered = [keyword.cost for keyword in abilities.keyword(name) if keyword.cost]
        elif index().forms.get(name) in ("cost", "cost with X"):
            offered = []
        else:
            raise NotSupported(f"the cost {name!r} is not known")
        nth = 0 if name == "multikicker" else context.costs[:place].count(name)
        if nth >= len(offered):
            raise Illegal(f"it has no such cost as {name} to pay")
        (additional if name in _ADDITIONAL else alternatives).append(offered[nth])
    if len(alternatives) > 1 or not (alternatives or spell.now.mana_cost):  # 118.6
        raise Illegal("it needs either its mana cost or one alternative cost")
    return (alternatives or [v.Cost(spell.now.mana_cost)]) + additional


def _total_cost(game: Game, card: GameObject, spell: GameObject, parts: list[v.Cost]) -> costs.TotalCost:
    """Increases, then reductions, then what sets a least total (601.2f)."""
    context = spell.context
    assert context
    increases, reductions = statics.rules(game, "costs_more", spell), statics.rules(game, "costs_less", spell)
    total = costs.total_of(context, context.you, parts + [it.rule.cost for it in increases if it.rule.cost])
    total.purpose, total.casting = ("spells", spell), card
    tax = 2 * card.piece.command_casts if card.zone == "command" else 0
    total.adjustment = costs.Adjustment(
        more=tax + sum(each.amount for each in increases),
        less=[ManaCost(each.amount) for each in reductions],
        less_colored=[parse_cost(each.rule.cost.mana) for each in reductions if each.rule.cost],
        least=max((each.amount for each in statics.rules(game, "costs_at_least", spell)), default=0),
    )
    return total


def play_land(game: Game, player: Player, card: GameObject, half: str | None) -> None:
    """A special action (116.2a, 305.2). Raises Illegal."""
    entry = zones.entry(card, player, _face(card, half))
    assert entry.arrival
    in_hand = card.zone == "hand" and card.owner is player
    permit = None if in_hand else permissions.find(game, player, card, as_land=True)
    if not (in_hand or permit) or "Land" not in entry.arrival.base.types:
        raise Illegal("it is not a land that that player may play")
    if not has_sorcery_timing(game, player) or statics.ruled(game, "cant_play_lands", player):
        raise Illegal("a land cannot be played now")
    if player.lands_played > sum(each.amount for each in statics.rules(game, "extra_lands", player)):
        raise Illegal("no land play is left this turn")
    player.lands_played += 1
    entry.cause, entry.rule = "plays_land", "play-land"
    permissions.use(game, permit, entry.arrival)
    events.perform(game, [entry])
