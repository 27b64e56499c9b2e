"""How permanents enter (614.1c, 614.1d, 614.12), and what is done as one is turned face up (614.1e)."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    Ruling,
    Thing,
    Unread,
    holds_any,
    need,
    shape,
    uses,
)
from mtg_oracle.grammar.phrases import (
    conditions,
    costs,
    deeds,
    descriptions,
    predicates,
    sentences,
    things,
    tokens,
)

AMENDING = ("entrant_enters", "such_enters")
_PLAYER_CHOICES: dict[v.Effect, v.Effect] = {
    v.Remember(v.Choose(v.Filter(("player",)))): v.Decide("player"),
    v.Remember(v.Choose(v.Filter(("opponent",)))): v.Decide("opponent"),
}


def enters(r: Reading, subject: Thing, ways: Sequence[Parse]) -> v.Enters:
    is_spell = subject.zone == "stack" and subject.ref == "subject" and not r.static
    need(subject.zone == "battlefield" or r.static and subject.ref == "self" or is_spell)
    need(r.static or subject.ref == "subject" or isinstance(subject.ref, v.Filter))
    found = v.Enters(subject.ref)
    for way in ways:
        match shape(way):
            case ("entering_tapped" | "entering_untapped",):
                found = v.changed(found, **{way.data.removeprefix("entering_"): True})
            case "entering_either", *options:
                found = v.changed(found, one_of=tuple(deeds.counters(r, each) for each in options))
            case "entering_able", abilities:
                choice, given = predicates.grant(r, subject, abilities)
                need(not choice)
                found = v.changed(found, changes=(*found.changes, given))
            case "entering_as", words, _:
                body = tokens.body(words)
                need(body == tokens.Body(body.types))
                found = v.changed(found, changes=(*found.changes, v.AddTypes(tuple(body.types))))
            case ("entering_elsewhere",):
                found = v.changed(found, controller=v.Choose(v.Filter(("opponent",))))
            case _:
                found = v.changed(found, counters=(*found.counters, *_counters(r, way)))
    return found


def _counters(r: Reading, way: Parse) -> list[v.Counters]:
    need(way.data in ("entering_with", "entering_equal"))
    parts = way.children if way.data == "entering_with" else [Parse("counters_equal", way.children)]
    return [deeds.counters(r, each) for each in parts]


def rule(r: Reading, tree: Parse) -> list[Item] | None:
    if tree.data not in ("as_enters", "as_turned_up", "as_transforms"):
        return None
    this, *condition, chain = tree.children
    need(r.static and r.mention(things.definite(r, this)).ref == "self")
    inner = replace(r.copy(), static=False)
    holds = conditions.condition(inner, condition[0]) if condition else None
    effects = sentences.without_idle_memories(sentences.instructions(inner, sentences.chain(inner, chain)))
    need(not inner.slots)
    effects = [_PLAYER_CHOICES.get(each, each) for each in effects]
    if tree.data != "as_enters":
        return [Ruling(v.TurnsFaceUp(tuple(effects), transforming=tree.data == "as_transforms"))]
    others = v.rewrite(
        tuple(effects), lambda it: v.changed(it, but=None) if getattr(it, "but", None) == "self" else it
    )
    need(not uses(others, "self"))  # it is not on the battlefield yet
    r.last, r.so_far = inner.last, inner.so_far
    return [Ruling(v.Enters(effects=tuple(effects), condition=holds))]


def joined(first: Item | None, second: Item, if_done: bool = False) -> Item | None:
    """Counters that go by what was done as it entered are part of the same effect."""
    match first, second:
        case Ruling(v.Enters(effects=(_, *_)) as done), Ruling(v.Enters(what="self") as put):
            if if_done or uses(put, "this_way", "result", "result_amount") or holds_any(put, v.Rolled):
                need(put == v.Enters(counters=put.counters) and not done.counters and not done.condition)
                need(not if_done or len(done.effects) == 1 and isinstance(done.effects[0], v.May))
                counted = (
                    v.changed(it, amount=v.Depending("done", it.amount)) if if_done else it
                    for it in put.counters
                )
                return Ruling(v.changed(done, counters=tuple(counted)))
    return None


def price(r: Reading, tree: Parse) -> Item:
    """ "If it would enter, sacrifice ... instead" is a cost (118.12)."""
    this, optional, deed = tree.children
    need(things.definite(r, this).ref == "self")
    inner = replace(r.copy(), static=False)
    return Ruling(v.Enters(price=costs.costs(inner, [deed]), optional=bool(optional)))


def amending(r: Reading, tree: Parse) -> Callable[[v.Effect], v.Effect | None]:
    """For the instruction that puts it onto the battlefield."""
    inner, limits = replace(r.copy(), last=None), list[v.Condition]()
    if tree.data == "such_enters":
        kinds, *ways = tree.children
        limits.append(v.Is("affected", descriptions.filter_of(descriptions.describe(r, kinds))))
    else:
        first, _, *ways, last = tree.children
        limits += [conditions.condition(inner, first)] if first else []
        inner.clause += 1
        inner.mention(Thing("affected", frozenset({"permanent"})))
        limits += [conditions.condition(inner, last)] if last else []
    states = {
        it.data.removeprefix("entering_"): True
        for it in ways
        if it.data in ("entering_tapped", "entering_attacking")
    }
    counters = [
        each
        for way in ways
        if way.data.removeprefix("entering_") not in states
        for each in _counters(inner, way)
    ]
    for holds in limits:
        counters = [v.changed(each, amount=v.Depending(holds, each.amount)) for each in counters]
    need(not (states and limits) and not uses(counters, "remembered", "result", "result_amount", "this_way"))
    need(inner.slots == r.slots)

    def amend(effect: v.Effect) -> v.Effect | None:
        if isinstance(effect, v.CreateToken) or isinstance(effect, v.Move) and effect.to == "battlefield":
            need(not getattr(effect, "also", ()))
            return v.changed(effect, counters=(*effect.counters, *counters), **states)
        if isinstance(effect, v.Remember | v.May | v.If | v.Shuffle):
            return None
        raise Unread

    return amend
