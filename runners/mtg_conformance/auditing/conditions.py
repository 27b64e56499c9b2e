"""Making a condition only just true or only just false, and giving an amount a telling value."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from mtg_conformance.auditing import actions, casting, filters, occasions, props, situations
from mtg_conformance.auditing.filters import Want
from mtg_conformance.auditing.moves import PLAYERS, Stuck
from mtg_conformance.auditing.sketch import Sketch
from mtg_conformance.cards import slug
from mtg_conformance.terms import STEPS
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import index
from mtg_oracle.keywords.abilities.ascend import HasCitysBlessing
from mtg_oracle.keywords.mechanics.classes import OwnLevel, SetLevel
from mtg_oracle.queries.amounts import RELATIONS
from mtg_oracle.queries.qualities import PLAYER_WORDS
from mtg_oracle.vocabulary.words import COLORS, MANA_OF_LAND

Demand = tuple[v.Condition, bool]
_MOST = 25  # things added, or events brought about, to reach a number
_WAYS = 4
_MIRRORED: dict[str, v.Relation] = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_SIZES = ("power", "toughness", "mana_value")
_KINDS = {
    "card_types": ("Creature", "Instant", "Land", "Sorcery", "Artifact", "Enchantment", "Planeswalker"),
    "permanent_types": ("Creature", "Land", "Artifact", "Enchantment", "Planeswalker"),
    "basic_land_types": tuple(MANA_OF_LAND),
    "colors": COLORS,
}
_STEP_FOR = {"main": "main1", "combat": "begin_combat"}


def demands(sketch: Sketch, condition: v.Condition) -> list[Demand]:
    """The simple conditions that are to hold or not. What they ask of targets and costs is noted now."""
    if condition in ("done", "present") or condition == v.Not("done"):
        return []
    found = list(
        _simple(sketch, condition, not sketch.vary("condition-false", branch=sketch.traits.else_matters))
    )
    return [each for each in found if not _is_noted(sketch, *each)]


def _simple(sketch: Sketch, condition: v.Condition, holds: bool) -> Iterator[Demand]:
    if isinstance(condition, v.Not):
        yield from _simple(sketch, condition.of, not holds)
    elif isinstance(condition, v.AllOf | v.AnyOf):
        every = isinstance(condition, v.AllOf) == holds
        places = [(f"by-part-{place + 1}", place) for place in range(len(condition.of))]
        odd = None if every else sketch.one_of(places)
        for place, part in enumerate(condition.of):
            yield from _simple(sketch, part, holds if odd in (None, place) else not holds)
    elif isinstance(condition, v.Exists) and (about := about_player(condition.of)):
        yield from _simple(sketch, about, holds)
    elif isinstance(condition, v.Exists):
        yield v.Compare(v.Count(condition.of), ">=", 1), holds
    elif isinstance(condition, HasCitysBlessing):  # 702.131b
        yield v.Compare(v.Count(v.Filter(("permanent",), controller="you")), ">=", 10), holds
    else:
        yield condition, holds


def about_player(phrase: v.Ref) -> v.Condition | None:
    """What a phrase such as "an opponent who ..." asks, of the player who is usually taken."""
    if isinstance(phrase, v.Filter) and phrase.where and not PLAYER_WORDS.isdisjoint(phrase.all):
        return v.reword(phrase.where, {"candidate": "opponents"})
    return None


def _is_noted(sketch: Sketch, condition: v.Condition, holds: bool) -> bool:
    match condition:
        case v.Paid(v.OPTIONAL_COST):
            sketch.pays_extra = holds
        case v.Chose():
            offers = (term for term in v.walk(sketch.card) if isinstance(term, v.ChooseOption))
            for offer in (each for each in offers if condition.option in each.options):
                option = offer.options.index(condition.option) + (not holds)
                sketch.policy = replace(sketch.policy, option=option)
        case v.Paid():
            sketch.costs += (condition.cost,) * (holds and condition.cost not in sketch.costs)
        case v.CastFrom():
            sketch.placing = not holds
        case v.Is("self", v.Filter(targeting=v.Filter() as fits)):
            _narrow(sketch, v.Target(), fits if holds else _opposite(fits))
        case v.Is(of, fits) if of != "self":
            _narrow(sketch, of, fits if holds else _opposite(fits))
        case v.Compare(v.Stat(stat, of), relation, right) if stat in _SIZES and _is_chosen(of):
            number = sketch.value(right) + filters.edges(relation)[not holds]
            _narrow(sketch, of, v.Filter(bounds=(v.Bound(stat, "=", max(0, number)),)))
        case v.Compare(v.ManaSpent(str(letter), of="self"), ">=", int(number)) if (
            letter in MANA_OF_LAND.values()
        ):
            sketch.spends += letter * (number - (not holds))
        case v.Flipped():
            sketch.policy = replace(sketch.policy, option=int(not holds))
        case v.Compare(v.Rolled(), relation, int(right)):
            sketch.policy = replace(sketch.policy, number=right + filters.edges(relation)[not holds])
        case v.Compare("x", relation, int(right)):
            sketch.x = max(0, right + filters.edges(relation)[not holds])
        case _:
            return False
    return True


def _is_chosen(ref: v.Ref) -> bool:
    return isinstance(ref, v.Target) or ref in ("subject", "other", "host", "result", "remembered", "paid")


def _narrow(sketch: Sketch, ref: v.Ref, phrase: v.Filter) -> None:
    phrase = v.changed(phrase, zone="battlefield")
    if phrase.any:
        phrase = v.changed(
            phrase,
            any=(sketch.one_of([(f"condition-{slug(it)}", it) for it in phrase.any]),),
            none=phrase.none,
        )
    if ref in ("result", "remembered"):
        ref = "result" if sketch.traits.looks_at_library else v.Target()
    earlier = sketch.narrowed.get(ref)
    if earlier and phrase.bounds:  # of two bounds, the later is usually the higher
        earlier = v.changed(earlier, bounds=())
    sketch.narrowed[ref] = filters.merged(phrase, earlier)


def _opposite(phrase: v.Filter) -> v.Filter:
    if phrase.bounds:
        bound = phrase.bounds[0]
        return v.Filter(
            bounds=(v.Bound(bound.stat, "=", v.Sum((bound.amount, filters.edges(bound.relation)[1]))),)
        )
    if phrase.controller == "you":
        return v.Filter(controller="opponents")
    words = phrase.any or tuple(word for word in phrase.all if word != "card")[-1:]
    return v.Filter(phrase.none[:1] if not words else (), none=words)


def meet(sketch: Sketch, demanded: list[Demand]) -> list[str]:
    """First the turn, then what is placed or has happened, then the step. Gives the states that the holder
    has yet to get into by itself."""
    left_over: list[str] = []
    for condition, holds in sorted(
        demanded, key=lambda it: (it[0] != "your_turn", isinstance(it[0], v.During))
    ):
        match condition:
            case "your_turn":
                sketch.go_to("main1", sketch.you if holds else sketch.opponent)
            case v.During():
                _during(sketch, condition, holds)
            case v.Is(_, fits):
                left_over += _be(sketch, fits if holds else _opposite(fits))
            case v.Compare() if not sketch.is_furnished(("set", sketch.in_use, _turned(condition).left)):
                limits = [(_turned(it), so) for it, so in demanded if isinstance(it, v.Compare)]
                _set(sketch, [each for each in limits if each[0].left == _turned(condition).left])
    return left_over


def _turned(comparison: v.Compare) -> v.Compare:
    """With the plain number on the right."""
    if not isinstance(comparison.left, int):
        return comparison
    return v.Compare(
        comparison.right, _MIRRORED.get(comparison.relation, comparison.relation), comparison.left
    )


def _set(sketch: Sketch, limits: list[tuple[v.Compare, bool]]) -> None:
    """One amount, at the edge of what all the comparisons of it allow."""
    (first, holds), amount = limits[0], limits[0][0].left
    bounds = [(each.relation, sketch.value(each.right), so) for each, so in limits]
    edges = list(dict.fromkeys(right + filters.edges(relation)[not so] for relation, right, so in bounds))
    allowed = [n for n in edges if all(RELATIONS[relation](n, right) == so for relation, right, so in bounds)]
    number = sketch.one_of([(f"at-{each}", each) for each in allowed or edges[:1]])
    number -= 2 * (first.relation == "=" and not holds and sketch.vary("one-below"))
    number += first.relation == ">=" and holds and isinstance(amount, v.Tally) and sketch.vary("one-above")
    if sketch.traits.shifting:
        number += sketch.one_of([("", 0), ("two-below", -2), ("one-beyond", 1)])
    if not isinstance(first.right, int | str) and len(limits) == 1:
        _set_lead(sketch, amount, first.right, number - bounds[0][1])
        return
    if not getattr(amount, "amounts", False):  # a helper that does too much cannot be told to do less
        sketch.gauges.append((amount, number))
    reach(sketch, amount, number + sketch.corrections.get(amount, 0))


def _set_lead(sketch: Sketch, left: v.Amount, right: v.Amount, lead: int) -> None:
    """Where both sides can change, as by the lands that pay, it is their difference that counts."""
    difference = v.Sum((left, v.Times(-1, right)))
    sketch.gauges.append((difference, lead))
    lead += sketch.corrections.get(difference, 0)
    reach(sketch, left, sketch.value(right) + lead)
    if sketch.value(difference) > lead:
        reach(sketch, right, sketch.value(left) - lead)


def _during(sketch: Sketch, point: v.During, holds: bool) -> None:
    step = _STEP_FOR.get(point.step, point.step)
    if (point.when, holds) in (("in", False), ("after", False), ("before", True)):
        step = "main1" if step != "main1" and point.when == "in" else "upkeep"
    elif point.when == "after":
        step = STEPS[min(STEPS.index(step) + 1, len(STEPS) - 2)] if step in STEPS else step
    if step in ("declare_blockers", "combat_damage"):
        attacker = props.creature(sketch, sketch.game.active.id)
        situations.clash(sketch, attacker, [], damage=step == "combat_damage")
    elif step != "main1" or sketch.game.turn.step != "main1":
        sketch.go_to(step, sketch.game.active.id)


def _be(sketch: Sketch, phrase: v.Filter) -> list[str]:
    """The holder itself."""
    if "tapped" in phrase.all:
        sketch.tap(sketch.holder)
    if phrase.counter:
        sketch.set_counters(sketch.holder, "+1/+1" if phrase.counter == "any" else phrase.counter, 1)
    words = phrase.all + phrase.any[:1]
    sketch.states += ((word, sketch.holder, None) for word in words if word in situations.STATES)
    return [word for word in words if word in index().qualities]


def reach(sketch: Sketch, amount: v.Amount, number: int) -> None:
    """Bring an amount to a number, as far as that can be done."""
    if dial := DIALS.get(type(amount)):
        dial(sketch, amount, max(0, number))


def _count(sketch: Sketch, amount: v.Count, number: int) -> None:
    phrase = amount.of
    if not isinstance(phrase, v.Filter) or filters.is_of_earlier(phrase):
        return
    waiting = sum(word in phrase.all for word, _, _ in sketch.states)
    missing = min(number - sketch.value(amount) - waiting, _MOST)
    with sketch.plainly():
        ways = [each for each in filters.hits(sketch, phrase, sketch.you) if each[1].key is None]
        ways = [each for each in ways if props.can_have(sketch, each[1])]
    # Ways of fitting for which there is no room have variations of their own.
    first = (
        sketch.one_of(
            [(f"counting-{tag}", place) for place, (tag, _) in enumerate(ways) if not 0 < place < missing][
                :_WAYS
            ]
        )
        if ways and missing > 0
        else 0
    )
    with sketch.plainly():
        for place in range(missing if ways else 0):
            props.have(sketch, ways[(first + place) % len(ways)][1])
    bystanders(sketch, phrase)


def bystanders(sketch: Sketch, phrase: v.Filter) -> None:
    """A near miss for each qualifier, once for each filter."""
    if phrase.zone == "stack" or "spell" in phrase.all or sketch.is_furnished(("near", phrase)):
        return
    usually = sketch.taste.side or sketch.you
    with sketch.plainly():
        for _, want in filters.near_misses(sketch, phrase, usually):
            if situations.STATES.isdisjoint(set(want.fits.all) - set(phrase.all + phrase.any)):
                props.add_if_harmless(sketch, want)


def _stat(sketch: Sketch, amount: v.Stat, number: int) -> None:
    if isinstance(amount.of, v.Filter) and amount.stat in _SIZES:
        bound = v.Bound(amount.stat, ">=" if amount.greatest else "<=", max(1, number - sketch.value(amount)))
        for _ in range(1 if amount.greatest else _MOST // 4):
            if (missing := number - sketch.value(amount)) > 0:
                bound = v.changed(bound, amount=number if amount.greatest else min(missing, 5))
                props.have(sketch, props.first_hit(sketch, v.changed(amount.of, bounds=(bound,)), sketch.you))
        bystanders(sketch, amount.of)
        return
    for key in (sketch.keys(amount.of) or filters.players_of(sketch, amount.of))[:1]:
        missing = number - sketch.value(v.Stat(amount.stat, amount.of))
        if key not in PLAYERS:
            if amount.stat != "mana_value" and missing > 0 and sketch.object(key).zone == "battlefield":
                sketch.set_counters(key, "+1/+1", sketch.object(key).counters.get("+1/+1", 0) + missing)
        elif amount.stat == "hand_size":
            for _ in range(min(number - len(sketch.rehearsal.players[key].hand), _MOST)):
                props.have(sketch, Want(v.Filter(("Creature",), zone="hand"), key))
        elif amount.stat != "speed" or "speed" in sketch.reach.features:
            sketch.set_number(key, amount.stat, max(1, min(number, 4) if amount.stat == "speed" else number))


def _counters_on(sketch: Sketch, amount: v.CountersOn, number: int) -> None:
    kind = "+1/+1" if amount.counter == "any" else amount.counter
    if isinstance(amount.of, v.Filter):
        props.have(sketch, props.first_hit(sketch, v.changed(amount.of, counter=kind), sketch.you))
        bystanders(sketch, v.changed(amount.of, counter=kind))
    likely = sketch.keys(amount.of) or sketch.keys(v.Target()) or sketch.keys("host")
    for key in likely[:1]:
        if key in PLAYERS:
            sketch.set_number(key, kind, number)
        elif sketch.object(key).zone == "battlefield" and sketch.object(key).counters.get(kind, 0) != number:
            sketch.set_counters(key, kind, number)


def _distinct(sketch: Sketch, amount: v.Distinct, number: int) -> None:
    if not isinstance(amount.of, v.Filter):
        return
    kinds = [v.Filter((word,)) for word in _KINDS.get(amount.what, ())]
    stat: Any = amount.what.removesuffix("s")
    kinds += (v.Filter(bounds=(v.Bound(stat, "=", size),)) for size in range(1, 9) if stat in _SIZES)
    for place, kind in enumerate(kinds or [v.Filter()] * number):
        if sketch.value(amount) < number:
            with suppress(Stuck), sketch.plainly():
                ways = [it for _, it in filters.hits(sketch, filters.merged(amount.of, kind), sketch.you)]
                ways = [each for each in ways if props.can_have(sketch, each)]
                for want in ways[place % len(ways) :][:1] if ways else ():
                    props.have(sketch, want)
    bystanders(sketch, amount.of)


def _devotion(sketch: Sketch, amount: v.Devotion, number: int) -> None:
    for place in range(_MOST):
        if sketch.value(amount) < number:
            color = amount.colors[place % len(amount.colors)]
            cheap = v.Filter(("Creature", color), bounds=(v.Bound("mana_value", "=", 1),))
            props.have(sketch, Want(cheap, sketch.you))


def _tally(sketch: Sketch, amount: v.Tally, number: int) -> None:
    on = amount.on
    if amount.span == "this_way":
        return
    if amount.span == "last_turn":
        _tally(sketch, v.changed(amount, span="this_turn"), number)
        sketch.go_to("end")
        return
    # An ability that triggers on what it counts makes the last one happen itself.
    number -= sketch.traits.event == on.event and not amount.earlier
    for _ in range(_MOST // 4):
        if (missing := number - sketch.value(v.changed(amount, earlier=False))) <= 0:
            break
        before = sketch.value(v.changed(amount, earlier=False))
        with sketch.plainly():
            states, sketch.states, sketch.traits.harm = sketch.states, [], missing if amount.amounts else 0
            occasions.provoke(sketch, on)
            sketch.resolve()
            sketch.states, sketch.traits.harm = states, 0
        if sketch.game.combat.attackers:
            sketch.go_to("main2")
        if sketch.value(v.changed(amount, earlier=False)) <= before:
            break


def _party(sketch: Sketch, amount: v.Party, number: int) -> None:
    for role in ("Cleric", "Rogue", "Warrior", "Wizard"):  # 700.8
        if sketch.value(amount) < number:
            props.have(sketch, Want(v.Filter(("Creature", role)), sketch.you))


def _level(sketch: Sketch, amount: OwnLevel, number: int) -> None:
    for ability in casting.abilities_of(sketch):
        match ability:
            case v.Activated(effects=(SetLevel(level),)) if sketch.value(amount) < level <= number:
                with sketch.plainly(keep_wishes=True):
                    sketch.main_phase(sketch.you)
                    place = actions.ability_number(sketch, sketch.holder, ability)
                    actions.act(sketch, "activate", sketch.you, sketch.holder, [ability.cost], ability=place)
                    sketch.resolve()


def _most(sketch: Sketch, amount: v.Most, number: int) -> None:
    whose = "you" if amount.among == "you" else "opponents"
    reach(sketch, v.reword(amount.of, {"candidate": whose}), number)


def _part(sketch: Sketch, amount: Any, number: int) -> None:
    parts = amount.of if isinstance(amount.of, tuple) else (amount.of,)
    for part in [each for each in parts if not isinstance(each, int | str)][:1]:
        reach(sketch, part, sketch.value(part) + number - sketch.value(amount))


DIALS: dict[type, Callable[[Sketch, Any, int], None]] = {
    v.Count: _count,
    v.Stat: _stat,
    v.CountersOn: _counters_on,
    v.Distinct: _distinct,
    v.Devotion: _devotion,
    v.Tally: _tally,
    v.Sum: _part,
    v.Party: _party,
    v.Most: _most,
    OwnLevel: _level,
}
