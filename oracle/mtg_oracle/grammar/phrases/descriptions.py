"""From nouns, adjectives and what follows them to filters."""

from typing import Any

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    PLAYER_NOUNS,
    Reading,
    Thing,
    Unread,
    need,
    shape,
    sure,
    wording,
)
from mtg_oracle.grammar.phrases import amounts, keywords, things
from mtg_oracle.vocabulary.words import COLORS, MANA_OF_LAND, PERMANENT_TYPES

_ON_THE_STACK = frozenset({"spell", "ability"})
_HISTORY = {"was dealt damage": "damaged this turn"}
_CREATURE_ONLY = ("with_keyword", "without_keyword", "with_either_stat")


def describe(r: Reading, tree: Parse) -> Thing:
    """A description, or its kinds alone. The reference is always a filter."""
    head, *modifiers = tree.children if tree.data == "description" else (tree,)
    found, nouns, plural = _kinds(head)
    for modifier in modifiers:
        found = _modified(r, found, modifier)
    need(found.zone in ("battlefield", "stack") or "card" in nouns)
    zone = "nowhere" if found.zone == "battlefield" and nouns & {"card", "source"} else found.zone
    return Thing(found, nouns, plural, zone=zone)


def filter_of(thing: Thing) -> v.Filter:
    if not isinstance(thing.ref, v.Filter):
        raise Unread
    return thing.ref


def narrowed(found: v.Filter, **parts: Any) -> v.Filter:
    """A part that is given twice is not understood, unless it is a list that can grow."""
    for name, part in parts.items():
        before = getattr(found, name)
        if name in ("all", "none", "bounds"):
            part = before + part
        elif name == "any" and before:
            found = narrowed(found, among=v.Filter(any=part, zone=found.zone))
            continue
        else:
            need(before == getattr(v.Filter(), name))
        found = v.changed(found, **{name: part})
    return found


def _groups(tree: Parse) -> list[Parse]:
    if tree.data == "kinds":
        return list(tree.children)
    if tree.data == "after_comma":
        return [Parse("group", tree.children[:1]), *_groups(tree.children[1])]
    return [Parse("group", [word]) for word in tree.children]


def _kinds(tree: Parse) -> tuple[v.Filter, frozenset[str], bool]:
    if tree.data == "either_kind":
        parts = [_kinds(part) for part in tree.children]
        need(all(("card" in nouns) == ("card" in parts[-1][1]) for _, nouns, _ in parts))
        need(all(("spell" in nouns) >= ("spell" in parts[-1][1]) for _, nouns, _ in parts))
        nouns = frozenset[str]().union(*(nouns for _, nouns, _ in parts))
        stacked = all(found.zone == "stack" for found, _, _ in parts)
        zone: v.Zone = "stack" if stacked else "battlefield"
        return v.Filter(either=tuple(found for found, _, _ in parts), zone=zone), nouns, parts[-1][2]
    groups = _groups(tree)
    found, nouns, plural = v.Filter(), frozenset[str](), None
    for place, group in enumerate(groups):
        words = [word for word in group.children if isinstance(word, str)]
        named = [each for word in words if (each := lexicon.noun(word))]
        if named:
            need(len(named) == len(words) and not plural)
            need(len(words) == 1 or _shares_adjectives(found, nouns, [name for name, _ in named]))
            nouns, plural = nouns.union(name for name, _ in named), named[-1][1]
            need(len({many for _, many in named} - {None}) <= 1)
        else:
            need(not nouns and place < len(groups) - 1)
        found = qualified(found, group)
    return _placed(found), nouns, plural is not False


def _shares_adjectives(before: v.Filter, nouns: frozenset[str], alternatives: list[str]) -> bool:
    """In "basic land or Gate" the first word goes with one noun, and in "red artifact or land" with both."""
    if set(alternatives) <= set(MANA_OF_LAND) or set(alternatives) == {"Instant", "Sorcery"}:
        return True
    safe = {*COLORS, "colorless", "multicolored", "monocolored", "tapped"}
    return not nouns and safe.issuperset(before.all + before.any) and "Basic" not in before.none


def qualified(found: v.Filter, group: Parse, both: bool = False) -> v.Filter:
    """With one quality, or one of several. With `both`, colours joined by "and" must all be there."""
    words = [word for word in group.children if isinstance(word, str)]
    joint = next((wording(part) for part in group.children if not isinstance(part, str)), "")
    qualities = [
        (named[0], True) if (named := lexicon.noun(w)) else sure(lexicon.adjective(w)) for w in words
    ]
    names = tuple(name for name, _ in qualities)
    if len(names) == 1:
        if names == ("source",):
            return found
        return narrowed(found, **{"all" if qualities[0][1] else "none": names})
    need(all(affirmed for _, affirmed in qualities) and "source" not in names)
    if joint == "and" and not lexicon.noun(words[0]):
        need(both)
        return narrowed(found, all=names)
    return narrowed(found, any=names)


def _placed(found: v.Filter) -> v.Filter:
    """Spells and abilities are on the stack (109.2)."""
    if _ON_THE_STACK.intersection(found.all) or (found.any and _ON_THE_STACK.issuperset(found.any)):
        need(not found.among)
        return v.changed(found, zone="stack")
    if stacked := tuple(word for word in found.any if word in _ON_THE_STACK):
        others = tuple(word for word in found.any if word not in stacked)
        need(found.any[: len(stacked)] == stacked or others == ("permanent",))
        return v.changed(found, any=(), either=(v.Filter(any=stacked, zone="stack"), v.Filter(any=others)))
    return found


def _modified(r: Reading, found: v.Filter, tree: Parse) -> v.Filter:
    """In "artifact or creature with flying", only the creature must fly."""
    about_size = tree.data == "with_stat" and wording(tree.children[0]) != "mana value"
    if tree.data in _CREATURE_ONLY or about_size:
        if found.any[-1:] == ("Creature",) and PERMANENT_TYPES.issuperset(found.any):
            last = narrowed(v.Filter(("Creature",)), **_modifier(r, found, tree))
            return narrowed(v.changed(found, any=()), either=(v.Filter(any=found.any[:-1]), last))
        need(not found.either)
    parts = _modifier(r, found, tree)
    need(PLAYER_NOUNS.isdisjoint(found.all + found.any) or "controller" in parts and found.any)
    return narrowed(found, **parts)


def _modifier(r: Reading, found: v.Filter, tree: Parse) -> dict[str, Any]:
    match shape(tree):
        case "controlled_by", who:
            return {"controller": things.player(r, who).ref}
        case "cast_by", who:
            need(found.zone == "stack")
            return {"controller": things.player(r, who).ref}
        case ("not_yours",):
            return {"controller": "opponents"}
        case "owned_by", who:
            return {"owner": things.player(r, who).ref}
        case ("not_owned",):
            return {"owner": "opponents"}
        case "in_zone", zone:
            return things.zone(r, zone)
        case ("on_battlefield",):
            return {}
        case "among", those:
            group = things.definite(r, those, "object")
            need(group.plural and group.zone != "nowhere")
            return {"among": group.ref, "zone": group.zone}
        case ("from_it",):
            holder = sure(next((it for _, it in reversed(r.mentions) if it.done == "hand shown"), None))
            return {"zone": "hand", "owner": holder.ref}
        case "exiled_with", this:
            things.definite(r, this)
            return {"zone": "exile", "among": "linked"}
        case "with_keyword", *names:
            return {"all" if len(names) == 1 else "any": tuple(map(keywords.name_of, names))}
        case "without_keyword", name:
            return {"none": (keywords.name_of(name),)}
        case "with_stat", stat, limit:
            need(not any(limit.find_data("its")))  # its own, or that of something named before?
            return {"bounds": (v.Bound(amounts.stat_name(stat), *amounts.comparison(r, limit)),)}
        case "with_either_stat", limit:
            stats: tuple[v.StatName, ...] = ("power", "toughness")
            bounds = [v.Bound(stat, *amounts.comparison(r, limit)) for stat in stats]
            return {"either": tuple(v.Filter(bounds=(bound,)) for bound in bounds)}
        case "with_counter", kind:
            return {"counter": kind or "any"}
        case "without_counter", kind:
            return {"unlike": v.Filter(counter=kind or "any")}
        case ("vanilla",):
            return {"all": ("vanilla",)}
        case ("named_alike" | "not_named_alike",):
            need(not r.quoted)
            named = v.Filter(named=r.face.name)
            return {"named": r.face.name} if tree.data == "named_alike" else {"unlike": named}
        case "of_the_chosen", what:
            return {"all": (f"chosen {wording(what)}",)}
        case "that_is", group:
            wanted = qualified(v.Filter(), group, both=True)
            return {"all": wanted.all, "none": wanted.none} | ({"any": wanted.any} if wanted.any else {})
        case "that_is_not", group:
            unwanted = qualified(v.Filter(), group)
            need(not unwanted.none)
            return {"none": unwanted.all + unwanted.any}
        case ("colored",):
            return {"none": ("colorless",)}
        case "with_history", what:
            return {"all": (history(what),)}
        case ("attacking_you",):
            return {"attacking": "you"}
        case "in_combat_with", other:
            ref = things.near(r, other).ref
            return {"either": (v.Filter(blocking=ref), v.Filter(blocked_by=ref))}
        case "other_than", other:
            return {"but": things.near(r, other).ref}
        case relation, other if relation in v.Filter.__struct_fields__:
            return {relation: things.near(r, other).ref}
    raise Unread


def history(tree: Parse) -> str:
    return _HISTORY.get(wording(tree), f"{wording(tree)} this turn")
