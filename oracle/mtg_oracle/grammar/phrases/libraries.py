"""Searching (701.23), and going through a library from the top."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing, Unread, need, uses, wording
from mtg_oracle.grammar.phrases import descriptions, pools, things


def search(r: Reading, wanted: Thing, how: v.Search) -> list[Item]:
    """For "a Forest card and a Plains card", one after the other."""
    parts = wanted.ref.of if isinstance(wanted.ref, v.Together) else (wanted.ref,)
    need(wanted.zone == "nowhere" and (len(parts) == 1 or not r.actor.many))
    first, *others = (_for(each, how) for each in parts)
    need(not (others and uses(wanted.ref, "remembered")))
    r.mentions = [(n, it) for n, it in r.mentions if it.ref not in parts]
    r.clause += 1
    items: list[Item] = [first, r.remember(replace(wanted, zone="library", pool=None))]
    for each in others:
        further = v.changed(each, fits=descriptions.narrowed(each.fits, but="remembered"))
        items += (further, v.Remember(v.Together(("remembered", "result"))))
    return items


def _for(choice: v.Ref, how: v.Search) -> v.Search:
    if not isinstance(choice, v.Choose):
        raise Unread
    fits = descriptions.filter_of(Thing(choice.of))
    need(not uses(fits, "each", "result"))
    return v.changed(how, fits=fits, count=choice.count, up_to=choice.up_to, any_number=choice.any_number)


def search_zones(r: Reading, whose: Parse, zones: Parse, what: Parse) -> list[Item]:
    r.as_last_resort()
    need(not r.actor.many)
    owner = things.player(r, whose)
    need(not owner.many and not owner.indefinite)
    words = wording(zones).split()
    need("library" in words and ("and/or" in words) <= (owner.ref == "you"))
    more: tuple[v.Zone, ...] = tuple(zone for zone in ("graveyard", "hand") if zone in words)
    wanted = things.phrase(r, what, "object", choosing=True)
    choice = wanted.ref
    at_will = "and/or" in words or isinstance(choice, v.Choose) and (choice.up_to or choice.any_number)
    thorough = "graveyard" in more and not at_will
    need(not (more and not at_will and uses(choice, v.Filter(("card",)))))  # any card could not be missed
    if isinstance(choice, v.Filter):  # "all cards with the same name"
        need(more and not at_will)
        wanted = replace(wanted, ref=v.Choose(choice, any_number=True))
    return search(
        r, wanted, v.Search(v.Filter(), who=r.actor.ref, of=owner.ref, also=more, thorough=thorough)
    )


def until(r: Reading, verb: Parse, whose: Parse, how_many: Parse, description: Parse) -> list[Item]:
    """ "Reveal cards from the top of your library until you reveal a creature card" """
    owner = things.player(r, whose)
    sought = descriptions.describe(r, description)
    least, count = things.quantity(r, how_many)
    need(sought.zone == "nowhere" and least is None and not uses(sought.ref, "remembered", "affected"))
    need(owner.ref in (r.actor.ref, "affected") and not r.actor.indefinite and count is not None)
    fits = descriptions.filter_of(sought)
    top = v.TopOf(r.actor.ref, count or 1, until=fits)
    is_exiled = wording(verb) == "exile"
    zone, done = ("exile", "exiled") if is_exiled else ("library", "revealed")
    r.clause += 1
    cards = Thing("result", frozenset({"card"}), plural=True, zone=zone, done=done)
    items: list[Item] = [v.Move(top, "exile"), r.remember(cards)] if is_exiled else [r.remember(cards, top)]
    return [*items, pools.sought(r, sought, fits, zone, count == 1)]
