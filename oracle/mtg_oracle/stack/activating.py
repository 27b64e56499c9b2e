"""Activated abilities (602), mana abilities (605) and loyalty abilities (606)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import AbilityInstance
from mtg_oracle.errors import Illegal
from mtg_oracle.events import performing as events
from mtg_oracle.queries import amounts, references, statics
from mtg_oracle.stack import (
    casting,
    costs,
    mana_abilities,
    mana_production,
    special_actions,
    stacking_triggers,
    targets,
)
from mtg_oracle.stack.announcement import Announcement, announce_modes_and_targets, announce_x
from mtg_oracle.stack.mana_matching import Purpose
from mtg_oracle.state import instructions
from mtg_oracle.state.context import Context, Event, static_context
from mtg_oracle.state.game import Game
from mtg_oracle.state.mana import Mana
from mtg_oracle.state.objects import GameObject, Player, uses
from mtg_oracle.vocabulary.mana import ManaCost, parse_cost


@dataclass(slots=True)
class Spent:
    """An object's abilities that can be activated only once, and have been."""

    keys: set[Hashable] = field(default_factory=set)


def activate(game: Game, player: Player, source: GameObject, number: int, announcement: Announcement) -> None:
    """`number` counts its activated abilities from 1, then the effects on it that can be ended for a cost."""
    abilities = source.now.abilities.activated if source.present else ()
    endable = [each for each in game.lasting if each.ends_for and source in (each.changes or ())]
    if not 1 <= number <= len(abilities) + len(endable):
        raise Illegal("it has no such ability")
    if not player.reaches(source):  # 801.6
        raise Illegal("it is beyond that player's range of influence")
    if number > len(abilities):
        special_actions.end_effect(game, player, endable[number - len(abilities) - 1], announcement)
        return
    instance = abilities[number - 1]
    ability = instance.ability
    assert isinstance(ability, v.Activated)
    context = begin(game, player, source, instance)
    entry = stacking_triggers.new_entry(game, ability, context)
    if ability.cost.x_is is None:
        announce_x(context, announcement, costs.has_x(ability.cost))
    else:
        context.x = amounts.natural(context, ability.cost.x_is)
    if (context.x or 0) < ability.least_x:
        raise Illegal("X cannot have that value")
    announce_modes_and_targets(entry, ability, announcement)
    total = _total_cost(context, instance, ability)
    total.sources = announcement.pay
    costs.prepare(total)
    _count_use(source, instance, ability)
    if mana_abilities.is_mana_ability(context.game, ability):
        _produce(total, ability, ability.effects)
        return
    targets.put_on_stack(game, entry)
    costs.pay(total)
    happened = [Event("activates", source, entry, player)]
    if ability.cycling:
        happened.append(Event("cycles", source.successor or source, None, player, context.x or 0))
    events.announce(game, happened)


def _count_use(source: GameObject, instance: AbilityInstance, ability: v.Activated) -> None:
    uses(source).update([instance.key, "loyalty"] if ability.cost.loyalty is not None else [instance.key])
    if ability.once:
        source.state(Spent).keys.add(instance.key)


def begin(game: Game, player: Player, source: GameObject, instance: AbilityInstance) -> Context:
    """Raises Illegal unless the player may begin to activate it (602.2, 602.5, 606.3)."""
    ability = instance.ability
    assert isinstance(ability, v.Activated)
    context = Context(game, source, player, instance.key)
    if ability.activators:
        may = player in references.players(static_context(source), ability.activators)
    else:
        may = player is source.controller
    if source.zone != ability.zone or not may:
        raise Illegal("that player cannot activate it where it is")
    loyalty = ability.cost.loyalty is not None
    is_slow = ability.sorcery or (loyalty and not statics.ruled(game, "loyalty_as_instant", source))
    if is_slow and not casting.has_sorcery_timing(game, player):
        raise Illegal("it can be activated only when a sorcery could be cast")
    if (loyalty and uses(source)["loyalty"] >= _most_each_turn(context, instance, 1)) or (
        ability.per_turn
        and uses(source)[instance.key] >= _most_each_turn(context, instance, ability.per_turn)
    ):
        raise Illegal("it cannot be activated again this turn")
    if ability.once and instance.key in source.state(Spent).keys:
        raise Illegal("it can be activated only once")
    if not amounts.holds(context, ability.condition):
        raise Illegal("its condition does not hold")
    if any(_concerns(ban, player, instance) for ban in statics.rules(game, "cant_activate", source)):
        raise Illegal("an effect forbids activating it")
    return context


def _most_each_turn(context: Context, instance: AbilityInstance, usually: int) -> int:
    rules = statics.rules(context.game, "activations_each_turn", context.source)
    return max([usually, *(each.amount for each in rules if _concerns(each, context.you, instance))])


def _kinds(game: Game, instance: AbilityInstance) -> frozenset[str]:
    """The words by which a rule may pick out an ability."""
    ability, keyword = instance.ability, instance.keyword
    assert isinstance(ability, v.Activated)
    kinds = {
        "any": True,
        "mana" if mana_abilities.is_mana_ability(game, ability) else "nonmana": True,
        "loyalty": ability.cost.loyalty is not None,
        "tap": ability.cost.tap,
        "cycling": ability.cycling,
    }
    return frozenset([*filter(kinds.get, kinds), *([keyword.name] if keyword else [])])


def _concerns(applied: statics.Applied, player: Player, instance: AbilityInstance) -> bool:
    kind = applied.rule.word or ("nonmana" if applied.rule.rule == "activation_costs_more" else "any")
    return kind in _kinds(applied.active.context.game, instance) and applied.binds(player)


def cost_changes(context: Context, instance: AbilityInstance, name: v.RuleName) -> list[statics.Applied]:
    aimed = [target for mode in context.targets for slot in mode for target in slot]
    return [
        each
        for each in statics.rules(context.game, name, context.source)
        if _concerns(each, context.you, instance) and (not each.rule.other or any(map(each.covers, aimed)))
    ]


def adjustment(context: Context, instance: AbilityInstance) -> costs.Adjustment:
    assert isinstance(instance.ability, v.Activated)
    reductions = cost_changes(context, instance, "activation_costs_less")
    return costs.Adjustment(
        more=sum(each.amount for each in cost_changes(context, instance, "activation_costs_more")),
        less=[_discount(context, instance.ability)],
        less_to=sorted(((max(0, it.amount), it.rule.least) for it in reductions), key=lambda it: -it[1]),
    )


def _discount(context: Context, ability: v.Activated) -> ManaCost:
    """What the ability's own text takes off its cost. Power-up takes off a whole mana cost (702.193b)."""
    generic = amounts.natural(context, ability.discount)
    if ability.mana_cost_off is None or not amounts.holds(context, ability.mana_cost_off):
        return ManaCost(generic)
    own = parse_cost(context.source.now.mana_cost)
    return ManaCost(generic + own.generic, 0, own.symbols)


def _total_cost(context: Context, instance: AbilityInstance, ability: v.Activated) -> costs.TotalCost:
    context.slots = context.targets[0] if context.targets else ()  # its price may go by them (601.2f)
    more = (each.cost for each in cost_changes(context, instance, "activation_costs_more"))
    total = costs.total_of(context, context.you, _with_one_loyalty([ability.cost, *filter(None, more)]))
    total.purpose = Purpose("abilities", context.source, _kinds(context.game, instance))
    total.adjustment = adjustment(context, instance)
    return total


def _with_one_loyalty(parts: list[v.Cost]) -> list[v.Cost]:
    """Loyalty to add and loyalty to remove come to a single cost (606.5)."""
    changes = tuple(each.loyalty for each in parts if each.loyalty is not None)
    if len(changes) < 2:
        return parts
    return [v.Cost(loyalty=v.Sum(changes)), *(v.changed(each, loyalty=None) for each in parts)]


def _produce(total: costs.TotalCost, ability: v.Activated, effects: tuple[v.Effect, ...]) -> None:
    """A mana ability resolves at once, without the stack (605.3b)."""
    context = total.context
    context.game.note("mana-ability", source=context.source, player=total.payer)
    watching = statics.index(context.game)
    costs.pay(total)
    before = total.payer.pool.copy()
    instructions.follow(context, effects)
    if ability.cost.tap and (added := total.payer.pool - before):  # only then is it tapped for mana (106.12a)
        made = mana_production.as_replaced(context.source, total.payer, tuple(added.elements()))
        total.payer.pool += Counter(made)
        total.payer.pool -= added
        events.announce(context.game, [mana_production.tapping(context.source, total.payer, made)], watching)


def activate_during_payment(
    game: Game,
    player: Player,
    activation: mana_abilities.Activation,
    effects: tuple[v.Effect, ...],
    spent: Sequence[Mana],
) -> None:
    """A mana ability with all its choices made, and the mana of its own cost paid (605.3a)."""
    source, ability = activation.source, activation.ability
    if not source.present:
        return
    context = Context(game, source, player, activation.instance.key, x=activation.x, mana_spent=spent)
    context.paid = [each for _, these in activation.objects for each in these]
    _count_use(source, activation.instance, ability)
    total = costs.TotalCost(context, player, [ability.cost], ManaCost(), objects=list(activation.objects))
    _produce(total, ability, effects)
