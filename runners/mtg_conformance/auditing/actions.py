"""Casting and activating: the lands, the other costs, and the targets that an action takes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from mtg_conformance.auditing import filters, props
from mtg_conformance.auditing.filters import Want
from mtg_conformance.auditing.moves import Act, Key, Stuck, opponent
from mtg_conformance.auditing.rehearsal import CARD
from mtg_conformance.auditing.sketch import Sketch
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.layouts import of_card
from mtg_oracle.queries import statics
from mtg_oracle.stack.optional_costs import way_named
from mtg_oracle.vocabulary.mana import parse_cost
from mtg_oracle.vocabulary.words import MANA_OF_LAND

Slots = tuple[tuple[Key, ...], ...]
_LAND_OF = {mana: land for land, mana in MANA_OF_LAND.items()}
_FOR_GENERIC = "RUBGW"  # a library is made of Plains
_PRICES = ("costs_less", "costs_more", "costs_at_least", "activation_costs_more")
_MOST_TAX = 4
_SOME = 2  # of "any number"


def _land_for(sketch: Sketch, letter: str) -> v.Card | None:
    basic = ("Basic", "Land")
    if letter in _LAND_OF or letter == "S":
        wanted = v.Filter((*basic, _LAND_OF.get(letter, "Snow")))
    else:
        wanted = v.Filter(basic, none=(*MANA_OF_LAND,))
    return next(sketch.helpers.fitting(wanted), None)


def mana_for(sketch: Sketch, costs: Iterable[v.Cost]) -> str:
    """A letter for each land. Generic mana is paid in a colour that the cost does not have, if possible."""
    total = parse_cost("")
    for cost in costs:
        total += parse_cost(cost.mana) * (cost.times if isinstance(cost.times, int) else 1)
    other_way = any(len(each.strip("2P")) > 1 for each in total.symbols) and sketch.vary("other-hybrid-color")
    colored, wanted = "", Counter(sketch.spends)
    for symbol in (each.strip("2P") for each in total.symbols):
        colored += next((each for each in wanted - Counter(colored) if each in symbol), symbol[-other_way])
    generic = total.generic + total.x * sketch.x
    filling = _off_color(sketch, "".join(total.symbols) + sketch.spends) * generic
    return colored + ("".join((wanted - Counter(colored)).elements()) + filling)[:generic]


def _off_color(sketch: Sketch, used: str) -> str:
    had = [letter for letter in _FOR_GENERIC if _land_for(sketch, letter)] or ["C"]
    return min(had, key=lambda letter: (letter in used, _LAND_OF.get(letter) in sketch.words))


def lands(sketch: Sketch, player: str, mana: str) -> list[Key]:
    cards = [_land_for(sketch, letter) for letter in mana]
    if None in cards:
        raise Stuck("the engine has no basic land that pays for it")
    return [sketch.put(card, player, pays=True) for card in cards if card]


def act(
    sketch: Sketch,
    verb: str,
    by: str,
    subject: Key,
    costs: Sequence[v.Cost],
    targets: Slots = (),
    aids: Sequence[Key] = (),
    /,
    **more: object,
) -> bool:
    """Try an action with just the lands that it takes. Says whether it was legal."""
    if verb != "special" and verb.replace("_", "-") not in sketch.reach.features:
        raise Stuck(f"the engine lacks the feature {verb}")
    # The card's own mana cost is tried with its printed facts.
    special = sketch.costs and not isinstance(sketch.ability, v.Spell)
    twisted = sketch.is_twisted
    with sketch.without_variations(verb == "cast" and sketch.ability is not None and not special):
        mana = mana_or_less(sketch, costs)
    if any(parse_cost(each.mana).x or "x" in v.walk(each) for each in costs):
        more["x"] = sketch.x
    move = Act(verb, by, subject, targets, (), tuple((key, it) for key, it in more.items() if it))
    if mana and sketch.is_twisted == twisted and _is_price_changed(sketch, subject):
        colored = sum(len(parse_cost(each.mana).symbols) for each in costs)
        return _haggle(sketch, move, mana + _off_color(sketch, mana) * _MOST_TAX, colored)
    return sketch.do(replace(move, pay=(*lands(sketch, by, mana[: len(mana) - len(aids)]), *aids)))


def mana_or_less(sketch: Sketch, costs: Sequence[v.Cost]) -> str:
    """Just enough, or in a variation not quite."""
    mana, symbols = mana_for(sketch, costs), "".join(each.mana for each in costs)
    colors = list(dict.fromkeys(letter for letter in mana if letter in symbols))
    if not colors:
        return mana[bool(mana) and sketch.vary("too-little-mana") :]
    # With generic mana beside them, any one colour could be the wrong one.
    for letter in () if "/P" in symbols else colors[: None if mana[-1] not in colors else 1]:
        if sketch.vary("wrong-color"):
            return mana.replace(letter, _off_color(sketch, symbols), 1)
    return mana


def _is_price_changed(sketch: Sketch, subject: Key) -> bool:
    own = (each.ability for each in sketch.object(subject).now.abilities.held)
    reduced = subject == CARD and any(getattr(way_named(each), "reduction", None) for each in sketch.costs)
    return (
        reduced
        or any(map(statics.index(sketch.game).rules.get, _PRICES))
        or any(getattr(each, "rule", None) in _PRICES or getattr(each, "discount", 0) for each in own)
    )


def _haggle(sketch: Sketch, move: Act, mana: str, colored: int) -> bool:
    """The oracle tells the price, by being offered one land after another."""
    paid = lands(sketch, move.by, mana[: min(1, colored)])
    for letter in mana[len(paid) :]:
        if sketch.do(replace(move, pay=tuple(paid))):
            return True
        sketch.moves.pop()
        paid += lands(sketch, move.by, letter)
    return sketch.do(replace(move, pay=tuple(paid)))


def supply(sketch: Sketch, cost: v.Cost, payer: str, source: Key) -> None:
    """All that a cost takes but its mana."""
    for term in v.walk(cost):
        if isinstance(term, v.Choose):
            choose(sketch, term, payer)
    if cost.action:
        supply_action(sketch, cost.action, payer)
    leaves = "self" in v.walk(cost)  # and so cannot show that it was tapped
    if cost.untap or (cost.tap and leaves and sketch.vary("tapped-already")):
        sketch.tap(source)
    if cost.energy:
        sketch.set_number(payer, "energy", max(sketch.value(cost.energy), _SOME) * 2 + 1)
    removed = cost.remove_counters
    if cost.loyalty is not None:
        removed = v.Counters("loyalty", v.Times(-1, cost.loyalty))
    if removed and (needed := sketch.value(removed.amount)) > 0:
        kind = "+1/+1" if removed.counter == "any" else removed.counter
        if sketch.object(source).counters.get(kind, 0) < needed:
            sketch.set_counters(source, kind, needed + 1)


def supply_action(sketch: Sketch, action: Any, payer: str) -> None:
    """What a keyword action or another instruction is done with, as a cost or otherwise."""
    name = type(action).__name__
    if name == "CollectEvidence":
        half = v.Bound("mana_value", "=", (action.amount + 1) // 2)
        cards = v.Filter(("Creature",), zone="graveyard", bounds=(half,))
        sketch.wish("pick", [props.have(sketch, Want(cards, payer)) for _ in range(2)], "graveyard", by=payer)
    elif name == "Forage":
        choose(sketch, v.Choose(v.Filter(("Creature",), zone="graveyard", owner="you"), 3), payer)
    elif name == "Behold":
        choose(sketch, v.Choose(v.changed(action.fits, zone="hand", owner="you"), action.count), payer)
    elif name == "Blight":
        sketch.taste.sturdy = max(sketch.taste.sturdy, sketch.value(action.amount) + 1)
        sketch.wish("pick", [props.creature(sketch, payer)], exact=False)
    elif name == "PayCounters" and isinstance(action.on, v.Filter):
        key = props.have(sketch, props.first_hit(sketch, action.on, payer))
        if not action.put:
            sketch.set_counters(key, action.counter.replace("any", "+1/+1"), sketch.value(action.amount) + 1)


def choose(sketch: Sketch, choice: v.Choose, chooser: str, role: str = "pick") -> None:
    """Enough to choose from and one to spare, and a wish for the first few."""
    phrase = choice.of.fits if isinstance(choice.of, v.Fitting) else choice.of
    if not isinstance(phrase, v.Filter):
        return
    if isinstance(choice.of, v.Fitting) or filters.is_of_earlier(phrase):
        if not sketch.traits.looks_at_library:
            return
        phrase = v.changed(phrase, zone="library", among=None, within=None, owner=None)
    number = _SOME if choice.any_number else max(1, sketch.value(choice.count))
    if choice.total_power:
        number, phrase = 1, v.changed(phrase, bounds=(v.Bound("power", ">=", choice.total_power),))
    phrase = filters.merged(phrase, sketch.narrowed.get("paid"))
    with sketch.untapped():
        first = props.have(sketch, props.pick_one(sketch, role, phrase, chooser))
        keys = [first, *(props.have(sketch, props.first_hit(sketch, phrase, chooser)) for _ in range(number))]
    if not choice.any_number and not choice.total_power:
        number += _how_many_more(sketch, role, number > 1 or choice.up_to)
    sketch.wish("pick", keys[:number], phrase.zone, by=chooser)


def _how_many_more(sketch: Sketch, role: str, fewer_matters: bool) -> int:
    if sketch.vary(f"{role}-one-more"):
        return 1
    return -1 if fewer_matters and sketch.vary(f"{role}-one-fewer") else 0


def _is_left_out(sketch: Sketch, condition: v.Condition | None) -> bool:
    """For a target that is there only if a cost was paid, or was not (601.2c)."""
    match condition:
        case v.Paid(cost):
            return cost not in sketch.costs
        case v.Not(v.Paid(cost)):
            return cost in sketch.costs
    return False


def aim(sketch: Sketch, slots: Sequence[v.Slot], usually: str | None = None) -> Slots:
    """A target for each word "target", or in a variation one that is not legal."""
    aimed: list[tuple[Key, ...]] = []
    for place, slot in enumerate(slots, 1):
        role = "target" if len(slots) == 1 else f"target-{place}"
        if _is_left_out(sketch, slot.condition):
            aimed.append(())
            continue
        phrase = filters.merged(slot.fits, sketch.narrowed.get(v.Target(place)))
        number = _SOME if slot.any_number else sketch.value(slot.count)
        keys = [props.have(sketch, want := props.pick_one(sketch, role, phrase, usually))]
        if not slot.any_number and (slot.count != 1 or slot.least is not None):
            number += _how_many_more(sketch, role, True)
        if slot.divide is not None and not sketch.is_twisted:
            number = min(number, max(1, sketch.value(slot.divide)))
        next_side = want.player if phrase.group else opponent(want.player)
        while len(keys) < number:
            more = (each for _, each in filters.hits(sketch, phrase, next_side) if each.key not in keys)
            keys.append(props.have(sketch, next(more, Want(filters.CREATURE, sketch.opponent))))
        sketch.bound[v.Target(place)] = keys[:number]
        aimed.append(tuple(keys[:number]))
    return tuple(aimed)


def shares(sketch: Sketch, slots: Sequence[v.Slot], aimed: Slots) -> list[int]:
    """Of what is divided: all that can be to the first target."""
    for slot, these in zip(slots, aimed, strict=True):
        if slot.divide is not None and these and len(slots) == 1:
            return [max(1, sketch.value(slot.divide) - len(these) + 1), *[1] * (len(these) - 1)]
    return []


def slots_of(card: v.Card, face: int) -> tuple[v.Slot, ...]:
    """When it is cast in the plain way, and in its first mode."""
    if hosts := [v.Slot(it.quality) for it in of_card(card, face).abilities.keyword("enchant") if it.quality]:
        return tuple(hosts[:1])
    spell = spell_of(card, face)
    return spell.modes[0].targets if spell.modes else spell.targets


def spell_of(card: v.Card, face: int) -> v.Spell:
    spells = (each for each in card.faces[face].abilities if isinstance(each, v.Spell) and not each.with_cost)
    return next(spells, v.Spell())


def cast_helper(sketch: Sketch, key: Key, at: Key | None = None, by: str | None = None) -> bool:
    """Cast or play a card that is there to be cast, as harmlessly as it can be, and leave it on the stack."""
    member = sketch.object(key)
    card, by = member.piece.card, by or member.owner.id
    assert card
    if not (member.is_a("Instant") or member.has("flash")) and not sketch.hurried:
        sketch.main_phase(by)
    if member.is_a("Land"):
        with sketch.plainly():
            return act(sketch, "play", by, key, ())
    with sketch.plainly():
        slots = slots_of(card, 0)
        if at is None and slots:
            at = next((want.key for _, want in filters.hits(sketch, slots[0].fits) if want.key), None)
        sketch.taste.sturdy = 4
        aimed = ((at,),) if at and slots else aim(sketch, slots, by)
        modes = [1] if spell_of(card, 0).modes else []
        ways = sketch.ways.get(key, ())
        costs = [v.Cost("{3}" if "morph" in ways else card.faces[0].cost)]
        costs += (
            each.cost for each in member.now.abilities.keyword("kicker")[: "kicker" in ways] if each.cost
        )
        return act(sketch, "cast", by, key, costs, aimed, modes=modes, costs=list(ways))


def ability_number(sketch: Sketch, key: Key, ability: v.Ability) -> int:
    """0 if it is the first, which goes without saying."""
    member = sketch.object(key)
    keys = {
        each.key for each in member.base.abilities.activated if each.ability == ability
    }  # before rewording
    for place, each in enumerate(member.now.abilities.activated):
        if each.ability == ability or each.key in keys:
            return place and place + 1
    raise Stuck("it does not have the ability")
