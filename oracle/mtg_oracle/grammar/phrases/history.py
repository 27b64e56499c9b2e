"""What has happened: this turn, last turn, or "this way", by the ability's own instructions (608.2c)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from mtg_oracle import vocabulary as v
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
from mtg_oracle.grammar.phrases import amounts, descriptions, things

_PARTICIPLES = {
    "destroy": "destroyed", "sacrifice": "sacrificed", "exile": "exiled", "discard": "discarded",
    "mill": "milled", "return": "returned", "draw": "drawn", "drew": "drawn", "create": "created",
    "play": "played", "reveal": "revealed", "attack": "attacked", "attack with": "attacked",
    "attacked with": "attacked", "block": "blocked", "die": "died", "enter": "entered",
    "cycled or discarded": "discarded",
}  # fmt: skip
_MOVERS = (v.Move, v.Destroy, v.Sacrifice, v.Discard, v.Mill)
# The event, and the instructions that bring it about.
_VERBS: dict[str, tuple[v.On, tuple[type, ...]]] = {
    "died": (v.On("moves", origin="battlefield", destination="graveyard"), (v.Destroy, v.Sacrifice)),
    "left": (v.On("moves"), ()),
    "entered": (v.On("moves", destination="battlefield"), (v.Move,)),
    "destroyed": (v.On("destroyed"), (v.Destroy,)),
    "sacrificed": (v.On("sacrifices"), (v.Sacrifice,)),
    "discarded": (v.On("discards"), (v.Discard,)),
    "milled": (v.On("mills"), (v.Mill,)),
    "exiled": (v.On("moves", destination="exile"), (v.Move,)),
    "shuffled": (v.On("moves", destination="library"), (v.Move,)),
    "returned": (v.On("moves"), (v.Move,)),
    "put": (v.On("moves"), _MOVERS),
    "created": (v.On("moves", destination="battlefield"), (v.CreateToken,)),
    "drawn": (v.On("draws"), (v.Draw,)),
    "cycled": (v.On("cycles"), ()),
    "cast": (v.On("casts"), (v.Cast, v.Permit)),
    "played": (v.On("plays_land"), ()),
    "countered": (v.On("countered"), (v.Counter,)),
    "tapped": (v.On("taps"), (v.Tap,)),
    "untapped": (v.On("untaps"), (v.Untap,)),
    "attacked": (v.On("attacks"), ()),
    "blocked": (v.On("blocks"), ()),
    "dealt damage": (v.On("damage"), (v.DealDamage,)),
    "dealt combat damage": (v.On("damage", combat=True), ()),
    "dealt noncombat damage": (v.On("damage", combat=False), (v.DealDamage,)),
    "dealt excess damage": (v.On("damage", excess=True), (v.DealDamage,)),
}
_RESTING_PLACES: dict[str, v.Zone] = {
    "destroyed": "graveyard", "sacrifices": "graveyard", "discards": "graveyard", "mills": "graveyard",
    "draws": "hand", "cycles": "graveyard", "countered": "stack", "casts": "stack",
}  # fmt: skip
_OWN_DEEDS = ("sacrificed", "discarded", "milled", "drawn", "cycled", "cast", "played", "attacked", "created")
_SPANS: dict[str, v.Span] = {"this turn": "this_turn", "last turn": "last_turn", "this way": "this_way"}


@dataclass(frozen=True)
class Clause:
    """ "You put ... into your hand this way", without the things that it is said of."""

    verb: str
    circumstances: Sequence[Parse] = ()
    span: v.Span = "this_way"
    passive: bool = True
    doer: Thing | None = None


def clause_of(tree: Parse, doer: Thing | None = None) -> Clause:
    verb, *circumstances, span = tree.children
    word = _PARTICIPLES.get(wording(verb), wording(verb))
    return Clause(word, circumstances, _SPANS[wording(span)], verb.data == "done_to", doer)


def instruction(r: Reading, *kinds: type, to: v.Zone | None = None) -> Any:
    """The one instruction of its kind so far, which "this way" must mean."""
    earlier = {term for term in v.walk(r.so_far) if isinstance(term, kinds)}
    fitting = [each for each in earlier if not (to and isinstance(each, v.Move) and each.to != to)]
    need(
        len({getattr(each, "to", None) if isinstance(each, v.Move) else type(each) for each in fitting}) == 1
    )
    need(len(fitting) == 1 or to or isinstance(fitting[0], v.DealDamage))
    return fitting[0]


def restricted(r: Reading, found: v.Filter, clause: Clause, anywhere: bool = False) -> v.Filter:
    """To the things that it happened to. With `anywhere`, also those that have left the battlefield since."""
    r.as_last_resort()
    if clause.verb == "attacked or blocked":
        ways = (restricted(r, v.Filter(), replace(clause, verb=verb)) for verb in ("attacked", "blocked"))
        return descriptions.narrowed(found, either=tuple(ways))
    if clause.verb in ("revealed", "chosen"):
        need(clause.span == "this_way" and not clause.circumstances)
        return descriptions.narrowed(found, **_singled_out(r, clause.verb, anywhere or r.counting))
    in_cost = {"tapped" if each == "tap_others" else each for each in r.paid} == {clause.verb}
    if clause.span == "this_way" and in_cost and not holds_any(r.so_far, *_VERBS[clause.verb][1]):
        need(not clause.circumstances)
        return v.changed(
            descriptions.narrowed(found, within="paid"),
            zone="battlefield" if clause.verb == "tapped" else "graveyard",
        )
    on = _event(r, found, clause)
    words = {*found.all, *found.any, *(word for part in found.either for word in part.all)}
    is_card = "card" in words
    from_anywhere = on.event == "moves" and on.destination != "battlefield" and on.origin is None
    if from_anywhere and clause.span != "this_way" and not is_card:  # a type alone means a permanent (109.2)
        on = v.changed(on, origin="battlefield")
    zone = _RESTING_PLACES.get(on.event) or on.destination or (on.event == "moves" and "graveyard")
    if not zone:
        involved = v.Involved(
            on, "other" if on.event == "damage" and clause.passive else "subject", clause.span
        )
        return descriptions.narrowed(found, **{"within" if anywhere else "among": involved})
    need(zone != "stack" or found.zone == "stack" or found == v.Filter())
    arrives = zone == "battlefield" or is_card and clause.verb != "left" and on.event != "cycles"
    involved = v.Involved(on, "arrival" if arrives else "subject", clause.span)
    is_there = any(each.data == "there" for each in clause.circumstances)
    is_there |= found.zone == zone != "battlefield" and zone != "stack"
    if is_there or zone == "battlefield" and not (anywhere or on.player or clause.span == "this_way"):
        return descriptions.narrowed(found, among=involved)
    need(found.zone in ("battlefield", "stack"))
    return v.changed(descriptions.narrowed(found, within=involved), zone=zone)


def _singled_out(r: Reading, done: str, anywhere: bool) -> dict[str, Any]:
    shown = (done, "hand shown") if done == "revealed" else (done,)
    alike = {it.ref: it for _, it in r.mentions if it.done in shown}
    need(len(alike) == 1)
    (those,) = alike.values()
    need(not those.lost and those.is_stable and those.zone != "nowhere")
    if those.done == "hand shown":
        return {"zone": "hand", "owner": those.ref}
    need(those.is_object)
    if anywhere and holds_any(r.so_far, v.Move, v.Discard):  # those that have moved on count too
        return {"within": those.ref, "zone": those.zone}
    return {"among": those.ref, "zone": those.zone}


def _event(r: Reading, found: v.Filter, clause: Clause) -> v.On:
    on, kinds = _VERBS[clause.verb]
    for each in clause.circumstances:
        for name, part in _circumstance(r, each, on, found, clause).items():
            need(getattr(on, name) in (None, part))
            on = v.changed(on, **{name: part})
    need(clause.verb != "left" or on.origin)
    doer = clause.doer
    if clause.span == "this_way":
        cause = instruction(r, *kinds, to=on.destination)
        need(not isinstance(cause, v.Permit) or holds_any(r.effects, v.Cast))  # it was cast at once
        # Does "each player" count their own, or everyone's?
        need(doer or not (r.actor.many and uses(cause, "players", "opponents")) or uses(found, "affected"))
        if clause.verb in ("returned", "put") and on.destination is None:
            need(isinstance(cause, v.Move))
            on = v.changed(on, destination=cause.to)
        if clause.verb == "exiled" and holds_any(r.so_far, v.Sacrifice, v.Destroy):
            on = v.changed(on, origin=on.origin or _origin(cause))  # not what is exiled instead of dying
        if doer and doer.ref == "you" and clause.verb not in _OWN_DEEDS and not uses(cause, "players"):
            doer = None  # whoever's things they were
    else:
        need(clause.verb not in ("returned", "put") or on.destination)
        need(clause.verb != "created" or "token" in found.all)
        need(doer is None or clause.verb in _OWN_DEEDS)
    if doer:
        need(on.player is None)
        on = v.changed(on, player=doer.ref)
    return on


def _origin(move: v.Move) -> v.Zone | None:
    if isinstance(move.what, v.TopOf):
        return "library"
    return move.what.zone if isinstance(move.what, v.Filter) and not move.what.either else None


def _circumstance(r: Reading, tree: Parse, on: v.On, found: v.Filter, clause: Clause) -> dict[str, Any]:
    """The parts of the event that it gives."""
    match shape(tree):
        case "by_source", source if on.event == "damage" and clause.passive:
            return {"subject": things.near(r, source).ref}
        case "to_recipient", recipient if on.event == "damage" and not clause.passive:
            return {"other": things.near(r, recipient).ref}
        case "under", whose if on.event == "moves":
            return {"player": things.player(r, whose).ref}
        case ("onto_battlefield",) if on.event == "moves":
            return {"destination": "battlefield"}
        case ("there",) if clause.verb == "put" and found.zone in ("graveyard", "exile"):
            return {"destination": found.zone}
        case ("from_anywhere",) if on.event == "moves":
            return {}
        case "into" | "out_of", place if on.event == "moves":
            need(tree.data == "into" or (tree.first.lower() == "from") != (clause.verb == "left"))
            where: dict[str, Any] = (
                {"zone": "battlefield"} if place.data == "battlefield" else things.zone(r, place)
            )
            owner = {"subject": v.Filter(owner=where["owner"])} if "owner" in where else {}
            return {"destination" if tree.data == "into" else "origin": where["zone"]} | owner
    raise Unread


def tally(found: v.Ref) -> v.Amount:
    """How many fit. Where each event has one of them, it is the events that are counted."""
    match found:
        case v.Filter(among=v.Involved(v.On("attacks", None, player=str()) as on, span=span)):
            # Those that a player attacked with, whatever has become of them (608.2i).
            return v.Count(v.Involved(v.changed(on, subject=v.changed(found, among=None)), span=span))
        case v.Filter(controller=None, within=None) if "attacked this turn" in found.all:
            kinds = tuple(word for word in found.all if word != "attacked this turn")
            return v.Count(v.Involved(v.On("attacks", v.changed(found, all=kinds))))
    past = found.within if isinstance(found, v.Filter) else None
    if not isinstance(found, v.Filter) or not isinstance(past, v.Involved) or past.span == "this_way":
        return v.Count(found)
    on = past.on
    dies = on.event == "sacrifices" or on.origin == "battlefield" and past.part == "subject"
    if on.subject or not (dies or on.event in ("casts", "plays_land") or on.destination == "battlefield"):
        return v.Count(found)
    subject = v.changed(found, within=None, zone="stack" if on.event == "casts" else "battlefield")
    return v.Tally(v.changed(on, subject=subject), span=past.span)


def of_player(r: Reading, who: Thing, tree: Parse) -> tuple[v.Amount, Parse | None]:
    """What a player has done, as an amount, with how much it must be."""
    r.as_last_resort()
    match shape(tree):
        case "player_did", verb, how_much, *rest:
            return _how_much(r, how_much, clause_of(Parse("", [verb, *rest]), who))
        case "player_had", how_much, verb, *rest:
            need(rest[0].data == "under" or wording(verb) == "die")
            clause = clause_of(Parse("", [verb, *rest]))
            if rest[0].data != "under":
                clause = replace(clause, circumstances=[Parse("under", [things.bound(who)]), *rest[:-1]])
            return _how_much(r, how_much, clause)
        case "player_life", verb, limit, span:
            changes: dict[v.EventKind, type] = {}
            if "gain" in wording(verb):
                changes["gains_life"] = v.GainLife
            if "los" in wording(verb):
                changes["loses_life"] = v.LoseLife
            need(len(changes) == 1 or limit is None)
            parts = [sum_of(r, v.On(kind, player=who.ref), span, cause) for kind, cause in changes.items()]
            return v.Sum(tuple(parts)) if parts[1:] else parts[0], limit
        case "player_damaged", limit, combat, *circumstances, span:
            verb = f"dealt {wording(combat)} damage" if combat else "dealt damage"
            on = _event(r, v.Filter(), Clause(verb, circumstances, _SPANS[wording(span)]))
            return sum_of(r, v.changed(on, other=who.ref), span, v.DealDamage), limit
        case "player_attacked", span:
            return sum_of(r, v.On("attacks", player=who.ref), span), None
        case ("descended",):  # 700.11
            card = v.Filter(("permanent", "card"), owner=who.ref)
            return v.Count(
                v.changed(card, within=v.Involved(v.On("moves", destination="graveyard"), "arrival"))
            ), None
    raise Unread


def limit_and_group(tree: Parse) -> tuple[Parse | None, Parse]:
    if tree.data == "one_other":
        return None, Parse("bare", [tree, *tree.children])
    return tree.children[0], tree.children[1]


def _how_much(r: Reading, tree: Parse, clause: Clause) -> tuple[v.Amount, Parse | None]:
    limit, group = limit_and_group(tree)
    described = amounts.countable(r, group, anywhere=True)
    found = restricted(r, descriptions.filter_of(described), clause, anywhere=True)
    mention(r, replace(described, ref=found, zone=found.zone), limit)
    return tally(found), limit


def mention(r: Reading, found: Thing, limit: Parse | None) -> None:
    """After "if a card is exiled this way", "it" is that card, if the instruction was about one only."""
    fits = descriptions.filter_of(found)
    shown = next((it for _, it in reversed(r.mentions) if it.ref == fits.among and not it.lost), None)
    if shown and shown.done == "revealed" and not shown.many:
        r.mention(shown)
        return
    past = fits.within
    is_one = _is_about_one(r.last) and all(slot.count == 1 and not slot.any_number for slot in r.slots)
    if not (isinstance(past, v.Involved) and past.span == "this_way" and is_one):
        r.mention(replace(found, plural=not limit or limit.data != "at_least_one", lost=True))
    else:
        r.mention(replace(found, ref=past, plural=False))


def _is_about_one(effect: v.Effect | None) -> bool:
    if isinstance(effect, v.May) and effect.effects:
        effect = effect.effects[0]
    what = getattr(effect, "to", None) if isinstance(effect, v.DealDamage) else getattr(effect, "what", None)
    if uses(effect, "players", "opponents") and not isinstance(what, v.Choose):
        return False
    if isinstance(what, v.Choose | v.TopOf):
        whose = what.by if isinstance(what, v.Choose) else what.of
        return (
            what.count == 1
            and not getattr(what, "any_number", False)
            and whose not in ("players", "opponents")
        )
    if what is None:
        return getattr(effect, "amount", None) == 1
    return isinstance(what, v.Target) or what in ("self", "subject", "other", "host")


def the_one(r: Reading, verb: str, named: Thing) -> Thing:
    """ "The sacrificed creature" is the one sacrificed this way, even if much has been done since."""
    need(verb in _VERBS)
    found = restricted(r, descriptions.filter_of(named), Clause(verb))
    if named.plural:
        return replace(named, ref=found.within or found, zone=found.zone)
    return only(r, replace(named, ref=found, zone=found.zone))


def only(r: Reading, found: Thing) -> Thing:
    """Of a phrase in the singular, whose instruction must have been about one thing."""
    fits = descriptions.filter_of(found)
    past = fits.within or fits.among
    if past != "paid":
        need(isinstance(past, v.Involved) and past.span == "this_way")
        assert isinstance(past, v.Involved)
        causes = (
            (v.Move,)
            if past.on.event == "moves"
            else next(kinds for on, kinds in _VERBS.values() if on.event == past.on.event)
        )
        need(
            _is_about_one(
                instruction(
                    r, *(v.CreateToken,) if "token" in found.nouns else causes, to=past.on.destination
                )
            )
        )
    return replace(found, ref=sure(past), plural=False)


def sum_of(r: Reading, on: v.On, span: Parse, *causes: type) -> v.Tally:
    """The events' amounts, added up."""
    when = _SPANS[wording(span)]
    if when == "this_way":
        instruction(r, *causes)
    return v.Tally(on, amounts=True, span=when)


_DONE_BY: dict[type, v.EventKind] = {
    v.Sacrifice: "sacrifices", v.Discard: "discards", v.Draw: "draws", v.Mill: "mills", v.Move: "moves",
}  # fmt: skip


def share_of_last(r: Reading, player: v.Ref) -> v.Tally:
    """How much one of several players did of the last instruction."""
    r.as_last_resort()
    done = [each for each in v.walk(r.last) if isinstance(each, v.Effect)]
    acts = [each for each in done if not isinstance(each, v.ForEach | v.May | v.Remember)]
    need(len(acts) == 1 and uses(r.last, "players", "opponents"))
    act = instruction(r, type(acts[0]))
    on = v.On(sure(_DONE_BY.get(type(act))), player=player)
    return v.Tally(v.changed(on, destination=act.to) if isinstance(act, v.Move) else on, span="this_way")


def outcome(r: Reading, tree: Parse) -> v.Condition:
    """ "Who does" follows an option. "Who can't" follows an instruction about one thing."""
    if isinstance(r.last, v.May) and r.last.together and wording(tree) != "can't":
        side: v.Ref = "willing" if wording(tree) in ("do", "did") else "unwilling"
        return v.Is("candidate", v.Filter(("player",), among=side))
    is_option = any(isinstance(each, v.May) or getattr(each, "up_to", False) for each in v.walk(r.last))
    need(is_option != (wording(tree) == "can't"))
    counts = (
        getattr(each, "count", getattr(each, "amount", 1))
        for each in v.walk(r.last)
        if isinstance(each, v.Record)
    )
    need(is_option or all(count == 1 for count in counts))
    return v.Compare(share_of_last(r, "candidate"), ">" if wording(tree) in ("do", "did") else "=", 0)
