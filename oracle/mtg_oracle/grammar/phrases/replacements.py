"""Sentences with no plain subject: preventions, replacements, and rules of the whole game."""

from typing import Any

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    YOU,
    Changing,
    Item,
    Reading,
    Ruling,
    Thing,
    Unread,
    need,
    shape,
    wording,
)
from mtg_oracle.grammar.phrases import (
    amounts,
    copies,
    descriptions,
    edicts,
    entries,
    prices,
    replacing,
    restraints,
    rules,
    special_rules,
    things,
)

_ANYTHING = Thing(v.Filter())
_SOURCES = (v.Filter(), v.Filter(("spell",), zone="stack"))


def rule(r: Reading, tree: Parse) -> list[Item]:
    for reader in (
        _about_damage,
        _replacement,
        _about_permanents,
        edicts.of_the_game,
        special_rules.rule,
        prices.rule,
        replacing.rule,
        restraints.rule,
        entries.rule,
    ):
        if (found := reader(r, tree)) is not None:
            return found
    match shape(tree):
        case "set_life", whose, amount:
            who = r.mention(things.player(r, whose))
            need(not who.indefinite)
            return [v.SetLife(amounts.amount(r, amount), who.ref)]
        case "hand_size", whose, change, number:
            size = amounts.times(-1 if wording(change) == "reduced by" else 1, amounts.amount(r, number))
            return [
                rules.ruling(
                    "hand_size_changes" if change else "hand_size_is", things.player(r, whose), amount=size
                )
            ]
        case "most_in_combat", number, what:
            need(wording(what) in ("attack", "block"))
            name: v.RuleName = "most_attacking" if wording(what) == "attack" else "most_blocking"
            return [rules.ruling(name, Thing(v.Filter(("Creature",))), amount=amounts.number(number))]
        case "extra_combat", then_main:
            need(not r.static)
            return [v.ExtraPhases(("combat", "main") if then_main else ("combat",))]
    raise Unread


def _combat(tree: Parse | None) -> bool | None:
    return wording(tree) == "combat" if tree else None


def _recipient(r: Reading, tree: Parse) -> v.Ref:
    found = things.thing(r, tree)
    need(found.zone in ("battlefield", "various") and not isinstance(found.ref, v.Choose))
    return found.ref


def _scopes(r: Reading, trees: list[Parse]) -> tuple[list[dict[str, Any]], v.Duration | None]:
    """The sources and recipients of each effect, and how long they last."""
    parts: dict[str, Any] = {}
    both, lasts = None, None
    for scope in trees:
        if scope.data == "this_turn":
            lasts = "end_of_turn"
        elif scope.data == "damage_both_ways":
            both = _recipient(r, scope.children[0])
        else:
            key = "to" if scope.data == "damage_to" else "source"
            need(key not in parts)
            parts[key] = _recipient(r, scope.children[0]) if key == "to" else source(r, scope.children[0])
    need(not (both and parts))
    return [{"to": both}, {"source": both}] if both else [parts], "end_of_turn" if lasts else None


def source(r: Reading, tree: Parse) -> v.Ref:
    if tree.data == "chosen_source":
        quality = descriptions.filter_of(descriptions.describe(r, Parse("description", tree.children)))
        return v.Choose(descriptions.narrowed(quality, either=_SOURCES))
    found = things.pattern(r, tree, "object")
    need(not (found.indefinite and found.plural))
    return found.ref


def _about_damage(r: Reading, tree: Parse) -> list[Item] | None:
    match shape(tree):
        case "prevent", damage, *scopes:
            shield = amounts.amount(r, damage.children[0]) if damage.data == "next_damage" else None
            each, lasts = _scopes(r, scopes)
            need(
                shield is None
                or not r.static
                and len(each) == 1
                and not (isinstance(to := each[0].get("to"), v.Together) and "you" in to.of)
            )
            return [
                Ruling(v.Prevent(combat=_combat(damage.children[-1]), shield=shield, **one), lasts)
                for one in each
            ]
        case "redirect", damage, *scopes, instead:
            shield = amounts.amount(r, damage.children[0]) if damage.data == "next_damage" else None
            (one, *more), lasts = _scopes(r, scopes)
            to = things.thing(r, instead)
            need(not more and not to.many and to.is_stable)
            on = v.On("damage", one.get("source"), one.get("to"), combat=_combat(damage.children[-1]))
            return [Ruling(v.Replace(on, redirect=to.ref, shield=shield), lasts)]
    return None


def _replacement(r: Reading, tree: Parse) -> list[Item] | None:
    match shape(tree):
        case "exile_damaged", noun:
            need(isinstance(r.last, v.DealDamage))
            damaged = v.Fitting("remembered", descriptions.filter_of(things.named(noun)))
            dies = v.On("moves", damaged, origin="battlefield", destination="graveyard")
            return [r.remember(Thing("result", lost=True)), Ruling(v.Replace(dies, "exile"), "end_of_turn")]
        case "always_regenerate", this:
            on = v.On("destroyed", things.definite(r, this).ref)
            return [Ruling(v.Replace(on, effects=(v.Regenerate(),)))]
        case "life_floor", least, same:
            need(least == same)
            return [rules.ruling("life_floor", YOU, amount=amounts.number(least))]
        case "damaged_stays_dead", _:
            need(isinstance(r.last, v.DealDamage))
            note = r.remember(Thing("result", lost=True))
            return [note, rules.ruling("cant_be_regenerated", Thing("remembered"), this_turn=True)]
        case ("fixed_life",):
            return [rules.ruling("cant_gain_life", YOU), rules.ruling("cant_lose_life", YOU)]
    return None


def _about_permanents(r: Reading, tree: Parse) -> list[Item] | None:
    match shape(tree):
        case "lure", blockers, attacker, this_turn:
            able = amounts.countable(r, blockers).ref
            other = None if able == v.Filter(("Creature",)) else able
            return [rules.ruling("all_must_block", things.permanent(r, attacker), this_turn, other=other)]
        case "define_size", whose, what, amount:
            creature, value = r.mention(things.holder(r, whose)), amounts.amount(r, amount)
            size = v.changed(v.SetSize(), **dict.fromkeys(wording(what).split(" and "), value))
            return [Changing(creature.ref, (size,))]
        case "define_uneven", whose, amount, more:
            creature, value = r.mention(things.holder(r, whose)), amounts.amount(r, amount)
            return [Changing(creature.ref, (v.SetSize(value, v.Sum((value, amounts.number(more)))),))]
        case "enter_as_copy", this, tapped, description, differences:
            need(r.static and things.definite(r, this).ref == "self" and wording(tapped) in ("", "tapped"))
            model = descriptions.describe(r, description)
            need(model.zone in ("battlefield", "graveyard"))
            return [Ruling(v.changed(copies.entering(r, model, differences), tapped=bool(tapped)))]
    return None
