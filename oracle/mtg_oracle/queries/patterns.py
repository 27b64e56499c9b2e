"""Whether an event fits a pattern."""

from mtg_oracle import vocabulary as v
from mtg_oracle.queries import references
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.objects import Entity
from mtg_oracle.vocabulary.mana import letters

_STEPS_NAMED = {
    "main": ("main1", "main2"),
    "combat": ("begin_combat",),
    "combat_damage": ("first_strike_damage", "combat_damage"),
}


def looks_back(on: v.On) -> bool:
    """Whether it goes by the game as it was just before the event (603.10)."""
    if on.event == "moves":
        hidden = ("hand", "library")
        return on.origin in ("battlefield", "graveyard") or (
            on.destination in hidden and on.origin not in hidden
        )
    return on.event in ("sacrifices", "destroyed", "countered", "phases_out", "loses_game", "unattaches")


def subject_of(on: v.On, event: Event) -> Entity | None:
    """A move has the old object and the new one (400.7e, 603.6)."""
    return event.arrival if event.arrival and not looks_back(on) else event.subject


def happened(context: Context, on: v.On, event: Event) -> bool:
    """Only what is within the range of influence counts (801.7, 801.11)."""
    subject = subject_of(on, event)
    # A pattern that names one end of damage is about that end alone, as with "becomes blocked".
    parts = () if event.kind == "damage" and (on.subject or on.other) else (subject, event.player)
    return matches(context, on, event, subject) and all(context.you.reaches(each) for each in parts if each)


def had_happened(context: Context, on: v.On, event: Event) -> bool:
    """Looking back, a permanent is judged as it was then, whatever it has become (608.2i)."""
    it = event.permanent
    if not (it and event.then) or on.event not in (event.kind, event.cause):
        return happened(context, on, event)
    context = context.copy()
    context.fixed_controller = context.you
    present = it.now, it.controller
    it.derived, it.derived_controller = event.then
    try:
        return happened(context, on, event)
    finally:
        it.derived, it.derived_controller = present


def matches(context: Context, on: v.On, event: Event, subject: Entity | None) -> bool:
    return (
        on.event in (event.kind, event.cause)
        and on.origin in (None, event.origin)
        and on.destination in (None, event.destination)
        and (on.step is None or event.step in _STEPS_NAMED.get(on.step, (on.step,)))
        and on.counter in (None, event.counter)
        and (not on.by_effect or event.rule is None)
        and not (
            on.event == "becomes_blocked" and on.other is None and event.total
        )  # it already was (509.3c)
        and (on.mana is None or letters(on.mana) in list(event.mana))
        and (not on.excess or event.excess)
        and references.includes(context, on.agent, event.agent)
        and on.combat in (None, event.combat)
        and (on.reaching is None or event.total - event.amount < on.reaching <= event.total)
        and references.includes(context, on.subject, subject, in_zone=False)
        and references.includes(context, on.other, event.other, in_zone=False)
        and references.includes(context, on.player, event.player, in_zone=False)
    )
