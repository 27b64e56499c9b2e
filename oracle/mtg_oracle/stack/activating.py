"""Activated abilities (602), mana abilities (605), loyalty abilities (606), and special actions like them."""

from __future__ import annotations

from functools import lru_cache

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import AbilityInstance
from mtg_oracle.errors import Illegal
from mtg_oracle.events import performing as events
from mtg_oracle.events import status
from mtg_oracle.queries import amounts, references, statics
from mtg_oracle.stack import announcement, casting, costs, mana_payment, stacking_triggers, targets
from mtg_oracle.state import instructions
from mtg_oracle.state.context import Context, Event, ResolvedEffect, static_context
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject, Player, uses
from mtg_oracle.vocabulary.mana import ManaCost, parse_cost


@lru_cache(maxsize=4096)
def is_mana_ability(ability: v.Activated) -> bool:
    """605.1a"""
    adds = any(isinstance(term, v.AddMana) for term in _own_effects(ability.effects))
    return adds and not ability.targets and ability.cost.loyalty is None


def _own_effects(effects: tuple[v.Effect, ...]) -> list[v.Effect]:
    """Without those of tokens, granted abilities and delayed triggers."""
    found = list(effects)
    for effect in effects:
        if isinstance(effect, v.May | v.If):
            found += _own_effects(effect.effects + effect.otherwise)
        elif isinstance(effect, v.ForEach):
            found += _own_effects(effect.effects)
        elif isinstance(effect, v.Pick):
            found += _own_effects(sum(effect.options, ()))
    return found


def activate(
    game: Game, player: Player, source: GameObject, number: int, said: announcement.Announcement
) -> None:
    """`number` counts its activated abilities from 1, then the effects on it that can be ended for a cost."""
    abilities = source.now.abilities.activated if source.present else ()
    endable = [each for each in game.lasting if each.ends_for and source in (each.changes or ())]
    if not 1 <= number <= len(abilities) + len(endable):
        raise Illegal("it has no such ability")
    if not player.reaches(source):  # 801.6
        raise Illegal("it is beyond that player's range of influence")
    if number > len(abilities):
        _end_effect(game, player, endable[number - len(abilities) - 1], said)
        return
    held = abilities[number - 1]
    ability = held.ability
    assert isinstance(ability, v.Activated)
    context = _context(game, player, source, held)
    entry = stacking_triggers.new_entry(game, ability, context)
    announcement.announce_x(entry, said, bool(parse_cost(ability.cost.mana).x) or "x" in v.walk(ability.cost))
    announcement.announce_modes_and_targets(entry, ability, said)
    bill = costs.bill(context, player, [ability.cost])
    taxes = [] if is_mana_ability(ability) else statics.rules(game, "activation_costs_more", source)
    generic = (
        bill.mana.generic + sum(each.amount for each in taxes) - amounts.natural(context, ability.discount)
    )
    bill.mana = ManaCost(max(0, generic), 0, bill.mana.symbols)
    bill.sources = said.pay
    costs.check(bill)
    costs.choose_objects(bill)
    uses(source).update([held.key, "loyalty"] if ability.cost.loyalty is not None else [held.key])
    if is_mana_ability(ability):
        _produce(bill, ability, ability.effects)
        return
    targets.put_on_stack(game, entry)
    costs.pay(bill)
    happened = [Event("activates", source, entry, player)]
    if ability.cycling:
        happened.append(Event("cycles", source.successor or source, player=player))
    events.announce(game, happened)


def _context(game: Game, player: Player, source: GameObject, held: AbilityInstance) -> Context:
    """Raises Illegal unless the player may begin to activate it (602.2, 602.5, 606.3)."""
    ability = held.ability
    assert isinstance(ability, v.Activated)
    context = Context(game, source, player, held.key)
    activators = references.players(static_context(source), ability.activators or "you")
    if source.zone != ability.zone or player not in activators:
        raise Illegal("that player cannot activate it where it is")
    loyalty = ability.cost.loyalty is not None
    if (ability.sorcery or loyalty) and not casting.has_sorcery_timing(game, player):
        raise Illegal("it can be activated only when a sorcery could be cast")
    if (loyalty and uses(source)["loyalty"]) or (
        ability.per_turn and uses(source)[held.key] >= ability.per_turn
    ):
        raise Illegal("it cannot be activated again this turn")
    if not amounts.holds(context, ability.condition):
        raise Illegal("its condition does not hold")
    if any(
        ban.rule.word != "nonmana" or not is_mana_ability(ability)
        for ban in statics.rules(game, "cant_activate", source)
    ):
        raise Illegal("an effect forbids activating it")
    return context


def _produce(bill: costs.TotalCost, ability: v.Activated, effects: tuple[v.Effect, ...]) -> None:
    """A mana ability resolves at once, without the stack (605.3b)."""
    context = bill.context
    context.game.note("mana-ability", source=context.source, player=bill.payer)
    tapped = events.about("tapped_for_mana", context.source)
    watching = statics.index(context.game)
    costs.pay(bill)
    instructions.follow(context, effects)
    if ability.cost.tap:
        events.announce(context.game, [tapped], watching)


def can_tap_for_mana(game: Game, player: Player, source: GameObject, held: AbilityInstance) -> bool:
    assert isinstance(held.ability, v.Activated)
    cost = held.ability.cost
    if held.ability.instant or (cost.tap and source.tapped):
        return False
    try:
        context = _context(game, player, source, held)
        if cost == _TAP:
            costs.check_tap_symbol(source)
        else:
            costs.check(costs.bill(context, player, [cost]))
    except Illegal:
        return False
    return True


_TAP = v.Cost(tap=True)


def tap_for_mana(game: Game, player: Player, tapping: mana_payment.Tapping) -> None:
    """While a cost is being paid (605.3a)."""
    ability = tapping.held.ability
    assert isinstance(ability, v.Activated)
    bill = costs.bill(Context(game, tapping.source, player, tapping.held.key), player, [ability.cost])
    if tapping.source.present:
        costs.choose_objects(bill)
        uses(tapping.source)[tapping.held.key] += 1
        _produce(bill, ability, (v.changed(ability.effects[0], mana=(tapping.choice,)), *ability.effects[1:]))


def _pay_special(context: Context, player: Player, cost: v.Cost, said: announcement.Announcement) -> None:
    bill = costs.bill(context, player, [cost])
    bill.sources = said.pay
    costs.check(bill)
    costs.choose_objects(bill)
    costs.pay(bill)


def _end_effect(game: Game, player: Player, lasting: ResolvedEffect, said: announcement.Announcement) -> None:
    """116.2c"""
    assert lasting.ends_for
    if player is not lasting.context.you:
        raise Illegal("another player controls that effect")
    _pay_special(lasting.context, player, lasting.ends_for, said)
    game.lasting.remove(lasting)
    game.note("duration-ends", lasting=lasting)
    game.touch()


def turn_face_up(game: Game, player: Player, permanent: GameObject, said: announcement.Announcement) -> None:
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
        and "morph" not in said.costs
    ):
        morph = v.Keyword("morph", v.Cost(card.mana_cost))  # 701.40b
    if morph is None or morph.cost is None:
        raise Illegal("it would have no morph cost")
    _pay_special(Context(game, permanent, player, x=said.x), player, morph.cost, said)
    status.turn_over(game, [permanent], face_down=False)
    if morph.name == "megamorph":
        events.perform(game, [events.counters(permanent, "+1/+1", 1)])
