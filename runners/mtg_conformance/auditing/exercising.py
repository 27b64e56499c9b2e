"""One scenario for one ability: get it to where it works, make it work, and see what that leaves behind."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from mtg_conformance.auditing import actions, casting, conditions, furnishing, occasions, probes, situations
from mtg_conformance.auditing.furnishing import Parts, parts_of
from mtg_conformance.auditing.moves import PLAYERS, Advance, Check, Key, Resolve, Stuck
from mtg_conformance.auditing.rehearsal import CARD
from mtg_conformance.auditing.sketch import Sketch
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import record_of, stands_for
from mtg_oracle.cards.layouts import layout_of, of_card
from mtg_oracle.cards.ways_to_pay import SpecialAction
from mtg_oracle.stack.cost_parts import is_summoning_sick
from mtg_oracle.stack.mana_abilities import is_mana_ability
from mtg_oracle.state.context import Context

_OWN_SIDE = {"cant_be_blocked", "must_be_blocked", "all_must_block", "ignores_defender", "haste"}
_FROM_HAND = ("casts", "cycles", "discards", "turns_face_up")
_MOST_DEPTH = 2


def exercise_printed_facts(sketch: Sketch) -> None:
    """Cast or play it, and look at it."""
    if sketch.face not in layout_of(sketch.card).playable:
        _arrive(sketch, v.Keyword("transformed"))
    elif sketch.placing:
        _furnish_entering(sketch)
        casting.place(sketch, needs_host=False)
    else:
        _furnish_entering(sketch)
        casting.cast(sketch, ready=lambda: _pick_moment(sketch, of_card(sketch.card, sketch.face).types))
    if (
        not actions.spell_of(sketch.card, sketch.face).effects
        + actions.spell_of(sketch.card, sketch.face).modes
    ):
        while sketch.object(CARD).zone == "stack":
            sketch.do(Resolve("top"))
    sketch.do(Check(printed=True))


def exercise(sketch: Sketch, ability: v.Ability, depth: int = 0) -> None:
    """Raises Stuck."""
    before = _left_behind(sketch) if depth else []
    WAYS[type(ability)](sketch, ability)
    sketch.check()
    if depth < _MOST_DEPTH and (sketch.thorough or not sketch.is_twisted):
        with suppress(Stuck):
            _follow_up(sketch, ability, before, depth)


# Getting there


def _entering_abilities(sketch: Sketch) -> Iterator[v.Ability]:
    for ability in casting.abilities_of(sketch):
        if isinstance(ability, v.Triggered):
            if any(on.destination == "battlefield" and "self" in v.walk(on.subject) for on in ability.on):
                yield ability
        elif isinstance(ability, v.Continuous):
            if any(isinstance(each, v.SetSize) for each in ability.changes) or _has_no_toughness(sketch):
                yield ability
        elif isinstance(ability, v.Casting) or (isinstance(ability, v.Enters) and ability.what == "self"):
            yield ability


def _has_no_toughness(sketch: Sketch) -> bool:
    return (sketch.card.faces[sketch.face].pt or "").endswith("/0")


def _furnish_entering(sketch: Sketch, but: v.Ability | None = None) -> None:
    """What the card needs to be cast, to enter without a hitch, and to stay."""
    for ability in _entering_abilities(sketch):
        if ability == but or (sketch.placing and not isinstance(ability, v.Continuous)):
            continue
        with sketch.plainly(keep_wishes=True), suppress(Stuck):
            if isinstance(ability, v.Casting):
                if ability.condition and not ability.alternative:
                    conditions.meet(sketch, conditions.demands(sketch, ability.condition))
            elif isinstance(ability, v.Triggered):
                piece = ability.modes[0] if ability.modes else ability
                _wish_targets(sketch, piece.targets)
                furnishing.furnish(sketch, _choices_in(parts_of(piece.effects)))
            else:
                furnishing.furnish(sketch, parts_of(ability))


def _choices_in(parts: Parts) -> Parts:
    return Parts([each for each in parts.terms if isinstance(each, v.Choose | v.May)])


def _wish_targets(sketch: Sketch, slots: tuple[v.Slot, ...], usually: str | None = None) -> None:
    if aimed := actions.aim(sketch, slots, usually):
        sketch.wish("targets", [key for slot in aimed for key in slot], slots[0].fits.zone)


def _arrive(sketch: Sketch, ability: v.Ability) -> None:
    """Unless it is there already."""
    zone = getattr(ability, "zone", "battlefield")
    if sketch.holder != CARD or sketch.context or sketch.object(CARD).zone != "hand" or sketch.arrived:
        return
    sketch.arrived = True
    if zone not in ("battlefield", "anywhere"):
        casting.relocate(sketch, "hand" if zone == "stack" else zone)
        return
    if sketch.face not in layout_of(sketch.card).playable:
        _transform(sketch)
        return
    needs_host = "host" in v.walk(ability)
    if needs_host and of_card(sketch.card, sketch.face).types >= {"Aura"} and sketch.vary("on-opponents"):
        sketch.host_side = sketch.opponent
    _furnish_entering(sketch, but=ability)
    if sketch.placing:
        casting.place(sketch, needs_host)
        return
    with sketch.without_variations():
        states, sketch.states = (sketch.states, []) if isinstance(ability, v.Static) else ([], sketch.states)
        casting.cast(sketch)
        sketch.resolve()
        sketch.states += states
    sketch.policy = replace(sketch.policy, wishes=())
    if sketch.object(CARD).zone != "battlefield":
        raise Stuck("it does not stay on the battlefield")
    if needs_host:
        casting.equip(sketch)


def _transform(sketch: Sketch) -> None:
    """By an ability of the front face, or else by night falling."""
    sketch.face, sketch.arrived = 0, False
    turning = [each for each in casting.abilities_of(sketch) if _transforms(each)]
    with sketch.plainly():
        if turning:
            WAYS[type(turning[0])](sketch, turning[0])
        else:
            _arrive(sketch, v.Keyword("daybound"))
        sketch.resolve()
        for _ in PLAYERS:
            if sketch.object(CARD).face != 1:
                sketch.next_turn()
    sketch.face, sketch.gauges = 1, []
    if sketch.object(CARD).face != 1:
        raise Stuck("no way was found to transform it")


def _transforms(ability: v.Ability) -> bool:
    return isinstance(ability, v.Instructions) and any(
        term == "transformed" or getattr(term, "transformed", False) for term in v.walk(ability)
    )


def _pick_moment(sketch: Sketch, types: frozenset[str] = frozenset()) -> None:
    """In variations, when a sorcery could not be cast."""
    if sketch.states or sketch.game.stack:
        return
    if not types and sketch.vary("instant-speed"):
        sketch.go_to("begin_combat", sketch.game.active.id)
    elif sketch.vary("opponents-turn"):
        step = sketch.game.turn.step
        sketch.go_to(step if step in ("upkeep", "main1", "end") else "main1", sketch.opponent)


# The kinds of ability


def _piece(sketch: Sketch, ability: v.Instructions) -> tuple[list[int], tuple[v.Slot, ...], Parts]:
    """The modes that this scenario takes, with their targets and the rest."""
    if not ability.modes:
        return [], ability.targets, parts_of(ability.effects)
    numbers = range(1, len(ability.modes) + 1)
    first = sketch.one_of([(f"mode-{number}", number) for number in numbers], branch=True)
    size, (least, most) = max(1, ability.choose[0]), ability.choose
    if first == 1:
        sizes = [("one-mode-more", most + 1), ("most-modes", most), ("one-mode-fewer", least - 1)]
        size = sketch.one_of(
            [("", size), *(it for it in sizes if it[1] != size and 0 < it[1] <= len(numbers))]
        )
    modes = sorted([first, *(each for each in numbers if each != first)][:size])
    chosen = [ability.modes[number - 1] for number in modes]
    return modes, sum((each.targets for each in chosen), ()), parts_of(*(each.effects for each in chosen))


def _usual_side(sketch: Sketch, ability: v.Ability) -> str:
    words = {term for term in v.walk(ability) if isinstance(term, str)}
    sketch.liked += ("defender",) * ("ignores_defender" in words)
    own = not words.isdisjoint(_OWN_SIDE) and not any(isinstance(term, v.Control) for term in v.walk(ability))
    return sketch.you if own else sketch.opponent


def _spell(sketch: Sketch, ability: v.Spell) -> None:
    if sketch.placing:
        raise Stuck("a spell is not placed")
    sketch.costs += (ability.with_cost,) if ability.with_cost and not sketch.costs else ()
    sketch.arrived = True
    modes, slots, parts = _piece(sketch, ability)
    demanded = furnishing.prepare(sketch, parts)
    _furnish_entering(sketch)
    aimed = actions.aim(sketch, slots, _usual_side(sketch, ability))
    _set_scene(sketch, parts, demanded)
    casting.cast(sketch, aimed, modes)


def _set_scene(sketch: Sketch, parts: Parts, demanded: list[conditions.Demand]) -> None:
    conditions.meet(sketch, demanded)
    furnishing.furnish(sketch, parts)
    furnishing.add_bystanders(sketch)


def _activated(sketch: Sketch, ability: v.Activated) -> None:
    modes, slots, parts = _piece(sketch, ability)
    parts.conditions[:0] = filter(None, [ability.condition])
    parts.terms += parts_of(ability.discount).terms
    demanded = furnishing.prepare(sketch, parts)
    sketch.needs_untapped = ability.cost.tap
    _arrive(sketch, ability)
    holder = sketch.object(sketch.holder)
    lasting = any(isinstance(each, v.Impose | v.Delay) for each in parts.terms)
    if holder.zone == "battlefield" and (
        (is_summoning_sick(holder) and (ability.cost.tap or ability.cost.untap or lasting))
        or (holder.tapped and ability.cost.tap)
    ):
        sketch.go_to("main1", sketch.you, anew=True)
        sketch.resolve()
    elif ability.sorcery or ability.cost.loyalty is not None:
        sketch.main_phase(sketch.you)
    by = sketch.you
    if ability.activators and sketch.vary("by-opponent"):
        by = sketch.opponent
    repeatable = not (ability.cost.tap or "self" in v.walk(ability.cost) or ability.zone != "battlefield")
    times = (ability.per_turn or 1) + 1 if repeatable and sketch.vary("once-more") else 1
    for time in range(times):
        with sketch.without_variations(bool(time)):
            aimed = actions.aim(sketch, slots, _usual_side(sketch, ability))
            actions.supply(sketch, ability.cost, by, sketch.holder)
            if not time:
                conditions.meet(sketch, demanded)
                furnishing.furnish(sketch, parts)
                if not is_mana_ability(sketch.game, ability):
                    furnishing.add_bystanders(sketch)
                if not is_mana_ability(sketch.game, ability) or ability.condition:
                    _pick_moment(sketch)
            situations.arrange(sketch)
            number = actions.ability_number(sketch, sketch.holder, ability)
            divide = actions.shares(sketch, slots, aimed)
            actions.act(
                sketch,
                "activate",
                by,
                sketch.holder,
                [ability.cost],
                aimed,
                ability=number,
                modes=modes,
                divide=divide,
            )
            sketch.resolve()


def _patterns(ability: v.Triggered) -> list[tuple[str, v.On]]:
    """Each event, and each subject of one, by itself."""
    patterns = [
        v.changed(on, subject=subject)
        for on in ability.on
        for subject in (on.subject.of if isinstance(on.subject, v.Together) else [on.subject])
    ]
    return [(f"on-{on.event}{'-self' * (on.subject == 'self')}".replace("_", "-"), on) for on in patterns]


def _triggered(sketch: Sketch, ability: v.Triggered) -> None:
    on = sketch.one_of(_patterns(ability), branch=True) if ability.on else None
    modes, slots, parts = _piece(sketch, ability)
    parts.conditions[:0] = filter(None, (ability.state, ability.provided, ability.condition))
    demanded = furnishing.prepare(sketch, parts)
    sketch.event = on.event if on else None
    sketch.needs_untapped = bool(on and on.event in ("attacks", "blocks", "damage", "becomes_blocked"))
    entering = bool(on and on.destination == "battlefield")
    if on and entering and sketch.holder == CARD and not sketch.context:
        if on.subject != "self" and "Land" not in v.walk(on.subject) and sketch.vary("itself-enters"):
            on = v.changed(on, subject="self")
        elif on.subject == "self" and sketch.vary("another-enters"):
            _arrive(sketch, ability)
    own = bool(on and (on.subject == "self") and (entering or on.event in _FROM_HAND or on.counter == "lore"))
    if own and not sketch.arrived:
        if sketch.placing:
            raise Stuck("it has to come from the hand")
        _furnish_entering(sketch, but=ability)
    else:
        _arrive(sketch, ability)
    if on and on.event == "step" and on.step == "end" and demanded and on.player == "opponents":
        sketch.go_to("main1", sketch.opponent)
    elif on and on.subject in ("self", "host") and sketch.needs_untapped and on.event != "blocks":
        with suppress(Stuck):
            situations.before_combat(sketch, sketch.keys(on.subject)[:1] or [sketch.holder])
    once = own or not on or (on.subject in ("self", "host") and on.event == "moves") or on.event == "step"
    for time in range(1 if once or sketch.needs_untapped or not sketch.vary("a-second-time") else 2):
        with sketch.without_variations(bool(time)):
            _wish_targets(sketch, slots, _usual_side(sketch, ability))
            sketch.policy = replace(sketch.policy, modes=tuple(modes))
            if not time:
                _set_scene(sketch, parts, demanded)
                _designate(sketch)
            if on:
                occasions.provoke(sketch, on)
            sketch.resolve()


def _designate(sketch: Sketch) -> None:
    """By the card's own ability that makes it so."""
    wanted, sketch.designations = sketch.designations, []
    for ability in (
        casting.abilities_of(sketch) if wanted and sketch.object(CARD).zone == "battlefield" else ()
    ):
        if any(isinstance(term, v.SetStatus) and term.status in wanted for term in v.walk(ability)):
            with sketch.plainly():
                WAYS[type(ability)](sketch, ability)
            return


def _static(sketch: Sketch, ability: v.Static, *terms: object) -> None:
    """Get it there, with its condition as it should be."""
    parts = parts_of(*terms)
    parts.conditions[:0] = filter(None, [ability.condition])
    demanded = furnishing.prepare(sketch, parts)
    late = Parts([each for each in parts.terms if isinstance(each, v.CountersOn)])
    furnishing.furnish(sketch, Parts([each for each in parts.terms if each not in late.terms]))
    _arrive(sketch, ability)  # type: ignore[arg-type]
    furnishing.furnish(sketch, late)
    conditions.meet(sketch, demanded)
    _designate(sketch)


def _continuous(sketch: Sketch, ability: v.Continuous) -> None:
    _static(sketch, ability, ability.what, ability.changes)
    furnishing.add_bystanders(sketch)
    situations.arrange(sketch)


def _rule(sketch: Sketch, rule: v.Rule) -> None:
    if rule.rule not in probes.PROBES:
        raise Stuck(f"there is no way to try the rule {rule.rule}")
    _static(sketch, rule, rule.amount)
    probes.PROBES[rule.rule](sketch, rule)


def _permit(sketch: Sketch, ability: v.Permit) -> None:
    _static(sketch, ability)
    probes.permit(sketch, ability)


def _replace(sketch: Sketch, ability: v.Replace | v.Prevent) -> None:
    if isinstance(ability, v.Replace):
        on = ability.on
        _static(sketch, ability, v.Replace(v.On("moves"), effects=ability.effects, optional=ability.optional))
    else:
        on = v.On("damage", ability.source, ability.to, combat=ability.combat)
        _static(sketch, ability, ability.effects)
    spared = ability.shield or (ability.amount if isinstance(ability, v.Prevent) else None)
    sketch.harm = sketch.value(spared) + 1 if spared else 0
    sketch.sturdy = max(sketch.sturdy, 5)
    if on.subject == "self" and on.event == "discards":
        actions.lands(sketch, sketch.you, actions.mana_for(sketch, _costs_of_keywords(sketch)))
    occasions.provoke(sketch, on)
    if (
        on.event in ("damage", "destroyed")
        and not sketch.game.combat.attackers
        and sketch.vary("a-second-time")
    ):
        sketch.check()
        with sketch.without_variations():
            occasions.provoke(sketch, on)


def _costs_of_keywords(sketch: Sketch) -> list[v.Cost]:
    return [each.cost for each in casting.abilities_of(sketch) if isinstance(each, v.Keyword) and each.cost][
        -1:
    ]


def _enters(sketch: Sketch, ability: v.Enters) -> None:
    if ability.what != "self":
        _static(sketch, ability, ability.counters)
        occasions.provoke(sketch, v.On("moves", ability.what, destination="battlefield"))
        return
    if sketch.placing:
        raise Stuck("it has to enter")
    parts = parts_of(ability)
    demanded = furnishing.prepare(sketch, parts)
    _furnish_entering(sketch, but=ability)
    conditions.meet(sketch, demanded)
    furnishing.furnish(sketch, parts)
    with sketch.without_variations():
        casting.cast(sketch)


def _turns_face_up(sketch: Sketch, ability: v.TurnsFaceUp) -> None:
    furnishing.furnish(sketch, parts_of(ability.effects))
    casting.turn_face_up(sketch)


def _casting(sketch: Sketch, ability: v.Casting) -> None:
    sketch.costs += ("alternative",) if ability.alternative else ()
    demanded = conditions.demands(sketch, ability.condition) if ability.condition else []
    _cast_with_costs(sketch, ability, lambda: conditions.meet(sketch, demanded))


def _cast_with_costs(sketch: Sketch, ability: v.Ability, ready: Callable[[], None] = lambda: None) -> None:
    if sketch.placing:
        raise Stuck("it has to be cast")
    _furnish_entering(sketch, but=ability)
    with sketch.plainly(keep_wishes=True), suppress(Stuck):
        furnishing.furnish(sketch, parts_of(actions.spell_of(sketch.card, sketch.face, sketch.costs).effects))
    casting.cast(sketch, ready=ready)


def _take_special_action(sketch: Sketch, keyword: v.Keyword, action: SpecialAction) -> None:
    """And in a later turn, cast the card if that is what it was for."""
    _arrive(sketch, v.Activated(zone=action.zone))
    cost = action.price(keyword, sketch.viewpoint())
    actions.supply(sketch, cost, sketch.you, CARD)
    actions.act(sketch, "special", sketch.you, CARD, [cost], special=keyword.name)
    sketch.check()
    if sketch.object(CARD).zone == "exile" and not sketch.is_twisted:
        if not sketch.vary("same-turn"):
            sketch.go_to("main1", sketch.you, anew=True)
        if record_of(keyword).casting:
            sketch.costs += (keyword.name,)
            with suppress(Stuck):
                _cast_with_costs(sketch, keyword)


def _keyword(sketch: Sketch, keyword: v.Keyword) -> None:
    meanings = [(f"part-{place}", each) for place, each in enumerate(stands_for(keyword), 1)]
    record = record_of(keyword)
    if keyword.name == "enchant" and keyword.quality:
        casting.cast(sketch, actions.aim(sketch, [v.Slot(keyword.quality)], sketch.you))
    elif casting.turns_face_down(keyword):
        casting.turn_face_up(sketch)
    elif record.special and sketch.holder == CARD:
        _take_special_action(sketch, keyword, record.special)
    elif record.casting and not getattr(record.casting, "only_by_effect", False):
        sketch.costs += (keyword.name,) * (1 + getattr(record.casting, "repeats", False))
        casting.relocate(sketch, getattr(record.casting, "zone", None) or "hand")
        _cast_with_costs(sketch, keyword)
        sketch.check()
        if sketch.game.lasting and not sketch.is_twisted:
            sketch.go_to("end")
    elif keyword.name == "flash":
        sketch.go_to("main1", sketch.opponent)
        _cast_with_costs(sketch, keyword)
    elif (
        meanings
        and not keyword.quality
        or any(isinstance(each, v.Activated | v.Rule) for _, each in meanings)
    ):
        meaning = sketch.one_of(meanings, branch=True)
        WAYS[type(meaning)](sketch, meaning)
    else:
        _arrive(sketch, keyword)
        if sketch.object(sketch.holder).is_a("Creature"):
            probes.keyword_in_combat(sketch, keyword)
        else:
            sketch.next_turn()


WAYS: dict[type, Callable[[Sketch, Any], None]] = {
    v.Spell: _spell,
    v.Activated: _activated,
    v.Triggered: _triggered,
    v.Continuous: _continuous,
    v.Rule: _rule,
    v.Permit: _permit,
    v.Replace: _replace,
    v.Prevent: _replace,
    v.Enters: _enters,
    v.TurnsFaceUp: _turns_face_up,
    v.Casting: _casting,
    v.Keyword: _keyword,
}


# What is left behind

Sequel = tuple[v.Ability, Key, Context | None]


def _left_behind(sketch: Sketch) -> list[Sequel]:
    """The abilities that effects have set up or granted, and those of tokens and emblems."""
    game, key_of = sketch.game, sketch.rehearsal.key_of
    found: list[Sequel] = [
        (each.ability, sketch.holder, each.context) for each in game.lasting if each.ability
    ]
    for member in (*game.battlefield, *game.command):
        printed = member.base.abilities.held if member.piece.nature == "card" else ()
        for instance in member.now.abilities.held if member.now.abilities.held is not printed else ():
            ability = instance.ability
            seen = (
                isinstance(ability, v.Keyword)
                and ability.name in sketch.reach.keywords
                and not ability.quality
            )
            own = any(each.key == instance.key for each in printed) or (
                instance.keyword and instance.keyword != ability
            )
            if not (own or seen or member.face_down or member.now.name != member.base.name):
                found.append((ability, key_of(member), None))
    return list({each[0]: each for each in reversed(found)}.values())[::-1]


def _follow_up(sketch: Sketch, ability: v.Ability, before: list[Sequel], depth: int) -> None:
    known = [each[0] for each in before]
    sequels = [each for each in _left_behind(sketch) if each[0] not in known]
    if isinstance(ability, v.Keyword):
        sequels = [each for each in sequels if each[2]]
    elif not any(
        isinstance(term, v.Grant | v.Face | v.GetEmblem) or term is not ability and hasattr(term, "ability")
        for term in v.walk(ability)
    ):
        sequels = [each for each in sequels if each[2] or each[1].startswith("made")]
    timed = any(each.changes or each.ability or each.goaded for each in sketch.game.lasting) and not depth
    if sequels:
        numbered = [(f"sequel-{place}", each) for place, each in enumerate(sequels[:4], 1)]
        sequel, holder, context = sketch.one_of(numbered, branch=True)
        late = timed and not isinstance(sequel, v.Triggered) or timed and context is None
        if (late or timed and sequel.on[0].event != "step") and sketch.vary("next-turn"):  # type: ignore[union-attr]
            _wait(sketch)
        sketch.turn_to(holder, context)
        stock = holder.startswith("made") and not sketch.object(holder).is_a("Creature")
        with sketch.without_variations(stock):
            exercise(sketch, sequel, depth + 1)
    elif any(each.returns for each in sketch.game.lasting):
        occasions.provoke(sketch, v.On("moves", "self", origin="battlefield"))
        sketch.check()
    elif any(each.goaded for each in sketch.game.lasting):
        goaded = [sketch.rehearsal.key_of(each.goaded) for each in sketch.game.lasting if each.goaded]
        situations.attack(sketch, goaded[:1], [[]])
        sketch.check()
    elif timed or any(isinstance(term, v.ExtraTurn | v.EndTurn) for term in v.walk(ability)):
        _wait(sketch)
        if any(each.duration != "forever" for each in sketch.game.lasting):
            _wait(sketch)
    elif any(isinstance(term, v.ExtraPhases | v.ExtraUpkeep) for term in v.walk(ability)):
        for _ in PLAYERS:
            sketch.do(Advance("begin_combat"))
            sketch.check()
    if sketch.watches_library and not sequels:
        owners = [
            each.id for each in sketch.game.players if any(card.id != "filler" for card in each.library)
        ]
        for owner in owners[:1]:
            sketch.go_to("main1", owner, anew=True)
            sketch.check()


def _wait(sketch: Sketch) -> None:
    sketch.next_turn()
    sketch.check()
