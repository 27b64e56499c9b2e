"""Restrictions, requirements, permissions and prices (613.11), and how permanents enter."""

from dataclasses import replace
from typing import Any

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Ruling, Thing, need, shape, sure, wording
from mtg_oracle.grammar.phrases import (
    amounts,
    descriptions,
    entries,
    offers,
    prices,
    pronouns,
    restraints,
    special_rules,
    things,
)

COMPELLED: dict[str, tuple[v.RuleName, ...]] = {
    "attack": ("must_attack",),
    "block": ("must_block",),
    "attack or block": ("must_attack", "must_block"),
    "must be blocked": ("must_be_blocked",),
}
_OF_SPELLS = ("cant_be_countered", "cant_be_cast", "costs_more", "costs_less", "cast_as_instant")
_ANY_NUMBER = 1000


def ruling(name: v.RuleName, subject: Thing, this_turn: object = None, **parts: Any) -> Ruling:
    """A spell's rule about itself works on the stack (113.6)."""
    about_spell = name in _OF_SPELLS
    need(
        subject.is_player
        or subject.ref == "self"
        or subject.zone == ("stack" if about_spell else "battlefield")
    )
    need(not isinstance(subject.ref, v.Choose))
    zone = "stack" if about_spell and subject.ref == "self" else "battlefield"
    return Ruling(v.Rule(name, subject.ref, zone=zone, **parts), "end_of_turn" if this_turn else None)  # type: ignore[arg-type]


def about_objects(r: Reading, subject: Thing, tree: Parse) -> list[Item] | None:
    match shape(tree):
        case "cannot", *parts:
            acts = [wording(part) for part in parts]
            if acts[-1].endswith("alone"):
                acts = [act.removesuffix(" alone") + " alone" for act in acts]
            return [restraints.barred(act, subject) for act in acts]
        case "unblockable_by", those:
            return [ruling("cant_be_blocked", subject, other=others(r, those))]
        case "blockable_only_by", *this_turn, those:
            return [ruling("cant_be_blocked", subject, this_turn, other=_all_but(r, those))]
        case "most_blockers" | "fewest_blockers", number:
            return [
                ruling(
                    "most_blockers" if tree.data == "most_blockers" else "fewest_blockers",
                    subject,
                    amount=amounts.number(number),
                )
            ]
        case "cannot_block", those:
            return [ruling("cant_block", subject, other=others(r, those))]
        case "blocks_only", those:
            return [ruling("cant_block", subject, other=_all_but(r, those))]
        case ("any_blocks",):
            return [ruling("extra_blocks", subject, amount=_ANY_NUMBER)]
        case "ignores_defender", this_turn:
            return [ruling("ignores_defender", subject, this_turn)]
        case "must_always", what:
            return [ruling(name, subject) for name in COMPELLED[wording(what)]]
        case "must", what, this_turn:
            return [ruling(name, subject, this_turn) for name in COMPELLED[wording(what)]]
        case "must_this_combat", what:
            return [
                v.changed(ruling(name, subject), lasts="end_of_combat") for name in COMPELLED[wording(what)]
            ]
        case "must_block", attacker, this_turn:
            r.revise(lambda it: it.ref == subject.ref, by_noun=True)
            other = things.permanent(r, attacker)
            need(other.is_stable and not other.many and other.ref != subject.ref)
            return [ruling("must_block", subject, this_turn, other=other.ref)]
        case "stays_tapped", step:
            words = wording(step).split()
            need(("next" in words) != r.static or not r.static)
            need(
                words[0] != "your"
                or subject.ref == "self"
                or descriptions.filter_of(subject).controller == "you"
            )
            rule = ruling(
                "doesnt_untap", subject, condition="your_turn" if words[:2] == ["your", "next"] else None
            )
            return [v.changed(rule, lasts="next_untap") if "next" in words else rule]
        case ("by_toughness",):
            return [ruling("assigns_by_toughness", subject)]
        case ("no_damage",):
            return [ruling("assigns_no_damage", subject)]
        case "costs_other", change:
            return [prices.of_spells(subject, change)]
        case ("has_flash",):
            return [ruling("cast_as_instant", subject)]
        case "enter", *ways:
            return [
                Ruling(
                    entries.enters(r, subject, ways),
                    "end_of_turn" if subject.zone == "stack" and not r.static else None,
                )
            ]
    return restraints.predicate(r, subject, tree)


def others(r: Reading, tree: Parse) -> v.Ref:
    found = things.pattern(r, tree, "object")
    need(found.zone == "battlefield" and not (found.indefinite and found.plural))
    return found.ref


def _all_but(r: Reading, tree: Parse) -> v.Filter:
    return v.Filter(but=others(r, tree))


def spells_of(r: Reading, tree: Parse) -> Thing:
    spells = things.pattern(r, tree, "object")
    if spells.ref == "self":
        return spells
    need(spells.zone == "stack" and not spells.indefinite)
    fits = descriptions.filter_of(spells)
    if fits.controller == r.actor.ref:
        return spells
    return replace(
        spells, ref=fits if r.actor.ref == "players" else descriptions.narrowed(fits, controller=r.actor.ref)
    )


def player_rule(r: Reading, tree: Parse) -> list[Item] | None:
    who = r.actor
    match shape(tree):
        case "player_cannot", *bans:
            need(not (bans[1:] and wording(bans[0]) == "play lands" and any(tree.find_data("in_zone"))))
            return [each for ban in bans for each in restraints.ban(r, ban)]
        case "own_turns_only", abilities:
            return restraints.own_turns_only(who, bool(abilities))
        case ("player_survives",):
            return [ruling("survives_no_life", who)]
        case "spell_limit", number:
            cast = v.Tally(v.On("casts", player=v.ControllerOf("affected")))
            theirs = Thing(v.Filter(zone="stack", controller=who.ref), zone="stack")
            return [
                ruling("cant_be_cast", theirs, condition=v.Compare(cast, ">=", sure(lexicon.number(number))))
            ]
        case "shows_top", _:  # what players know is no part of the game's state
            need(r.static)
            return []
        case ("no_hand_size",):
            return [ruling("no_hand_size", who)]
        case "player_keyword", word:
            need(word.lower() in ("hexproof", "shroud"))
            return [ruling("has_keyword", who, word=word.lower())]
    return None


def permission(r: Reading, tree: Parse) -> list[Item] | None:
    """What follows "may" where nothing is to be done now."""
    if (special := special_rules.permission(r, tree)) is not None:
        return special
    match shape(tree):
        case "extra_lands", count, *_:
            return [ruling("extra_lands", r.actor, amount=amounts.amount(r, count))]
        case "as_though_flash", spells, this_turn, more:
            return [ruling("cast_as_instant", spells_of(r, spells), this_turn, cost=more and v.Cost(more))]
        case "spends_as_any", what, ways:
            return prices.any_mana(r, r.actor, what, ways)
        case ("as_adventure",):  # of the creature that has died
            need(pronouns.it(r).ref in ("self", "subject") and not r.static and r.actor.ref == "you")
            return [Ruling(v.Permit("subject", True, fits=v.Filter(("Adventure",), owner="you")))]
        case "as_unblocked", this:
            return [ruling("assigns_as_unblocked", things.definite(r, this))]
        case "play", use, what:
            cards = things.pattern(r, what.children[0], "object")
            in_reach = cards.zone in ("exile", "graveyard") and not cards.indefinite
            need(in_reach and r.actor.ref == "you" and cards.is_stable != (r.static and cards.ref != "self"))
            return [Ruling(v.Permit(cards.ref, wording(use) == "cast", zone="battlefield"))]
        case "offer" | "look_and_play", *_:
            return offers.offer(r, tree)
        case ("sees_top",):
            return []
        case "may_stay_tapped", this:
            return [ruling("may_stay_tapped", things.definite(r, this))]
    return None
