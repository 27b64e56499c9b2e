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
    holds_any,
    need,
    shape,
    sure,
    wording,
)
from mtg_oracle.grammar.phrases import (
    amounts,
    deeds,
    history,
    keywords,
    pronouns,
    relatives,
    standings,
    things,
)
from mtg_oracle.vocabulary.words import COLORS, MANA_OF_LAND, PERMANENT_TYPES, sort_of

_ON_THE_STACK = frozenset({"spell", "ability"})
_HISTORY = {"was dealt damage": "damaged this turn"}
_SHARED_STATES = {"attacking", "blocking", "token", "tapped"}
_CREATURE_ONLY = ("with_keyword", "without_keyword", "with_either_stat")


def describe(r: Reading, tree: Parse, grouped: bool = False) -> Thing:
    """A description, or its kinds alone. The reference is always a filter.

    Only a caller that sees to it may be `grouped`: told what several must be like together.
    """
    head, *modifiers = tree.children if tree.data == "description" else (tree,)
    found, nouns, plural = _head(r, head)
    for place, modifier in enumerate(modifiers):
        if place and _ends_in_a_description(modifiers[place - 1]):  # it goes with the nearest noun, if it can
            r.as_last_resort()
        found = _modified(r, found, modifier)
    need(found.zone in ("battlefield", "stack") or "card" in nouns or found.within)
    need(grouped or not found.group)
    # Those that "you controlled" may have left since, and `among` finds only what is still there.
    need(not (isinstance(found.among, v.Involved) and any(it.data == "controlled_then" for it in modifiers)))
    # No card has counters in a graveyard, so "with a counter on it" belongs to the instruction.
    need(not (found.zone == "graveyard" and found.counter) or found.within)
    is_nowhere = found.zone == "battlefield" and nouns & {"card", "source"} and not found.within
    zone = "nowhere" if is_nowhere else found.zone
    return Thing(found, nouns, plural, zone=zone)


def _ends_in_a_description(tree: Parse | str | None) -> bool:
    if not isinstance(tree, Parse) or not tree.children or tree.data == "counted_for_one":
        return False
    return tree.data == "description" or _ends_in_a_description(tree.children[-1])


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
        elif name == "among" and before:
            part = v.Fitting(before, v.Filter(among=part))
        elif name == "unlike" and before:
            part = v.Filter(either=(before, part))
        elif name == "where" and before:
            part = v.AllOf((before, part))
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


def _head(r: Reading, tree: Parse) -> tuple[v.Filter, frozenset[str], bool]:
    if tree.data == "alternatives":
        r.as_last_resort()
        return _alternatives([each.children for each in tree.children if each.data == "option"])
    if tree.data == "sized":
        r.as_last_resort()
        found, nouns, plural = _kinds(tree.children[1])
        need("Creature" in nouns and "token" not in nouns)
        power, toughness = map(amounts.number, tree.children[0].split("/"))
        size = (v.Bound("power", "=", power), v.Bound("toughness", "=", toughness))
        return narrowed(found, bounds=size), nouns, plural
    return _kinds(tree)


def _alternatives(options: list[list[str]]) -> tuple[v.Filter, frozenset[str], bool]:
    """Kinds of several words each: "Goblin spells and Rogue spells", "Bird or basic land card"."""

    def nouns_in(words: list[str]) -> list[str]:
        return [named[0] for named in map(lexicon.noun, words) if named]

    last, ending = options[-1], options[-1][-1]
    head = sure(lexicon.noun(ending))[0]
    need(any(len(each) > 1 for each in options))
    if not all(len(each) > 1 and nouns_in(each[-1:]) == [head] for each in options):
        leading = [word for word in options[0] if not lexicon.noun(word)] if nouns_in(options[0]) else []
        if leading and not any(not lexicon.noun(word) for each in options[1:] for word in each):
            qualities = {sure(lexicon.adjective(word))[0] for word in leading}
            need(qualities == {"Basic"} and "Land" in nouns_in(options[0]) or qualities <= _SHARED_STATES)
            options = [options[0], *(leading * ("Basic" not in qualities) + each for each in options[1:])]
        types = [noun for noun in nouns_in(last) if noun[0].isupper() or noun == "permanent"]
        for place, each in enumerate(options[:-1]):
            own = nouns_in(each)
            if not own:
                options[place] = [*each, ending]
            elif head in ("card", "spell", "source") and not {"card", "spell", "ability"}.intersection(own):
                need(
                    types
                    and "permanent" not in own
                    and own != types
                    and (len(types) == 1 or last[0].islower())
                )
                options[place] = [*each, ending]
            else:
                need(len(own) > 1 or len(nouns_in(last)) == 1 or "ability" in own)
    parts = [_kinds(Parse("long_kind", each)) for each in options]
    need(len({"card" in nouns for _, nouns, _ in parts}) == 1)
    zone: v.Zone = "stack" if all(found.zone == "stack" for found, _, _ in parts) else "battlefield"
    need(zone == "stack" or all(found.zone != "stack" for found, _, _ in parts))
    nouns = frozenset[str]().union(*(nouns for _, nouns, _ in parts))
    return v.Filter(either=tuple(found for found, _, _ in parts), zone=zone), nouns, parts[-1][2]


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
            need(not (_mixes_sorts(found.any) and named[0][0] == "Creature"))
            nouns, plural = nouns.union(name for name, _ in named), named[-1][1]
            need(len({many for _, many in named} - {None}) <= 1)
        else:
            need(not nouns and place < len(groups) - 1)
        found = qualified(found, group)
    return _placed(found), nouns, plural is not False


def _mixes_sorts(alternatives: tuple[str, ...]) -> bool:
    """In "Vehicle or artifact creature", the last word goes with the card type only."""
    sorts = {sort_of(word) for word in alternatives}
    return "card type" in sorts and not sorts <= {"card type", "supertype", "Creature"}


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
    if (stated := _as_stated(r, found, tree)) is not None:
        return stated
    about_size = tree.data == "with_stat" and wording(tree.children[0]) != "mana value"
    if tree.data in _CREATURE_ONLY or about_size:
        if found.any[-1:] == ("Creature",) and PERMANENT_TYPES.issuperset(found.any):
            last = narrowed(v.Filter(("Creature",)), **_modifier(r, found, tree))
            return narrowed(v.changed(found, any=()), either=(v.Filter(any=found.any[:-1]), last))
        need(not found.either)
    parts = _modifier(r, found, tree)
    need(PLAYER_NOUNS.isdisjoint(found.all + found.any) or "controller" in parts and found.any)
    return narrowed(found, **parts)


def _as_stated(r: Reading, found: v.Filter, tree: Parse) -> v.Filter | None:
    """By a relative clause, or what stands for one."""
    is_player = not PLAYER_NOUNS.isdisjoint(found.all + found.any)
    match shape(tree):
        case "who", state:
            return relatives.of_players(r, found, state)
        case "other_than", other if is_player and not found.any:
            return narrowed(found, but=things.player(r, other).ref)
        case "grouped", how:
            return relatives.as_group(r, found, how)
        case "done_by", who, *rest:
            need(not is_player)
            return history.restricted(r, found, history.clause_of(Parse("", rest), things.player(r, who)))
        case "as_stated" | "not_so" | "is_attacking", state:
            sized = any(wording(each) != "mana value" for each in state.find_data("stat"))
            need(not ((sized or state.data == "keyword_feature") and (found.any or found.either)))
            need(not is_player or state.data == "undergone" and "damage" in wording(state.children[0]))
            return relatives.restricted(r, found, state if tree.data == "as_stated" else tree)
    return None


def _modifier(r: Reading, found: v.Filter, tree: Parse) -> dict[str, Any]:
    match shape(tree):
        case "controlled_by", who:
            return {"controller": things.player(r, who).ref}
        case "cast_by", who:
            need(found.zone == "stack")
            return {"controller": things.player(r, who).ref}
        case "controlled_then", who:
            r.as_last_resort()
            return {"controller": things.player(r, who).ref}
        case "not_controlled_by", who:
            r.as_last_resort()
            other = things.player(r, who)
            need(not other.indefinite)
            return {"unlike": v.Filter(controller=other.ref)}
        case ("borrowed" | "own_and_controlled",):
            return {"controller": "you", "owner": "opponents" if tree.data == "borrowed" else "you"}
        case "in_either_zone", whose, first, _, second:
            zones = (Parse("zone", [whose, name]) for name in (first, second))
            return _in_two_zones(r, found, *zones)
        case "in_two_zones", first, _, second:
            return _in_two_zones(r, found, first, second)
        case "named" | "not_named", name:
            return {"named": name[1:-1]} if tree.data == "named" else {"unlike": v.Filter(named=name[1:-1])}
        case "except_for", other:
            r.as_last_resort()
            return {"but": "host"} if things.as_host(other) else {"unlike": filter_of(describe(r, other))}
        case "blocked_by_topic", blocker:
            return {"blocked_by": things.near(r, blocker).ref}
        case ("exiled_with_it",):
            need(pronouns.it(r).ref == "self")
            return {"zone": "exile", "among": "linked"}
        case ("of_your_team",):
            return {"controller": v.Filter(("player",), none=("opponent",))}
        case ("not_yours",):
            return {"controller": "opponents"}
        case "owned_by", who:
            return {"owner": things.player(r, who).ref}
        case ("not_owned",):
            return {"owner": "opponents"}
        case "in_zone", zone if found.zone == "stack" and tree.first.lower() == "from":
            r.as_last_resort()
            return {"where": v.CastFrom(of="candidate", **things.zone(r, zone))}
        case "in_two_zones" | "in_either_zone", *_ if found.zone == "stack":
            origins = (
                v.CastFrom(it.zone, owner=it.owner, of="candidate")
                for it in _modifier(r, v.Filter(), tree)["either"]
            )
            return {"where": v.AnyOf(tuple(origins))}
        case "not_from_hand", _:
            need(found.zone == "stack")
            from_own_hand = v.CastFrom("hand", owner=v.ControllerOf("candidate"), of="candidate")
            return {"where": v.AllOf((v.CastFrom(of="candidate"), v.Not(from_own_hand)))}
        case "whose_controller", state:
            controller = Thing(v.ControllerOf("candidate"), frozenset({"player"}))
            return {
                "where": relatives.about_candidate(
                    r, frozenset({"permanent"}), lambda _: standings.of_player(r, controller, state)
                )
            }
        case "in_zone", zone:
            return things.zone(r, zone)
        case ("on_battlefield",):
            return {}
        case ("outside_the_game",):  # only one's own can be brought in (400.11b)
            need(found.owner == "you")
            return {"zone": "sideboard"}
        case "among", those:
            group = things.definite(r, those, "object")
            need(group.plural and group.zone != "nowhere")
            return {"among": group.ref, "zone": group.zone}
        case "among_such", group:
            r.as_last_resort()
            cards = amounts.countable(r, group)
            need(cards.plural and cards.zone != "battlefield")
            return {"among": cards.ref, "zone": cards.zone}
        case "damaged_by_spell", _:  # which can only have been this turn
            need(r.is_spell)
            return {"damaged_by": "self"}
        case ("from_it",):
            holder = sure(next((it for _, it in reversed(r.mentions) if it.done == "hand shown"), None))
            return {"zone": "hand", "owner": holder.ref}
        case "exiled_with", this:
            things.definite(r, this)
            return {"zone": "exile", "among": "linked"}
        case "with_keyword", *names:
            return {"all" if len(names) == 1 else "any": tuple(map(keywords.name_of, names))}
        case "without_keyword", *names:
            return {"none": tuple(map(keywords.name_of, names))}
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
            named = v.Filter(named=r.face.name)
            return {"named": r.face.name} if tree.data == "named_alike" else {"unlike": named}
        case ("of_the_chosen_name" | "of_that_name",):
            need(tree.data == "of_the_chosen_name" or holds_any(r.so_far, v.NameCard))
            return {"all": ("chosen name",)}
        case "of_the_chosen", what:
            return {"all": (f"chosen {wording(what)}",)}
        case "of_your_choice" | "not_of_your_choice", what:
            need(not r.static and not r.choices_first and wording(what) != "number")
            r.choices_first = (deeds.decision(what),)
            chosen = "chosen color" if wording(what) == "color" else "chosen type"
            return {"all" if tree.data == "of_your_choice" else "none": (chosen,)}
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
            return {"all": (past_quality(what),)}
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


def _in_two_zones(r: Reading, found: v.Filter, *zones: Parse) -> dict[str, Any]:
    r.as_last_resort()
    need(not any(any(each.find_data("target")) for each in zones))
    places = [v.Filter(**things.zone(r, each)) for each in zones]
    need(all(each.zone != "library" for each in places) and not found.either)
    hidden = any(each.zone == "hand" for each in places)
    return {"either": tuple(places), "zone": "hand" if hidden else places[0].zone}


def past_quality(tree: Parse) -> str:
    return _HISTORY.get(wording(tree), f"{wording(tree)} this turn")
