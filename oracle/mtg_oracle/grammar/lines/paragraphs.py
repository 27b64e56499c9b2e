"""The sentences of one ability, each of which may hang on the one before."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.lines import amendments, processes
from mtg_oracle.grammar.parsing.ambiguity import only_meaning
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    YOU,
    Item,
    Previous,
    Reading,
    Thing,
    Unread,
    holds_any,
    need,
    shape,
    substitute,
    sure,
    uses,
)
from mtg_oracle.grammar.phrases import (
    amounts,
    announcements,
    conditions,
    distribution,
    history,
    sentences,
    triggers,
)

_RECORDING = (
    v.Sacrifice,
    v.Move,
    v.Discard,
    v.Destroy,
    v.Tap,
    v.Untap,
    v.RemoveCounters,
    v.Counter,
    v.Draw,
    v.Mill,
    v.Cast,
    v.PayAnyAmount,
    v.CreateToken,
    v.PutCounters,
)
_BRANCHES = ("conditional", "if_done", "if_not_done", "otherwise", "instead", "instead_if", "if_not_put")


def read(r: Reading, texts: Sequence[str], opening: Parse | None = None) -> None:
    """Add the instructions of some sentences, after one that is parsed already."""
    # A spell's line may replace the one before, if that is a single sentence.
    previous = r.line_before if texts and "instead" in texts[0].split() else Previous()
    start = len(r.effects)
    if opening:
        previous = _in_paragraph(r, opening, previous, texts, start)
    for place, text in enumerate(texts):
        if previous.kind in ("reflexive", "repeat_following"):
            return
        previous = only_meaning(
            r,
            "sentence",
            text,
            partial(_in_paragraph, previous=previous, rest=texts[place + 1 :], start=start),
        )
    r.line_before = previous if len(texts) == 1 else Previous()


def _in_paragraph(r: Reading, tree: Parse, previous: Previous, rest: Sequence[str], start: int) -> Previous:
    """A sentence, which may have the paragraph's others repeated. Their instructions begin at `start`."""
    match shape(tree):
        case "repeat_following", how_often:
            times, start = amounts.amount(r, how_often), len(r.effects)
            read(r, rest)
        case "repeat_so_often", *more:
            count = amounts.amount(r, more[0]) if more else 1
            times = count + 1 if isinstance(count, int) else v.Sum((count, 1))
        case _:
            previous, times = _sentence(r, tree, previous, rest), 1
            if not processes.is_unfinished(r.effects):
                return previous
    processes.repeated(r, start, times)
    return Previous(tree.data if tree.data == "repeat_following" else "repeated")


def _sentence(r: Reading, tree: Parse, previous: Previous, rest: Sequence[str]) -> Previous:
    statement, definition = tree.children if tree.data == "where_x" else (tree, None)
    this = Previous(statement.data, len(r.effects), len(r.mentions), len(r.slots))
    need(not r.closed)
    r.followed, r.subject, r.actor = [], None, YOU
    if amendments.amend(r, statement):
        need(not definition)
        return previous
    if any(statement.find_data("prevented_amount")) or any(statement.find_data("was_prevented")):
        need(not definition and previous.kind == "plainly")
        r.effects = amendments.after_preventing(r.effects, upon_prevention(r, statement))
        return this
    if statement.data == "reflexive":
        *holds_if, steps = statement.children
        _reflexive(r, _as_sentence(steps, definition), rest, *holds_if)
        return this
    if statement.data in ("instead", "instead_if"):
        _undo(r, previous)
    holds, effects = _statement(r, statement)
    returns = any(isinstance(each, v.Move) and each.to == "battlefield" for each in effects)
    need(
        not (
            returns
            and any(isinstance(each, v.Apply) and holds_any(each, v.SetTypes, v.AddTypes) for each in effects)
        )
    )
    effects = _with_x(r, effects, definition, this.first_slot)
    if isinstance(holds, v.Paid) and r.is_spell:  # its targets are chosen only then (601.2c)
        r.slots[this.first_slot :] = [v.changed(slot, condition=holds) for slot in r.slots[this.first_slot :]]
    match statement.data:
        case "if_done" | "if_not_done":
            r.effects = _after_choice(
                r.effects, effects, statement.data == "if_done", previous.kind == "plainly"
            )
        case "if_not_put":
            r.effects.append(v.If(sure(holds), tuple(effects)))
        case "otherwise":
            _otherwise(r, effects, previous)
        case "instead" | "instead_if":
            need(previous.kind == "plainly")
            if len(r.slots) > this.first_slot:
                _replace_targets(r, sure(holds), effects, range(previous.first_slot, this.first_slot))
            r.effects[previous.start :] = [_instead(sure(holds), effects, r.effects[previous.start :])]
        case "plainly" if entered := amendments.entering_as(r.effects, statement, effects):
            r.effects = entered
            return previous
        case _:
            return _append(r, [v.If(holds, tuple(effects))] if holds else effects, previous, this)
    return this


def _undo(r: Reading, previous: Previous) -> None:
    """What is replaced does not happen, so its targets are still where they were."""
    for place, (clause, thing) in enumerate(r.mentions):
        if place >= previous.first_mention and isinstance(thing.ref, v.Target) and thing.done == "destroyed":
            r.mentions[place] = clause, replace(thing, zone="battlefield", done="")


def _replace_targets(r: Reading, holds: v.Condition, effects: list[v.Effect], replaced: range) -> None:
    """Of a part and the one that a cost puts in its place, only one has its targets (601.2c)."""
    need(isinstance(holds, v.Paid) and r.is_spell and replaced)
    for place in replaced:
        need(not uses(effects, v.Target(place + 1)) and r.slots[place].condition is None)
        r.slots[place] = v.changed(r.slots[place], condition=v.Not(holds))
    r.revise(lambda _: True, lost=True)  # a pronoun would have to mean either


def upon_prevention(r: Reading, statement: Parse) -> tuple[v.Effect, ...]:
    """What a prevention effect does besides, each time (615.5)."""
    need(statement.data in ("plainly", "conditional", "for_each_first"))
    inner = replace(r.copy(), static=False, within_prevention=True, event_amount="that_much", last=None)
    inner.revise(lambda it: not isinstance(it.ref, v.Target) and it.ref not in ("self", "host"), lost=True)
    inner.mention(Thing("subject", frozenset({"source"}), by_noun=True))
    if r.static and not any(it.ref in ("self", "host") for _, it in r.mentions):
        inner.mention(Thing("other", frozenset({"Creature"}), by_noun=True))
    holds, effects = _statement(inner, statement)
    need(not any(each.any_number or each.count != 1 for each in inner.slots))
    r.slots, r.closed = inner.slots, True
    effects = sentences.without_idle_memories(effects)
    return (v.If(holds, tuple(effects)),) if holds else tuple(effects)


def _as_sentence(steps: Parse, definition: Parse | None) -> Parse:
    statement = Parse("plainly", [steps])
    return Parse("where_x", [statement, definition]) if definition else statement


def _statement(r: Reading, tree: Parse) -> tuple[v.Condition | None, list[v.Effect]]:
    holds, items = None, list[Item]()
    need(not r.choices_first)
    match shape(tree):
        case "plainly" | "otherwise", steps:
            items = sentences.steps(r, steps)
        case "conditional", condition, steps:
            holds = conditions.condition(r, condition)
            items = sentences.steps(r, steps)
        case "if_not_put", where, steps:
            to = where.children[-1].children[0] if where.data == "to_zone" else "battlefield"
            need(
                where.data in ("to_zone", "to_battlefield")
                and history.instruction(r, v.Move, to=to).what == "remembered"
            )
            holds = v.Not(v.Exists(v.Involved(v.On("moves", destination=to), span="this_way")))
            r.revise(lambda it: it.ref == "remembered" and not it.lost, zone="library")
            items = sentences.steps(r, steps)
        case "instead", condition, steps:
            holds = conditions.condition(r, condition)
            items = _replacing(r, steps)
        case "instead_if", steps, condition:
            items = _replacing(r, steps)
            holds = conditions.condition(r, condition)
        case "if_done" | "if_not_done", _, steps:
            if tree.data == "if_done" and isinstance(r.last, v.May) and not r.last.cost:
                r.last = next((it for it in reversed(r.last.effects) if not isinstance(it, v.Remember)), None)
            items = sentences.steps(r, steps)
        case "delayed", when, steps:
            slots = len(r.slots)
            items = sentences.delayed(r, v.Triggered(on=(triggers.later(when),)), sentences.steps(r, steps))
            need(len(r.slots) == slots)
        case "delayed_event" | "delayed_each_time", event, *_, steps:
            items = [_watch(r, event, steps, repeats=tree.first.lower() != "when")]
        case "delayed_for_a_round", event, steps:
            items = [v.changed(_watch(r, event, steps, repeats=True), duration="your_next_turn")]
        case "for_each_first", counted, steps:
            count = amounts.amount(r, counted)
            r.clause += 1
            r.mention(Thing("self", frozenset({"Creature", "Land", "Artifact", "card", "token"}), lost=True))
            r.mention(Thing("each", frozenset({"player"}), lost=True))
            items = sentences.scaled(sentences.steps(r, steps), count)
            need(not r.followed)
        case "for_each_one", each_one:
            items = [*distribution.for_each(r, *each_one.children)]
        case _:
            raise Unread
    choices, r.choices_first = r.choices_first, ()
    need(not choices or tree.data == "plainly" and not holds_any(items, v.May, v.Delay))
    return holds, [*choices, *sentences.instructions(r, items)]


def _replacing(r: Reading, steps: Parse) -> list[Item]:
    """What is replaced does not happen (614.15), so "that much" is the number that it states."""
    of_event, stated = r.event_amount, getattr(r.last, "amount", None)
    is_clear = stated not in ("all", "divided") and of_event in (None, stated)
    r.event_amount, r.last = stated if is_clear else None, None
    items = sentences.steps(r, steps)
    r.event_amount = of_event
    return items


def _watch(r: Reading, event: Parse, steps: Parse, repeats: bool) -> v.Delay:
    """A delayed ability for this turn, with an event and targets of its own."""
    need(not any(uses(it.ref, "subject", "other", "event_player") for _, it in r.mentions))
    ability = triggers.trigger(r, event)
    slots = len(r.slots)
    effects = sentences.instructions(r, sentences.steps(r, steps))
    need(len(r.slots) == slots)
    r.revise(lambda _: True, lost=True)
    return v.Delay(v.changed(ability, effects=tuple(effects)), "end_of_turn", repeats)


def _with_x(r: Reading, effects: list[v.Effect], definition: Parse | None, first_slot: int) -> list[v.Effect]:
    """X is worked out once, where it is first needed (608.2h)."""
    users = [place for place, effect in enumerate(effects) if needs_x(effect)]
    if definition is None:
        need(not (users and r.x_is_spent))
        return effects
    effects = announcements.with_x_defined(r, effects, definition)
    if definition.data == "x_limit":
        return effects
    known = r.mentions
    r.mentions = [
        (n, it)
        for n, it in r.mentions
        if not (users and it.ref == "remembered" and holds_any(effects[users[0] :], v.Remember))
    ]
    value = amounts.amount(r, definition)
    r.mentions = known + [each for each in r.mentions if each not in known]
    in_slots = uses(r.slots[first_slot:], "x")
    need(
        (users or in_slots)
        and not any(
            isinstance(term, v.Cost) and "X" in term.mana and term.mana != "{X}"
            for term in v.walk(tuple(effects))
        )
    )
    r.slots[first_slot:] = substitute(r.slots[first_slot:], {"x": value})
    in_cost = any(isinstance(term, v.Cost) and term.mana == "{X}" for term in v.walk(tuple(effects)))
    if uses(value, "affected") or len(users) < 2 and not in_cost and not holds_any(effects, v.May, v.Delay):
        need(len(users) < 2 and not in_cost)
        r.x_is_spent = True
        return substitute(effects, {"x": value})
    return [*effects[: users[0]], v.SetX(value), *effects[users[0] :]]


def needs_x(value: object) -> bool:
    in_mana = any(isinstance(term, v.Cost) and "X" in term.mana for term in v.walk(value))
    return in_mana or substitute(value, {"x": 0}) != value


def _append(r: Reading, effects: list[v.Effect], previous: Previous, this: Previous) -> Previous:
    """After a conditional sentence, a plain one shares its condition if it speaks of what that brought in."""
    last = r.effects[-1] if r.effects else None
    if isinstance(last, v.Delay):
        need(not (last.repeats and this.kind == "conditional"))
        need(not r.followed or previous.kind == "plainly" and holds_any(effects, v.Delay))
    elif previous.kind in _BRANCHES and (r.followed or this.kind != "conditional"):
        new = any(place >= previous.first_mention for place in r.followed)
        if new and previous.kind in ("conditional", "if_done"):
            need(previous.kind == "if_done" or this.kind != "conditional")  # or is it the next of a list?
            r.effects[-1] = _extended(sure(last), effects, deeply=previous.kind == "if_done")
            return previous
        sibling = this.kind == "conditional" and previous.kind == "conditional"
        need(not new and (sibling or previous.kind.startswith("instead")))
    r.effects += effects
    return this


def _extended(effect: v.Effect, more: Sequence[v.Effect], deeply: bool) -> v.Effect:
    if not isinstance(effect, v.May | v.If):
        raise Unread
    need(not (deeply and isinstance(effect, v.If) and effect.condition != "done"))
    return v.changed(effect, effects=(*effect.effects, *more))


def _after_choice(
    effects: Sequence[v.Effect], more: list[v.Effect], did: bool, plain: bool
) -> list[v.Effect]:
    """ "If you do" follows an option, or an instruction that may have been impossible (118.12)."""
    last = next((each for each in reversed(effects) if not isinstance(each, v.Remember)), None)
    branch = "effects" if did else "otherwise"
    if isinstance(last, v.Delay) and isinstance(debt := last.ability.effects[-1], v.May) and debt.cost:
        later = tuple(_after_choice(last.ability.effects, more, did, True))
        return [*effects[:-1], v.changed(last, ability=v.changed(last.ability, effects=later))]
    if isinstance(last, v.May):
        if did and not last.cost and _is_doubtful(last.effects):
            more = [v.If("done", tuple(more))]
        need(did or not (last.otherwise or holds_any(last.effects, v.Cast)))
        return [*effects[:-1], v.changed(last, **{branch: (*getattr(last, branch), *more)})]
    if isinstance(last, v.If) and last.condition == "done" and not did and not last.otherwise:
        return [*effects[:-1], v.changed(last, otherwise=tuple(more))]
    if isinstance(last, v.If) and not last.otherwise and not plain:
        need(did)  # one who was never given the option did not take it either
        return [*effects[:-1], v.changed(last, effects=tuple(_after_choice(last.effects, more, did, True)))]
    need(isinstance(last, _RECORDING) and _is_single(last))
    return [*effects, v.If("done" if did else v.Not("done"), tuple(more))]


def _is_doubtful(effects: Sequence[v.Effect]) -> bool:
    """An option that can be taken and yet come to nothing."""
    acts = [each for each in effects if not isinstance(each, v.Remember)]
    if len(acts) == 1 and isinstance(acts[0], v.Cast):
        return True
    return len(acts) == 1 and isinstance(acts[0], v.Sacrifice) and not isinstance(acts[0].what, v.Choose)


def _is_single(effect: v.Effect | None) -> bool:
    """Whether "something was done" comes to the same as "it was done"."""
    what = getattr(effect, "what", None)
    count = what.count if isinstance(what, v.Choose) else getattr(effect, "amount", 1)
    by = what.by if isinstance(what, v.Choose) else getattr(effect, "who", "you")
    return count == 1 and not isinstance(what, v.Together | v.Filter) and by not in ("players", "opponents")


def _otherwise(r: Reading, effects: list[v.Effect], previous: Previous) -> None:
    last = r.effects[-1] if r.effects else None
    by_choice = isinstance(last, v.May) or isinstance(last, v.If) and last.condition == "done"
    if not isinstance(last, v.May | v.If) or last.otherwise or by_choice != (previous.kind == "if_done"):
        raise Unread
    need(not isinstance(last.effects[-1], v.If) if last.effects else True)  # which "if" is it the other of?
    need(not (len(r.effects) > 1 and isinstance(r.effects[-2], v.If)))
    need(not uses(effects, "remembered") or _keeps_memory(last.effects))
    r.effects[-1] = v.changed(last, otherwise=tuple(effects))


def _keeps_memory(branch: Sequence[v.Effect]) -> bool:
    """Whether "it" is the same card after the branch as before, as it must be if that is not taken."""
    return all(
        isinstance(before, v.Move) and before.what == "remembered"
        for before, effect in pairwise((None, *branch))
        if isinstance(effect, v.Remember)
    )


def _instead(holds: v.Condition, effects: list[v.Effect], replaced: list[v.Effect]) -> v.Effect:
    """The whole sentence before must be what is replaced, and it has not happened (614.15)."""

    def kinds(some: list[v.Effect]) -> list[type]:
        parts = [each.changes if isinstance(each, v.Apply) else (each,) for each in some]
        return [type(part) for each in parts for part in each if not isinstance(part, v.Remember)]

    old, new = kinds(replaced), kinds(effects)
    need(old and new)
    is_harsher = isinstance(effects[0], v.Destroy) and effects[0].what == getattr(replaced[0], "what", None)
    is_other = len(old) == len(new) == 1 and (is_harsher or not holds_any(replaced, v.Apply))
    need(old == new[: len(old)] or is_other)
    searches_anew = isinstance(replaced[0], v.Search) and isinstance(effects[0], v.Search) and old == new
    need(
        searches_anew
        and not uses((holds, effects[0]), "remembered")
        or not holds_any(replaced, v.Search)
        and not (holds_any(replaced, v.Remember) and uses((holds, *effects), "remembered"))
    )
    need(not uses(holds, "result", "result_amount"))
    if isinstance(option := effects[0], v.May) and option.effects:  # declined, it replaces nothing
        need(len(effects) == 1 and not option.otherwise and not holds_any(replaced, v.May))
        effects = [v.changed(option, otherwise=tuple(replaced))]
    return v.If(holds, tuple(effects), tuple(replaced))


def _reflexive(r: Reading, opening: Parse, rest: Sequence[str], holds: Parse | None = None) -> None:
    """603.12. All that follows is part of it."""
    inner = replace(r.copy(), slots=[], effects=[])
    inner.revise(lambda it: holds_any(it.ref, v.Target), lost=True)
    intervening = conditions.condition(inner, holds) if holds else None
    need(not inner.slots)
    read(inner, rest, opening)
    reflex = v.Delay(v.Triggered(tuple(inner.effects), tuple(inner.slots), condition=intervening))
    need(not uses(inner.effects, "result_amount"))
    r.effects = _after_choice(r.effects, [reflex], True, True)
