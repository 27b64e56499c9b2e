"""A sentence that opens with "for each ...", and then speaks of each one."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, Thing, Unread, holds_any, need, substitute, uses
from mtg_oracle.grammar.phrases import amounts, descriptions, sentences, things

# Done one after another, these would not be the one event that they are (608.2f).
_AT_ONCE = (v.Move, v.Sacrifice, v.Destroy, v.Discard, v.DealDamage, v.CreateToken, v.Search, v.Mill, v.Delay)
_OF_TARGETS = (v.Move, v.Destroy, v.Apply, v.Tap, v.Untap, v.PutCounters, v.CreateToken, v.Remember)


def for_each(r: Reading, counted: Parse, steps: Parse) -> list[v.Effect]:
    r.as_last_resort()
    those = _those(r, counted)
    first_slot, known = len(r.slots), len(r.mentions)
    r.clause += 1
    r.mention(replace(those, ref="each", plural=False, each=False, apiece=False, by_noun=False, done=""))
    effects = sentences.instructions(r, sentences.steps(r, steps))
    need(uses((*effects, *r.slots[first_slot:]), "each") and not holds_any(effects, v.ForEach))
    need(all(each.by in ("you", "each") for each in v.walk(tuple(effects)) if isinstance(each, v.Choose)))
    r.mentions[known:] = [
        (n, replace(it, plural=True, lost=it.lost or uses(it.ref, "each"))) for n, it in r.mentions[known:]
    ]
    if r.slots[first_slot:]:
        need(len(r.slots) == first_slot + 1 and not uses(effects, "each"))
        need(all(isinstance(each, _OF_TARGETS) for each in effects) and not holds_any(effects, v.Stat))
        r.slots[-1] = _for_each_player(r.slots[-1], those.ref)
        return effects
    if not holds_any(effects, *_AT_ONCE):
        r.revise(lambda it: it.ref == "remembered" and holds_any(effects, v.Remember), lost=True)
        return [v.ForEach(those.ref, tuple(effects))]
    need(effects[1:] in ([], [v.Remember("result")]))
    return [_for_all(effects[0], those), *effects[1:]]


def _those(r: Reading, counted: Parse) -> Thing:
    need(counted.data in ("how_many", "how_many_of", "bare"))
    group = counted if counted.data == "bare" else counted.children[0]
    if group.data != "bare":
        found = things.definite(r, group, "object")
        need(found.plural)
        return found
    other, description = group.children
    if other and descriptions.describe(r, description).ref == v.Filter(("player",)):
        return Thing("opponents", frozenset({"player"}))
    return things.all_of(r, amounts.countable(r, group))


def _for_each_player(slot: v.Slot, players: v.Ref) -> v.Slot:
    """ "Up to one target creature that player controls" """
    fits = slot.fits
    need(players in ("players", "opponents") and (slot.count, slot.least) == (1, 0) and not fits.group)
    need(not uses(v.changed(fits, controller=None, owner=None), "each") and fits.controller != fits.owner)
    group = v.Group(different="controllers" if fits.controller == "each" else "owners")
    return v.changed(
        slot, fits=v.changed(substitute(fits, {"each": players}), group=group), count=v.Count(players)
    )


def _for_all(effect: v.Effect, those: Thing) -> v.Effect:
    """One instruction in place of one for each."""
    need(those.is_object and not holds_any(effect, v.Choose))
    for part in ("what", "copy_of"):
        if getattr(effect, part, None) == "each" and not uses(v.changed(effect, **{part: None}), "each"):
            return v.changed(effect, **{part: those.ref})
    who, number = getattr(effect, "who", None), getattr(effect, "amount", None)
    if who not in (v.ControllerOf("each"), v.OwnerOf("each")) or not isinstance(number, int):
        raise Unread
    need(effect.scales and not uses(v.changed(effect, who="you"), "each"))
    theirs = (
        v.Filter(controller="affected") if isinstance(who, v.ControllerOf) else v.Filter(owner="affected")
    )
    share = amounts.times(number, v.Count(v.Fitting(those.ref, theirs)))
    return v.changed(effect, who=substitute(who, {"each": those.ref}), amount=share)
