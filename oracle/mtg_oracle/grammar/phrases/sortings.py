"""Piles (700.3), and counters that a player picks out (122.5)."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    Thing,
    holds_any,
    need,
    shape,
    sure,
    uses,
    wording,
)
from mtg_oracle.grammar.phrases import amounts, descriptions, moves, pools, pronouns, things


def deed(r: Reading, tree: Parse) -> list[Item] | None:
    match shape(tree):
        case "separate", what:
            return _separate(r, things.thing(r, what, "object"))
        case ("choose_pile",):
            need(not r.actor.many and _whole(r) and not holds_any(r.so_far, v.ChoosePile))
            return [v.ChoosePile(r.actor.ref)]
        case "put_piles", which, where, elsewhere:
            return _put_piles(r, wording(which) == "one pile", where, elsewhere)
        case "lose_pile", fate, _, whose:
            chooser, pile = things.player(r, whose), replace(_whole(r), ref=v.Picked())
            need(not chooser.many and pile.zone == "battlefield" and not holds_any(r.so_far, v.ChoosePile))
            return [
                v.ChoosePile(chooser.ref),
                *sure(moves.move(r, Parse(wording(fate), [things.bound(pile)]))),
            ]
    return _with_counters(r, tree)


def _separate(r: Reading, whole: Thing) -> list[Item]:
    """The first pile is a pick, and the second what is left."""
    need(whole.plural and not r.actor.many and not holds_any(whole.ref, v.Choose))
    noted = [] if whole.ref == "remembered" else [r.remember(whole, whole.ref)]
    first = v.Choose("remembered", any_number=True, by=r.actor.ref)
    r.revise(lambda it: it.ref == "remembered" and not it.lost, done="separated")
    r.held_back = True
    return [*noted, v.Remember(first, part=True)]


def _whole(r: Reading) -> Thing:
    return sure(next((it for _, it in r.mentions if it.done == "separated" and not it.lost), None))


def _put_piles(r: Reading, choosing: bool, where: Parse, elsewhere: Parse) -> list[Item]:
    whole = _whole(r)
    need(
        r.actor.ref == "you" and choosing != holds_any(r.so_far, v.ChoosePile) and whole.zone != "battlefield"
    )
    piles = (replace(whole, ref=v.Picked()), pools.the_rest(r, whole))
    one, other = map(things.bound, piles)
    first = sure(moves.move(r, Parse("move", [one, where])))
    second = sure(moves.move(r, Parse("move", [other, elsewhere])))
    r.revise(lambda it: uses(it.ref, "remembered"), lost=True)
    return [*[v.ChoosePile()] * choosing, *first, *second]


def _with_counters(r: Reading, tree: Parse) -> list[Item] | None:
    match shape(tree):
        case "take_counters", which, source, *onto:
            return [_take(r, which, source, onto)]
        case "put_so_many", kind, count, on:
            number, bearer = amounts.amount(r, count), things.permanent(r, on)
            return r.acted_on(bearer, [v.PutCounters(kind, number, bearer.ref)])
        case "put_its_counters", whose, kind, on:
            r.as_last_resort()
            giver = things.holder(r, whose)
            need(giver.ref in ("self", "subject") and _has_left(r, giver))
            taker = things.permanent(r, on).ref
            return [
                v.PutCounters(kind, v.CountersOn(kind, giver.ref), taker)
                if kind
                else v.HandOverCounters(taker, giver.ref)
            ]
        case "put_those_counters", on:
            giver = pronouns.it(r)
            need(giver.ref in ("self", "subject") and "had counters on it" in r.line)
            return [v.HandOverCounters(things.permanent(r, on).ref, giver.ref)]
    return None


def _has_left(r: Reading, giver: Thing) -> bool:
    """Only then is it as many counters again, and not a move (122.8)."""
    return giver.zone == "graveyard" or "card" in giver.nouns or "sacrificed" in r.paid or " dies," in r.line


def _take(r: Reading, which: Parse, source: Parse, onto: list[Parse]) -> v.TakeCounters:
    r.as_last_resort()
    how_many, kind = which.children
    least, most = (None, None) if how_many.data == "all_of_them" else things.quantity(r, how_many)
    need(not least and r.actor.ref == "you" and (onto or least == 0 or most is not None and not kind))
    giver = things.thing(r, source)
    need(not giver.many and giver.zone in ("battlefield", "various"))
    taker = things.permanent(r, onto[0]) if onto else None
    need(not (taker and taker.many))
    bearer = giver.ref
    if isinstance(bearer, v.Choose):  # one that has none cannot be chosen (608.2d)
        bearer = v.changed(
            bearer, of=descriptions.narrowed(descriptions.filter_of(Thing(bearer.of)), counter=kind or "any")
        )
    to = taker.ref if taker else None
    return v.TakeCounters(bearer, kind or "any", "all" if most is None else most, least == 0, to)
