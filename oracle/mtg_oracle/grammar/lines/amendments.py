"""Sentences that only amend the one before: "It can't be regenerated", "It's still a land"."""

from collections.abc import Callable, Sequence
from functools import partial

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, Unread, holds_any, need, shape, sure, wording
from mtg_oracle.grammar.phrases import copies, entries, keywords, riders, things, tokens

Amend = Callable[[v.Effect], v.Effect | None]


def amend(r: Reading, tree: Parse) -> bool:
    """Says whether the sentence was of this kind."""
    if (effects := copies.amended(r, tree)) is not None:
        r.effects = effects
        return True
    match shape(tree):
        case "no_regeneration", *what:
            if what and not isinstance(what[0], str):
                need(things.pattern(r, what[0], "object").done == "destroyed")
            change = _setting(v.Destroy, regenerate=False)
        case ("sure_damage",):
            need(sum(isinstance(term, v.DealDamage) for term in v.walk(tuple(r.effects))) == 1)
            change = _setting(v.DealDamage, unpreventable=True)
        case "ends_for", mana:
            need(sum(isinstance(term, v.Apply) for term in v.walk(tuple(r.effects))) == 1)
            change = _setting(v.Apply, ends_for=v.Cost(mana))
        case "still", _:
            change = _keeping_types
        case "mana_stays", until:
            need(sum(isinstance(term, v.AddMana) for term in v.walk(tuple(r.effects))) == 1)
            change = _setting(v.AddMana, **{wording(until).replace(" ", "_"): True})
        case "then_exiled", *_:
            change = _then_exiled
        case "countered_instead", where:
            zone = next(
                zone
                for word, zone in (("exile", "exile"), ("top", "library"), ("hand", "hand"))
                if word in wording(where).split()
            )
            change = _setting(v.Counter, to=zone)
        case kind, *_ if kind in entries.AMENDING:
            change = entries.amending(r, tree)
        case kind, *_ if kind in riders.OF_OFFERS:
            r.effects = _every_offer(r.effects, riders.of_offer(r, tree))
            return True
        case kind, *_ if kind in riders.OF_MANA:
            fields = riders.of_mana(r, tree)
            if len(set(r.effects)) == 1 and isinstance(first := r.effects[0], v.AddMana):
                r.effects = [v.changed(first, **fields)] * len(r.effects)
                return True
            need(sum(isinstance(term, v.AddMana) for term in v.walk(tuple(r.effects))) == 1)
            change = _setting(v.AddMana, **fields)
        case "plainly", steps if abilities := _token_abilities(r, steps):
            change = partial(_equipped, r, abilities)
        case _:
            return False
    r.effects = sure(_amended(r.effects, change))
    return True


def after_preventing(effects: Sequence[v.Effect], more: tuple[v.Effect, ...]) -> list[v.Effect]:
    last = sure(effects[-1] if effects else None)
    if not isinstance(last, v.Impose) or not isinstance(last.ability, v.Prevent):
        raise Unread
    need(not holds_any(effects[:-1], v.Prevent))
    return [*effects[:-1], v.changed(last, ability=v.changed(last.ability, effects=more))]


def _every_offer(effects: list[v.Effect], change: "Callable[[riders.Offer], riders.Offer]") -> list[v.Effect]:
    offers = [term for term in v.walk(tuple(effects)) if isinstance(term, v.Permit | v.Cast)]
    need(len({each.what for each in offers}) == 1 and not holds_any(effects, v.Face, v.Grant, v.GetEmblem))
    return [*v.rewrite(tuple(effects), lambda term: change(term) if term in offers else term)]


def _then_exiled(effect: v.Effect) -> v.Effect | None:
    if isinstance(effect, v.Impose) and isinstance(effect.ability, v.Permit):
        return v.changed(effect, ability=v.changed(effect.ability, then_exiled=True))
    return v.changed(effect, then_exiled=True) if isinstance(effect, v.Cast) else None


def _setting(kind: type, **fields: object) -> Amend:
    return lambda effect: v.changed(effect, **fields) if type(effect) is kind else None


def _amended(effects: Sequence[v.Effect], change: Amend) -> list[v.Effect] | None:
    """With the last instruction that can be changed changed."""
    for place, effect in reversed(list(enumerate(effects))):
        new = change(effect)
        if new is None and isinstance(effect, v.May | v.If):
            for branch in ("effects", "otherwise"):
                if (inner := _amended(getattr(effect, branch), change)) is not None:
                    need(new is None)
                    new = v.changed(effect, **{branch: tuple(inner)})
        if (
            new is None
            and isinstance(effect, v.Delay)
            and (inner := _amended(effect.ability.effects, change))
        ):
            new = v.changed(effect, ability=v.changed(effect.ability, effects=tuple(inner)))
        if new is not None:
            return [*effects[:place], new, *effects[place + 1 :]]
    return None


def entering_as(
    before: Sequence[v.Effect], statement: Parse, effects: Sequence[v.Effect]
) -> list[v.Effect] | None:
    """What a returned card "is", it is from the moment that it enters (611.2e)."""
    clause = statement.children[0].children[0]
    is_stated = clause.data == "with_subject" and clause.children[1].first in ("is", "are")
    match effects:
        case [v.Apply(duration="forever") as apply] if is_stated:
            return sure(_amended(before, lambda it: _entering_with(it, apply)))
    return None


def _entering_with(effect: v.Effect, apply: v.Apply) -> v.Effect | None:
    if not isinstance(effect, v.Move) or effect.to != "battlefield":
        return None
    need(apply.what in (effect.what, "remembered") and not effect.face_down)  # 708.2a
    return v.changed(effect, changes=effect.changes + apply.changes)


def _keeping_types(effect: v.Effect) -> v.Effect | None:
    """With "still", the new types are added to the old (205.1b)."""
    if not isinstance(effect, v.Apply | v.Move) or not any(
        isinstance(each, v.SetTypes) for each in effect.changes
    ):
        return None
    return v.changed(effect, changes=keeping_types(effect.changes))


def keeping_types(changes: tuple[v.Change, ...]) -> tuple[v.Change, ...]:
    return tuple(v.AddTypes(each.types) if isinstance(each, v.SetTypes) else each for each in changes)


def _token_abilities(r: Reading, steps: Parse) -> Parse | None:
    """Those of "It has ..." just after a token is made."""
    if steps.data != "chain" or len(steps.children) != 1 or steps.children[0].data != "with_subject":
        return None
    who, predicate = steps.children[0].children
    if predicate.data != "have" or not isinstance(r.last, v.CreateToken | v.May):
        return None
    abilities: Parse = predicate.children[0]
    return abilities if "token" in things.thing(r, who, "object").nouns else None


def _equipped(r: Reading, abilities: Parse, effect: v.Effect) -> v.Effect | None:
    if not isinstance(effect, v.CreateToken):
        return None
    if effect.face is None:
        raise Unread
    return tokens.with_abilities(effect, keywords.granted(r, abilities, effect.face))
