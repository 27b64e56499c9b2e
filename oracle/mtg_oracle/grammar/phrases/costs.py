"""Costs: before a colon, after "unless", and of a spell."""

from collections.abc import Iterable

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, Unread, need, shape
from mtg_oracle.grammar.phrases import amounts, deeds, things

_PARTICIPLES = {"sacrifice": "sacrificed", "discard": "discarded", "exile": "exiled", "reveal": "revealed"}


def costs(r: Reading, trees: Iterable[Parse]) -> v.Cost:
    total: dict[str, object] = {}
    for tree in trees:
        parts = _parts(r, tree)
        need(not parts.keys() & total.keys())
        total |= parts
    r.paid |= {_PARTICIPLES.get(part, part) for part in total if isinstance(total[part], v.Choose)}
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
        case "life_price", life:
            return {"life": deeds.life(r, life)}
        case "mana_and_life", mana, life:
            return {"mana": mana, "life": deeds.life(r, life)}
        case "deed_as_cost" | "pay", inner:
            return _parts(r, inner)
        case "reveal", shown:
            cards = things.thing(r, shown, "object")
            need(cards.zone == "hand" and isinstance(cards.ref, v.Choose))
            return {"reveal": cards.ref}
    done = [item for item in deeds.deed(r, tree) if not isinstance(item, v.Remember)]
    r.mentions = [(n, it) for n, it in r.mentions if it.ref != "remembered" or it.lost]
    need(len(done) == 1)
    return _as_cost(r, done[0])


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
            need(effect.what == "self" or isinstance(effect.what, v.Choose))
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
        case v.RemoveCounters(on="self") if effect.amount != "all":
            return {"remove_counters": v.Counters(effect.counter, effect.amount)}
        case v.PutCounters(on="self") if effect.amount != "divided":
            return {"put_counters": v.Counters(effect.counter, effect.amount)}
    raise Unread
