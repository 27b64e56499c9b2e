"""Making a spell, an activated ability or a triggered ability do its work."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from mtg_conformance.auditing import actions, arriving, casting, conditions, furnishing, occasions, situations
from mtg_conformance.auditing.furnishing import Parts, parts_of
from mtg_conformance.auditing.moves import PLAYERS, Stuck
from mtg_conformance.auditing.rehearsal import CARD
from mtg_conformance.auditing.sketch import Sketch
from mtg_oracle import vocabulary as v
from mtg_oracle.stack.cost_parts import is_summoning_sick
from mtg_oracle.stack.mana_abilities import is_mana_ability

# What is for attacking with, and so goes on a creature of one's own.
_FOR_ATTACKERS = {"cant_be_blocked", "must_be_blocked", "all_must_block", "ignores_defender", "haste"}
_STURDY = 6
_FROM_HAND = ("casts", "unlocks", "cycles", "discards", "turns_face_up", "mutates")
_OF_COMBAT = ("attacks", "blocks", "damage", "becomes_blocked", "unblocked", "exerts")


def _piece(sketch: Sketch, ability: v.Instructions) -> tuple[list[int], tuple[v.Slot, ...], Parts]:
    """The modes that this scenario takes, with their targets and the rest."""
    if not ability.modes:
        parts = parts_of(ability.effects)
        parts.conditions += filter(None, (conditions.about_player(each.fits) for each in ability.targets))
        return [], ability.targets, parts
    numbers = range(1, len(ability.modes) + 1)
    first = sketch.one_of([(f"mode-{number}", number) for number in numbers], branch=True)
    size, (least, most) = max(1, ability.choose[0]), ability.choose
    if first == 1:
        sizes = [("one-mode-more", most + 1), ("most-modes", most), ("one-mode-fewer", least - 1)]
        size = sketch.one_of([("", size), *(it for it in sizes if it[1] != size and it[1] in numbers)])
    modes = sorted([first, *(each for each in numbers if each != first)][:size])
    chosen = [ability.modes[number - 1] for number in modes]
    return modes, sum((each.targets for each in chosen), ()), parts_of(*(each.effects for each in chosen))


def _usual_side(sketch: Sketch, ability: v.Ability) -> str:
    words = {term for term in v.walk(ability) if isinstance(term, str)}
    steals = any(isinstance(term, v.Control) for term in v.walk(ability))
    return sketch.opponent if steals or words.isdisjoint(_FOR_ATTACKERS) else sketch.you


def _set_scene(sketch: Sketch, parts: Parts, demanded: list[conditions.Demand], crowd: bool = True) -> None:
    meet(sketch, demanded)
    furnishing.furnish(sketch, parts)
    if crowd:
        furnishing.add_bystanders(sketch)


def meet(sketch: Sketch, demanded: list[conditions.Demand]) -> None:
    """What the holder has to have become, it becomes by an ability of its own."""
    for word in conditions.meet(sketch, demanded):
        use_own(sketch, lambda ability: mentions(ability, word))  # noqa: B023


def spell(sketch: Sketch, ability: v.Spell) -> None:
    if sketch.placing:
        raise Stuck("a spell is not placed")
    sketch.costs += (ability.with_cost,) if ability.with_cost and not sketch.costs else ()
    sketch.arrived = True
    modes, slots, parts = _piece(sketch, ability)
    demanded = furnishing.prepare(sketch, parts)
    arriving.furnish_entering(sketch)
    aimed = actions.aim(sketch, slots, _usual_side(sketch, ability))
    _set_scene(sketch, parts, demanded)
    if sketch.object(CARD).is_a("Instant") and any(isinstance(each, v.Impose) for each in parts.terms):
        arriving.pick_moment(sketch, in_own_turn_too=False, lasting=True)
    casting.cast(sketch, aimed, modes)


def activated(sketch: Sketch, ability: v.Activated) -> None:
    modes, slots, parts = _piece(sketch, ability)
    parts.conditions[:0] = filter(None, [ability.condition])
    parts.terms += parts_of(ability.discount).terms
    demanded = furnishing.prepare(sketch, parts)
    sketch.traits.needs_untapped = ability.cost.tap
    arriving.arrive(sketch, ability)
    _link(sketch, ability)
    lasting = any(isinstance(it, v.Impose | v.Delay) for it in parts.terms)
    _wait_until_ready(sketch, ability, lasting)
    by = sketch.opponent if ability.activators and sketch.vary("by-opponent") else sketch.you
    for_mana = is_mana_ability(sketch.game, ability)
    repeatable = not (ability.cost.tap or "self" in v.walk(ability.cost) or ability.zone != "battlefield")
    for time in range((ability.per_turn or 1) + 1 if repeatable and sketch.vary("once-more") else 1):
        with sketch.without_variations(bool(time)):
            if time and sketch.game.combat.attackers:  # its targets are those that are fighting already
                sketch.states = []
            else:
                aimed = actions.aim(sketch, slots, _usual_side(sketch, ability))
            actions.supply(sketch, ability.cost, by, sketch.holder)
            if not time:
                _set_scene(sketch, parts, demanded, crowd=not for_mana)
                limited = bool(ability.condition or ability.sorcery)
                if limited or not sketch.object(sketch.holder).is_a("Basic"):
                    arriving.pick_moment(sketch, in_own_turn_too=limited, lasting=lasting)
            situations.arrange(sketch)
            announced = {
                "ability": actions.ability_number(sketch, sketch.holder, ability),
                "modes": modes,
                "divide": actions.shares(sketch, slots, aimed),
            }
            actions.act(sketch, "activate", by, sketch.holder, [ability.cost], aimed, **announced)
            sketch.resolve()


def _link(sketch: Sketch, ability: v.Ability) -> None:
    """Have a card exiled with it, if the ability is about those."""
    if (
        "linked" in v.walk(ability)
        and not sketch.keys("linked")
        and sketch.object(sketch.holder).is_permanent
    ):
        use_own(sketch, lambda other: any(getattr(term, "link", False) for term in v.walk(other)))


def _wait_until_ready(sketch: Sketch, ability: v.Activated, lasting: bool) -> None:
    """What a `lasting` effect does may take an attack to see."""
    holder, cost = sketch.object(sketch.holder), ability.cost
    sick = is_summoning_sick(holder) and (cost.tap or cost.untap or lasting)
    if holder.zone == "battlefield" and (sick or (holder.tapped and cost.tap)):
        sketch.go_to("main1", sketch.you, anew=True)
        sketch.resolve()
    elif ability.sorcery or cost.loyalty is not None:
        sketch.main_phase(sketch.you)


def _patterns(ability: v.Triggered) -> list[tuple[str, v.On]]:
    """Each event, and each subject of one, by itself."""
    patterns = [
        v.changed(on, subject=subject)
        for on in ability.on
        for subject in (on.subject.of if isinstance(on.subject, v.Together) else [on.subject])
    ]
    return [(f"on-{on.event}{'-self' * (on.subject == 'self')}".replace("_", "-"), on) for on in patterns]


def triggered(sketch: Sketch, ability: v.Triggered) -> None:
    on = sketch.one_of(_patterns(ability), branch=True) if ability.on else None
    modes, slots, parts = _piece(sketch, ability)
    provided = None if on and on.event == "counters_removed" else ability.provided  # that it was the last
    parts.conditions[:0] = filter(None, (ability.state, provided, ability.condition))
    demanded = furnishing.prepare(sketch, parts)
    sketch.traits.event = on.event if on else None
    sketch.taste.sturdy = max(sketch.taste.sturdy, _STURDY * (sketch.traits.event == "damage"))
    sketch.traits.needs_untapped = fighting = sketch.traits.event in _OF_COMBAT
    if on:
        on = _get_in_place(sketch, ability, on)
    else:
        arriving.arrive(sketch, ability)
    once = not on or fighting or on.event == "step" or on.subject in ("self", "host")
    once &= sketch.traits.event not in ("becomes_target", "counters_put") or bool(on and on.reaching)
    for time in range(1 if once or not sketch.vary("a-second-time") else 2):
        with sketch.without_variations(bool(time)):
            arriving.wish_targets(sketch, slots, side := _usual_side(sketch, ability))
            if sketch.traits.event == "attacks" and side == sketch.you:
                aimed = (key for key in sketch.bound.get(v.Target(), ()) if key not in PLAYERS)
                sketch.states += (
                    ("attacking", key, None) for key in aimed if situations.could_fight(sketch, key)
                )
            sketch.policy = replace(sketch.policy, modes=tuple(modes))
            if not time:
                _set_scene(sketch, parts, demanded)
            if on:
                _provoke(sketch, on)
            sketch.resolve()


def _get_in_place(sketch: Sketch, ability: v.Triggered, on: v.On) -> v.On:
    """Gives the event that this scenario brings about."""
    entering = on.destination == "battlefield"
    if entering and arriving.is_on_its_way(sketch):
        if on.subject == "self" and sketch.vary("another-enters"):
            arriving.arrive(sketch, ability)
        elif on.subject != "self" and sketch.vary("itself-enters"):
            on = v.changed(on, subject="self")
    uncast = on.event in _FROM_HAND or on.counter == "lore" or on.origin == "library"
    from_hand = on.subject == "self" and (entering or uncast)
    if from_hand and arriving.is_on_its_way(sketch):
        if sketch.placing:
            raise Stuck("it has to come from the hand")
        if on.event == "casts":  # what copies it shows only if it does something
            with sketch.plainly(keep_wishes=True), suppress(Stuck):
                furnishing.furnish(sketch, parts_of(actions.spell_of(sketch.card, sketch.face).effects))
        sketch.arrived = True
        arriving.furnish_entering(sketch, but=ability)
    else:
        arriving.arrive(sketch, ability)
    _link(sketch, ability)
    if on.subject == "self" and on.destination and sketch.holder == CARD:
        sketch.traits.bound_for = on.destination
    if on.event == "step" and not (sketch.context and on.player is None):
        sketch.traits.turn_of = occasions.whose_turn(sketch, on)
    elif on.subject in ("self", "host") and on.event in _OF_COMBAT:
        with suppress(Stuck):
            ready_to_fight(sketch, on.subject, blocking=on.event == "blocks")
    return on


def ready_to_fight(sketch: Sketch, ref: v.Ref, blocking: bool = False) -> None:
    """In the turn in which it will, and as a creature if it can make itself one."""
    for key in sketch.keys(ref)[:1]:
        if not blocking:
            situations.before_combat(sketch, [key])
        if key == CARD and not sketch.object(CARD).is_a("Creature"):
            if blocking:
                sketch.go_to("main1", sketch.opponent)
            elif sketch.object(CARD).summoning_sick:
                sketch.go_to("main1", sketch.you, anew=True)
            use_own(sketch, _animates)


def _animates(ability: v.Ability) -> bool:
    changes = (
        each
        for term in v.walk(ability)
        if isinstance(term, v.Apply) and term.what == "self"
        for each in term.changes
    )
    return any(isinstance(each, v.AddTypes | v.SetTypes) and "Creature" in each.types for each in changes)


def _provoke(sketch: Sketch, on: v.On) -> None:
    """What has no occasion of its own is done by the card itself, if it can, or else by a helper."""
    if on.event in occasions.OCCASIONS or not use_own(sketch, lambda ability: mentions(ability, on.event)):
        occasions.provoke(sketch, on)


def mentions(ability: v.Ability, word: str) -> bool:
    """Whether it has an effect that is named like an event or a state: `Explore` for "explores"."""
    effects = [term for term in v.walk(getattr(ability, "effects", ())) if isinstance(term, v.Effect)]
    names = [getattr(each, "status", None) or type(each).__name__.lower() for each in effects]
    names += ("transformed" for each in effects if getattr(each, "transformed", False))
    return any(name.startswith(occasions.stem(word)) for name in names)


def use_own(sketch: Sketch, does_it: Callable[[v.Ability], bool]) -> bool:
    """Another of the card's abilities, only to get somewhere. Says whether it has one."""
    for ability in casting.abilities_of(sketch) if sketch.holder == CARD else ():
        if (
            isinstance(ability, v.Activated | v.Triggered)
            and ability not in sketch.in_use
            and does_it(ability)
        ):
            with sketch.plainly(), sketch.using(ability):
                if isinstance(ability, v.Activated):
                    activated(sketch, ability)
                else:
                    triggered(sketch, ability)
            return True
    return False
