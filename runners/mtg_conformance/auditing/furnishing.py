"""What an ability needs around it, so that each thing that it does shows.

Any term is walked for the filters, choices, amounts and conditions in it, which is all that most need. A term
that needs more has a function in NEEDS.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from mtg_conformance.auditing import actions, conditions, filters, props, situations, tools
from mtg_conformance.auditing.filters import Want
from mtg_conformance.auditing.moves import LIBRARY, PLAYERS, Stuck
from mtg_conformance.auditing.sketch import Sketch
from mtg_oracle import vocabulary as v

_CONDITION_FIELDS = ("condition", "provided", "state")
_TELLING = 2  # an amount at which a wrong factor shows
_CARDS = ("Creature", "Land", "Instant", "Artifact")


@dataclass
class Parts:
    """Of one ability or mode, without the abilities that it only grants or leaves behind."""

    terms: list[Any] = field(default_factory=list)
    conditions: list[v.Condition] = field(default_factory=list)


def parts_of(*terms: object) -> Parts:
    parts = Parts()
    for term in terms:
        _collect(term, parts)
    return parts


def _collect(term: object, parts: Parts) -> None:
    if isinstance(term, tuple):
        for each in term:
            _collect(each, parts)
    elif isinstance(term, v.Record):
        parts.terms.append(term)
        if isinstance(term, v.Delay) and not term.ability.on:  # reflexive
            _collect((term.ability.effects, term.ability.targets), parts)
        elif not isinstance(term, _WHOLE):
            for name, value in zip(term.__struct_fields__, msgspec.structs.astuple(term), strict=True):
                if value and name in _CONDITION_FIELDS:
                    parts.conditions.append(value)
                elif value and name not in ("abilities", "ability", "duration", "fits"):
                    _collect(value, parts)


def prepare(sketch: Sketch, parts: Parts) -> list[conditions.Demand]:
    """Before anything is chosen: what makes a good subject, and which conditions are to hold."""
    sketch.traits.looks_at_library = any(isinstance(each, v.TopOf | v.Mill) for each in parts.terms)
    wholes = (*(each for each in parts.terms if isinstance(each, _WHOLE)), *parts.conditions)
    terms = list(v.walk(wholes))
    if "times_kicked" in (*terms, *(getattr(each, "amount", 0) for each in parts.terms)):
        sketch.costs = sketch.costs or tuple(_kickers(sketch))
    for term in terms if sketch.traits.looks_at_library else ():  # what is then counted is to be on top
        if isinstance(term, v.Fitting) or (isinstance(term, v.Filter) and filters.is_of_earlier(term)):
            wanted = term.fits if isinstance(term, v.Fitting) else term
            sketch.narrowed.setdefault("result", v.Filter(wanted.all, wanted.any, wanted.none))
    sketch.traits.else_matters = v.Not("done") in parts.conditions or any(
        getattr(each, "otherwise", ()) for each in parts.terms
    )
    branches = (place for place, each in enumerate(parts.terms) if isinstance(each, v.If))
    sketch.traits.shifting = any(isinstance(each, v.Effect) for each in parts.terms[: next(branches, 0)])
    for term in parts.terms:
        prefer(sketch, term)
    return [
        each
        for condition in dict.fromkeys(parts.conditions)
        for each in conditions.demands(sketch, condition)
    ]


def _kickers(sketch: Sketch) -> list[str]:
    names = [each.name for each in sketch.card.faces[sketch.face].abilities if isinstance(each, v.Keyword)]
    return ["multikicker"] * _TELLING if "multikicker" in names else [it for it in names if it == "kicker"]


def prefer(sketch: Sketch, term: object) -> None:
    if preference := PREFERENCES.get(type(term).__name__):
        preference(sketch, term)


def furnish(sketch: Sketch, parts: Parts) -> None:
    for term in sorted(dict.fromkeys(parts.terms), key=lambda term: isinstance(term, v.TopOf | v.Destroy)):
        if need := NEEDS.get(type(term).__name__):
            need(sketch, term)
        elif type(term) in conditions.DIALS and not isinstance(term, v.Sum):
            _make_telling(sketch, term)
    for tag, option in (("second-option", 1), ("third-option", 2), ("last-option", -1)):
        if max(map(_ways, parts.terms), default=0) > (option if option > 0 else 3) and sketch.vary(tag):
            sketch.policy = replace(sketch.policy, option=option)


def _ways(term: object) -> int:
    if isinstance(term, v.Decide):
        return 2 if term.what == "color" else 0
    return len(term.mana if isinstance(term, v.AddMana) else getattr(term, "options", ()))


def add_bystanders(sketch: Sketch) -> None:
    """A creature for each player, unless a condition would notice it."""
    for player in PLAYERS:
        others = (
            each for each in sketch.game.battlefield if each.is_a("Creature") and each.id != sketch.holder
        )
        taken = {key for keys in sketch.bound.values() for key in keys}
        if not any(each.controller.id == player and each.id not in taken for each in others):
            props.add_if_harmless(sketch, Want(filters.CREATURE, player))


def _make_telling(sketch: Sketch, amount: Any) -> None:
    sized = isinstance(amount, v.Stat) and amount.stat != "hand_size" and not isinstance(amount.of, v.Filter)
    if sized:
        if amount.stat == "life":
            sketch.set_number(sketch.opponent, "life", 17)
    elif isinstance(amount, v.CountersOn):
        if sketch.value(amount) == 0:
            conditions.reach(sketch, amount, _TELLING)
    else:
        conditions.reach(sketch, amount, _TELLING + isinstance(amount, v.Distinct))


def _crowd(sketch: Sketch, phrase: v.Filter) -> None:
    if isinstance(phrase.among, str) or phrase.within or sketch.is_furnished(phrase):
        return
    on_stack = phrase.zone == "stack"
    for _, want in filters.hits(sketch, phrase, sketch.taste.side or sketch.you)[: 1 if on_stack else 4]:
        props.add_if_harmless(sketch, want)
    conditions.bystanders(sketch, phrase)


def _choose(sketch: Sketch, choice: v.Choose) -> None:
    choosers = filters.players_of(sketch, choice.by)
    actions.choose(sketch, choice, choosers[0])
    for chooser in choosers[1:] or [each for each in PLAYERS if each not in choosers and choice.by != "you"]:
        with sketch.without_variations(), suppress(Stuck):
            actions.choose(sketch, choice, chooser)


def _search(sketch: Sketch, effect: v.Search) -> None:
    wanted = v.changed(effect.fits, zone="library", owner="each")
    for player in filters.players_of(sketch, effect.who):
        with sketch.one_side():
            actions.choose(sketch, v.Choose(wanted, effect.count, effect.up_to), player, "find")
        sketch.traits.changes_library = True


def _cards(
    sketch: Sketch, player: str, zone: str, number: int, like: v.Filter | None = None
) -> Iterator[str]:
    """Cards of several types, until the zone has that many of its own."""
    there = [each.key for each in sketch.setting.things if (each.player, each.zone) == (player, zone)]
    yield from (each for each in there if each != sketch.holder)
    for place in range(len(there) - (sketch.holder in there), min(number, LIBRARY)):
        phrase = like if like and not place else v.Filter((_CARDS[place % len(_CARDS)],))
        phrase = phrase if props.can_have(sketch, Want(v.changed(phrase, zone=zone))) else filters.CREATURE
        yield props.have(sketch, Want(props.first_hit(sketch, v.changed(phrase, zone=zone)).fits, player))


def _discard(sketch: Sketch, effect: v.Discard) -> None:
    number = 2 if effect.amount == "all" else max(1, sketch.value(effect.amount))
    first, *_ = players = filters.players_of(sketch, effect.who)
    if effect.fits and effect.amount != "all":
        with sketch.one_side():
            actions.choose(sketch, v.Choose(v.changed(effect.fits, zone="hand"), number), first, "discard")
    for player in PLAYERS:
        keys = list(_cards(sketch, player, "hand", number + 1 if player in players else 1))
        if player in players and not effect.fits:
            sketch.wish("pick", keys[:number], "hand", exact=False)


def _top(sketch: Sketch, top: v.TopOf) -> None:
    for player in filters.players_of(sketch, top.of):
        list(_cards(sketch, player, "library", sketch.value(top.count) + 1, sketch.narrowed.get("result")))


def _scry(sketch: Sketch, effect: v.Scry) -> None:
    number = max(1, sketch.value(effect.amount))
    keys = list(_cards(sketch, sketch.you, "library", number + 1))
    sketch.wish("pick", keys[number:][:1] if sketch.vary("one-card-deeper") else keys[:number], "library")
    sketch.traits.changes_library = True


def _explore(sketch: Sketch, _: object) -> None:
    top = v.Filter(("Land",) if sketch.vary("land-on-top") else ("Creature",))
    list(_cards(sketch, sketch.you, "library", 1, top))
    _may(sketch, v.May())


def _connive(sketch: Sketch, _: object) -> None:
    keys = list(_cards(sketch, sketch.you, "hand", 2))
    sketch.wish("pick", [keys[sketch.vary("land-discarded")]], "hand")


def _deepen(sketch: Sketch, effect: v.Draw | v.Mill) -> None:
    if not isinstance(effect.amount, int) or effect.amount > LIBRARY - 4:
        sketch.deepen_libraries()
    if isinstance(effect, v.Mill) and "result" in sketch.narrowed:
        _top(sketch, v.TopOf(effect.who, 0))


def _move(sketch: Sketch, effect: v.Move) -> None:
    sketch.traits.changes_library |= effect.to == "library" and effect.position != "shuffled"


def _may(sketch: Sketch, effect: v.May | v.Enters | v.Replace) -> None:
    cost = effect.cost if isinstance(effect, v.May) else getattr(effect, "unless", None)
    if not (isinstance(effect, v.May) or cost or effect.optional):
        return
    if sketch.vary("declined", branch=sketch.traits.else_matters):
        sketch.policy = replace(sketch.policy, agree=False)
    if cost:
        who: v.Ref = effect.who if isinstance(effect, v.May) else "you"
        if isinstance(who, v.ControllerOf) and isinstance(who.of, v.Target) and sketch.bound.get(who.of):
            payers = [situations.side(sketch, sketch.bound[who.of][0].removeprefix("ability of "))]
        else:
            payers = filters.players_of(sketch, who)
        mana = actions.mana_or_less(sketch, [cost])
        for payer in payers:
            with sketch.without_variations(payer != payers[0]):
                actions.supply(sketch, cost, payer, sketch.holder)
            actions.lands(sketch, payer, mana)


def _remove_counters(sketch: Sketch, effect: v.RemoveCounters) -> None:
    number = 2 if effect.amount == "all" else sketch.value(effect.amount) + 1
    if effect.on in ("self", "you") and sketch.value(v.CountersOn(effect.counter, effect.on)) == 0:
        conditions.reach(sketch, v.CountersOn(effect.counter, effect.on), number)


def _proliferate(sketch: Sketch, _: object) -> None:
    counted = v.changed(filters.CREATURE, counter="+1/+1")
    sketch.wish("pick", [props.have(sketch, Want(counted, each)) for each in PLAYERS], exact=False)


def _untap(sketch: Sketch, effect: v.Untap) -> None:
    if effect.what in ("self", "host") and not sketch.traits.needs_untapped:
        for key in sketch.keys(effect.what):
            if sketch.object(key).zone == "battlefield":
                sketch.tap(key)


def _destroy(sketch: Sketch, effect: v.Destroy) -> None:
    doomed = [key for key in sketch.keys(effect.what) if situations.could_fight(sketch, key)]
    if doomed and not effect.regenerate and sketch.vary("regenerated"):
        tools.use(sketch, "regenerate", sketch.you, doomed[0])
        sketch.resolve()


def _set_life(sketch: Sketch, _: object) -> None:
    sketch.set_number(sketch.you, "life", 13)


def _decide(sketch: Sketch, effect: v.Decide) -> None:
    sketch.policy = replace(sketch.policy, word=filters.CHOSEN["chosen type"])


def _reflexive(sketch: Sketch, slot: v.Slot) -> None:
    with sketch.without_variations():
        bound, sketch.bound = sketch.bound, {}
        sketch.wish("targets", actions.aim(sketch, [slot])[0], slot.fits.zone)
        sketch.bound = bound


NEEDS: dict[str, Callable[[Sketch, Any], object]] = {
    "Filter": _crowd,
    "Choose": _choose,
    "TopOf": _top,
    "Slot": _reflexive,
    "Search": _search,
    "Discard": _discard,
    "Scry": _scry,
    "Surveil": _scry,
    "Explore": _explore,
    "Connive": _connive,
    "Learn": _connive,
    "Draw": _deepen,
    "Mill": _deepen,
    "Move": _move,
    "Destroy": _destroy,
    "May": _may,
    "Enters": _may,
    "Replace": _may,
    "RemoveCounters": _remove_counters,
    "Proliferate": _proliferate,
    "Untap": _untap,
    "SetLife": _set_life,
    "Exchange": _set_life,
    "Decide": _decide,
    "NameCard": lambda sketch, _: list(_cards(sketch, sketch.opponent, "hand", 1)),
    **dict.fromkeys(
        ("Behold", "Blight", "CollectEvidence", "Forage", "PayCounters"),
        lambda sketch, it: actions.supply_action(sketch, it, sketch.you),
    ),
}
# What is within these is theirs to furnish.
_WHOLE = (
    *(v.Filter, v.Choose, v.Search, v.Discard, v.Cost, v.On, v.Face, v.Slot, v.Fitting, v.ManaUse),
    *(v.Count, v.Stat, v.Distinct, v.CountersOn, v.Tally),
)


def _survive(sketch: Sketch, amount: object) -> None:
    number = abs(amount) if isinstance(amount, int) else sketch.x + 1
    sketch.taste.sturdy = max(sketch.taste.sturdy, number + 1)


def _like(sketch: Sketch, words: tuple[str, ...]) -> None:
    sketch.taste.liked += words


def _suit_removal(sketch: Sketch, effect: v.RemoveCounters) -> None:
    if effect.on != "self":
        sketch.taste.counters[effect.counter.replace("any", "+1/+1")] = 3
        _survive(sketch, 3 * effect.counter.startswith("-"))


def _suit_rule(sketch: Sketch, rule: v.Rule) -> None:
    sketch.taste.active |= rule.rule in ("cant_activate", "activation_costs_more")
    _like(sketch, ("defender",) * (rule.rule == "ignores_defender"))


def _suit_move(sketch: Sketch, effect: v.Move) -> None:
    """What leaves and returns at once shows it by being untapped."""
    again = effect.what == "result" or isinstance(effect.what, v.Target)
    sketch.taste.tapped |= effect.to == "battlefield" and again and not effect.tapped


# What makes a good target or subject for a term, other things being equal.
PREFERENCES: dict[str, Callable[[Sketch, Any], None]] = {
    "DealDamage": lambda sketch, it: _survive(sketch, it.amount),
    "Fight": lambda sketch, _: _survive(sketch, 3),
    "Modify": lambda sketch, it: _survive(
        sketch, 0 if isinstance(it.toughness, int) and it.toughness >= 0 else it.toughness
    ),
    "PutCounters": lambda sketch, it: _survive(sketch, it.amount if it.counter.startswith("-") else 0),
    "Impose": lambda sketch, it: prefer(sketch, it.ability),
    "Prevent": lambda sketch, _: _survive(sketch, 4),
    "Replace": lambda sketch, _: _survive(sketch, 4),
    "Rule": _suit_rule,
    "Control": lambda sketch, _: setattr(sketch.taste, "side", sketch.opponent),
    "Move": _suit_move,
    "Switch": lambda sketch, _: _survive(sketch, 4),
    "SetSize": lambda sketch, _: _survive(sketch, 4),
    "Stat": lambda sketch, it: _survive(sketch, 4 if it.stat in ("power", "toughness") else 0),
    "Untap": lambda sketch, _: setattr(sketch.taste, "tapped", True),
    "Lose": lambda sketch, it: _like(sketch, it.keywords or ("flying",) * it.all),
    "RemoveCounters": _suit_removal,
    "HandOverCounters": lambda sketch, _: sketch.taste.counters.update({"+1/+1": 2}),
}
