"""What follows "if", "unless" and "as long as"."""

from dataclasses import replace
from typing import Any

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import wording_labelled
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, Thing, Unread, holds_any, need, shape, sure, wording
from mtg_oracle.grammar.phrases import (
    amounts,
    descriptions,
    history,
    keywords,
    pronouns,
    relatives,
    standings,
    things,
)
from mtg_oracle.vocabulary.mana import letters

_LINKED = v.Filter(("card",), zone="exile", among="linked")
_MAIN_PHASE = v.AllOf(("your_turn", v.During("main")))


def condition(r: Reading, tree: Parse) -> v.Condition:
    r.clause += 1
    if keyword := wording_labelled(tree.data):
        read: v.Condition = keyword.read(r, *tree.children)
        return read
    match shape(tree):
        case "all_hold" | "any_holds", first, second:
            both = (condition(r, first), condition(r, second))
            return v.AllOf(both) if tree.data == "all_hold" else v.AnyOf(both)
        case "of_player", subject, state:
            holds = standings.fact(r, subject, state)
        case "controls", subject, held:
            holds = standings.fact(r, subject, Parse("controls", [held]))
        case "team_controls", held:
            team = Thing(v.Filter(("player",), none=("opponent",)), frozenset({"player"}))
            holds = standings.holdings(r, team, held)
        case "some_graveyard_holds", limit:
            cards = v.Count(v.Filter(("card",), zone="graveyard", owner="candidate"))
            holds = v.Exists(v.Filter(("player",), where=compare(r, cards, limit)))
        case ("additional_paid",):
            holds = v.Paid(v.OPTIONAL_COST)
        case ("max_speed",):
            holds = MAX_SPEED
        case _:
            about_things = _about_objects(r, tree) or _about_things_so(r, tree) or _about_casting(r, tree)
            holds = about_things or _about_the_moment(r, tree) or _about_the_turn(r, tree)
    if isinstance(holds, v.Compare) and holds.relation == ">=" and tree.data != "measures":
        r.measured = holds.left
    if isinstance(holds, v.Compare) and holds.relation in ("<", ">"):
        less, more = (holds.left, holds.right)[:: 1 if holds.relation == "<" else -1]
        r.difference = v.Sum((more, amounts.times(-1, less)))
    return holds


def negated(holds: v.Condition) -> v.Condition:
    return holds.of if isinstance(holds, v.Not) else v.Not(holds)


def compare(r: Reading, left: v.Amount, limit: Parse | None, who: Thing | None = None) -> v.Condition:
    """Of "an opponent" only "at least one" can be asked, as the others' would be counted in."""
    relation, right = amounts.comparison(r, limit) if limit else (">=", 1)
    need(who is None or not (who.each or who.indefinite and (relation, right) != (">=", 1)))
    if isinstance(left, v.Count) and (relation, right) in ((">=", 1), ("=", 0)):
        return v.Exists(left.of) if right else v.Not(v.Exists(left.of))
    return v.Compare(left, relation, right)


MAX_SPEED = v.Compare(v.Stat("speed", "you"), "=", 4)


def topic(r: Reading, tree: Parse) -> Thing:
    found = things.definite(r, tree, "object")
    need(found.is_object and not found.many and not found.indefinite)
    return r.mention(found)


def _quality(r: Reading, tree: Parse) -> v.Filter:
    (inner,) = tree.children
    if inner.data == "group":
        return descriptions.qualified(v.Filter(), inner, both=True)
    return v.changed(descriptions.filter_of(descriptions.describe(r, inner)))


def _about_objects(r: Reading, tree: Parse) -> v.Condition | None:
    match shape(tree):
        case "there_are", limit, counted:
            return compare(r, amounts.amount(r, counted), limit)
        case "are_there", limit, group, where:
            found = amounts.countable(r, group, anywhere=where.data == "in_zone")
            place = things.zone(r, where.children[0]) if where.data == "in_zone" else {}
            need(not place or place.get("owner") == "you" or limit.data == "at_least_one")
            return compare(r, v.Count(descriptions.narrowed(descriptions.filter_of(found), **place)), limit)
        case "is_such" | "is_not_such", named, quality:
            subject, fits = topic(r, named), _quality(r, quality)
            need(fits.zone in ("battlefield", "stack"))
            # Said of a card, "if it's a spell" is about the spell that it would become.
            need(fits.zone != "stack" or "spell" in subject.nouns or "card" not in subject.nouns)
            kicked = subject.ref == "self" and fits == v.Filter(("kicked",))
            holds: v.Condition = v.Paid("kicker") if kicked else v.Is(subject.ref, fits)
            return holds if tree.data == "is_such" else v.Not(holds)
        case "has_counters", named, limit, kind:
            return compare(r, v.CountersOn(kind or "any", topic(r, named).ref), limit)
        case "lacks_counters", named, kind:
            return v.Compare(v.CountersOn(kind or "any", topic(r, named).ref), "=", 0)
        case "has_keyword", named, name:
            return v.Is(topic(r, named).ref, v.Filter((keywords.name_of(name),)))
        case "has_stat", named, stat, limit:
            return compare(r, v.Stat(amounts.stat_name(stat), topic(r, named).ref), limit)
        case "has_history", named, what:
            return v.Is(topic(r, named).ref, v.Filter((descriptions.past_quality(what),)))
        case "is_present", named:
            need(topic(r, named).ref == "self" and r.zone == "battlefield")
            return "present"
        case "is_in_zone", this, where:
            r.mention(things.definite(r, Parse("this_from", [this, where])))
            return "present"
        case "measures", measured, limit:
            left = amounts.amount(r, measured)
            if measured.data == "stat_of":
                r.mention(things.holder(r, measured.children[0]))
            return compare(r, left, limit)
        case "total_is", group, stat, limit:
            return compare(r, v.Stat(amounts.stat_name(stat), amounts.countable(r, group).ref), limit)
        case "done_this_way", description, participle:
            done = amounts.done_this_way(r, descriptions.describe(r, description), participle.children[0])
            r.mention(Thing("self", lost=True))
            return compare(r, done, None)
    return None


def _about_things_so(r: Reading, tree: Parse) -> v.Condition | None:
    match shape(tree):
        case "of_topic", named, state:
            subject = topic(r, named)
            so = relatives.restricted(
                r, v.Filter(zone="stack" if subject.zone == "stack" else "battlefield"), state
            )
            if isinstance(so.within, v.Involved) and so.within.part == "subject":  # a card has moved since
                need(subject.ref not in ("result", "remembered") and "card" not in subject.nouns)
            return v.Is(subject.ref, v.changed(so, zone="battlefield"))
        case "of_some" | "some_are", how_much, state:
            r.as_last_resort()
            limit, group = history.limit_and_group(how_much)
            described = amounts.countable(r, group, anywhere=True)
            need(described.is_object)
            found = descriptions.filter_of(described)
            if tree.data == "some_are":
                found = descriptions.qualified(found, Parse("group", [state]))
            else:
                found = relatives.restricted(r, found, state, anywhere=True)
            need(found.within or described.zone != "nowhere" or found.zone != "battlefield")
            history.mention(r, replace(described, ref=found, zone=found.zone), limit)
            return compare(r, history.tally(found), limit)
        case "there_are_some", group:
            some = amounts.countable(r, group)
            need(some.plural)
            r.mention(replace(some, ref="linked") if some.ref == _LINKED else replace(some, lost=True))
            return v.Exists(some.ref)
        case "amount_is", left, limit:
            r.as_last_resort()
            return compare(r, amounts.amount(r, left), limit)
        case "zone_has", whose, name, limit, group:
            cards = descriptions.filter_of(amounts.countable(r, group, anywhere=True))
            owner = things.player(r, whose)
            held = descriptions.narrowed(cards, zone=wording(name), owner=owner.ref)
            return compare(r, v.Count(held), limit, owner)
        case "there_are_both", first, second, where:
            need(first.data == second.data == "how_much")
            both = (Parse("are_there", [*each.children, where]) for each in (first, second))
            return v.AllOf(tuple(condition(r, each) for each in both))
        case "top_is", whose, quality:
            owner = things.player(r, whose)
            need(not owner.many and not owner.indefinite)
            r.mention(Thing(v.TopOf(owner.ref), frozenset({"card"}), zone="library", lost=not r.static))
            return v.Is(v.TopOf(owner.ref), _quality(r, quality))
        case "some_is_linked", this:
            things.definite(r, this)
            return v.Exists("linked")
        case "excess_dealt", named:
            history.instruction(r, v.DealDamage)
            on = v.On("damage", other=topic(r, named).ref if named else None, excess=True)
            return v.Compare(v.Tally(on, span="this_way"), ">", 0)
        case "entered_so", named, *circumstances:
            subject = topic(r, named)
            need(
                subject.ref in ("subject", "remembered", "self")
                and subject.zone == "battlefield"
                and not r.static
            )
            clause = history.Clause("entered", circumstances, "this_turn", passive=False)
            return v.Is(subject.ref, history.restricted(r, v.Filter(), clause))
    return None


def _about_casting(r: Reading, tree: Parse) -> v.Condition | None:
    match shape(tree):
        case "was_cast" | "you_cast" | "was_not_cast" | "you_did_not_cast", named, where:
            place = things.zone(r, where) if where else {}
            cast = v.CastFrom(
                by="you" if "you" in tree.data else None, of=spell_or_permanent(r, named), **place
            )
            return v.Not(cast) if "not" in tree.data else cast
        case "cast_from_elsewhere", named:
            cast = v.CastFrom(
                by="you" if tree.first.lower() == "you" else None, of=spell_or_permanent(r, named)
            )
            return v.AllOf((cast, v.Not(v.changed(cast, zone="hand", owner="you"))))
        case "cast_in_main_phase", named:  # it resolves in the phase in which it was cast (500.2)
            need(topic(r, named).ref == "self")
            return v.AllOf((v.CastFrom(by="you"), *_MAIN_PHASE.of))
        case "symbols_spent", symbols, named:
            types, spell = symbols.strip("{}").split("}{"), spell_or_permanent(r, named)
            need(set(types) <= set("WUBRGCS"))
            spent = [
                v.Compare(v.ManaSpent(each, of=spell), ">=", types.count(each))
                for each in dict.fromkeys(types)
            ]
            return v.AllOf(tuple(spent)) if spent[1:] else spent[0]
        case "mana_spent", limit, color, named:
            letter = color and sure(letters(color.lower()) or None)
            return compare(r, v.ManaSpent(letter, of=spell_or_permanent(r, named)), limit)
        case "spent_from", limit, *parts:
            return compare(r, amounts.amount(r, Parse("mana_spent_from", parts)), limit)
        case "no_color_spent", named:
            return v.Compare(v.ManaSpent(colors=True, of=spell_or_permanent(r, named)), "=", 0)
    return None


def spell_or_permanent(r: Reading, tree: Parse) -> v.Ref:
    """Only these know how they were cast (400.7d)."""
    found = topic(r, tree)
    need(found.ref == "self" or found.zone in ("stack", "battlefield") and found.ref != "remembered")
    return found.ref


def _about_the_moment(r: Reading, tree: Parse) -> v.Condition | None:
    match shape(tree):
        case "nth_resolution" | "nth_again", ordinal:
            need(not r.static and (tree.data == "nth_resolution" or holds_any(r.effects, v.Resolutions)))
            return v.Compare(v.Resolutions(), "=", lexicon.ORDINALS[ordinal.lower()])
        case ("searched_library",):
            history.instruction(r, v.Search)
            return v.Compare(v.Tally(v.On("searches", player="you"), span="this_way"), ">", 0)
        case ("was_prevented",):
            need(r.within_prevention)
            return v.Compare("that_much", ">", 0)
        case ("attacked_this_step",):
            declared = v.Compare(v.Tally(v.On("attacks", other="you"), span="this_step"), ">", 0)
            under_way = v.Exists(v.Filter(("Creature",), attacking="you"))  # as a position may begin
            return v.AllOf((v.During("declare_attackers"), v.AnyOf((declared, under_way))))
        case ("first_combat",):
            return v.Compare(v.Tally(v.On("step", step="begin_combat")), "<=", 1)
        case ("your_main_phase" | "not_your_main_phase",):
            return _MAIN_PHASE if tree.data == "your_main_phase" else v.Not(_MAIN_PHASE)
        case "whose_turn" | "not_whose_turn", whose:
            r.as_last_resort()
            theirs = v.Is("active_player", v.Filter(("player",), among=things.player(r, whose).ref))
            return theirs if tree.data == "whose_turn" else v.Not(theirs)
    return None


def _about_the_turn(r: Reading, tree: Parse) -> v.Condition:
    match shape(tree):
        case ("your_turn",):
            return "your_turn"
        case ("not_your_turn",):
            return v.Not("your_turn")
        case "flipped", outcome:
            amounts.need_chance(r, v.FlipCoin)
            return v.Flipped("win" if wording(outcome) == "win" else "lose")
        case "rolled_so", limit:
            amounts.need_chance(r, v.RollDie)
            return compare(r, v.Rolled(), limit)
        case "rolled_between", least, most:
            amounts.need_chance(r, v.RollDie)
            ends = (
                v.Compare(v.Rolled(), ">=", amounts.number(least)),
                v.Compare(v.Rolled(), "<=", amounts.number(most)),
            )
            return v.AllOf(ends)
        case "died", limit, group:
            return compare(r, amounts.deaths(r, group), limit)
        case ("attacked",):
            return compare(r, v.Tally(v.On("attacks", player="you")), None)
        case "has_cast_another", description:
            need(pronouns.other_than(r, r.itself) == "self")
            spells = descriptions.filter_of(amounts.countable(r, description))
            but: dict[str, Any] = {"but": "self"} if r.is_spell else {"none": ("own spell",)}
            spells = descriptions.narrowed(spells, **but)
            return compare(r, v.Tally(v.On("casts", spells, player="you")), None)
        case "has_drawn", limit:
            return compare(r, v.Tally(v.On("draws", player="you")), limit)
    raise Unread


# Of the draw that is the event: it is not the player's first in their own draw step.
EXTRA_DRAW = v.Not(
    v.AllOf(
        (
            v.During("draw"),
            v.Is("active_player", v.Filter(("player",), among="event_player")),
            v.Compare(v.Tally(v.On("draws", player="event_player"), earlier=True, span="this_step"), "=", 0),
        )
    )
)


def timing(tree: Parse) -> v.Condition:
    """When something may be cast or activated."""
    if tree.data == "before_attackers":
        return v.AllOf(("your_turn", v.During("declare_attackers", "before")))
    periods: dict[str, v.Condition] = {
        "your turn": "your_turn",
        "your upkeep": v.AllOf(("your_turn", v.During("upkeep"))),
        "your main phase": _MAIN_PHASE,
        "combat": v.During("combat"),
        "combat before blockers is declared": v.AnyOf(
            (v.During("begin_combat"), v.During("declare_attackers"))
        ),
        "combat after blockers is declared": v.AllOf(
            (v.During("combat"), v.During("declare_attackers", "after"))
        ),
        "a opponent 's turn": v.Not("your_turn"),
        "each opponent 's turn": v.Not("your_turn"),
        "the declare blockers step": v.During("declare_blockers"),
        "the declare attackers step": v.During("declare_attackers"),
        "any upkeep step": v.During("upkeep"),
        "a opponent 's upkeep": v.AllOf((v.Not("your_turn"), v.During("upkeep"))),
        "combat on a opponent 's turn": v.AllOf((v.Not("your_turn"), v.During("combat"))),
        "combat on your turn": v.AllOf(("your_turn", v.During("combat"))),
        "your end step": v.AllOf(("your_turn", v.During("end"))),
        "the end of combat step": v.During("end_combat"),
        "your declare attackers step": v.AllOf(("your_turn", v.During("declare_attackers"))),
        "attackers is declared": v.During("declare_attackers", "before"),
        "blockers is declared": v.During("declare_blockers", "before"),
        "turns other than yours": v.Not("your_turn"),
        "each opponent 's end step": v.AllOf((v.Not("your_turn"), v.During("end"))),
        "a opponent 's turn after their upkeep step": v.AllOf(
            (v.Not("your_turn"), v.During("upkeep", "after"))
        ),
        "the combat damage step": v.During("combat_damage", "before"),
    }
    if tree.first.lower() == "before" and wording(tree.children[0]) == "the end of combat step":
        return v.During("end_combat", "before")
    return periods[wording(tree.children[0] if tree.data == "during" else tree)]
