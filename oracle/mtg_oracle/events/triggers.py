"""Triggered abilities: when they trigger (603.2)."""

from collections.abc import Hashable, Iterator, Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import zone_of
from mtg_oracle.cards.intrinsic import RADIATION, SPEED_RISES
from mtg_oracle.events import causes
from mtg_oracle.queries import amounts, patterns, statics
from mtg_oracle.state import instructions
from mtg_oracle.state.context import ActiveAbility, Context, Event, Trigger, static_context
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, Player, uses

# On these an ability may trigger for its own card, whatever zone it is in (113.6k).
_FROM_ANYWHERE = frozenset({"moves", "casts", "cycles"})


def detect(game: Game, events: Sequence[Event], before: statics.Index, after: statics.Index) -> None:
    """603.2. Some abilities go by the game as it was before the event (603.10)."""
    found: dict[Hashable, tuple[ActiveAbility, v.On, list[Event]]] = {}
    for event in events:
        for active, on in watching(game, event, before, after):
            context = active.context
            own, context.fixed_controller = context.fixed_controller, active.controller
            index = before if patterns.looks_back(on) else after
            if patterns.happened(context, on, event) and not causes.is_unnoticed(index, active, on, event):
                occasion = {"subject": event.subject, "other": event.other, "batch": None}.get(on.per, event)
                sharing = found.setdefault((active.key, occasion), (active, on, []))[2]
                sharing += [] if event in sharing[-1:] else [event]
            context.fixed_controller = own
    for active, on, sharing in found.values():
        index = before if patterns.looks_back(on) else after
        times = causes.times_triggered(index, active, on, sharing)
        _trigger(game, active, _knowing(active, on, sharing), times)
    detect_states(game)


def watching(
    game: Game, event: Event, before: statics.Index, after: statics.Index
) -> Iterator[tuple[ActiveAbility, v.On]]:
    for looking_back, index in ((True, before), (False, after)):
        watchers = [*index.watchers.get(event.kind, ()), *index.watchers.get(event.cause or "", ())]
        if event.kind in _FROM_ANYWHERE:
            watchers += _own(event.subject if looking_back else event.arrival or event.subject)
        for active in watchers:
            assert isinstance(active.ability, v.Triggered)
            yield from ((active, on) for on in active.ability.on if patterns.looks_back(on) == looking_back)
    if event.kind == "loses_life" and game.active.speed:
        yield _inherent(game, SPEED_RISES), SPEED_RISES.on[0]
    if event.kind == "step" and "rad" in game.active.counters:
        yield _inherent(game, RADIATION), RADIATION.on[0]


def _own(card: Entity | None) -> Iterator[ActiveAbility]:
    """A card's abilities about itself, where it is in a zone in which they would not otherwise work."""
    if isinstance(card, GameObject) and card.zone != "battlefield":
        for held in card.derived.abilities.active:
            ability = held.ability
            if not isinstance(ability, v.Triggered) or zone_of(ability) == card.zone:
                continue
            if own := tuple(on for on in ability.on if on.subject == "self"):
                yield ActiveAbility(
                    v.changed(ability, on=own), static_context(card), (card, held.key), card.controller
                )


def _inherent(game: Game, ability: v.Triggered) -> ActiveAbility:
    """An ability that the rules give the active player."""
    player = game.active
    return ActiveAbility(ability, Context(game, sourceless(game, player), player), (player, ability), player)


def sourceless(game: Game, player: Player) -> GameObject:
    """Stands in as the source of what the rules themselves put on the stack."""
    return game.new_object(game.new_piece(player, "none"), "command")


def _knowing(active: ActiveAbility, on: v.On, events: Sequence[Event]) -> Context:
    context = active.context.copy()
    context.fixed_controller = active.controller
    context.event = events[0]
    context.subjects = [
        each for each in dict.fromkeys(patterns.subject_of(on, event) for event in events) if each
    ]
    context.others = [each for each in dict.fromkeys(event.other for event in events) if each]
    context.that_much = sum(event.amount for event in events)
    moved = {event.subject for event in events if event.arrival and isinstance(event.subject, GameObject)}
    if context.source.attached_to in moved and context.source.is_a("Aura"):  # 400.7f
        moved.add(context.source)
    if on.destination != "battlefield":  # 400.7e
        context.followed |= moved
    return context


def _trigger(game: Game, active: ActiveAbility, context: Context, times: int) -> None:
    ability, lasting = active.ability, active.lasting
    assert isinstance(ability, v.Triggered)
    if not amounts.holds(context, ability.provided):
        return
    if not intervening_if(context, ability):
        game.note("not-triggered", permanent=context.source)
        return
    if ability.once_per_turn:
        tally = uses(active.controller)
        if tally[active.key]:
            return
        tally[active.key] += 1
    if lasting and lasting.once:  # 603.7b
        if lasting not in game.lasting:
            return
        game.lasting.remove(lasting)
        game.touch()
    if ability.done_once_per_turn and uses(active.controller)[active.key, "done"]:
        return
    context.key = active.key
    for _ in range(1 if ability.once_per_turn else times):
        queue(game, Trigger(ability, context.copy()))


def intervening_if(context: Context, ability: v.Triggered) -> bool:
    """As it would trigger (603.4)."""
    return amounts.holds(context, ability.condition)


def queue(game: Game, trigger: Trigger) -> None:
    """It waits until a player would get priority (603.3), unless it is a mana ability (605.4a)."""
    context, ability = trigger.context, trigger.ability
    game.note("trigger", trigger=trigger)
    if is_mana_trigger(ability):
        instructions.follow(context, ability.effects)
        return
    cause = game.resolving.context if game.resolving else None
    context.depth, context.decided = cause.depth + 1 if cause else 0, False
    game.waiting.append(trigger)
    index = statics.index(game)
    if "triggers" in index.watchers and not is_about_triggering(trigger):
        cause_of = context.event or Event("triggers")
        event = Event("triggers", context.source, None, context.you, 1, cause_of.origin, cause_of.destination)
        event.triggered = context
        detect(game, [event], index, index)


def is_mana_trigger(ability: v.Triggered) -> bool:
    """Whether a triggered ability is a mana ability (605.1b)."""
    on_mana = any(on.event == "tapped_for_mana" for on in ability.on)
    return (
        on_mana
        and not ability.targets
        and any(isinstance(term, v.AddMana) for term in v.walk(ability.effects))
    )


def is_about_triggering(trigger: Trigger) -> bool:
    return any(on.event == "triggers" for on in trigger.ability.on)


def detect_states(game: Game) -> None:
    """A state trigger does not trigger again until it has left the stack (603.8)."""
    for active in statics.index(game).watchers.get("state", ()):
        ability = active.ability
        assert isinstance(ability, v.Triggered)
        if ability.state and not any(context.key == active.key for _, context in under_way(game)):
            context = active.context.copy()
            context.fixed_controller = active.controller
            if amounts.holds(context, ability.state):
                _trigger(game, active, context, causes.times_triggered(statics.index(game), active, None, ()))


def under_way(game: Game) -> Iterator[tuple[v.Triggered, Context]]:
    """The abilities that have triggered and not yet left the stack."""
    yield from ((trigger.ability, trigger.context) for trigger in game.waiting)
    for entry in game.stack:
        if isinstance(entry.instructions, v.Triggered) and entry.context:
            yield entry.instructions, entry.context
