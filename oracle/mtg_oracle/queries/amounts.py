"""What an amount comes to (107), and whether a condition holds."""

import operator
from collections.abc import Callable

from mtg_oracle import vocabulary as v
from mtg_oracle.errors import NotSupported
from mtg_oracle.queries import past, references, traits
from mtg_oracle.state.context import Context
from mtg_oracle.state.game import Game, StartingLife
from mtg_oracle.state.instructions import HANDLERS
from mtg_oracle.state.objects import Entity, Player, uses
from mtg_oracle.vocabulary.mana import parse_cost
from mtg_oracle.vocabulary.words import COLOR_OF

RELATIONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
    "!=": operator.ne,
}

_STEPS = (
    *("untap", "upkeep", "draw", "main1", "begin_combat", "declare_attackers", "declare_blockers"),
    *("first_strike_damage", "combat_damage", "end_combat", "main2", "end", "cleanup"),
)
_SPANS = {"main": ("main1", "main2"), "combat": _STEPS[4:10], "combat_damage": _STEPS[7:9]}


def natural(context: Context, amount: v.Amount, affected: Entity | None = None) -> int:
    """The amount as an effect uses it: never negative (107.1b)."""
    return max(0, value_for(context, amount, affected))


def value_for(context: Context, amount: v.Amount, affected: Entity | None) -> int:
    if isinstance(amount, int):
        return amount
    outer = context.affected
    context.affected = affected or outer
    result = value(context, amount)
    context.affected = outer
    return result


def value(context: Context, amount: v.Amount) -> int:
    match amount:
        case int():
            return amount
        case str():
            return _named(context, amount)
        case v.Count():
            return len(references.select(context, amount.of))
        case v.Stat(stat="starting_life"):
            return _starting_life(context, references.players(context, amount.of))
        case v.Stat():
            values = [stat(each, amount.stat) for each in references.select(context, amount.of)]
            if amount.least:
                return min(values, default=0)
            return max(values, default=0) if amount.greatest else sum(values)
        case v.CountersOn():
            return sum(counters(each, amount.counter) for each in references.select(context, amount.of))
        case v.Distinct():
            return traits.distinct(amount.what, references.objects(context, amount.of))
        case v.Alike():
            return traits.most_alike(amount.what, references.objects(context, amount.of))
        case v.Devotion():
            return _devotion(context, amount)
        case v.Party():
            return traits.party(context)
        case v.Most():
            return _most(context, amount)
        case v.Resolutions():
            return uses(context.source)[context.key, "resolved"]
        case v.ManaSpent():
            return _mana_spent(context, amount)
        case v.UnspentMana():
            return sum(count for mana, count in context.you.pool.items() if mana.type == amount.type)
        case v.Rolled():
            return context.rolled
        case v.Sum():
            return sum(value(context, part) for part in amount.of)
        case v.Times():
            return value(context, amount.factor) * value(context, amount.of)
        case v.Half():
            return (value(context, amount.of) + amount.round_up) // 2
        case v.Tally():
            return _tally(context, amount)
        case v.Depending():
            return value(context, amount.then if holds(context, amount.condition) else amount.otherwise)
    return int(HANDLERS[type(amount)](context, amount))


def _named(context: Context, name: str) -> int:
    origin = context.source.origin or context  # a permanent's abilities know how it was cast (107.3m)
    if name == "x":
        return (origin.x if context.x is None else context.x) or 0
    if name == "chosen_number":
        return (origin.chosen_number if context.chosen_number is None else context.chosen_number) or 0
    if name == "event_amount":
        return context.event.amount if context.event else 0
    if name == "times_kicked":
        return sum(cost in ("kicker", "multikicker") for cost in origin.costs)
    return context.that_much if name == "that_much" else context.result_amount


def stat(entity: Entity, name: v.StatName) -> int:
    if isinstance(entity, Player):
        return {"life": entity.life, "speed": entity.speed, "hand_size": len(entity.hand)}.get(name, 0)
    now = entity.now
    if name in ("power", "toughness"):
        if entity.zone == "battlefield" and "Creature" not in now.types:
            return 0
        size = now.power if name == "power" else now.toughness
        return max(0, size) if entity.game.edition.negative_values_count_as_zero else size
    if name == "mana_value":  # X counts only on the stack (202.3e)
        x = entity.context.x if entity.context and entity.zone == "stack" else 0
        return now.mana_value + (x or 0) * parse_cost(now.mana_cost).x
    if name == "targets":  # 115.9a
        return len(references.targets_of(entity))
    if name == "different_targets":  # 115.9c
        return len(set(references.targets_of(entity)))
    return {"damage": entity.damage, "colors": len(now.colors)}.get(name, 0)


def counters(entity: Entity, kind: str) -> int:
    return sum(entity.counters.values()) if kind == "any" else entity.counters.get(kind, 0)


def _devotion(context: Context, amount: v.Devotion) -> int:
    yours = [each for each in context.game.battlefield if each.controller is context.you]
    objects = references.objects(context, amount.of) if amount.of else yours
    symbols = (symbol for each in objects for symbol in parse_cost(each.now.mana_cost).symbols)
    count = sum(any(COLOR_OF.get(way) in amount.colors for way in symbol) for symbol in symbols)
    # Effects on devotion come before those that take abilities away, and so before the rules' own (700.5a).
    printed = (held.ability for each in yours if not amount.of for held in each.copiable.abilities.active)
    more = (each.amount for each in printed if isinstance(each, v.Rule) and each.rule == "more_devotion")
    return count + sum(value(context, each) for each in more)


def _starting_life(context: Context, players: list[Player]) -> int:
    """103.4"""
    totals = context.game.state(StartingLife).totals
    if any(totals.get(each, 20) is None for each in players):
        raise NotSupported("the starting life total of this variant is not known")
    return sum(totals.get(each) or 20 for each in players)


def _most(context: Context, amount: v.Most) -> int:
    most = 0
    for player in references.players(context, amount.among):
        with references.as_candidate(context, player):
            most = max(most, value(context, amount.of))
    return most


def _castings(context: Context, ref: v.Ref) -> list[Context]:
    """What is known of how some spells, or the spells that some permanents were, were cast (400.7d)."""
    if ref == "self":
        return [context.source.origin or context]
    return list(filter(None, (each.origin or each.context for each in references.objects(context, ref))))


def _mana_spent(context: Context, amount: v.ManaSpent) -> int:
    spent = [mana for each in _castings(context, amount.of) for mana in each.mana_spent]
    if amount.made_by:
        spent = [it for it in spent if it.source and references.fits(context, it.source, amount.made_by)]
    context.game.could_differ |= bool(amount.type or amount.colors or amount.made_by)  # other mana might pay
    if amount.colors:
        return len({mana.type for mana in spent} & COLOR_OF.keys())
    return sum(mana.pays(amount.type or "") for mana in spent)


def _tally(context: Context, tally: v.Tally) -> int:
    events = past.events(context, tally.on, tally.span, tally.earlier)
    return sum(event.amount for event in events) if tally.amounts else len(events)


def holds(context: Context, condition: v.Condition | None) -> bool:
    match condition:
        case None:
            return True
        case "your_turn":
            return context.game.active is context.you
        case "done":
            return context.done
        case "present":
            return context.source.present
        case v.Compare(left=v.Tally(span="last_turn")) if context.game.turn.number == 0:
            return False  # none was played
        case v.Compare():
            return RELATIONS[condition.relation](
                value(context, condition.left), value(context, condition.right)
            )
        case v.Exists():
            return bool(references.select(context, condition.of))
        case v.Is():
            return any(
                references.fits(context, it, condition.fits)
                for it in references.select(context, condition.of)
            )
        case v.Paid():
            costs = (context.source.origin or context).costs
            return condition.cost in costs or (condition.cost == "kicker" and "multikicker" in costs)
        case v.CastFrom():
            return any(_was_cast(context, condition, each) for each in _castings(context, condition.of))
        case v.Flipped():
            return context.won_flip == (condition.outcome == "win")
        case v.During():
            return _during(context.game, condition)
        case v.Not():
            return not holds(context, condition.of)
        case v.AllOf():
            return all(holds(context, part) for part in condition.of)
        case v.AnyOf():
            return any(holds(context, part) for part in condition.of)
    return bool(HANDLERS[type(condition)](context, condition))


def _was_cast(context: Context, how: v.CastFrom, origin: Context) -> bool:
    """Whoever cast it was the spell's first controller, whoever has it now (112.2)."""
    spell = origin.source
    return (
        origin.cast_from is not None
        and how.zone in (None, origin.cast_from)
        and references.includes(context, how.by, spell.default_controller)
        and references.includes(context, how.owner, spell.owner)
    )


def _during(game: Game, point: v.During) -> bool:
    span = _SPANS.get(point.step, (point.step,))
    if point.when == "before":  # the first time that the turn gets there (506.7d)
        begun = (event.step for event in game.turn.history if event.kind == "step")
        return all(step in _STEPS[: _STEPS.index(span[0])] for step in begun)
    if point.when == "after":
        if span[-1] == "declare_attackers" and game.turn.step == "end_combat":
            return game.combat.had_attackers  # or blockers were never declared (506.7f)
        return _STEPS.index(game.turn.step) > _STEPS.index(span[-1])
    return game.turn.step in span
