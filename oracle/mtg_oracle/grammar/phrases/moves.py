"""Instructions that move, find or show cards and permanents."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing, Unread, need, shape, sure, wording
from mtg_oracle.grammar.phrases import deeds, libraries, pools, things

_SINGLED_OUT = {"reveal": "revealed", "look_at": "seen", "choose": "chosen"}


def move(r: Reading, tree: Parse) -> list[Item] | None:
    match shape(tree):
        case "destroy", what:
            found = things.permanent(r, what)
            return r.acted_on(found, [v.Destroy(found.ref)], zone="graveyard", done="destroyed")
        case "sacrifice", what:
            return _sacrifice(r, things.permanent(r, what))
        case "exile", what:
            return _send(r, things.thing(r, what, "object"), v.Move("self", "exile"), "exiled")
        case "exile_until", what, this:
            need(things.definite(r, this).zone == "battlefield")
            exile = v.Move("self", "exile", until_leaves=True)
            return _send(r, things.thing(r, what, "object"), exile, "exiled")
        case "exile_graveyard", whose:
            return [v.Move(v.Filter(zone="graveyard", owner=_all_of(r, whose)), "exile")]
        case ("exile_graveyards",):
            return [v.Move(v.Filter(zone="graveyard"), "exile")]
        case "move", what, where:
            return _move_to(r, things.thing(r, what, "object"), where)
        case "move_fronted", where, what:
            return _move_to(r, things.thing(r, what, "object"), where)
        case "move_both", *parts:
            return _dealt_out(r, parts[::2], parts[1::2])
        case "exile_face_down", what:
            return _send(
                r, things.thing(r, what, "object"), v.Move("self", "exile", face_down=True), "exiled"
            )
        case "manifest", what:
            cards = things.thing(r, what, "object")
            need(cards.zone in ("library", "hand") and not r.actor.many)
            return _send(r, cards, v.Move("self", "battlefield", controller=r.actor.ref, manifested=True))
        case "shuffle_in", what, whose:
            by = None if "owner" in wording(whose) else r.actor.ref
            need(not by or r.actor.is_stable)
            cards = things.thing(r, what, "object")
            is_theirs = r.actor.ref != "you" or wording(whose) == "your"
            return _send(r, cards, v.Move("self", "library", "shuffled", by=by if is_theirs else None))
        case "shuffle_graveyard" | "shuffle_everything", whose, _:
            deeds.own(r, whose)
            pile: v.Ref = v.Filter(zone="graveyard", owner=r.actor.ref)
            if tree.data == "shuffle_everything":
                pile = v.Together((v.Filter(zone="hand", owner=r.actor.ref), pile))
            return [v.Move(pile, "library", "random_bottom"), v.Shuffle(r.actor.ref)]
        case "shuffle", *whose:
            for each in whose:
                deeds.own(r, each)
            return [v.Shuffle(r.actor.ref)]
        case "search", whose, what:
            deeds.own(r, whose)
            wanted = things.phrase(r, what, "object", choosing=True)
            return libraries.search(r, wanted, v.Search(v.Filter(), who=r.actor.ref))
        case "search_zones", whose, zones, what:
            return libraries.search_zones(r, whose, zones, what)
        case "dig_until", *parts:
            return libraries.until(r, *parts)
        case "top_or_bottom", what, _:
            found = things.thing(r, what, "object")
            need(found.is_stable and not found.many and not r.actor.many)
            r.revise(lambda it: it.ref == found.ref, zone="library")
            ways = ((v.Move(found.ref, "library"),), (v.Move(found.ref, "library", "bottom"),))
            return [v.Pick(ways, r.actor.ref)]
        case "reveal" | "look_at" | "choose", what:
            need(r.actor.ref == "you" or tree.data != "choose" or not any(what.find_data("target")))
            return _single_out(r, things.thing(r, what), _SINGLED_OUT[tree.data])
    return None


def _dealt_out(r: Reading, phrases: list[Parse], places: list[Parse]) -> list[Item]:
    """ "One into your hand and the rest on the bottom": one lot after another."""
    items: list[Item] = []
    for what, where in zip(phrases, places, strict=True):
        cards = things.thing(r, what, "object")
        need(not items or what.children[0].data == "the_rest" or cards.zone == "library")
        items += _move_to(r, cards, where)
        r.clause += 1
    return items


def _all_of(r: Reading, whose: Parse) -> v.Ref:
    owner = things.player(r, whose)
    need(not owner.indefinite)
    return r.actor.ref if owner.ref == "affected" else owner.ref


def _sacrifice(r: Reading, found: Thing) -> list[Item]:
    need(not (isinstance(found.ref, v.Together) and not found.is_stable))
    effect = (
        v.Sacrifice(found.ref) if isinstance(found.ref, v.Choose) else v.Sacrifice(found.ref, r.actor.ref)
    )
    if found.ref == "self":  # "it" may yet deal damage, as last known
        return [effect]
    return r.acted_on(found, [effect], zone="graveyard", done="sacrificed", by_noun=not found.is_stable)


def _send(r: Reading, found: Thing, effect: v.Move, done: str = "returned") -> list[Item]:
    need(
        found.zone != "stack"
        or found.ref in ("self", "subject")
        or isinstance(found.ref, v.Target | v.Filter)
    )
    found = pools.unpicked(r, found)
    if effect.to == "battlefield" and found.ref == v.Picked():
        return [v.changed(effect, what=found.ref), r.pick(replace(found, zone="battlefield", pool=None))]
    if effect.to == "battlefield" and found.is_stable and found.ref not in ("self", "remembered"):
        # "It" is now the permanent, and "that card" still the card as it was.
        r.revise(lambda it: it.ref == found.ref, by_noun=True, done=done)
        r.clause += 1
        permanent = replace(found, nouns=found.nouns - {"card"}, zone="battlefield", done="", by_noun=False)
        return [v.changed(effect, what=found.ref), r.remember(permanent)]
    keeps_name = found.ref == "self" and effect.to != "battlefield"
    if effect.to == "battlefield" and found.ref == "remembered" and not r.static:
        return [v.changed(effect, what=found.ref), r.remember(replace(found, zone="battlefield"))]
    zone = found.zone if keeps_name and found.zone == "battlefield" else effect.to
    return r.acted_on(found, [v.changed(effect, what=found.ref)], zone=zone, done=done)


def _move_to(r: Reading, found: Thing, where: Parse) -> list[Item]:
    """Whichever hand, library or graveyard is named, a card goes to its owner's (400.3)."""
    match shape(where):
        case "to_zone", _, name:
            need(wording(name) != "library")
            effect = v.changed(v.Move("self", "hand"), to=wording(name))
            if "owner" in wording(where.children[0]) and found.is_stable and not found.many:
                r.asides += (Thing(v.OwnerOf(found.ref), frozenset({"player"})),)
        case "to_top", *_:
            effect = v.Move("self", "library")
        case "to_bottom", *_:
            effect = v.Move("self", "library", "bottom")
        case "to_random_bottom", *_:
            effect = v.Move("self", "library", "random_bottom")
        case "to_depth", *_, ordinal:
            need(not found.many)
            effect = v.Move("self", "library", lexicon.ORDINALS[ordinal.lower()])
        case "to_battlefield", *details:
            need(found.zone != "battlefield" or found.is_stable)
            effect = v.Move("self", "battlefield", controller="owner" if r.actor.many else r.actor.ref)
            for detail in details:
                effect = _arriving(r, effect, detail)
        case _:
            raise Unread
    if effect.position in (1, "bottom") and effect.to == "library" and found.many:
        effect = v.changed(effect, by=_orderer(r, where))
    return _send(r, found, effect)


def _orderer(r: Reading, where: Parse) -> v.Ref | None:
    """Their owner (401.4), unless whoever is told to put them "in any order" may be another."""
    is_own = any(wording(each) == "your" for each in where.find_data("whose_zone"))
    if is_own or not any(where.find_data("any_order")) or not any(it.is_player for _, it in r.mentions):
        return None
    return None if r.actor.many else r.actor.ref


def _arriving(r: Reading, effect: v.Move, tree: Parse) -> v.Move:
    match shape(tree):
        case "arrival_state", *_:
            return v.changed(effect, **{wording(tree).replace(" ", "_"): True})
        case "under_control", whose:
            if wording(whose) == "their":
                need(r.actor.ref != "you")
                return effect
            return v.changed(effect, controller="you" if wording(whose) == "your" else "owner")
        case "under_player", whose:
            r.as_last_resort()
            player = things.player(r, whose)
            need(not player.many and not player.indefinite)
            return v.changed(effect, controller=player.ref)
        case "arriving_with", *kinds:
            return v.changed(
                effect, counters=(*effect.counters, *(deeds.counters(r, each) for each in kinds))
            )
        case "arriving_on", what:
            host = things.permanent(r, what)
            need(not host.many)
            return v.changed(effect, attached_to=host.ref)
    raise Unread


def _single_out(r: Reading, found: Thing, done: str) -> list[Item]:
    """Showing a card changes nothing, but later instructions may speak of it."""
    if found.is_stable:
        r.revise(lambda it: it.ref == found.ref, done=done)
        return []
    need(found.is_object or done == "chosen")
    among = found.ref.of if isinstance(found.ref, v.Choose) else found.ref
    parts = among.of if isinstance(among, v.Together) else (among,)
    if found.zone != "battlefield" and all(map(_is_among_remembered, parts)):
        return pools.single_out(r, found, done)
    r.mentions = [(n, it) for n, it in r.mentions if it.ref != found.ref]
    return [r.remember(replace(found, done=done), sure(found.ref))]


def _is_among_remembered(cards: v.Ref) -> bool:
    cards = cards.of if isinstance(cards, v.Choose) else cards
    return isinstance(cards, v.Filter) and cards.among == "remembered"
