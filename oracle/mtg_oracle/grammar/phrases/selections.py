"""Noun phrases that say how things are picked: at random, by an amount, or one of each kind."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import YOU, Reading, Thing, Unread, need, shape, uses
from mtg_oracle.grammar.phrases import descriptions, pronouns, things


def phrase(r: Reading, tree: Parse, want: "things.Want", choosing: bool) -> Thing | None:
    match shape(tree):
        case "at_random", inner:
            some = things.phrase(r, inner, want, choosing)
            choice = _choice(some.ref)
            need(not (choice.up_to or choice.any_number or getattr(choice.of, "group", None)))
            return replace(some, ref=v.changed(choice, at_random=True))
        case "so_many_of", description, count:
            return things.phrase(
                r, Parse("some", [Parse("exactly", [count]), None, description]), want, choosing
            )
        case "top_so_many", whose, count:
            return things.phrase(r, Parse("top_cards", [count, whose]), want, choosing)
        case "top_of_it", count:
            need(r.so_far and (r.so_far[-1] == v.Shuffle() or "instead" in r.line and _dug_once(r)))
            return things.phrase(r, Parse("top_cards", [count, things.bound(YOU)]), want, choosing)
        case ("left_over",):  # what was cast or put onto the battlefield has left by now
            rest = pronouns.the_rest(r)
            need(uses(rest.ref, "remembered"))
            return replace(rest, ref=v.changed(descriptions.filter_of(rest), but=None))
        case "any_of_them", *parts:
            need(choosing)
            return _any_of(r, things.phrase(r, Parse("both", parts), want, choosing))
    return None


def _choice(ref: v.Ref) -> v.Choose:
    if not isinstance(ref, v.Choose):
        raise Unread
    return ref


def _dug_once(r: Reading) -> bool:
    return [each.of for each in v.walk(r.so_far) if isinstance(each, v.TopOf)] == ["you"]


def _any_of(r: Reading, all_of_them: Thing) -> Thing:
    """ "A creature card and/or a land card": each may be left out."""
    parts = all_of_them.ref.of if isinstance(all_of_them.ref, v.Together) else ()
    if all(isinstance(each, v.Target) and r.slots[each.slot - 1].least == 0 for each in parts):
        return all_of_them
    need(all(_choice(each).count == 1 for each in parts) and "card" in all_of_them.nouns)
    r.mentions = [(n, it) for n, it in r.mentions if it.ref not in parts]
    return replace(all_of_them, ref=v.Together(tuple(v.changed(_choice(each), up_to=True) for each in parts)))
