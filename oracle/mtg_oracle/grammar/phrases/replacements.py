"""Sentences with no plain subject: preventions, replacements, and rules of the whole game."""

from dataclasses import replace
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
    holds_any,
    need,
    shape,
    uses,
    wording,
)
from mtg_oracle.grammar.phrases import (
    amounts,
    conditions,
    copies,
    descriptions,
    edicts,
    prices,
    rules,
    sentences,
    things,
)

_ANYTHING = Thing(v.Filter())
_SOURCES = (v.Filter(), v.Filter(("spell",), zone="stack"))


def rule(r: Reading, tree: Parse) -> list[Item]:
    for reader in (_about_damage, _replacement, _about_permanents, edicts.of_the_game, prices.rule):
        if (found := reader(r, tree)) is not None:
            return found
    match shape(tree):
        case "set_life", whose, amount:
            who = r.mention(things.player(r, whose))
            need(not who.indefinite)
            return [v.SetLife(amounts.amount(r, amount), who.ref)]
        case "hand_size", whose, change, number:
            size = amounts.times(-1 if wording(change) == "reduced by" else 1, amounts.number(number))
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
            parts[key] = _recipient(r, scope.children[0]) if key == "to" else _source(r, scope.children[0])
    need(not (both and parts))
    return [{"to": both}, {"source": both}] if both else [parts], "end_of_turn" if lasts else None


def _source(r: Reading, tree: Parse) -> v.Ref:
    if tree.data == "chosen_source":
        quality = descriptions.filter_of(descriptions.describe(r, tree.children[0]))
        return v.Choose(descriptions.narrowed(quality, either=_SOURCES))
    found = things.pattern(r, tree, "object")
    need(not (found.indefinite and found.plural))
    return found.ref


def _damage_event(r: Reading, tree: Parse) -> tuple[v.On, v.Duration | None]:
    source, combat, recipient, this_turn = (
        tree.children if tree.data == "would_deal" else (None, *tree.children)
    )
    dealer = _source(r, source) if source else None
    to = things.pattern(r, recipient).ref if recipient else None
    on = v.On("damage", None if dealer == v.Filter() else dealer, to, combat=_combat(combat))
    return on, "end_of_turn" if this_turn else None


def _changed_amount(tree: Parse) -> v.Amount:
    if tree.data in ("doubled_amount", "tripled_amount"):
        return v.Times(2 if tree.data == "doubled_amount" else 3, "that_much")
    return v.Sum(("that_much", amounts.number(tree.children[0])))


def _upon_damage(r: Reading, on: v.On, chain: Parse, amount: v.Amount) -> tuple[v.Effect, ...]:
    """What is done in place of damage, or besides preventing it."""
    inner = replace(r.copy(), static=False, event_amount=amount)
    inner.clause += 1
    if isinstance(on.subject, v.Filter):
        inner.mention(Thing("subject", frozenset({"source", "Creature"}), lost=True))
    if isinstance(on.other, v.Filter) and "Creature" in on.other.all:
        inner.mention(Thing("other", frozenset({"Creature"})))
    elif on.other in ("players", "opponents"):
        inner.mention(Thing("other", frozenset({"player"})))
    effects = sentences.without_idle_memories(sentences.instructions(inner, sentences.chain(inner, chain)))
    need(inner.slots == r.slots and effects and not holds_any(effects, v.May, v.DealDamage, v.Impose))
    need(not isinstance(on.subject, v.Choose))
    r.closed = True
    return tuple(effects)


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
        case "prevent_if" | "prevent_next", event, part:
            on, lasts = _damage_event(r, event)
            most = None if part.data == "whole" else amounts.amount(r, part)
            once = tree.data == "prevent_next"
            return [Ruling(v.Prevent(on.subject, on.other, on.combat, most, once=once), lasts)]
        case "replace_damage" | "prevent_and", event, chain:
            r.as_last_resort()
            on, lasts = _damage_event(r, event)
            effects = _upon_damage(
                r, on, chain, "that_much" if tree.data == "replace_damage" else "event_amount"
            )
            if tree.data == "replace_damage":
                return [Ruling(v.Replace(on, effects=effects), lasts)]
            return [Ruling(v.Prevent(on.subject, on.other, on.combat, effects=effects), lasts)]
        case "change_damage", event, more:
            on, lasts = _damage_event(r, event)
            return [Ruling(v.Replace(on, amount=_changed_amount(more)), lasts)]
        case "redirect", damage, *scopes, instead:
            shield = amounts.amount(r, damage.children[0]) if damage.data == "next_damage" else None
            (one, *more), lasts = _scopes(r, scopes)
            to = things.thing(r, instead)
            need(not more and not to.many and to.is_stable)
            on = v.On("damage", one.get("source"), one.get("to"), combat=_combat(damage.children[-1]))
            return [Ruling(v.Replace(on, redirect=to.ref, shield=shield), lasts)]
        case ("unpreventable",):
            return [rules.ruling("damage_cant_be_prevented", _ANYTHING)]
    return None


def _replacement(r: Reading, tree: Parse) -> list[Item] | None:
    match shape(tree):
        case "send_elsewhere", what, leaving, this_turn, instead:
            found = things.pattern(r, what, "object")
            on = _leaving(r, found, leaving)
            shuffled = "shuffle" in wording(instead)
            to: v.Zone = "exile" if "exile" in wording(instead) else "library"
            anywhere = found.ref == "self" and leaving.data == "buried"
            effect = v.Replace(
                on, to, "shuffled" if shuffled else 1, zone="anywhere" if anywhere else "battlefield"
            )
            endless = not r.static and leaving.data == "departing" and found.is_stable
            return [Ruling(effect, "end_of_turn" if this_turn else "forever" if endless else None)]
        case "exile_damaged", noun:
            need(isinstance(r.last, v.DealDamage))
            damaged = v.Fitting("remembered", descriptions.filter_of(things.named(noun)))
            dies = v.On("moves", damaged, origin="battlefield", destination="graveyard")
            return [r.remember(Thing("result", lost=True)), Ruling(v.Replace(dies, "exile"), "end_of_turn")]
        case "change_draw" | "change_next_draw", who, *holds, instead:
            condition = conditions.condition(r, holds[0]) if holds and holds[0] else None
            once = tree.data == "change_next_draw"
            effect = v.changed(_instead(r, "draws", who, instead), condition=condition, once=once)
            return [Ruling(effect, "end_of_turn" if once else None)]
        case "change_extra_draw", who, instead:
            return [Ruling(v.changed(_instead(r, "draws", who, instead), condition=conditions.EXTRA_DRAW))]
        case "replace_life_gain" | "replace_loss", who, instead:
            effect = _instead(
                r, "gains_life" if tree.data == "replace_life_gain" else "loses_game", who, instead
            )
            need(not holds_any(effect, v.GainLife) or tree.data == "replace_loss")
            return [Ruling(effect)]
        case "always_regenerate", this:
            on = v.On("destroyed", things.definite(r, this).ref)
            return [Ruling(v.Replace(on, effects=(v.Regenerate(),)))]
        case ("life_floor",):
            return [rules.ruling("life_floor", YOU, amount=1)]
        case ("survives",):
            return [rules.ruling("survives_no_life", YOU)]
        case "damaged_stays_dead", _:
            need(isinstance(r.last, v.DealDamage))
            note = r.remember(Thing("result", lost=True))
            return [note, rules.ruling("cant_be_regenerated", Thing("remembered"), this_turn=True)]
        case ("fixed_life",):
            return [rules.ruling("cant_gain_life", YOU), rules.ruling("cant_lose_life", YOU)]
        case "change_life_gain", who, _, more:
            return [
                Ruling(
                    v.Replace(
                        v.On("gains_life", player=things.player(r, who).ref), amount=_changed_amount(more)
                    )
                )
            ]
        case "change_counters", kind, bearer, more:
            on = v.On("counters_put", things.pattern(r, bearer, "object").ref, counter=kind)
            return [Ruling(v.Replace(on, amount=_changed_amount(more)))]
        case ("double_tokens",):
            on = v.On("creates_tokens", player="you", by_effect=True)
            return [Ruling(v.Replace(on, amount=v.Times(2, "that_much")))]
        case ("double_counters_put",):
            on = v.On("counters_put", v.Filter(("permanent",), controller="you"), by_effect=True)
            return [Ruling(v.Replace(on, amount=v.Times(2, "that_much")))]
    return None


def _instead(r: Reading, kind: v.EventKind, whom: Parse, chain: Parse) -> v.Replace:
    """Instructions in place of something that would happen to a player."""
    who = things.player(r, whom)
    inner = replace(r.copy(), static=False, event_amount="that_much" if kind == "gains_life" else None)
    if who.ref != "you":
        inner.mention(Thing("event_player", who.nouns))
    effects = sentences.without_idle_memories(sentences.instructions(inner, sentences.chain(inner, chain)))
    need(inner.slots == r.slots and effects)
    r.clause += 1
    r.mention(Thing("self", frozenset({"card", "player"}), lost=True))
    r.closed = True
    if isinstance(option := effects[0], v.May):  # declined, it replaces nothing (614.1a)
        need(len(effects) == 1 and option == v.May(option.effects) and who.ref == "you")
        need(not holds_any(option, v.Sacrifice, v.Discard, v.Move, v.RemoveCounters))  # or may be impossible
        return v.Replace(v.On(kind, player=who.ref), effects=option.effects, optional=True)
    return v.Replace(v.On(kind, player=who.ref), effects=tuple(effects))


def _leaving(r: Reading, found: Thing, tree: Parse) -> v.On:
    if tree.data != "buried":
        need(found.zone == "battlefield")
        return v.On(
            "moves",
            found.ref,
            origin="battlefield",
            destination="graveyard" if tree.data == "dying" else None,
        )
    place = things.zone(r, tree.children[0])
    need(place["zone"] == "graveyard")
    anywhere = found.ref == "self" or "card" in found.nouns
    need(anywhere or found.zone == "battlefield")
    subject = found.ref
    if "owner" in place and subject != "self":
        subject = descriptions.narrowed(descriptions.filter_of(found), owner=place["owner"])
    return v.On("moves", subject, origin=None if anywhere else "battlefield", destination="graveyard")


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
        case "as_enters", this, chain:
            need(r.static)
            need(r.mention(things.definite(r, this)).ref == "self")
            inner = replace(r.copy(), static=False)
            effects = sentences.instructions(inner, sentences.chain(inner, chain))
            need(not inner.slots and not uses(effects, "self"))
            return [Ruling(v.Enters(effects=tuple(sentences.without_idle_memories(effects))))]
        case "enter_as_copy", this, tapped, description, differences:
            need(r.static and things.definite(r, this).ref == "self" and wording(tapped) in ("", "tapped"))
            model = descriptions.describe(r, description)
            need(model.zone in ("battlefield", "graveyard"))
            return [Ruling(v.changed(copies.entering(r, model, differences), tapped=bool(tapped)))]
    return None
