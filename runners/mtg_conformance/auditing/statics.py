"""Making a static ability or a keyword show."""

from collections.abc import Callable
from contextlib import suppress

from mtg_conformance.auditing import (
    actions,
    arriving,
    casting,
    conditions,
    furnishing,
    instructions,
    occasions,
    probes,
    situations,
    tools,
)
from mtg_conformance.auditing.furnishing import Parts, parts_of
from mtg_conformance.auditing.moves import Stuck
from mtg_conformance.auditing.rehearsal import CARD
from mtg_conformance.auditing.sketch import Sketch
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import record_of, stands_for
from mtg_oracle.cards.ways_to_pay import SpecialAction

_STURDY = 5
# What an alternative cost may ask to have happened this turn. Each is tried until one opens it.
_OCCASIONS_TO_PAY = {
    "after-combat-damage": v.On(
        "damage", v.Filter(("Creature",), controller="you"), "opponents", combat=True
    ),
    "after-an-assassins-damage": v.On(
        "damage", v.Filter(("Assassin",), controller="you"), "opponents", combat=True
    ),
    "after-a-rogues-damage": v.On("damage", v.Filter(("Rogue",), controller="you"), "opponents", combat=True),
    "after-another-spell": v.On("casts", player="you"),
    "after-being-discarded": v.On("discards", "self", player="you"),
}


def _put_to_work(sketch: Sketch, ability: v.Static, *terms: object) -> None:
    """Get it there, with its condition as it should be."""
    parts = parts_of(*terms)
    parts.conditions[:0] = filter(None, [ability.condition])
    demanded = furnishing.prepare(sketch, parts)
    late = Parts([each for each in parts.terms if isinstance(each, v.CountersOn)])
    furnishing.furnish(sketch, Parts([each for each in parts.terms if each not in late.terms]))
    arriving.arrive(sketch, ability)
    furnishing.furnish(sketch, late)
    instructions.meet(sketch, demanded)


def continuous(sketch: Sketch, ability: v.Continuous) -> None:
    _put_to_work(sketch, ability, ability.what, ability.changes)
    furnishing.add_bystanders(sketch)
    situations.arrange(sketch)


def rule(sketch: Sketch, ability: v.Rule) -> None:
    if ability.rule not in probes.PROBES:
        raise Stuck(f"there is no way to try the rule {ability.rule}")
    furnishing.prefer(sketch, ability)
    _put_to_work(sketch, ability, ability.amount)
    if ability.what == "self" and ability.zone == "battlefield" and "block" in ability.rule:
        instructions.ready_to_fight(sketch, "self", blocking="blocked" not in ability.rule)
    probes.PROBES[ability.rule](sketch, ability)


def permit(sketch: Sketch, ability: v.Permit) -> None:
    if getattr(ability.what, "among", None) == "self" and arriving.is_on_its_way(sketch):
        arriving.arrive(sketch, v.Activated(zone=getattr(ability.what, "zone", "graveyard")))
    _put_to_work(sketch, ability)
    probes.permit(sketch, ability)


def replacement(sketch: Sketch, ability: v.Replace | v.Prevent) -> None:
    sketch.taste.sturdy = max(sketch.taste.sturdy, _STURDY)
    if isinstance(ability, v.Replace):
        on, spared = ability.on, ability.shield
        _put_to_work(sketch, ability, ability.effects, v.May() if ability.optional else None)
    else:
        on = v.On("damage", ability.source, ability.to, combat=ability.combat)
        spared = ability.shield or ability.amount
        _put_to_work(sketch, ability, ability.effects)
    sketch.traits.harm = sketch.value(spared) + 1 if spared else 0
    if on.subject == "self" and on.event == "discards":  # for what it may then be cast with
        costs = [it.cost for it in casting.abilities_of(sketch) if isinstance(it, v.Keyword) and it.cost]
        actions.lands(sketch, sketch.you, actions.mana_for(sketch, costs[-1:]))
        with sketch.plainly(keep_wishes=True):
            arriving.wish_targets(sketch, actions.slots_of(sketch.card, sketch.face))
    occasions.provoke(sketch, on)
    repeatable = on.event in ("damage", "destroyed", "draws") and not sketch.game.combat.attackers
    if repeatable and sketch.vary("a-second-time"):
        sketch.check()
        with sketch.without_variations(), suppress(Stuck):
            occasions.provoke(sketch, on)


def enters(sketch: Sketch, ability: v.Enters) -> None:
    if ability.what != "self":
        _put_to_work(sketch, ability, ability.counters)
        occasions.provoke(sketch, v.On("moves", ability.what, destination="battlefield"))
        return
    if sketch.placing:
        raise Stuck("it has to enter")
    parts = parts_of(ability)
    demanded = furnishing.prepare(sketch, parts)
    arriving.furnish_entering(sketch, but=ability)
    conditions.meet(sketch, demanded)
    furnishing.furnish(sketch, parts)
    with sketch.without_variations():
        casting.cast(sketch)


def turns_face_up(sketch: Sketch, ability: v.TurnsFaceUp) -> None:
    furnishing.furnish(sketch, parts_of(ability.effects))
    casting.turn_face_up(sketch)


def way_to_cast(sketch: Sketch, ability: v.Casting) -> None:
    sketch.costs += ("alternative",) if ability.alternative else ()
    sketch.pays_extra = bool(ability.optional)
    demanded = conditions.demands(sketch, ability.condition) if ability.condition else []
    _cast_with_costs(sketch, ability, lambda: conditions.meet(sketch, demanded))


def _cast_with_costs(sketch: Sketch, ability: v.Ability, ready: Callable[[], object] = lambda: None) -> None:
    if sketch.placing:
        raise Stuck("it has to be cast")
    arriving.furnish_entering(sketch, but=ability)
    with sketch.plainly(keep_wishes=True), suppress(Stuck):
        furnishing.furnish(sketch, parts_of(casting.text_of(sketch).effects))
    casting.cast(sketch, ready=ready)


def _take_special_action(sketch: Sketch, keyword: v.Keyword, action: SpecialAction) -> None:
    """And in a later turn, cast the card if that is what it was for."""
    arriving.arrive(sketch, v.Activated(zone=action.zone))
    cost = action.price(keyword, sketch.viewpoint())
    actions.supply(sketch, cost, sketch.you, CARD)
    actions.act(sketch, "special", sketch.you, CARD, [cost], special=keyword.name)
    sketch.check()
    if sketch.object(CARD).zone == "exile" and not sketch.is_twisted:
        with suppress(Stuck):
            if not sketch.vary("same-turn"):
                sketch.go_to("main1", sketch.you, anew=True)
            if record_of(keyword).casting:
                sketch.costs += (keyword.name,)
                _cast_with_costs(sketch, keyword)


def keyword(sketch: Sketch, ability: v.Keyword) -> v.Ability | None:
    """Gives an ability that it stands for, if that is what is to be exercised."""
    meanings = [(f"part-{place}", each) for place, each in enumerate(stands_for(ability), 1)]
    record, own = record_of(ability), arriving.is_on_its_way(sketch)
    if ability.name == "enchant" and ability.quality:
        casting.cast(sketch, actions.aim(sketch, [v.Slot(ability.quality)], sketch.you))
    elif casting.turns_face_down(ability):
        casting.turn_face_up(sketch)
    elif record.special and own:
        _take_special_action(sketch, ability, record.special)
    elif record.casting and own and not getattr(record.casting, "only_by_effect", False):
        _pay_by(sketch, ability)
    elif record.casting and not ability.cost and sketch.object(sketch.holder).zone == "graveyard":
        sketch.ways[sketch.holder] = (ability.name,)  # granted, for the card's mana cost
        actions.cast_helper(sketch, sketch.holder)
    elif ability.name == "flash":
        sketch.go_to("main1", sketch.opponent)
        _cast_with_costs(sketch, ability)
    elif ability.name == "nightbound":  # two spells bring the day (502.2)
        for _ in range(2):
            tools.use(sketch, "gain life", sketch.game.active.id)
            sketch.resolve()
        sketch.next_turn()
    elif meanings and ability.name != "protection":
        return sketch.one_of(meanings, branch=True)
    else:
        arriving.arrive(sketch, ability)
        if ability.quality or sketch.object(sketch.holder).is_a("Creature"):
            probes.keyword_in_play(sketch, ability)
        else:
            sketch.next_turn()
    return None


def _bring_about_first(sketch: Sketch, on: v.On) -> None:
    if on.event == "discards":
        sketch.take_back(CARD)
        sketch.put(sketch.card, sketch.you, "hand", CARD)
    with sketch.plainly():
        occasions.provoke(sketch, on)
        sketch.resolve()
    sketch.main_phase(sketch.you)


def _pay_by(sketch: Sketch, ability: v.Keyword) -> None:
    way = record_of(ability).casting
    sketch.costs += (ability.name,) * (1 + getattr(way, "repeats", False))
    casting.relocate(sketch, getattr(way, "zone", None) or "hand")
    for tag, on in _OCCASIONS_TO_PAY.items() if sketch.thorough else ():
        if sketch.vary(tag):
            _bring_about_first(sketch, on)
    _cast_with_costs(sketch, ability)
    sketch.check()
    if sketch.game.lasting and not sketch.is_twisted:
        sketch.go_to("end")
