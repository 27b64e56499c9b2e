"""Effects that make an ability trigger more often, or not at all, by what causes it (603.2d, 603.2g)."""

from collections.abc import Iterator, Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.queries import amounts, patterns, references, statics
from mtg_oracle.state.context import ActiveAbility, Context, Event


def is_unnoticed(index: statics.Index, trigger: ActiveAbility, on: v.On, event: Event) -> bool:
    """`index` is that of the moment which the ability goes by (603.10)."""
    entered = event.arrival if on.destination == "battlefield" else None
    if entered is not None and statics.ruled(entered.game, "enters_unnoticed", entered):
        return True
    return any(
        (rule.word == "any" or references.includes(context, rule.what, trigger.context.source))
        and _is_caused(context, rule.causes, on, [event])
        for rule, context in _at_work(index, "triggers_nothing")
    )


def times_triggered(
    index: statics.Index, trigger: ActiveAbility, on: v.On | None, events: Sequence[Event]
) -> int:
    """A delayed ability is none that its source has, and so is not repeated."""
    times = 1
    for rule, context in () if trigger.lasting else _at_work(index, "triggers_again"):
        entering = (v.On("moves", rule.other, destination="battlefield"),)
        is_caused = rule.word == "any" or on and _is_caused(context, rule.causes or entering, on, events)
        times += bool(is_caused and references.includes(context, rule.what, trigger.context.source))
    return times * sum(each.amount for each in events) if on and on.per == "unit" else times


def _at_work(index: statics.Index, name: v.RuleName) -> Iterator[tuple[v.Rule, Context]]:
    for active in index.rules.get(name, ()):
        if isinstance(active.ability, v.Rule) and amounts.holds(active.context, active.ability.condition):
            yield active.ability, active.context


def _is_caused(context: Context, causes: Sequence[v.On], on: v.On, events: Sequence[Event]) -> bool:
    """What triggers on a sacrifice is not caused by the death that goes with it."""
    alike = (cause for cause in causes if cause.event == on.event)
    return any(patterns.happened(context, cause, event) for cause in alike for event in events)
