"""How a permanent enters the battlefield (614.12)."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

from mtg_oracle import vocabulary as v
from mtg_oracle.events import attachment, day_and_night, replacement
from mtg_oracle.events import performing as events
from mtg_oracle.layers import changes, system
from mtg_oracle.queries import amounts, references, statics
from mtg_oracle.queries.references import Entering
from mtg_oracle.state import decisions, instructions
from mtg_oracle.state.context import ActiveAbility, Context, Event, ResolvedEffect
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject


@dataclass(slots=True)
class _Unpaid:
    refused: bool = False  # the price of its entering was not paid


def prepare(game: Game, event: Event, moving_too: Sequence[Entity | None]) -> list[Event]:
    """The entry as replaced, and the counters that come with it; nothing if it cannot enter."""
    new = event.arrival
    assert new and isinstance(event.subject, GameObject)
    new.origin = new.origin or Context(game, new)
    outer, game.state(Entering).objects = (
        game.state(Entering).objects,
        [*game.state(Entering).objects, *moving_too],
    )
    given, new.counters = new.counters, {}
    counters: dict[str, int] = {}
    applied: set[Hashable] = set()
    deductions: list[ActiveAbility] = []
    system.preview(game, new)
    if day_and_night.enter_transformed(game, new):
        system.preview(game, new)
    while found := [each for each in _applicable(game, new) if each.key not in applied]:
        chosen = _next_to_apply(game, new, found)
        applied.add(chosen.key)
        _apply(game, chosen, new, counters)
        deductions += _deductions(chosen, new)
        system.preview(game, new)
    game.state(Entering).objects = outer
    for kind, count in given.items():
        counters[kind] = counters.get(kind, 0) + count
    event.player = new.default_controller
    if new.state(_Unpaid).refused:
        return replacement.replace_one(game, replace(event, destination="graveyard", arrival=None), [])
    if not _find_host(game, new):
        leaves_stack = event.origin == "stack"  # 303.4g
        return [replace(event, destination="graveyard", arrival=None)] if leaves_stack else []
    if new.is_a("Battle"):
        choose_protector(game, new)
    return [event, *_counter_events(game, new, counters, deductions)]


def _applicable(game: Game, new: GameObject) -> list[ActiveAbility]:
    """Its own abilities count only if they affect it alone."""
    own = [
        each
        for each in statics.of_object(new)
        if isinstance(each.ability, v.Enters) and each.ability.what == "self"
    ]
    found = []
    for active in (*own, *statics.index(game).replacements.get("enters", ())):
        ability, context = active.ability, active.context
        assert isinstance(ability, v.Enters)
        context.affected = new
        takes_in = references.includes(context, ability.what, new, in_zone=False) or _was(
            context, ability.what, new
        )
        if takes_in and amounts.holds(context, ability.condition):
            found.append(active)
        context.affected = None
    return found


def _was(context: Context, ref: v.Ref, new: GameObject) -> bool:
    """An effect on a spell knows the permanent that it becomes (400.7c)."""
    return not isinstance(ref, v.Filter) and any(
        each.present and each.piece is new.piece for each in references.objects(context, ref)
    )


def _next_to_apply(game: Game, new: GameObject, found: list[ActiveAbility]) -> ActiveAbility:
    """Control first, then copying (616.1b, 616.1c). Of the rest, only tapped and untapped care for order."""
    for part in ("controller", "copy"):
        if first := [each for each in found if getattr(each.ability, part)]:
            return replacement.choose_first(game, new.controller, first)
    untapping = [each for each in found if getattr(each.ability, "untapped", False)]
    if untapping and any(getattr(each.ability, "tapped", False) for each in found):
        return replacement.choose_first(game, new.controller, found)
    return found[0]


def _apply(game: Game, active: ActiveAbility, new: GameObject, counters: dict[str, int]) -> None:
    ability = active.ability
    assert isinstance(ability, v.Enters) and new.origin
    context = active.context.copy()
    context.affected, context.subjects = new, [new]
    if ability.price:
        context.decided = not ability.optional
        new.state(_Unpaid).refused |= not _pays(context, ability.price)
        return
    if ability.optional and not _wishes(context, ability, new):
        return
    game.note("enters-replacement", by=active, permanent=new)
    if ability.controller:
        new.default_controller = next(iter(references.players(context, ability.controller)), new.controller)
    if ability.changes:
        fixed = tuple(filter(None, (changes.fix(context, each, new) for each in ability.changes)))
        game.lasting.append(ResolvedEffect(context, "forever", game.tick(), game.turn.number, {new: fixed}))
    new.tapped &= not ability.untapped
    model = ability.copy
    if model and ability.effects:  # which may speak of the original
        context.remembered, model = references.objects(context, model.of), v.changed(model, of="remembered")
    if model and isinstance(copy := changes.fix(context, model, new), changes.FixedCopy):
        new.base = copy.values
        counters.clear()  # those of an earlier copy effect's exception go with it (707.9e)
        system.preview(game, new)
    if ability.effects:
        instructions.follow(context, ability.effects)
        new.words = {**(new.words or {}), **(context.words or {})}
        new.origin.chosen_number, new.origin.chosen_player = context.chosen_number, context.chosen_player
    if ability.tapped and not (ability.unless and _pays(context, ability.unless)):
        new.tapped = True
    options = range(1, len(ability.one_of) + 1)
    chosen = decisions.modes(game, new.controller, new, options, 1, 1) if options else ()
    for each in (*ability.counters, *(ability.one_of[n - 1] for n in chosen)):
        counters[each.counter] = counters.get(each.counter, 0) + amounts.natural(context, each.amount)


def _deductions(active: ActiveAbility, new: GameObject) -> Iterator[ActiveAbility]:
    """Entering with fewer counters takes its turn among the other effects on those counters (616.1)."""
    assert isinstance(active.ability, v.Enters)
    for each in active.ability.fewer:
        if count := amounts.natural(active.context, each.amount):
            less = v.Replace(v.On("counters_put", counter=each.counter), amount=v.Sum(("that_much", -count)))
            yield ActiveAbility(less, active.context, (active.key, each.counter), new.controller)


def _pays(context: Context, cost: v.Cost) -> bool:
    instructions.follow(context, [v.May(cost=cost, who=v.ControllerOf("subject"))])
    return context.done


def _wishes(context: Context, ability: v.Enters, new: GameObject) -> bool:
    original = ability.copy.of if ability.copy else None
    if isinstance(original, v.Choose) and not references.options(context, original, new.controller):
        return False
    return decisions.may(context.game, new.controller, new)


def _counter_events(
    game: Game, new: GameObject, counters: dict[str, int], deductions: Sequence[ActiveAbility]
) -> list[Event]:
    """With loyalty (306.5b), defense (310.4b) and lore (714.3a). All count as being put on it (122.6)."""
    intrinsic = {
        "Planeswalker": ("loyalty", new.now.loyalty),
        "Battle": ("defense", new.now.defense),
        "Saga": ("lore", 1),
    }
    for word, (kind, count) in intrinsic.items():
        if new.is_a(word):
            counters[kind] = counters.get(kind, 0) + count
    proposed = [
        events.counters(new, kind, count, new.controller) for kind, count in counters.items() if count > 0
    ]
    possible = (each for each in proposed if events.is_possible(game, each))  # 614.17c
    return [done for each in possible for done in replacement.replace_one(game, each, [], deductions)]


def _find_host(game: Game, new: GameObject) -> bool:
    """An Aura needs something to enchant (303.4f to 303.4i); anything else may enter unattached."""
    if new.attached_to and not attachment.can_be_attached(new, new.attached_to):
        new.attached_to = None
        return not new.is_a("Aura")
    if new.attached_to or not new.is_a("Aura"):
        return True
    everything: list[Entity] = [*game.battlefield, *game.zone("graveyard"), *game.in_turn_order()]
    hosts = [each for each in everything if attachment.can_be_attached(new, each)]
    new.attached_to = next(iter(decisions.pick(game, new.controller, new, hosts, 1, 1)), None)
    return new.attached_to is not None


def choose_protector(game: Game, battle: GameObject) -> None:
    """Its controller chooses who protects a battle (310.8a, 310.11a)."""
    players = game.opponents(battle.controller) if battle.is_a("Siege") else [battle.controller]
    battle.protector = next(iter(decisions.pick(game, battle.controller, battle, players, 1, 1)), None)
