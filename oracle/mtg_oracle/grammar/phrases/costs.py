"""Costs: before a colon, after "unless", and of a spell."""

from collections.abc import Iterable

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, Unread, holds_any, need, shape, uses
from mtg_oracle.grammar.phrases import amounts, deeds, things

_PARTICIPLES = {"sacrifice": "sacrificed", "discard": "discarded", "exile": "exiled", "reveal": "revealed"}


def costs(r: Reading, trees: Iterable[Parse]) -> v.Cost:
    total: dict[str, object] = {}
    for tree in trees:
        parts = _parts(r, tree)
        need(not parts.keys() & total.keys())
        total |= parts
    r.paid |= {
        _PARTICIPLES.get(part, part)
        for part in total
        if holds_any(total[part], v.Choose, v.TopOf) and part != "action"
    }
    r.paid |= {
        _PARTICIPLES[part] for part in total if total[part] == "self" and part in _PARTICIPLES and not r.paid
    }
    r.mentions = [(n, it) for n, it in r.mentions if it.is_stable]
    r.last = None
    return v.changed(v.Cost(), **total)


def _parts(r: Reading, tree: Parse) -> dict[str, object]:
    match shape(tree):
        case "mana_price", mana:
            return {"mana": mana}
        case ("tap_symbol" | "untap_symbol",):
            return {tree.data.removesuffix("_symbol"): True}
        case "loyalty", change:
            return {"loyalty": amounts.signed(change)}
        case "energy_price", symbols:
            return {"energy": symbols.count("E")}
        case "so_much_energy", count, symbol:
            need(symbol == "{E}")
            return {"energy": amounts.number(count)}
        case "pay_counters", count, kind, among, bearer:
            r.as_last_resort()
            return _removing(r, count, kind or "any", bool(among), bearer)
        case "pay_for_each", price, counted:
            parts, times = _parts(r, price), amounts.amount(r, counted)
            need(parts.keys() in ({"mana"}, {"life"}))
            return parts | (
                {"times": times}
                if "mana" in parts
                else {"life": v.Times(times, v.changed(v.Cost(), **parts).life)}
            )
        case "sacrifice" | "exile", Parse(children=[Parse(data="both") as several]):
            each = [_parts(r, Parse(tree.data, [Parse("thing", [it])])) for it in several.children]
            need(all(it.keys() == {tree.data} for it in each))
            need(
                not any(several.children[-1].find_data("in_zone")) or several.children[0].data == "this_from"
            )
            return {
                tree.data: v.Together(tuple(getattr(v.changed(v.Cost(), **it), tree.data) for it in each))
            }
        case "unattach_cost", this:
            return {"action": v.Attach(None, things.definite(r, this).ref)}
        case "life_price", life:
            return {"life": deeds.life(r, life)}
        case "mana_and_life", mana, life:
            return {"mana": mana, "life": deeds.life(r, life)}
        case "deed_as_cost" | "pay", inner:
            return _parts(r, inner)
        case "reveal", shown:
            cards = things.thing(r, shown, "object")
            need(cards.zone == "hand" and (isinstance(cards.ref, v.Choose) or cards.ref == "self"))
            return {"reveal": cards.ref}
    done = [item for item in deeds.deed(r, tree) if not isinstance(item, v.Remember)]
    r.mentions = [(n, it) for n, it in r.mentions if not uses(it.ref, "remembered") or it.lost]
    need(len(done) == 1)
    return _as_cost(r, done[0])


def _removing(r: Reading, count: Parse, kind: str, among: bool, bearer: Parse) -> dict[str, object]:
    """A number that is left open is announced as X is."""
    found = things.pattern(r, bearer, "object")
    is_open = count.data in ("any_counters", "some_counters", "all_counters")
    amount = "x" if is_open else amounts.amount(r, count)
    r.counters_paid = amount == "x"
    if found.ref == "self" and kind != "any":
        parts: dict[str, object] = {"remove_counters": v.Counters(kind, amount)}
    else:
        need(found.zone == "battlefield" and among == found.plural and count.data != "all_counters")
        parts = {"action": v.PayCounters(kind, amount, found.ref, spread=among)}
    if count.data == "some_counters":
        r.least_x = 1
    return parts | ({"x_is": v.CountersOn(kind)} if count.data == "all_counters" else {})


def _as_cost(r: Reading, effect: object) -> dict[str, object]:
    payer = r.actor.ref
    match effect:
        case v.Sacrifice() if not isinstance(effect.what, v.Together | v.Target):
            return {"sacrifice": effect.what}
        case v.Discard(fits=v.Filter(among="self")):
            r.zone = "hand"
            return {"discard": "self"}
        case v.Discard() if not (effect.fits and effect.fits.among or effect.up_to):
            cards = v.changed(effect.fits or v.Filter(), zone="hand", owner=payer)
            if effect.amount == "all":
                return {"discard": cards}
            return {"discard": v.Choose(cards, effect.amount, by=payer, at_random=effect.at_random)}
        case v.Move(to="exile" | "hand") if effect == v.Move(effect.what, effect.to):
            from_the_top = effect.to == "exile" and isinstance(effect.what, v.TopOf) and not effect.what.until
            need(effect.what in ("self", v.Giver()) or isinstance(effect.what, v.Choose) or from_the_top)
            return {"exile" if effect.to == "exile" else "bounce": effect.what}
        case v.Tap(what=v.Choose(of=v.Filter(none=none))) if "tapped" in none:
            return {"tap_others": effect.what}
        case v.Payable():
            cost = effect.cost()
            return {
                part: getattr(cost, part) for part in ("mana", "tapping_for", "action") if getattr(cost, part)
            }
        case v.Mill():
            return {"mill": effect.amount}
        case v.RemoveCounters(on=v.Giver()) if effect.amount != "all":
            return {"action": v.PayCounters(effect.counter, effect.amount, effect.on)}
        case v.RemoveCounters(on="self") if effect.amount != "all":
            return {"remove_counters": v.Counters(effect.counter, effect.amount)}
        case v.PutCounters(on="self") if effect.amount != "divided":
            return {"put_counters": v.Counters(effect.counter, effect.amount)}
        case v.PutCounters(on=v.Choose(count=1, up_to=False) as one) if effect.amount != "divided":
            return {"action": v.PayCounters(effect.counter, effect.amount, one.of, put=True)}
        case v.Tap(what="host" | v.Giver()) | v.Untap(what=v.Choose()) | v.Attach(to=None):
            return {"action": effect}
        case v.Move(what=v.Choose(up_to=False, any_number=False) | "self", to="library" | "graveyard"):
            return {"action": effect}
    raise Unread
