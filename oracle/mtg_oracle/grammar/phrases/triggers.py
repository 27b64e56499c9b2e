"""Trigger events (603.1), and what the pronouns after them stand for."""

from dataclasses import dataclass, replace
from typing import Any

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import wording_labelled
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Reading,
    Thing,
    Unread,
    holds_any,
    need,
    shape,
    sure,
    uses,
    wording,
)
from mtg_oracle.grammar.phrases import amounts, conditions, descriptions, history, things

_PLAYER = frozenset({"player"})
_ATTACKERS = v.Filter(("Creature", "attacking"))
_YOUR_SIDE = v.Together(("you", v.Filter(("Planeswalker",), controller="you")))
_STEPS: dict[str, v.StepName] = {
    "upkeep": "upkeep", "draw step": "draw", "end step": "end", "combat": "begin_combat",
    "first main phase": "main1", "precombat main phase": "main1", "postcombat main phase": "main2",
    "second main phase": "main2", "cleanup step": "cleanup",
}  # fmt: skip
_EVENTS: dict[str, v.EventKind] = {
    "become tapped": "taps", "become untapped": "untaps", "is turned face up": "turns_face_up",
    "transform": "transforms",
    "phase in": "phases_in", "phase out": "phases_out", "cast": "casts", "next cast": "casts",
    "sacrifice": "sacrifices",
    "discard": "discards", "cycle": "cycles", "play": "plays_land", "draw": "draws", "scry": "scries",
    "gain life": "gains_life", "lose life": "loses_life", "exert": "exerts", "lose the game": "loses_game",
}  # fmt: skip


@dataclass
class Occasion:
    """One event, with the things that it brings to mind."""

    on: v.On
    named: list[Thing]
    amount: v.Amount | None = None
    provided: v.Condition | None = None


def trigger(r: Reading, tree: Parse) -> v.Triggered:
    """The ability with no instructions yet."""
    known = [*r.mentions]
    if tree.data == "when_none_controlled":
        who, group = tree.children
        held = Parse("holdings", [Parse("holding", [Parse("none", []), group])])
        return v.Triggered(state=conditions.condition(r, Parse("controls", [who, held])))
    if tree.data == "when_so":  # 603.8
        r.as_last_resort()
        (state,) = tree.children
        need(state.data != "of_player" or state.children[1].data in ("controls", "hand_holds", "has_life"))
        return v.Triggered(state=conditions.condition(r, state))
    occasions = _occasions(r, tree)
    first = occasions[0]
    # In "play a land or cast a spell from exile", the last words go with both.
    need(first.on.event != "plays_land" or not holds_any([each.on for each in occasions], v.CastFrom))
    provided = first.provided
    if len(occasions) == 2 and provided is None and occasions[1].provided == conditions.EXTRA_DRAW:
        need(first.on.subject == "self" and first.on.destination == "battlefield")
        provided = v.AnyOf((v.Is("subject", v.Filter(among="self")), conditions.EXTRA_DRAW))
    else:
        need(all(each.provided == provided for each in occasions))
    r.mentions = known + [(n, it) for n, it in r.mentions[len(known) :] if isinstance(it.ref, v.Target)]
    r.clause += 1
    for thing in first.named:
        shared = all(any(it.ref == thing.ref for it in each.named) for each in occasions)
        r.mention(thing if shared else replace(thing, lost=True))
    for thing in (it for each in occasions[1:] for it in each.named):
        if all(it.ref != thing.ref for it in first.named):
            r.mention(replace(thing, lost=True))
    r.event_amount = first.amount if all(each.amount == first.amount for each in occasions) else None
    return v.Triggered(on=tuple(each.on for each in occasions), provided=provided)


def _occasions(r: Reading, tree: Parse) -> list[Occasion]:
    if keyword := wording_labelled(tree.data):
        return [keyword.read(r, *tree.children)]
    match shape(tree):
        case "either_event", first, second:
            return _occasions(r, first) + _occasions(r, second)
        case "during_turn", event, turn:
            return _provided(_occasions(r, event), conditions.timing(turn))
        case "event_while", event, holds:
            return _provided(_occasions(r, event), conditions.condition(r, holds))
        case "first_time", event:
            (only, *more) = _occasions(r, event)
            need(not more and only.on.per == "event" and not (only.on.subject and only.on.subject != "self"))
            need(only.on.player in (None, "you"))
            return _provided([only], v.Compare(v.Tally(only.on, earlier=True), "=", 0))
        case "first_time_in_your_turn", event:
            return _provided(_occasions(r, Parse("first_time", [event])), "your_turn")
        case "of_self_or_host", this, adjective, noun, happening:
            need(things.definite(r, this).ref == "self" and happening.data in ("attacks", "deals"))
            either = replace(things.host(adjective, noun), ref=v.Together(("self", "host")), indefinite=True)
            return _happening(r, either, happening)
        case "nth_counter", ordinal, kind, bearer:  # there were fewer before (122.7)
            counted = things.pattern(r, bearer, "object")
            need(counted.ref == "self")
            nth = lexicon.ORDINALS[ordinal.lower()]
            return [Occasion(v.On("counters_put", "self", counter=kind, reaching=nth), [counted])]
        case "counters_are_put" | "you_put_counters", kind, bearer:
            found_on = things.pattern(r, bearer, "object")
            need(found_on.zone == "battlefield" and not found_on.many)
            agent: v.Ref | None = "you" if tree.data == "you_put_counters" else None
            put = v.On("counters_put", found_on.ref, counter=kind, agent=agent, per="subject")
            return [Occasion(put, part_of_event(found_on, "subject"), "that_much")]
        case "event", who, *happenings:
            subject = things.pattern(r, who)
            found = [each for happening in happenings for each in _happening(r, subject, happening)]
            shared = (
                len(happenings) == 2
                and happenings[0].data == "blocks"
                and happenings[1].children[:1] != [None]
            )
            if shared and happenings[0].children == [None] and happenings[1].data == "becomes_blocked":
                found[:1] = _happening(r, subject, Parse("blocks", happenings[1].children))
            return found
    return [_step(r, tree)]


def _provided(occasions: list[Occasion], holds: v.Condition) -> list[Occasion]:
    return [
        replace(each, provided=v.AllOf((each.provided, holds)) if each.provided else holds)
        for each in occasions
    ]


def _step(r: Reading, tree: Parse) -> Occasion:
    match shape(tree):
        case ("at_end_of_combat",):
            return Occasion(v.On("step", step="end_combat"), [])
        case "step_of", whose, name:
            step, who = _STEPS[wording(name)], things.player(r, whose).ref
        case "step_of_named", name, whose:
            step, who = _STEPS[wording(name)], things.player(r, whose).ref
        case "combat_of", whose:
            step, who = "begin_combat", things.player(r, whose).ref
        case "your_step", name:
            step, who = _STEPS[wording(name)], "you"
        case "every_step", name:
            step, who = _STEPS[wording(name)], "players"
        case _:
            raise Unread
    named = (
        [Thing("host", frozenset({"Creature", "Land", "Artifact", "Enchantment"}))]
        if uses(who, "host") and who != "host"
        else []
    )
    named += [] if who == "you" else [Thing("event_player", _PLAYER)]
    on = v.On("step", step=step, player=None if who == "players" else who)
    second = any("second" in part.children for part in tree.children)  # 505.1b
    return Occasion(on, named, provided=v.Compare(v.Tally(on, earlier=True), "=", 0) if second else None)


def part_of_event(thing: Thing, role: v.Ref, **changes: Any) -> list[Thing]:
    """A part of the event as later words know it."""
    if thing.ref == "you":
        return []
    ref = "self" if thing.ref == "self" else role  # an Equipment may have another host by then
    found = [replace(thing, ref=ref, indefinite=False, **changes)]
    fits = thing.ref
    if isinstance(fits, v.Filter) and "opponents" in (fits.controller, fits.owner) and not thing.plural:
        found.insert(0, Thing(v.ControllerOf(role) if fits.controller else v.OwnerOf(role), _PLAYER))
    if isinstance(fits, v.Filter) and (fits.targeting or fits.damaged_by or fits.blocking):
        found.append(Thing("self", lost=True))  # "it" could be the one named within
    return found


def _happening(r: Reading, subject: Thing, tree: Parse) -> list[Occasion]:
    need(not subject.each and (subject.indefinite or not subject.plural))
    if keyword := wording_labelled(tree.data):
        found: list[Occasion] = [keyword.read(r, subject, *tree.children)]
    elif subject.is_player and tree.data != "is_dealt":
        found = _of_player(r, subject, tree)
    else:
        found = [_of_object(r, subject, tree)]
        if subject.plural:
            need(found[0].on.per == "event" or tree.data in ("attacks", "blocks") or found[0].on.combat)
            per_player = tree.data == "deals" and found[0].on.other is not None
            found[0].on = v.changed(found[0].on, per="other" if per_player else "batch")
            found[0].amount = v.Count("subject") if tree.data in ("enters", "dies", "attacks") else None
    return found


def _of_object(r: Reading, subject: Thing, tree: Parse) -> Occasion:
    ref = subject.ref
    named = part_of_event(subject, "subject")
    in_play = subject.zone in ("battlefield", "various") or ref == "self"
    need(in_play or tree.data in ("is_put", "leaves_zone", "deals", "deals_at_least", "is_countered"))
    match shape(tree):
        case ("enters",):
            return Occasion(v.On("moves", ref, destination="battlefield"), named)
        case "enters_from", where:
            place = things.zone(r, where)
            need(place["zone"] in ("graveyard", "exile") and not subject.plural)
            need(place.get("owner") in (None, "you"))
            # With an origin, the event would look back in time, as leaving a graveyard does (603.10a).
            clause = history.Clause("entered", [Parse("out_of", [where], "from")], "this_turn", passive=False)
            from_there = v.Is("subject", history.restricted(r, v.Filter(), clause))
            return Occasion(v.On("moves", ref, destination="battlefield"), named, provided=from_there)
        case ("enters_as_yours",):
            entering = descriptions.filter_of(subject)
            need(not entering.owner)
            on = v.On("moves", descriptions.narrowed(entering, controller="you"), destination="battlefield")
            return Occasion(on, named)
        case ("is_returned",):
            returned = descriptions.narrowed(descriptions.filter_of(subject), owner="you")
            return Occasion(v.On("moves", returned, origin="battlefield", destination="hand"), [])
        case "deals_at_least", least, recipient:
            need(not subject.plural)
            dealt = _of_object(r, subject, Parse("deals", [None, recipient]))
            return replace(dealt, provided=v.Compare("that_much", ">=", amounts.number(least)))
        case "transforms_into", _:  # only the face that is up afterwards has the ability
            need(ref == "self")
            return Occasion(v.On("transforms", ref), named)
        case "enters_so", state:
            so = v.Filter(("tapped",)) if wording(state) == "tapped" else v.Filter(none=("tapped",))
            need(not subject.plural)
            return Occasion(
                v.On("moves", ref, destination="battlefield"), named, provided=v.Is("subject", so)
            )
        case "attacks_with_others", least, description:
            need(subject.is_stable)
            others_so = descriptions.narrowed(
                descriptions.filter_of(amounts.countable(r, description)), all=("attacking",), but="subject"
            )
            enough = v.Compare(v.Count(others_so), ">=", amounts.number(least))
            return Occasion(v.On("attacks", ref), named, provided=enough)
        case ("is_exiled",):
            need(ref in ("self", "host") or subject.zone == "battlefield")
            return Occasion(v.On("moves", ref, origin="battlefield", destination="exile"), _departed(subject))
        case ("dies" | "leaves",):
            on = v.On(
                "moves", ref, origin="battlefield", destination="graveyard" if tree.data == "dies" else None
            )
            return Occasion(on, _departed(subject))
        case "is_put", where, origin:
            return _is_put(subject, things.zone(r, where), wording(origin))
        case "leaves_zone", where:
            place = things.zone(r, where)
            need(place["zone"] == "graveyard" and "card" in subject.nouns)
            return Occasion(v.On("moves", _owned(subject, place), origin="graveyard"), [])
        case "attacks", defender:
            whom = things.near(r, defender) if defender else None
            need(whom is None or whom.is_player)
            others = part_of_event(whom, "other") if whom else [Thing("defending_player", _PLAYER, lost=True)]
            return Occasion(v.On("attacks", ref, whom.ref if whom else None), named + others)
        case ("attacks_your_side",):
            return Occasion(v.On("attacks", ref, _YOUR_SIDE), named)
        case ("attacks_alone",):
            return Occasion(v.On("attacks", ref), named, provided=v.Compare(v.Count(_ATTACKERS), "=", 1))
        case ("unblocked",):
            return Occasion(v.On("unblocked", ref), named)
        case "blocks" | "becomes_blocked", other:
            kind: v.EventKind = "blocks" if tree.data == "blocks" else "becomes_blocked"
            if other is None:
                return Occasion(v.On(kind, ref, per="subject"), named)
            rival = things.pattern(r, other, "object")
            need(not rival.plural or other.children[0].first == "one")
            on = v.On(kind, ref, rival.ref, per="subject" if rival.plural else "event")
            return Occasion(on, named + part_of_event(rival, "other", by_noun=True))
        case "deals", combat, recipient:
            to = things.pattern(r, recipient) if recipient else None
            on = v.On(
                "damage", ref, to.ref if to else None, combat=wording(combat) == "combat" if combat else None
            )
            need(to is None or not to.many)
            others = part_of_event(to, "other", by_noun=not to.is_player) if to else []
            return Occasion(v.changed(on, per="event" if to else "subject"), named + others, "that_much")
        case "is_dealt", combat:
            on = v.On(
                "damage", other=ref, combat=wording(combat) == "combat" if combat else None, per="other"
            )
            return Occasion(on, part_of_event(subject, "other"), "that_much")
        case "becomes_target", by:
            source = things.pattern(r, by, "object")
            need(source.zone == "stack")
            return Occasion(
                v.On("becomes_target", ref, source.ref), named + part_of_event(source, "other", by_noun=True)
            )
        case ("is_countered",):
            need(subject.zone == "stack" and ref != "self")
            return Occasion(v.On("countered", ref), [])
        case ("tapped_for_mana",):
            return Occasion(v.On("tapped_for_mana", ref), named)
        case "changes_status", change:
            return Occasion(v.On(_EVENTS[wording(change)], ref), named)
        case "gets_counters", kind:
            return Occasion(v.On("counters_put", ref, counter=kind), named, "that_much")
    raise Unread


def _departed(subject: Thing) -> list[Thing]:
    """It answers to "that card" as well. Of this object alone, "it" may still deal damage."""
    nouns = subject.nouns | {"card"}
    return part_of_event(
        replace(subject, nouns=nouns), "subject", **({} if subject.ref == "self" else {"zone": "graveyard"})
    )


def _owned(subject: Thing, place: dict[str, Any]) -> v.Ref:
    if "owner" not in place or subject.ref == "self":
        return subject.ref
    return descriptions.narrowed(descriptions.filter_of(subject), owner=place["owner"])


def _is_put(subject: Thing, place: dict[str, Any], origin: str) -> Occasion:
    need(place["zone"] == "graveyard")
    origins: dict[str, v.Zone] = {"the battlefield": "battlefield", "your library": "library"}
    need(origin == "the battlefield" or subject.ref == "self" or "card" in subject.nouns)
    need(subject.ref != "self" or origin != "the battlefield" or "owner" not in place)
    owned = replace(subject, ref=_owned(subject, place))
    return Occasion(
        v.On("moves", owned.ref, origin=origins.get(origin), destination="graveyard"), _departed(owned)
    )


def _of_player(r: Reading, who: Thing, tree: Parse) -> list[Occasion]:
    player = None if who.ref == "players" else who.ref
    named = part_of_event(who, "event_player")
    match shape(tree):
        case "acts_on", act, what:
            return [_acts_on(r, _EVENTS[wording(act)], player, named, what)]
        case ("draws_extra",):
            return [Occasion(v.On("draws", player=player), named, provided=conditions.EXTRA_DRAW)]
        case "searches", _:
            own_library = v.Is("other", v.Filter(("player",), among="event_player"))
            return [Occasion(v.On("searches", player=player), named, provided=own_library)]
        case "activates", source:
            holder = things.near(r, source) if source else None
            need(holder is None or holder.zone == "battlefield")
            # A type alone means a permanent (109.2).
            on_battlefield = v.Filter(among=holder.ref) if holder else None
            ability = Thing("other", frozenset({"ability"}), zone="stack")
            return [Occasion(v.On("activates", on_battlefield, player=player), [*named, ability])]
        case "casts_or_copies", what:
            cast = _acts_on(r, "casts", player, named, what)
            need(cast.on.subject != "self")
            return [cast, replace(cast, on=v.changed(cast.on, event="copies"))]
        case "discards", what:
            return [_acts_on(r, "discards", player, named, what)]
        case "sets_in_motion", _:
            r.zone = "command"
            return [Occasion(v.On("set_in_motion", "self"), [])]
        case "taps_for_mana", what:
            return [_acts_on(r, "tapped_for_mana", player, named, what)]
        case "player_changes", change:
            amount: v.Amount | None = "that_much" if "life" in wording(change) else None
            return [Occasion(v.On(_EVENTS[wording(change)], player=player), named, amount)]
        case "attacks", None:
            return [Occasion(v.On("attacks", player=player, per="batch"), named)]
        case "attacks_with", what:
            return [_attacks_with(r, player, named, what.children[0])]
        case "casts_nth", _, ordinal, description:
            spells = descriptions.describe(r, description)
            need(spells.zone == "stack")
            on = v.On("casts", spells.ref, player=player)
            return [Occasion(on, named + part_of_event(spells, "subject"), provided=_nth(on, ordinal))]
        case "casts_nth_during", *nth, turn:
            need(player == "you" and wording(turn).endswith("turn"))
            return _provided(_of_player(r, who, Parse("casts_nth", nth)), conditions.timing(turn))
        case "expends", number:  # 700.14
            need(player == "you")
            on, mark = v.On("casts", player=player), sure(lexicon.number(number))
            spent = v.ManaSpent(of=v.Involved(on))
            was_less = v.Compare(spent, "<", v.Sum((mark, v.ManaSpent(of="subject"))))
            return [Occasion(on, named, provided=v.AllOf((v.Compare(spent, ">=", mark), was_less)))]
        case "draws_nth", _, ordinal:
            on = v.On("draws", player=player)
            return [Occasion(on, named, provided=_nth(on, ordinal))]
    raise Unread


def _nth(on: v.On, ordinal: str) -> v.Condition:
    earlier = v.Tally(v.changed(on, player="event_player"), earlier=True)
    return v.Compare(earlier, "=", lexicon.ORDINALS[ordinal.lower()] - 1)


def _acts_on(
    r: Reading, kind: v.EventKind, player: v.Ref | None, named: list[Thing], what: Parse
) -> Occasion:
    found = things.pattern(r, what, "object")
    zones = {"casts": "stack", "discards": "nowhere", "cycles": "nowhere", "draws": "nowhere"}
    need(found.ref == "self" or found.zone in (zones.get(kind, "battlefield"), "various"))
    need(kind != "plays_land" or found.nouns == {"Land"})
    need(not (found.ref == "self" and kind in ("discards", "draws")))
    if found.ref == "self" and kind == "casts":
        r.zone = "stack"
    ref = None if found.ref == v.Filter(("card",)) else found.ref
    after = {"discards": "graveyard", "cycles": "graveyard", "sacrifices": "graveyard", "draws": "hand"}
    changes = {"zone": after[kind]} if kind in after and found.ref != "self" else {}
    on = v.On(kind, ref, player=player, per="batch" if found.plural else "event")
    return Occasion(
        on, named + part_of_event(found, "subject", **changes), v.Count("subject") if found.plural else None
    )


def _attacks_with(r: Reading, player: v.Ref | None, named: list[Thing], tree: Parse) -> Occasion:
    need(tree.data == "some" and tree.children[0].data == "or_more")
    least = amounts.number(tree.children[0].children[0])
    attackers = replace(amounts.countable(r, Parse("bare", tree.children[1:])), plural=True)
    on = v.On("attacks", attackers.ref, player=player, per="batch")
    enough = None if least == 1 else v.Compare(v.Count("subject"), ">=", least)
    return Occasion(on, named + part_of_event(attackers, "subject"), v.Count("subject"), enough)


def later(tree: Parse) -> v.On:
    """When a delayed ability triggers."""
    words = wording(tree)
    if words == "at end of combat":
        return v.On("step", step="end_combat")
    step = next(step for name, step in _STEPS.items() if words.endswith(name))
    need("turn" not in words or step == "upkeep")
    return v.On("step", step=step, player="you" if "your" in words else None)
