"""Effects that change what a spell or ability costs (118.7 to 118.9), or which abilities can be activated."""

from dataclasses import replace
from typing import Any

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import keyword_named, record_of
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import YOU, Item, Reading, Ruling, Thing, Unread, need, shape, wording
from mtg_oracle.grammar.phrases import (
    amounts,
    descriptions,
    keywords,
    offers,
    predicates,
    riders,
    rules,
    things,
)

_OF_SPELLS = ("costs_more", "costs_less", "cast_as_instant", "cant_be_countered")


def _change(tree: Parse) -> tuple[bool, dict[str, Any]]:
    """Whether it is an increase, and the rule's fields."""
    if tree.data == "by_life":
        return True, {"cost": v.Cost(life=amounts.number(tree.children[0]))}
    mana, more = tree.children[0], wording(tree.children[1]) == "more"
    if (generic := mana.strip("{}")) == "X" or generic.isdigit():
        return more, {"amount": amounts.number(generic)}
    need("X" not in mana and "/" not in mana)
    return more, {"cost": v.Cost(mana)}


def of_spells(spells: Thing, change: Parse) -> Ruling:
    more, parts = _change(change)
    word = "generic" if "cost" in parts and not more else None
    return rules.ruling("costs_more" if more else "costs_less", spells, word=word, **parts)


def _pay_instead(r: Reading, tree: Parse) -> list[Item]:
    *deeds, what = tree.children
    spells = things.pattern(r, what, "object")
    need(spells.zone == "stack" and r.actor.ref == "you" == descriptions.filter_of(spells).controller)
    need(r.once_per_turn or not spells.indefinite)
    return [offers.for_cost(r, descriptions.filter_of(spells), offers.price(r, deeds))]


def any_mana(r: Reading, who: Thing, what: Parse, ways: Parse | None) -> list[Item]:
    use = riders.mana_use(r, ways) if ways else v.ManaUse()
    need(not use.words and not (use.abilities and not use.abilities.among))
    others: list[v.Filter | None] = [each for each in (use.spells, use.abilities) if each]
    return [rules.ruling("spends_as_any", who, word=wording(what), other=each) for each in others or [None]]


def rule(r: Reading, tree: Parse) -> list[Item] | None:
    match shape(tree):
        case "can_spend", what, ways:
            return any_mana(r, YOU, what, ways)
        case "pay_instead", *_:
            return _pay_instead(r, tree)
        case ("x_not_zero",):
            return [rules.ruling("cant_be_cast", Thing("self"), condition=v.Compare("x", "=", 0))]
        case "spells_this_turn", just_one, description, who, quality, predicate:
            return _spells_this_turn(r, bool(just_one), description, who, quality, predicate)
        case "activation_barred", which, unless_mana:
            barred = abilities(r, *which.children, unless_mana=unless_mana)
            need(not barred.other)
            return [Ruling(v.changed(barred, word=None if barred.word == "any" else barred.word))]
        case "activation_price", which, change, unless_mana:
            return [_priced(abilities(r, *which.children, unless_mana=unless_mana), change)]
        case "their_price", *about, change, unless_mana:
            return [_priced(abilities(r, None, None, *about, unless_mana=unless_mana), change)]
        case "keyword_price", kind, who, *change:
            need(wording(kind) in ("equip", "cycling", "ninjutsu"))
            return [_priced(abilities(r, None, kind, who), Parse("by_mana", change))]
    return None


def _priced(which: v.Rule, change: Parse) -> Ruling:
    more, parts = _change(change)
    need(more or "amount" in parts)
    word = None if more and which.word == "nonmana" else which.word
    name = "activation_costs_more" if more else "activation_costs_less"
    return Ruling(v.changed(which, rule=name, word=word, **parts))


def abilities(
    r: Reading, whose: Parse | None, kind: Parse | None, *about: Parse, unless_mana: object = None
) -> v.Rule:
    """A rule that forbids the abilities described."""
    words = [wording(kind)] if kind and kind.data == "ability_kind" else []
    words += ["nonmana"] if unless_mana else []
    parts: dict[str, Any] = {"what": _sources(things.holder(r, whose))} if whose else {}
    for each in about:
        if each.data in ("with_tap_symbol", "not_for_mana"):
            words.append("tap" if each.data == "with_tap_symbol" else "nonmana")
            continue
        name = {"of_sources": "what", "activators": "by", "aimed_at": "other"}[each.data]
        need(name not in parts)
        if name == "what":
            parts[name] = _sources(things.pattern(r, each.children[0], "object"))
        else:
            parts[name] = things.near(r, each.children[0]).ref
    need(len(words) < 2)
    return v.changed(v.Rule("cant_activate", riders.ANYWHERE, word=words[0] if words else "any"), **parts)


def _sources(found: Thing) -> v.Ref:
    if found.zone == "nowhere":  # "sources" are in any zone
        return descriptions.narrowed(descriptions.filter_of(found), either=riders.ANYWHERE.either)
    need(found.zone != "stack")
    return found.ref


def _spells_this_turn(
    r: Reading, just_one: bool, description: Parse, who: Parse, quality: Parse | None, predicate: Parse
) -> list[Item]:
    modifiers = [Parse("cast_by", [who]), *([Parse("that_is", [quality])] if quality else [])]
    spells = descriptions.describe(r, replace(description, children=[*description.children, *modifiers]))
    need(not r.static and spells.zone == "stack" and spells.plural != just_one)
    if predicate.data == "have" and just_one:
        given, others = keywords.split(keywords.granted(r, predicate.children[0], r.face))
        need(not others and all("spell" in record_of(keyword_named(each)).granted_to for each in given))
        return [
            Ruling(v.Rule("has_as_cast", spells.ref, word=it, spells="next"), "end_of_turn") for it in given
        ]
    found: list[Item] = []
    for item in predicates.predicate(r, spells, predicate):
        if not (
            isinstance(item, Ruling) and isinstance(item.ability, v.Rule) and item.ability.rule in _OF_SPELLS
        ):
            raise Unread
        need(just_one or item.ability.rule != "cant_be_countered")  # it would take in those cast before
        found.append(Ruling(v.changed(item.ability, spells="next" if just_one else None), "end_of_turn"))
    return found
