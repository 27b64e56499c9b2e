"""Cards that are looked at together, and then told apart: "one of them", "that card", "the rest"."""

import re
from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.reading import Fork, Item, Reading, Thing, holds_any, need, uses
from mtg_oracle.grammar.phrases import descriptions

HELD_BACK = v.Picked(so_far=True)
_THE_REST = re.compile(r"\bthe rest\b|\b(all|the) other\b")


def unpicked(r: Reading, cards: Thing) -> Thing:
    """A further choice is among those that have not been dealt with."""
    choice = cards.ref
    if not (r.held_back and isinstance(choice, v.Choose) and isinstance(choice.of, v.Filter)):
        return cards
    if choice.of.among != "remembered":
        return cards
    narrower = v.changed(choice, of=descriptions.narrowed(choice.of, but=HELD_BACK))
    r.revise(lambda it: it.ref == choice, ref=narrower)
    return replace(cards, ref=narrower)


def single_out(r: Reading, cards: Thing, done: str) -> list[Item]:
    """Choose or reveal some of those remembered, which stay where they are for now."""
    cards = unpicked(r, cards)
    r.mentions = [(n, it) for n, it in r.mentions if it.ref != cards.ref]
    r.held_back = True
    return [r.pick(replace(cards, done=done, pool=None), cards.ref)]


def shown_at_will(r: Reading) -> v.Remember:
    """After "you may reveal it", the card is still "it", but was "revealed this way" only after a yes."""
    card = r.mentions[-1][1]
    need(card.ref == "remembered" and not card.many and card.done == "revealed")
    r.revise(lambda it: it.ref == card.ref, done="")
    note = r.pick(card, card.ref)
    r.clause += 1
    r.mention(replace(card, done=""))
    return note


def sought(r: Reading, kind: Thing, fits: v.Filter, zone: str, one: bool) -> v.Remember:
    """Of the cards gone through, those that were looked for."""
    card = Thing(
        "result", kind.nouns, not one or r.actor.many, apiece=one and r.actor.many, zone=zone, pool=fits
    )
    note = r.pick(card, v.Fitting("remembered", fits))
    r.held_back = True
    if card.plural and not _THE_REST.search(r.line):  # with nothing left over, "those cards" are all of them
        r.clause += 1
        r.mention(next(it for _, it in reversed(r.mentions) if it.ref == "remembered"))
    return note


def the_sought(r: Reading, kind: Thing) -> Thing | None:
    """ "The nonland card" after "until you reveal a nonland card"."""
    picked = (it for _, it in reversed(r.mentions) if it.ref == v.Picked() and not it.lost)
    found = next((it for it in picked if it.pool == kind.ref), None)
    return found if found and (found.plural == kind.plural or found.apiece and r.actor.many) else None


def the_rest(r: Reading, whole: Thing) -> Thing:
    """Those that are still where they were, but for any held back."""
    zone = whole.zone
    # Those that were picked are held back, even if only some of them were then taken.
    need(not any(isinstance(each, v.Choose) and uses(each.of, v.Picked()) for each in v.walk(r.so_far)))
    need(zone in ("library", "exile", "graveyard") and (whole.done != "chosen" or r.held_back))
    need(zone == "library" or r.held_back or uses(r.so_far, "remembered"))
    left = descriptions.narrowed(
        v.Filter(among="remembered", but=HELD_BACK if r.held_back else None), zone=zone
    )
    return replace(whole, ref=left)


def after_option(r: Reading, fork: Fork, option: list[Item]) -> None:
    """If a further part is not picked, the one before is still Picked, and is not what "it" would mean."""
    had_one = any(it.ref == v.Picked() for _, it in fork.mentions)
    if had_one and holds_any(option, v.Choose) and holds_any(option, v.Remember):
        r.revise(lambda it: it.ref == v.Picked(), lost=True)
