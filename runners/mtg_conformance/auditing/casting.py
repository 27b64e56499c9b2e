"""Getting the audited card to where its ability works."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mtg_conformance.auditing import actions, filters, props, situations
from mtg_conformance.auditing.moves import Key, Stuck
from mtg_conformance.auditing.rehearsal import CARD
from mtg_conformance.auditing.sketch import Sketch
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import record_of
from mtg_oracle.cards.layouts import layout_of, of_card
from mtg_oracle.cards.ways_to_pay import AdditionalCost, PaymentAid, WayToPay
from mtg_oracle.errors import Illegal
from mtg_oracle.stack import optional_costs
from mtg_oracle.stack.casting import instructions_of
from mtg_oracle.stack.optional_costs import OWN_ALTERNATIVE, way_named
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import GameObject
from mtg_oracle.vocabulary.mana import parse_cost
from mtg_oracle.vocabulary.words import COLOR_OF


def abilities_of(sketch: Sketch) -> list[v.Ability]:
    return [each.ability for each in of_card(sketch.card, sketch.face).abilities.held]


def relocate(sketch: Sketch, zone: str, **state: object) -> None:
    """Have the card start elsewhere than in the hand."""
    if sketch.object(CARD).zone != zone:
        sketch.take_back(CARD)
        sketch.put(sketch.card, sketch.you, zone, CARD, **state)


def ways(sketch: Sketch) -> list[WayToPay]:
    """Those that the card is being cast with."""
    try:
        return list(map(way_named, sketch.costs))
    except Illegal as error:
        raise Stuck(str(error)) from None


def _is_required(way: WayToPay) -> bool:
    return isinstance(way, AdditionalCost) and way.required


def turns_face_down(keyword: v.Keyword) -> bool:
    return getattr(record_of(keyword).casting, "face_down", False)


def _proposed(sketch: Sketch) -> GameObject:
    """The spell as it would be, so that the oracle can be asked for its text and its costs."""
    card, game = sketch.object(CARD), sketch.game
    face = next((way.face for way in ways(sketch) if getattr(way, "face", None)), sketch.face)  # type: ignore[union-attr]
    spell = game.new_object(card.piece, "stack", of_card(sketch.card, face, "stack"))
    required = (name for name, way in optional_costs.additional_on(spell.base) if way.required)
    names = (*sketch.costs, *(name for name in required if name not in sketch.costs))
    spell.context = Context(game, spell, card.owner, costs=names, x=sketch.x, cast_from=card.zone)
    for way in ways(sketch):
        if changed := getattr(way, "proposed", None):
            changed(spell)
    return spell


def text_of(sketch: Sketch) -> v.Instructions:
    if any(getattr(way, "face_down", False) for way in ways(sketch)):
        return v.Spell()
    if "bestow" in sketch.costs:
        return v.Spell(targets=(v.Slot(filters.CREATURE),))
    return instructions_of(_proposed(sketch))


def _costs_of(sketch: Sketch, modes: Sequence[int]) -> list[v.Cost]:
    """All the parts of the total cost, for the way in which it is being cast."""
    spell = _proposed(sketch)
    spell.modes, context = tuple(modes), spell.context
    assert context
    casting = [each for each in abilities_of(sketch) if isinstance(each, v.Casting)]
    own = [each.alternative for each in casting if each.alternative and OWN_ALTERNATIVE in context.costs]
    try:
        names = [each for each in context.costs if each != OWN_ALTERNATIVE]  # which may not be open just now
        chosen = optional_costs.choose(names, spell.base, sketch.object(CARD))
        parts = optional_costs.parts(context, chosen, next(iter(own), None))
    except Illegal:
        return [v.Cost(spell.base.mana_cost)]
    for options in optional_costs.choices(spell):
        with sketch.without_variations(not isinstance(sketch.ability, v.Casting)):
            place = sketch.one_of([(f"cost-{each + 1}", each) for each in range(len(options))], branch=True)
        sketch.policy = replace(sketch.policy, modes=(place + 1,))
        parts.append(options[place])
    return parts + optional_costs.offered(spell) * sketch.pays_extra


def _aids(sketch: Sketch) -> list[Key]:
    """One thing that pays in place of a land."""
    for way in ways(sketch):
        if isinstance(way, PaymentAid):
            phrase = filters.merged(way.fits, v.Filter(none=("Land",)))  # which could be tapped for mana
            cost = parse_cost(sketch.card.faces[sketch.face].cost)
            if not (cost.generic or cost.x):
                phrase = filters.merged(phrase, v.Filter((COLOR_OF.get(cost.symbols[-1][0], "white"),)))
            return [props.have(sketch, props.first_hit(sketch, phrase, sketch.you))]
    return []


def cast(
    sketch: Sketch,
    aimed: actions.Slots | None = None,
    modes: Sequence[int] = (),
    ready: Callable[[], object] = lambda: None,
) -> bool:
    """Cast or play the card, once all is `ready`. Says whether that was legal."""
    card, face = sketch.card, sketch.face
    half = card.faces[face].name if len(layout_of(card).playable) > 1 else None
    if of_card(card, face).types >= {"Land"}:
        ready()
        situations.arrange(sketch)
        return actions.act(sketch, "play", sketch.you, CARD, (), half=half)
    text = text_of(sketch)
    modes = modes or range(1, min(max(1, text.choose[0]), len(text.modes)) + 1)
    slots = sum((text.modes[each - 1].targets for each in modes), ()) if text.modes else text.targets
    if aimed is None:
        host = sketch.narrowed.get("host") or sketch.narrowed.get(v.Target())
        with sketch.plainly():
            sketch.narrowed = {v.Target(): host} if host else {}
            aimed = actions.aim(sketch, slots, sketch.host_side)
    costs = _costs_of(sketch, modes)
    for cost in costs:
        actions.supply(sketch, cost, sketch.you, CARD)
    if "Legendary" in of_card(card, face).types and actions.spell_of(card, face).effects:
        props.have(sketch, filters.Want(v.Filter(("Legendary", "Creature")), sketch.you))
    ready()
    situations.arrange(sketch)
    divide = actions.shares(sketch, slots, aimed) if len(slots) == len(aimed) else []
    named = [name for name, way in zip(sketch.costs, ways(sketch), strict=True) if not _is_required(way)]
    if "fuse" in named:  # both halves, which are modes only to the oracle
        half, modes = None, ()
    more = {"half": half, "costs": named, "modes": list(modes), "divide": divide}
    return actions.act(sketch, "cast", sketch.you, CARD, costs, aimed, _aids(sketch), **more)


def place(sketch: Sketch, needs_host: bool) -> None:
    """On the battlefield, with the counters that it would have entered with."""
    face = of_card(sketch.card, sketch.face)
    if sketch.face or sketch.costs:
        raise Stuck("it cannot be placed that way")
    counters = {
        each.counter: max(1, sketch.value(each.amount))
        for ability in abilities_of(sketch)
        if isinstance(ability, v.Enters) and ability.what == "self" and ability.condition is None
        for each in ability.counters
    }
    host = None
    if "Aura" in face.types or (needs_host and "Equipment" in face.types):
        slots = actions.slots_of(sketch.card, 0) or (v.Slot(filters.CREATURE),)
        host = _host(sketch, slots[0].fits)
    relocate(sketch, "battlefield", counters=counters or None, attached_to=host)


def _host(sketch: Sketch, phrase: v.Filter) -> Key:
    phrase = filters.merged(phrase, sketch.narrowed.get("host"))
    return props.have(sketch, props.first_hit(sketch, phrase, sketch.host_side))


def equip(sketch: Sketch) -> None:
    """With its own ability, if it is attached to nothing."""
    member = sketch.object(CARD)
    for instance in member.now.abilities.activated if member.attached_to is None else ():
        ability = instance.ability
        if isinstance(ability, v.Activated) and ability.effects == (v.Attach(v.Target()),):
            host = _host(sketch, ability.targets[0].fits)
            with sketch.plainly():
                actions.supply(sketch, ability.cost, sketch.you, CARD)
                number = actions.ability_number(sketch, CARD, ability)
                actions.act(sketch, "activate", sketch.you, CARD, [ability.cost], ((host,),), ability=number)
                sketch.resolve()
            return


def turn_face_up(sketch: Sketch) -> None:
    """Cast it face down, if it is still in the hand, and pay to turn it up."""
    morphs = [each for each in abilities_of(sketch) if isinstance(each, v.Keyword) and turns_face_down(each)]
    if not morphs or not morphs[0].cost or sketch.object(CARD).zone != "hand":
        raise Stuck("it cannot be cast face down")
    with sketch.plainly():
        sketch.costs, states, sketch.states = (morphs[0].name,), sketch.states, []
        cast(sketch)
        sketch.check(telling=False)
    sketch.states = states
    actions.supply(sketch, morphs[0].cost, sketch.you, CARD)
    situations.arrange(sketch)
    actions.act(sketch, "turn_face_up", sketch.you, CARD, [morphs[0].cost])
