"""The sentences of one ability, each of which may hang on the one before."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.lines import amendments, processes, substitutes
from mtg_oracle.grammar.parsing import forks
from mtg_oracle.grammar.parsing.ambiguity import only_meaning
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    YOU,
    Fork,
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
    wording,
)
from mtg_oracle.grammar.phrases import (
    amounts,
    announcements,
    conditions,
    descriptions,
    distribution,
    history,
    sentences,
    things,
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
    this = Previous(statement.data, len(r.effects), len(r.mentions), len(r.slots), forks.here(r))
    need(not r.closed)
    r.followed, r.subject, r.actor, r.before_x = [], None, YOU, None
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
    if statement.data == "reflexive_on":
        verb, what, steps = statement.children
        _reflexive_on(r, wording(verb), what, _as_sentence(steps, definition), rest)
        return replace(this, kind="reflexive")
    fork = _fork_for(r, statement, previous)
    other_side = fork and forks.rewind(r, fork)
    holds, effects = _statement(r, statement)
    if other_side:
        forks.join(r, other_side)
    returns = any(isinstance(each, v.Move) and each.to == "battlefield" for each in effects)
    need(
        not (
            returns
            and any(isinstance(each, v.Apply) and holds_any(each, v.SetTypes, v.AddTypes) for each in effects)
        )
    )
    effects = _with_x(r, effects, definition, this.first_slot, " ".join(rest))
    if isinstance(holds, v.Paid) and r.is_spell:  # its targets are chosen only then (601.2c)
        r.slots[this.first_slot :] = [v.changed(slot, condition=holds) for slot in r.slots[this.first_slot :]]
    match statement.data:
        case "if_done" | "if_not_done":
            anyone = statement.children[0].data == ("any_player" if statement.data == "if_done" else "nobody")
            r.effects = _after_choice(
                r.effects, effects, statement.data == "if_done", previous.kind == "plainly", anyone
            )
        case "if_not_put":
            r.effects.append(v.If(sure(holds), tuple(effects)))
        case "otherwise":
            _otherwise(r, effects, previous, rewound=bool(fork))
        case "instead" | "instead_if":
            need(previous.kind == "plainly")
            if len(r.slots) > this.first_slot:
                _replace_targets(r, sure(holds), effects, range(previous.first_slot, this.first_slot))
            earlier, replaced = r.effects[: previous.start], r.effects[previous.start :]
            r.effects[previous.start :] = substitutes.instead(sure(holds), effects, replaced, earlier)
        case "plainly" if entered := amendments.entering_as(r.effects, statement, effects):
            r.effects = entered
            return previous
        case _:
            return _append(r, [v.If(holds, tuple(effects))] if holds else effects, previous, this)
    return this


def _fork_for(r: Reading, statement: Parse, previous: Previous) -> Fork | None:
    """Where the instructions parted, if this sentence is the other way that they can go."""
    last = r.effects[-1] if r.effects else None
    if statement.data in ("instead", "instead_if"):
        return None if substitutes.brings_to_mind(r.effects[previous.start :]) else previous.fork
    if statement.data == "otherwise" and isinstance(last, v.If) and last.condition != "done":
        return r.before_branch
    declined = statement.data in ("otherwise", "if_not_done", "if_not_put")
    is_one_option = isinstance(last, v.May | v.Cast) and not holds_any(getattr(last, "effects", ()), v.May)
    return r.before_option if declined and is_one_option else None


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
            items = _upshot(r, steps)
        case "conditional", condition, steps:
            holds = conditions.condition(r, condition)
            fork, items = forks.here(r), _upshot(r, steps)
            r.before_branch = fork
        case "if_not_put", where, steps:
            to: v.Zone = where.children[-1].children[0] if where.data == "to_zone" else "battlefield"
            need(
                where.data in ("to_zone", "to_battlefield")
                and history.instruction(r, v.Move, to=to).what in ("remembered", v.Picked())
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
            items = _upshot(r, steps)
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


def _upshot(r: Reading, tree: Parse) -> list[Item]:
    """What follows a condition may be a statement in its own right."""
    if tree.data in ("delayed_event", "for_each_first", "for_each_one"):
        return [*_statement(r, tree)[1]]
    return sentences.steps(r, tree)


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
    r.revise(lambda it: uses(it.ref, "subject", "other", "event_player"), lost=True)
    r.event_amount = None
    ability = triggers.trigger(r, event)
    slots = r.slots
    if any(steps.find_data("target")) or any(steps.find_data("any_target")):
        r.slots = []
        r.revise(lambda it: holds_any(it.ref, v.Target), lost=True)
    count = len(slots)
    effects = sentences.instructions(r, sentences.steps(r, steps))
    need(len(slots) == count)
    own, r.slots = () if r.slots is slots else tuple(r.slots), slots
    r.revise(lambda _: True, lost=True)
    return v.Delay(v.changed(ability, effects=tuple(effects), targets=own), "end_of_turn", repeats)


def _with_x(
    r: Reading, effects: list[v.Effect], definition: Parse | None, first_slot: int, later: str
) -> list[v.Effect]:
    """X is worked out once, where it is first needed (608.2h)."""
    users = [place for place, effect in enumerate(effects) if needs_x(effect)]
    if definition is None:
        need(not (users and r.x_is_spent))
        return effects
    effects = announcements.with_x_defined(r, effects, definition)
    if definition.data == "x_limit":
        return effects
    known = r.mentions
    if users and holds_any(effects[users[0] :], v.Remember):  # it is worked out before that is noted
        then = {
            replace(it, lost=True): it for it in r.before_x or () if not holds_any(effects[users[0]], v.May)
        }
        earlier = ((n, then.get(it, it) if uses(it.ref, "remembered") else it, it in then) for n, it in known)
        r.mentions = [(n, it) for n, it, was in earlier if was or not uses(it.ref, "remembered")]
    before = [*r.mentions]
    value = amounts.amount(r, definition)
    r.mentions = known + [each for each in r.mentions if each not in before and each not in known]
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
    is_used_later = re.search(r"\bX\b", later) and "where X" not in later and users and not in_slots
    is_simple = (
        len(users) < 2 and not in_cost and not holds_any(effects, v.May, v.Delay, v.Repeat, v.Instruct)
    )
    if uses(value, "affected") or is_simple and not is_used_later:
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
        if _finishes_what_came_before(r.effects[:-1], effects):
            r.effects += effects
            return this
        new = any(previous.first_mention <= place < this.first_mention for place in r.followed)
        if _is_next_outcome(last, effects):
            r.effects += effects
            return this
        if this.kind == "plainly" and uses(effects[:1], "remembered"):
            new |= substitutes.brings_to_mind(r.effects[-1:])
        if new and previous.kind in ("conditional", "if_done"):
            need(previous.kind == "if_done" or this.kind != "conditional")  # or is it the next of a list?
            r.effects[-1] = _extended(sure(last), effects, deeply=previous.kind == "if_done")
            return previous
        sibling = this.kind == "conditional" and previous.kind == "conditional"
        need(not new and (sibling or previous.kind.startswith("instead")))
    r.effects += effects
    return this


def _is_next_outcome(last: v.Effect | None, effects: Sequence[v.Effect]) -> bool:
    """ "If you lose the flip" after "if you win": another question about the same coin, die or object."""
    if not isinstance(last, v.If) or not isinstance(this := effects[0] if effects else None, v.If):
        return False
    if uses(this, "remembered") and holds_any(last, v.Remember):
        return False
    one, other = last.condition, this.condition
    if isinstance(one, v.Is) and isinstance(other, v.Is):
        return one.of == other.of
    return any(holds_any(one, kind) and holds_any(other, kind) for kind in (v.Flipped, v.Rolled))


def _finishes_what_came_before(earlier: Sequence[v.Effect], effects: Sequence[v.Effect]) -> bool:
    """ "Then shuffle" and "Put the rest ..." go with a search or a look, whatever branches lie between."""
    match [each for each in effects if not isinstance(each, v.Remember)]:
        case [v.Shuffle()]:
            return any(isinstance(each, v.Search) for each in earlier)
        case [v.Move(what=v.Filter(among="remembered", zone="library", all=()))]:
            return any(isinstance(each, v.Remember) and isinstance(each.what, v.TopOf) for each in earlier)
    return False


def _extended(effect: v.Effect, more: Sequence[v.Effect], deeply: bool) -> v.Effect:
    if not isinstance(effect, v.May | v.If):
        raise Unread
    need(not (deeply and isinstance(effect, v.If) and effect.condition != "done"))
    return v.changed(effect, effects=(*effect.effects, *more))


def _after_choice(
    effects: Sequence[v.Effect], more: list[v.Effect], did: bool, plain: bool, anyone: bool = False
) -> list[v.Effect]:
    """ "If you do" follows an option, or an instruction that may have been impossible (118.12)."""
    last = next((each for each in reversed(effects) if not isinstance(each, v.Remember)), None)
    branch = "effects" if did else "otherwise"
    if isinstance(last, v.Delay) and isinstance(debt := last.ability.effects[-1], v.May) and debt.cost:
        later = tuple(_after_choice(last.ability.effects, more, did, True))
        return [*effects[:-1], v.changed(last, ability=v.changed(last.ability, effects=later))]
    if isinstance(last, v.May):
        need(not last.together or anyone)
        if last.together:
            return [*effects, v.If(v.Exists("willing") if did else v.Not(v.Exists("willing")), tuple(more))]
        if not did and not last.otherwise and [type(each) for each in last.effects] == [v.Cast]:
            uncast = v.If(v.Not("done"), tuple(more))
            return [*effects[:-1], v.changed(last, effects=(*last.effects, uncast), otherwise=tuple(more))]
        if did and not last.cost and _is_doubtful(last.effects):
            more = [v.If("done", tuple(more))]
        need(did or not (last.otherwise or holds_any(last.effects, v.Cast)))
        return [*effects[:-1], v.changed(last, **{branch: (*getattr(last, branch), *more)})]
    if isinstance(last, v.If) and last.condition == "done" and not did and not last.otherwise:
        return [*effects[:-1], v.changed(last, otherwise=tuple(more))]
    if isinstance(last, v.If) and not last.otherwise and not plain:
        need(did)  # one who was never given the option did not take it either
        return [*effects[:-1], v.changed(last, effects=tuple(_after_choice(last.effects, more, did, True)))]
    if (
        did
        and isinstance(last, v.Mill)
        and isinstance(last.amount, int)
        and last.amount > 1
        and last.who == "you"
    ):
        return [*effects, v.If(v.Compare("result_amount", ">=", last.amount), tuple(more))]  # 701.17b
    need(isinstance(last, _RECORDING) and _is_single(last) or _reports(last))
    return [*effects, v.If("done" if did else v.Not("done"), tuple(more))]


def _reports(effect: v.Effect | None) -> bool:
    """Whether it is carried out whole or not at all, and says which."""
    whom = getattr(effect, "on", None) or getattr(effect, "who", None) or getattr(effect, "what", None)
    is_one = not isinstance(whom, v.Filter | v.Together) and whom not in ("players", "opponents")
    is_control = isinstance(effect, v.Apply) and holds_any(effect.changes, v.Control)
    return is_one and (is_control or effect is not None and effect.reports)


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


def _otherwise(r: Reading, effects: list[v.Effect], previous: Previous, rewound: bool) -> None:
    last = r.effects[-1] if r.effects else None
    by_choice = isinstance(last, v.May) or isinstance(last, v.If) and last.condition == "done"
    if not isinstance(last, v.May | v.If) or last.otherwise or by_choice != (previous.kind == "if_done"):
        raise Unread
    need(not isinstance(last.effects[-1], v.If) if last.effects else True)  # which "if" is it the other of?
    need(not (len(r.effects) > 1 and isinstance(r.effects[-2], v.If)))
    need(rewound or not uses(effects, "remembered") or _keeps_memory(last.effects))
    # Neither what the other branch came to, nor what the condition did not find, can be spoken of.
    need(not uses(effects[:1], "result_amount") or uses(last.effects[:1], "result_amount"))
    sought = v.walk(last.condition) if isinstance(last, v.If) else ()
    need(not uses(effects, *(each for each in sought if isinstance(each, v.Involved))))
    option = last.effects[0] if isinstance(last, v.If) and previous.kind == "plainly" else None
    if isinstance(option, v.May) and not option.otherwise:  # "you may ... if ...": also if you choose not to
        last = v.changed(last, effects=(v.changed(option, otherwise=tuple(effects)), *last.effects[1:]))
    r.effects[-1] = v.changed(last, otherwise=tuple(effects))


def _keeps_memory(branch: Sequence[v.Effect]) -> bool:
    """Whether "it" is the same card after the branch as before, as it must be if that is not taken."""
    return all(
        isinstance(before, v.Move) and before.what == "remembered"
        for before, effect in pairwise((None, *branch))
        if isinstance(effect, v.Remember)
    )


def _reflexive(r: Reading, opening: Parse, rest: Sequence[str], holds: Parse | None = None) -> None:
    r.effects = _after_choice(r.effects, [_reflex(r, opening, rest, holds)], True, True)


def _reflexive_on(r: Reading, verb: str, what: Parse, opening: Parse, rest: Sequence[str]) -> None:
    """ "When you discard a nonland card this way" """
    r.as_last_resort()
    done = "discarded" if verb == "discard" else "sacrificed"
    noted = [it for _, it in r.mentions if it.ref == "remembered"]
    need(noted and all(it.done == done and not it.lost for it in noted))
    kind = things.pattern(r, what, "object")
    need(kind.indefinite and kind.plural == noted[-1].plural)
    fits = descriptions.filter_of(kind)
    r.clause += 1
    r.mention(replace(noted[-1], by_noun=False))
    some = v.Is("remembered", fits)
    reflex = _reflex(r, opening, rest, None, v.Count(v.Fitting("remembered", fits)) if kind.plural else None)
    r.effects.append(v.If(some, (reflex,)))


def _reflex(
    r: Reading, opening: Parse, rest: Sequence[str], holds: Parse | None, how_many: v.Amount | None = None
) -> v.Delay:
    """603.12. All that follows is part of it."""
    inner = replace(r.copy(), slots=[], effects=[])
    inner.revise(lambda it: holds_any(it.ref, v.Target), lost=True)
    if how_many:
        inner.event_amount, inner.last = how_many, None
    intervening = conditions.condition(inner, holds) if holds else None
    need(not inner.slots)
    read(inner, rest, opening)
    need(not uses(inner.effects, "result_amount"))
    need(not how_many or not holds_any(sentences.without_idle_memories(inner.effects), v.Remember))
    return v.Delay(v.Triggered(tuple(inner.effects), tuple(inner.slots), condition=intervening))
