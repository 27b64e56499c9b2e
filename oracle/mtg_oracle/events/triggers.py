"""Triggered abilities: when they trigger, and how they go on the stack (603)."""

from collections.abc import Hashable, Iterator, Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import zone_of
from mtg_oracle.cards.keywords import RADIATION, SPEED_RISES
from mtg_oracle.queries import amounts, patterns, references, statics
from mtg_oracle.stack import targets
from mtg_oracle.state import decisions, instructions
from mtg_oracle.state.context import ActiveAbility, Context, Event, Trigger, static_context
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, Player, uses

# On these an ability may trigger for its own card, whatever zone it is in (113.6k).
_FROM_ANYWHERE = frozenset({"moves", "casts", "cycles"})


def detect(game: Game, events: Sequence[Event], before: statics.Index, after: statics.Index) -> None:
    """603.2. Some abilities go by the game as it was before the event (603.10)."""
    found: dict[Hashable, tuple[ActiveAbility, v.On, list[Event]]] = {}
    for event in events:
        for active, on in _watching(game, event, before, after):
            context = active.context
            own, context.fixed_controller = context.fixed_controller, active.controller
            if patterns.happened(context, on, event):
                occasion = {"event": event, "subject": event.subject, "other": event.other, "batch": None}[
                    on.per
                ]
                sharing = found.setdefault((active.key, occasion), (active, on, []))[2]
                sharing += [] if event in sharing[-1:] else [event]
            context.fixed_controller = own
    for active, on, sharing in found.values():
        _trigger(game, active, _knowing(active, on, sharing))
    detect_states(game)


def _watching(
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


def _trigger(game: Game, active: ActiveAbility, context: Context) -> None:
    ability, lasting = active.ability, active.lasting
    assert isinstance(ability, v.Triggered)
    if not amounts.holds(context, ability.provided) or not intervening_if(context, ability):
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
    for _ in range(1 + _repetitions(game, context)):
        queue(game, Trigger(ability, context.copy()))


def _repetitions(game: Game, context: Context) -> int:
    """603.2d"""
    entering = context.event.arrival if context.event and context.event.destination == "battlefield" else None
    return (
        sum(each.covers(entering) for each in statics.rules(game, "triggers_again", context.source))
        if entering
        else 0
    )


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
    if "triggers" in index.watchers and not _is_about_triggering(trigger):
        cause_of = context.event or Event("triggers")
        event = Event("triggers", context.source, None, context.you, 1, cause_of.origin, cause_of.destination)
        event.triggered = context
        detect(game, [event], index, index)


def is_mana_trigger(ability: v.Triggered) -> bool:
    """605.1b"""
    on_mana = any(on.event == "tapped_for_mana" for on in ability.on)
    return (
        on_mana
        and not ability.targets
        and any(isinstance(term, v.AddMana) for term in v.walk(ability.effects))
    )


def _is_about_triggering(trigger: Trigger) -> bool:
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
                _trigger(game, active, context)


def under_way(game: Game) -> Iterator[tuple[v.Triggered, Context]]:
    """The abilities that have triggered and not yet left the stack."""
    yield from ((trigger.ability, trigger.context) for trigger in game.waiting)
    for entry in game.stack:
        if isinstance(entry.instructions, v.Triggered) and entry.context:
            yield entry.instructions, entry.context


def put_on_stack(game: Game) -> bool:
    """Each player in turn order puts theirs on, in any order (603.3b). Says whether any were waiting."""
    waiting, game.waiting = game.waiting, []
    if not waiting:
        return False
    waiting = [trigger for trigger in waiting if _is_wanted(game, trigger)]
    second = [
        each for each in waiting if game.edition.triggers_stack_in_two_rounds and _is_about_triggering(each)
    ]
    for batch in ([each for each in waiting if each not in second], second):
        for player in stacking_order(game):
            theirs = [trigger for trigger in batch if (trigger.controller or trigger.context.you) is player]
            for trigger in reversed(decisions.order(game, player, theirs, _source)):
                stack(game, trigger)
    return True


def stacking_order(game: Game) -> list[Player]:
    return game.in_turn_order()


def _source(trigger: Trigger) -> Entity:
    source = trigger.context.source
    return trigger.context.you if source.piece.nature == "none" else source


def _is_wanted(game: Game, trigger: Trigger) -> bool:
    """Once, a "may" was decided now, by a player who then controlled the ability (410.2, 410.5 of 2000)."""
    context, (first, *rest) = trigger.context, trigger.ability.effects or (None,)
    optional = (
        isinstance(first, v.May)
        and not first.otherwise
        and all(isinstance(each, v.If) and each.condition == "done" for each in rest)
    )
    if not (optional and isinstance(first, v.May) and game.edition.may_decided_on_stacking):
        return True
    chooser = next(iter(references.players(context, first.who)), None)
    if chooser is None:
        return True
    if game.edition.may_gives_control_of_trigger:
        trigger.controller = chooser
    context.decided = True
    return targets.can_choose_all(context, trigger.ability.targets) and decisions.may(
        game, chooser, context.source
    )


def stack(game: Game, trigger: Trigger) -> None:
    """With modes and targets chosen; without legal ones it is removed at once (603.3c, 603.3d)."""
    context = trigger.context
    entry = new_entry(game, trigger.ability, context, trigger.controller)
    entry.kind = trigger.kind
    if targets.choose_for_trigger(entry, trigger.ability):
        targets.put_on_stack(game, entry)
    else:
        game.note("trigger-removed", trigger=trigger)


def new_entry(
    game: Game, ability: v.Instructions, context: Context, controller: Player | None = None
) -> GameObject:
    """An ability as an object for the stack, where it is independent of its source (113.7a)."""
    entry = game.new_object(game.new_piece(controller or context.you, "none"), "stack")
    entry.kind, entry.instructions, entry.context = "ability", ability, context
    return entry
