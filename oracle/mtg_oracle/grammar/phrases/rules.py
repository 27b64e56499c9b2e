"""Restrictions, requirements, permissions and prices (613.11), and how permanents enter."""

from dataclasses import replace
from typing import Any

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Ruling, Thing, need, shape, sure, wording
from mtg_oracle.grammar.phrases import amounts, descriptions, entries, offers, prices, special_rules, things

_BARRED: dict[str, v.RuleName] = {
    "attack": "cant_attack", "block": "cant_block", "be blocked": "cant_be_blocked",
    "be countered": "cant_be_countered", "attack alone": "cant_attack_alone",
    "block alone": "cant_block_alone", "be sacrificed": "cant_be_sacrificed",
    "be regenerated": "cant_be_regenerated", "be cast": "cant_be_cast",
    "have counters put on it": "cant_get_counters", "gain life": "cant_gain_life", "draw cards": "cant_draw",
    "lose the game": "cant_lose", "win the game": "cant_win", "play lands": "cant_play_lands",
    "get counters": "cant_get_counters",
}  # fmt: skip
COMPELLED: dict[str, tuple[v.RuleName, ...]] = {
    "attack": ("must_attack",),
    "block": ("must_block",),
    "attack or block": ("must_attack", "must_block"),
    "must be blocked": ("must_be_blocked",),
}
_OF_SPELLS = ("cant_be_countered", "cant_be_cast", "costs_more", "costs_less", "cast_as_instant")
_YOUR_SIDE = v.Together(("you", v.Filter(("Planeswalker",), controller="you")))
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
            return [ruling(_BARRED[act], subject) for act in acts]
        case "unblockable_by", others:
            return [ruling("cant_be_blocked", subject, other=_others(r, others))]
        case "blockable_only_by", *this_turn, others:
            return [ruling("cant_be_blocked", subject, this_turn, other=_all_but(r, others))]
        case "most_blockers" | "fewest_blockers", number:
            return [
                ruling(
                    "most_blockers" if tree.data == "most_blockers" else "fewest_blockers",
                    subject,
                    amount=amounts.number(number),
                )
            ]
        case "cannot_block", others:
            return [ruling("cant_block", subject, other=_others(r, others))]
        case "blocks_only", others:
            return [ruling("cant_block", subject, other=_all_but(r, others))]
        case "cannot_attack_you", walkers:
            return [ruling("cant_attack", subject, other=_YOUR_SIDE if walkers else "you")]
        case ("extra_block" | "any_blocks",):
            return [ruling("extra_blocks", subject, amount=1 if tree.data == "extra_block" else _ANY_NUMBER)]
        case "ignores_defender", this_turn:
            return [ruling("ignores_defender", subject, this_turn)]
        case "untargetable", sources:
            return [ruling("cant_be_targeted", subject, other=_targeters(r, sources))]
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
            return [Ruling(entries.enters(r, subject, ways))]
    return None


def _others(r: Reading, tree: Parse) -> v.Ref:
    others = things.pattern(r, tree, "object")
    need(others.zone == "battlefield" and not (others.indefinite and others.plural))
    return others.ref


def _all_but(r: Reading, tree: Parse) -> v.Filter:
    return v.Filter(but=_others(r, tree))


def _targeters(r: Reading, tree: Parse) -> v.Ref | None:
    """The rule knows a spell, but of an ability only its source."""
    sources = descriptions.filter_of(things.pattern(r, tree, "object"))
    if sources.any == ("spell", "ability"):
        need(sources == v.Filter(any=sources.any, zone="stack", controller=sources.controller))
        return v.Filter(controller=sources.controller) if sources.controller else None
    need("spell" in sources.all)
    return sources


def _spells_of(r: Reading, tree: Parse) -> Thing:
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
        case "player_cannot", what:
            return [ruling(_BARRED[wording(what)], who)]
        case "cannot_cast", spells:
            return [ruling("cant_be_cast", _spells_of(r, spells))]
        case "spell_limit", number:
            cast = v.Tally(v.On("casts", player=v.ControllerOf("affected")))
            spells_of = Thing(v.Filter(zone="stack", controller=who.ref), zone="stack")
            return [
                ruling(
                    "cant_be_cast", spells_of, condition=v.Compare(cast, ">=", sure(lexicon.number(number)))
                )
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
            return [ruling("cast_as_instant", _spells_of(r, spells), this_turn, cost=more and v.Cost(more))]
        case "spends_as_any", what, ways:
            return prices.any_mana(r, r.actor, what, ways)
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
