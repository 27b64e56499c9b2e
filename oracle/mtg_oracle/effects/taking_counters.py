"""Removing and moving counters of a player's choosing (122.5)."""

from collections import Counter

from mtg_oracle import vocabulary as v
from mtg_oracle.events import performing as events
from mtg_oracle.queries import amounts, references
from mtg_oracle.queries.possibility import enough
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.instructions import handles, record
from mtg_oracle.state.objects import Entity


def _can_take(context: Context, effect: v.TakeCounters) -> bool:
    needed = 1 if effect.up_to or effect.amount == "all" else amounts.natural(context, effect.amount)
    has_them = enough(context, effect.of, lambda each: amounts.counters(each, effect.counter) >= needed)
    return has_them and (effect.to is None or enough(context, effect.to))


@handles(v.TakeCounters, possible=_can_take)
def take_counters(context: Context, effect: v.TakeCounters) -> None:
    """A counter is not moved unless it can be both removed and put (122.5)."""
    game = context.game
    givers = references.follow(context, references.select(context, effect.of))[:1]
    takers = references.permanents(context, effect.to)[:1] if effect.to else []
    proposed: list[Event] = []
    for giver in givers if givers != takers and (takers or not effect.to) else ():
        kinds = (kind for kind in giver.counters if effect.counter in (kind, "any"))
        movable = [kind for kind in kinds if all(events.can_get_counters(game, it, kind) for it in takers)]
        for kind, count in _chosen(context, effect, giver, movable).items():
            proposed += (
                events.counters(giver, kind, -count),
                *(events.counters(it, kind, count) for it in takers),
            )
    done = events.perform(game, proposed)
    record(context, givers, sum(event.amount for event in done if event.kind == "counters_removed"))


def _chosen(context: Context, effect: v.TakeCounters, giver: Entity, kinds: list[str]) -> Counter[str]:
    game, you, source = context.game, context.you, context.source
    stock = Counter({kind: giver.counters[kind] for kind in kinds})
    count = (
        stock.total()
        if effect.amount == "all"
        else min(stock.total(), amounts.natural(context, effect.amount))
    )
    if effect.up_to and count:
        numbers = range(count + 1)
        question = decisions.Decision("number", you, lambda a: a in numbers, source, least=0, most=count)
        count = decisions.ask(game, question)
    if count == stock.total():
        return stock
    if len(kinds) == 1:
        return Counter({kinds[0]: count})
    taken = Counter[str]()
    for _ in range(count):
        taken[decisions.word(game, you, source, "option", sorted(stock - taken))] += 1
    return taken
