"""What is said of an object, in a relative clause or a condition, as a filter that it must fit."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import wording_labelled
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, Thing, Unread, need, shape, sure, uses, wording
from mtg_oracle.grammar.phrases import amounts, descriptions, history, keywords, standings, things
from mtg_oracle.vocabulary.words import MANA_OF_LAND

_RELATIVES: dict[str, v.Relation] = {
    "lesser": "<", "greater": ">", "equal or lesser": "<=", "equal or greater": ">=",
}  # fmt: skip
_SHARED: dict[str, v.Trait] = {
    "color": "colors", "creature type": "creature_types", "card type": "card_types",
    "permanent type": "permanent_types", "land type": "land_types",
    "name": "names", "power": "powers", "mana value": "mana_values",
}  # fmt: skip


def about_candidate(r: Reading, nouns: frozenset[str], read: Callable[[Thing], v.Condition]) -> v.Condition:
    """A condition on whatever is being tried against a filter. Within it, "it" and "they" mean that."""
    r.as_last_resort()
    known, followed = [*r.mentions], [*r.followed]
    r.clause += 1
    holds = read(r.mention(Thing("candidate", nouns)))
    r.clause -= 1
    r.mentions, r.followed = known, followed + [n for n in r.followed[len(followed) :] if n < len(known)]
    need(not any(isinstance(term, v.Filter) and term.where for term in v.walk(holds)))  # two candidates
    return holds


def restricted(r: Reading, found: v.Filter, tree: Parse, anywhere: bool = False) -> v.Filter:
    """`anywhere` takes in what has left the battlefield, if the clause is about the past."""
    r.as_last_resort()
    if own := wording_labelled(tree.data):
        need(not anywhere)
        if isinstance(these := own.read(r, *tree.children), v.Filter):
            need(not found.unlike)  # it could be said of the last of several kinds alone
            return descriptions.narrowed(found, all=these.all)
        return descriptions.narrowed(found, among=these)
    match shape(tree):
        case "undergone" | "performed", *_:
            return history.restricted(r, found, history.clause_of(tree), anywhere)
        case "not_so", inner:
            so = restricted(r, v.Filter(zone=found.zone), inner)
            return descriptions.narrowed(found, unlike=so)
    return descriptions.narrowed(found, **(_state(r, tree) or _feature(r, found, tree)))


def _state(r: Reading, tree: Parse) -> dict[str, Any] | None:
    match shape(tree):
        case "aims_at", what:
            return {"targeting": things.near(r, what).ref}
        case "aims_only_at", what:
            aim = things.near(r, what)
            need(not aim.plural)
            return {"targeting": aim.ref, "bounds": (v.Bound("different_targets", "=", 1),)}
        case "is_attached" | "is_attacking" | "is_blocking", other:
            relation = {"is_attached": "attached_to", "is_attacking": "attacking", "is_blocking": "blocking"}
            return {relation[tree.data]: things.near(r, other).ref}
        case "of_so_many_colors" | "of_more_colors", count:
            exactly = tree.data == "of_so_many_colors"
            return {"bounds": (v.Bound("colors", "=" if exactly else ">=", amounts.number(count)),)}
        case ("of_all_colors",):
            return {"bounds": (v.Bound("colors", "=", 5),)}
        case "is_of_the_chosen" | "is_not_of_the_chosen", what:
            return {"none" if "not" in tree.data else "all": (f"chosen {wording(what)}",)}
        case "is_either", first, *others:
            need(first.children[0].data == "description")
            kinds = [descriptions.describe(r, each) for each in (first.children[0], *others)]
            need(all(len(each.children) == 1 for each in others))
            return {"unlike": v.Filter(unlike=v.Filter(either=tuple(map(descriptions.filter_of, kinds))))}
        case "shares", what, other:
            return {"shares": v.Sharing(_SHARED[wording(what)], things.near(r, other).ref)}
        case ("has_chosen_name",):
            return {"all": ("chosen name",)}
        case "has_same_name", other:
            return {"same_name": things.near(r, other).ref}
    return None


def _feature(r: Reading, found: v.Filter, tree: Parse) -> dict[str, Any]:
    match shape(tree):
        case "some_counters", kind:
            return {"counter": kind or "any"}
        case "so_many_counters", limit, kind:
            relation, number = amounts.comparison(r, limit)
            if (relation, number) == (">=", 1):
                return {"counter": kind or "any"}
            return {"where": v.Compare(v.CountersOn(kind or "any", "candidate"), relation, number)}
        case "keyword_feature", name:
            return {"all": (keywords.name_of(name),)}
        case "extreme_stat", extreme, stat, among:
            need(among or not found.within)
            rivals = amounts.countable(r, among).ref if among else found
            bound = v.Bound(amounts.stat_name(stat), "=", extreme_of(extreme, stat, rivals))
            whose = None if found.controller else getattr(rivals, "controller", None)  # it is one of them
            return {"bounds": (bound,)} | ({"controller": whose} if whose else {})
        case "relative_stat", relative, stat, other:
            name = amounts.stat_name(stat)
            than = _single(things.near(r, other) if other else _implied(r))
            return {"bounds": (v.Bound(name, _RELATIVES[wording(relative)], v.Stat(name, than)),)}
        case "same_stat", stat, other:
            name = amounts.stat_name(stat)
            return {"bounds": (v.Bound(name, "=", v.Stat(name, _single(things.near(r, other)))),)}
        case "own_stat", stat, limit:
            return _own_stat(r, amounts.stat_name(stat), limit)
        case "parity_of_cost", parity:
            return {"all" if wording(parity) == "even" else "none": ("even mana value",)}
        case "symbol_in_cost", "{X}":
            return {"all": ("x cost",)}
        case "exact_cost", *costs:
            return {"mana_cost": tuple(costs)}
        case ("some_basic_land_type",):
            return {"any": tuple(MANA_OF_LAND)}
        case ("single_target",):
            return {"bounds": (v.Bound("targets", "=", 1),)}
        case "wearing", noun:
            worn = v.Filter((sure(lexicon.noun(noun))[0],), attached_to="candidate")
            return {"where": v.Exists(worn)}
    raise Unread


def _own_stat(r: Reading, name: v.StatName, limit: Parse) -> dict[str, Any]:
    """In "toughness greater than its power" both are the object's own."""
    if not any(limit.find_data("its")):
        return {"bounds": (v.Bound(name, *amounts.comparison(r, limit)),)}
    other = limit.children[0]
    if (
        not any(it.is_object and not (r.is_spell and it.ref == "self") for _, it in r.mentions)
        and other.data != "stat_of"
    ):
        kind = frozenset({"permanent"})
        return {
            "where": about_candidate(
                r, kind, lambda it: v.Compare(v.Stat(name, it.ref), *amounts.comparison(r, limit))
            )
        }
    need(other.data == "stat_of" and other.children[0].data == "its")
    need({name, amounts.stat_name(other.children[1])} == {"power", "toughness"})
    holds = about_candidate(
        r, frozenset({"Creature"}), lambda it: v.Compare(v.Stat(name, it.ref), *amounts.comparison(r, limit))
    )
    return {"where": holds}


def extreme_of(extreme: Parse, stat: Parse, among: v.Ref) -> v.Stat:
    greatest = wording(extreme) in ("greatest", "highest")
    return v.Stat(amounts.stat_name(stat), among, greatest, least=not greatest)


def _single(thing: Thing) -> v.Ref:
    need(not thing.many and not thing.indefinite)
    return thing.ref


def _implied(r: Reading) -> Thing:
    """ "Lesser" than the one object that the ability has named."""
    named = {it.ref: it for _, it in r.mentions if it.is_object and not (r.is_spell and it.ref == "self")}
    need(len(named) == 1 and not r.paid)
    (only,) = named.values()
    need(only.is_stable and not only.lost)
    return only


def as_group(r: Reading, found: v.Filter, tree: Parse) -> v.Filter:
    """What the things chosen must be like together."""
    r.as_last_resort()
    group = found.group or v.Group()
    match shape(tree):
        case ("one_graveyard",):
            found, group = descriptions.narrowed(found, zone="graveyard"), v.changed(group, same="owners")
        case "group_total", stat, limit:
            total = v.Bound(amounts.stat_name(stat), *amounts.comparison(r, limit))
            need(total.relation == "<=")
            group = v.changed(group, total=total)
        case "all_different", what:
            group = v.changed(group, different=_SHARED[wording(what)])
        case ("different_controllers",):
            group = v.changed(group, different="controllers")
        case ("one_controller",):
            group = v.changed(group, same="controllers")
        case "all_share", what:
            group = v.changed(group, same=_SHARED[wording(what)])
        case _:
            group = v.changed(group, same="names")
    return v.changed(found, group=group)


def of_players(r: Reading, found: v.Filter, tree: Parse) -> v.Filter:
    """ "Each opponent who ..." """
    need(found in (v.Filter(("player",)), v.Filter(("opponent",))))

    def read(who: Thing) -> v.Condition:
        if tree.data == "outcome":
            return history.outcome(r, tree)
        return standings.of_player(r, replace(who, pronoun=True), tree)

    holds = about_candidate(r, frozenset({"player"}), read)
    need(uses(holds, "candidate"))
    return v.changed(found, where=holds)
