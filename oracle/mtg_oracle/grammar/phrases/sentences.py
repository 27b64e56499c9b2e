"""Clauses and how they are joined: durations, "for each", "may", "unless" and delays."""

from collections.abc import Sequence
from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import wording_labelled
from mtg_oracle.grammar.parsing import forks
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
    substitute,
    sure,
    uses,
    wording,
)
from mtg_oracle.grammar.phrases import (
    amounts,
    announcements,
    conditions,
    copies,
    costs,
    deeds,
    durations,
    offers,
    pools,
    predicates,
    replacements,
    rules,
    texts_and_sizes,
    things,
    tolls,
    triggers,
)

_SCALED = ("costs_more", "costs_less", "activation_costs_more", "activation_costs_less", "extra_blocks")
_OF_THE_EVENT: tuple[v.Pronoun, ...] = ("subject", "other", "event_player", "host", "defending_player")
_PICKED = v.Remember("result", part=True)
_ALTERNATIVES = (v.Discard, v.Sacrifice, v.Move, v.PutCounters, v.RemoveCounters, v.Tap, v.Untap, v.SetStatus)
_DONE_AT_ONCE = (
    "move",
    "exile",
    "discard",
    "discard_hand",
    "create",
    "shuffle_everything",
    "shuffle_graveyard",
)


def steps(r: Reading, tree: Parse) -> list[Item]:
    match shape(tree):
        case "lasting", duration, inner:
            return _timed(r, chain(r, inner), duration, every=True)
        case "provided" | "unless", inner, holds:
            before, items = _last_part(r, inner)
            condition = _checked_first(r, holds, items)
            return before + given(
                r, condition if tree.data == "provided" else conditions.negated(condition), items, tree.data
            )
        case "unless_paid", inner, who, deed, *counted:
            before, items = _last_part(r, inner)
            return before + (
                tolls.of_several(r, items, who, [deed], counted) or _unless_paid(r, items, who, deed, counted)
            )
        case "unless_first", who, deed, inner:
            return tolls.said_first(r, who, deed, inner)
        case "unless_suffered", inner, who, penalty:
            before, items = _last_part(r, inner)
            return before + tolls.suffered(r, items, who, penalty)
        case "unless_more", inner, who, mana, more, counted:
            before, items = _last_part(r, inner)
            return before + tolls.rising(r, items, who, (mana, more), counted)
        case "unless_prices", inner, who, *prices:
            before, items = _last_part(r, inner)
            return before + tolls.either(r, items, who, [Parse("pay", [each]) for each in prices])
        case "unless_either", inner, who, *options:
            before, items = _last_part(r, inner)
            if several := tolls.of_several(r, items, who, options):
                return before + several
            if any(each.data == "pay" for each in options):
                return before + tolls.either(r, items, who, options)
            need(not r.static and not holds_any(items, Ruling, v.Remember))
            actor, r.actor = r.actor, payer_of(r, who)
            offer = v.May((one_of(r, options),), otherwise=tuple(instructions(r, items)), who=r.actor.ref)
            r.actor = actor
            return [*before, offer]
        case "once_gone", inner, event:
            need(len(inner.children) == 1)
            watcher = r.copy()
            items, ability = chain(r, inner), triggers.trigger(watcher, event)
            need(
                [(on.origin, on.subject in ("self", "remembered")) for on in ability.on]
                == [("battlefield", True)]
            )
            need(len(watcher.slots) == len(r.slots) and not ability.provided)
            return delayed(r, ability, items)
        case "unless_toll", inner, mana:
            return _priced(chain(r, inner), v.Cost(mana))
    need(tree.data == "chain")
    return chain(r, tree)


def _last_part(r: Reading, tree: Parse) -> tuple[list[Item], list[Item]]:
    """What a closing "if" or "unless" governs: what follows "then", or all that is said of one subject."""
    joints = [wording(joint) for joint in tree.children[1::2]]
    start = max((2 * place + 2 for place, joint in enumerate(joints) if "then" in joint), default=0)
    before = chain(r, Parse("chain", tree.children[: start - 1])) if start else []
    r.before_branch = forks.here(r)
    items = chain(r, Parse("chain", tree.children[start:]), continues=bool(start))
    need(len(tree.children[start:]) == 1 or all(isinstance(item, Changing | Ruling) for item in items))
    return before, items


def _checked_first(r: Reading, tree: Parse, items: list[Item]) -> v.Condition:
    """A closing condition speaks of things as they are before the instruction."""
    if r.static or not holds_any(items, v.Remember):
        return conditions.condition(r, tree)
    afterwards = forks.rewind(r, sure(r.before_branch))
    act = items[0].effects[0] if isinstance(items[0], v.May) and items[0].effects else items[0]
    r.mentions += [  # what only the instruction brings to mind is not there yet
        (n, replace(it, lost=True))
        for n, it in afterwards.mentions
        if uses(it.ref, "remembered")
        and not isinstance(getattr(act, "what", None), v.Target | v.Picked | str)
    ]
    condition = conditions.condition(r, tree)
    need(not uses(condition, "result_amount"))
    r.mentions, r.held_back = [*afterwards.mentions], afterwards.held_back
    return condition


def given(r: Reading, condition: v.Condition, items: list[Item], word: str = "provided") -> list[Item]:
    """Items that hold or happen only on a condition."""
    if not r.static:
        need(word != "unless" or not any(isinstance(item, Ruling) for item in items))
        need(not any(isinstance(item, v.Delay) for item in items))  # is it checked now, or then?
        return [v.If(condition, tuple(instructions(r, items)))]
    return [_static_given(condition, item) for item in items]


def _static_given(condition: v.Condition, item: Item) -> Item:
    if isinstance(item, Changing):
        return v.changed(
            item, condition=v.AllOf((item.condition, condition)) if item.condition else condition
        )
    if not isinstance(item, Ruling):
        raise Unread
    earlier = item.ability.condition
    return v.changed(
        item,
        ability=v.changed(item.ability, condition=v.AllOf((earlier, condition)) if earlier else condition),
    )


def _unless_paid(r: Reading, items: list[Item], who: Parse, deed: Parse, counted: list[Parse]) -> list[Item]:
    actor = r.actor
    r.actor = payer = payer_of(r, who)
    r.mentions = [
        (n, it) for n, it in r.mentions if it.ref != "remembered" or not holds_any(items, v.Remember)
    ]
    paid, zone = r.paid, r.zone
    cost = costs.costs(r, [deed])
    r.paid, r.actor = paid, actor
    need(r.zone == zone and not uses(cost, "remembered"))
    if counted:
        need(cost == v.Cost(cost.mana))
        cost = v.changed(cost, times=amounts.amount(r, counted[0]))
    if not r.static:
        need(not any(isinstance(item, Ruling) for item in items))
        return [v.May(cost=cost, otherwise=tuple(instructions(r, items)), who=payer.ref)]
    need(
        all(
            isinstance(item, Ruling) and uses(item, "self" if payer.ref == "you" else "host")
            for item in items
        )
    )
    return _priced(items, cost)


def one_of(r: Reading, options: Sequence[Parse]) -> v.Pick:
    """ "Discard a card or sacrifice a land": one that can be done."""
    r.as_last_resort()
    known, slots = [*r.mentions], len(r.slots)
    each = [[it for it in deeds.deed(r, option) if not isinstance(it, v.Remember)] for option in options]
    need(all(len(it) == 1 and isinstance(it[0], _ALTERNATIVES) for it in each) and len(r.slots) == slots)
    r.mentions = [*known, (r.clause, Thing("result", frozenset({"card", "permanent"}), lost=True))]
    return v.Pick(tuple(tuple(instructions(r, it)) for it in each), r.actor.ref)


def _priced(items: list[Item], cost: v.Cost) -> list[Item]:
    """For each creature that attacks or blocks (508.1g, 509.1d)."""
    priced: list[Item] = []
    for item in items:
        rule = item.ability if isinstance(item, Ruling) else None
        if not isinstance(rule, v.Rule) or rule.rule not in ("cant_attack", "cant_block"):
            raise Unread
        priced.append(v.changed(item, ability=v.changed(rule, cost=cost)))
    return priced


def payer_of(r: Reading, who: Parse) -> Thing:
    payer = things.thing(r, who, "player")
    need(not payer.many and not uses(payer.ref, "affected") and payer.is_stable)
    return payer


def chain(r: Reading, tree: Parse, continues: bool = False, bare_verbs: bool = False) -> list[Item]:
    """After "may" the verbs are bare, whoever their subject is."""
    if not continues:
        r.subject, r.actor = None, r.actor if bare_verbs else YOU
    need(not any(map(copies.cuts_short, tree.children[::2], tree.children[1::2], tree.children[2::2])))
    items: list[Item] = []
    for part in _parts(tree):
        r.clause += 1
        if _retargets(part) and items and isinstance(items[-1], v.CopySpell):
            items[-1] = v.changed(items[-1], new_targets=True)
            continue
        in_mind = tuple(it for _, it in r.mentions)
        if part.data.startswith("may"):
            fork, more = forks.here(r), _optional(r, part)
            r.before_option = fork
            pools.after_option(r, fork, more)
        else:
            more = clause(r, part, bare_verbs)
        if r.before_x is None and uses(more, "x"):
            r.before_x = in_mind
        items = _spread(items, more) + more
        r.so_far += tuple(more)
        r.last = next(
            (it for it in reversed(more) if not isinstance(it, v.Remember | Changing | Ruling)),
            None if more else r.last,
        )
    return items


def _parts(tree: Parse) -> list[Parse]:
    """In "you may A, then you may B", B is open whether or not A was done."""
    *earlier, last = tree.children[::2]
    inner = last.children[1].children if last.data in ("may", "may_have") else []
    if len(inner) < 3 or inner[-1].data not in ("may", "may_have") or wording(inner[-2]) == "and":
        return [*earlier, last]
    first = replace(last, children=[last.children[0], Parse("chain", inner[:-2])])
    return [*earlier, first, *_parts(Parse("chain", inner[-1:]))]


def _retargets(part: Parse) -> bool:
    """ "... and you may choose new targets for the copy" """
    return part.data == "new_targets"


def _spread(earlier: list[Item], latest: list[Item]) -> list[Item]:
    """A duration at the end goes for the clauses before it: "gets +1/+1 and gains flying until ..."."""
    last = next((item for item in latest if isinstance(item, Changing | Ruling)), None)
    if last is None or last.lasts is None:
        return earlier
    spread = [*earlier]
    for place, item in reversed(list(enumerate(earlier))):
        if isinstance(item, Changing | Ruling) and item.lasts is None:
            if isinstance(item, Changing) and item.endless:
                need(isinstance(last, Changing) and item.what == last.what and not holds_any(item, v.Control))
            spread[place] = v.changed(item, lasts=last.lasts)
    return spread


def _optional(r: Reading, tree: Parse) -> list[Item]:
    who, inner, *alternative = tree.children
    if anyone := tolls.anyone(r, who):
        return [tolls.open_to_all(r, anyone, inner, tree.data == "may_have")]
    decider = r.actor = things.thing(r, who, "player")
    need(not alternative and not decider.indefinite and not isinstance(decider.ref, v.Choose))
    first = inner.children[0]
    while first.data == "timed":
        first = first.children[0]
    deed = first.children[0] if first.data == "same_actor" and tree.data == "may" else None
    need(not (deed and deed.data == "move_both" and any(deed.find_data("the_rest"))))  # which go in any case
    if deed and deed.data == "cast_free" and decider.ref == "you" and not r.static:
        cards = things.thing(r, deed.children[0], "object")
        need(
            len(inner.children) == 1 and first is inner.children[0] and decider.ref == "you" and not r.static
        )
        need(cards.is_stable and not cards.many and cards.zone in ("exile", "graveyard", "library"))
        r.revise(lambda it: it.ref == cards.ref, lost=True)
        return [v.Cast(cards.ref)]
    if deed and (allowed := rules.permission(r, deed)) is not None:
        need(len(inner.children) == 1)
        return allowed if first is inner.children[0] else _timed(r, allowed, inner.children[0].children[1])
    need(
        not r.static
        and (tree.data == "may")
        == (first.data in ("same_actor", "for_each", "repeated", "postponed", "either_deed"))
        or first.data == "prevent"
    )
    if decider.many and deed and len(inner.children) == 1 and deed.data in ("move", "sacrifice", "discard"):
        so_far, items = r.so_far, _each_at_will(chain(r, inner, bare_verbs=True))
        r.so_far = so_far
        return items
    if decider.many and any(any(inner.find_data(name)) for name in _DONE_AT_ONCE):
        return [_all_who_wish(r, decider, inner)]
    if decider.many:
        r.actor = r.mention(replace(decider, ref="each", each=False, plural=False))
    if deed and deed.data == "pay" and len(inner.children) == 1:
        if payment := announcements.open_payment(r, deed):
            return [payment]
        option = v.May(cost=_optional_cost(r, deed), who=r.actor.ref)
    elif cost := tolls.of_several_parts(r, inner):
        option = v.May(cost=cost, who=r.actor.ref)
    else:
        asked = r.actor.ref
        option = v.May(tuple(instructions(r, chain(r, inner, bare_verbs=True))), who=asked)
        if not option.effects and deed and deed.data == "reveal" and len(inner.children) == 1:
            option = v.changed(option, effects=(pools.shown_at_will(r),))
        need(option.effects)
        # "Untap it and remove it from combat" is open to a creature that is untapped already.
        first_act, *others = (each for each in option.effects if each != v.Remember("result"))
        option = v.changed(option, partly=isinstance(first_act, v.Tap | v.Untap) and bool(others))
    if not decider.many:
        return [_asked_in_time(option)]
    need(not holds_any(option, v.Move, v.Sacrifice, v.Discard, v.CreateToken))  # those are done all at once
    r.revise(lambda it: it.ref == "each", lost=True)
    return [v.ForEach(decider.ref, (option,))]


def _asked_in_time(option: v.May) -> v.Effect:
    """ "May draw up to two cards at the beginning of the next upkeep" is decided in that upkeep."""
    match option.effects:
        case (v.Delay(ability=later) as delay,) if holds_any(later, v.ChooseNumber):
            asked = v.changed(option, effects=later.effects)
            return v.changed(delay, ability=v.changed(later, effects=(asked,)))
    return option


def _all_who_wish(r: Reading, deciders: Thing, tree: Parse) -> v.May:
    """ "Each player may search their library ...": those who wish to do it together."""
    r.actor = r.mention(replace(deciders, ref="willing"))
    effects = tuple(instructions(r, chain(r, tree, bare_verbs=True)))
    need(effects and not uses(effects, "result_amount", "this_way") and not holds_any(effects, v.May))
    r.revise(lambda it: uses(it.ref, "willing", "remembered"), lost=True)
    return v.May(effects, who=deciders.ref, together=True)


def _each_at_will(items: list[Item]) -> list[Item]:
    """Each player picks one or none, and then all is done at once (101.4)."""
    act, *rest = items
    need(all(each in (v.Remember("result"), _PICKED) for each in rest))
    if isinstance(act, v.Discard) and act.amount == 1:
        return [v.changed(act, up_to=True), *rest]
    choice = act.what if isinstance(act, v.Move | v.Sacrifice) else None
    if not isinstance(choice, v.Choose) or not (choice.count == 1 or choice.up_to) or choice.at_random:
        raise Unread
    return [v.changed(act, what=v.changed(choice, up_to=not choice.any_number)), *rest]


def _optional_cost(r: Reading, deed: Parse) -> v.Cost:
    cost = costs.costs(r, [deed])
    need(not announcements.names_x(cost) or holds_any(r.effects, v.SetX))
    return cost


def clause(r: Reading, tree: Parse, bare_verbs: bool = False) -> list[Item]:
    match shape(tree):
        case "timed", inner, duration:
            return _timed(r, clause(r, inner, bare_verbs), duration)
        case "for_each", inner, counted:
            before = r.last
            known = [*r.mentions]
            items = clause(r, inner, bare_verbs)
            made = [*r.mentions]
            r.last, r.mentions = (
                before,
                [(n, it) for n, it in made if it.ref != "remembered" or (n, it) in known],
            )
            count = amounts.amount(r, counted)
            r.mentions += [(n, replace(it, plural=True)) for n, it in made if (n, it) not in r.mentions]
            return scaled(items, count)
        case "repeated", inner, how_often:
            return _repeated(r, inner, amounts.amount(r, how_often), bare_verbs)
        case "postponed", inner, when:
            return delayed(r, v.Triggered(on=(triggers.later(when),)), clause(r, inner, bare_verbs))
        case "either_deed", *options:
            need(bare_verbs or r.actor.ref == "you" and not r.static)
            return [one_of(r, options)]
        case "size_becomes", whose, size:
            r.subject, r.actor = None, YOU
            return texts_and_sizes.resize(r, whose, size)
        case "with_subject", who, predicate:
            return _said_of(r, _subject(r, who, predicate), predicate)
        case "same_subject", predicate:
            subject = sure(r.subject)
            r.mention(subject)
            return _said_of(r, subject, predicate)
        case "with_actor", who, deed:
            r.subject, r.actor = None, things.thing(r, who, "player")
            if r.actor.ref == v.Choose(v.Filter(("opponent",))) and not r.static:  # you choose which
                r.revise(lambda it: it.ref == r.actor.ref, ref="chosen_player")
                r.actor = replace(r.actor, ref="chosen_player")
                need(not any(deed.find_data("target")))  # which would be chosen before the opponent is
                return [v.Decide("opponent"), *deeds.deed(r, deed)]
            need(r.actor.is_stable or isinstance(r.actor.ref, v.Filter))
            return deeds.deed(r, deed)
        case "same_actor", deed:
            if r.subject and deed.data in ("player_keyword", "player_guarded"):  # it is the subject's
                raise Unread
            need(not (bare_verbs and deed.data == "pay"))  # it is one part of an option's cost
            inflected = tree.first.lower().endswith("s") and not tree.first.endswith("ss")
            goes_on = bare_verbs or r.actor.plural or r.actor.pronoun or tree.first == "can't"
            need(not inflected or r.actor.ref != "you")
            need(not (inflected and getattr(r.actor.ref, "where", None)))  # they may fit no longer
            r.subject, r.actor = None, r.mention(r.actor) if inflected or goes_on else YOU
            return deeds.deed(r, deed)
    r.subject, r.actor = None, YOU
    return replacements.rule(r, tree)


def _repeated(r: Reading, tree: Parse, times: v.Amount, bare_verbs: bool) -> list[Item]:
    """A keyword action, so many times over."""
    need(isinstance(tree.children[-1], Parse) and wording_labelled(tree.children[-1].data))
    items = clause(r, tree, bare_verbs)
    if times == 1:
        return items
    r.revise(lambda it: uses(it.ref, "remembered") and holds_any(items, v.Remember), lost=True)
    return [v.Repeat(tuple(without_idle_memories(instructions(r, items))), times)]


def _subject(r: Reading, who: Parse, predicate: Parse) -> Thing:
    """After damage, the "it" that deals more is the same source."""
    r.subject, r.actor = None, YOU
    if who.children[0].data == "it" and predicate.data.startswith("deal") and r.last_blow:
        need(r.last_blow.source == "self" or isinstance(r.last_blow.source, v.Target))
        return r.mention(r.itself if r.last_blow.source == "self" else Thing(r.last_blow.source))
    return things.thing(r, who, "object")


def _said_of(r: Reading, subject: Thing, predicate: Parse) -> list[Item]:
    r.subject = subject
    return predicates.predicate(r, subject, predicate)


def _timed(r: Reading, items: list[Item], duration: Parse, every: bool = False) -> list[Item]:
    lasting = [item for item in items if isinstance(item, Changing | Ruling)]
    lasts = durations.read(r, duration, lasting)
    need(lasting and not r.static and (every or all(item.lasts is None for item in lasting)))
    return [
        v.changed(item, lasts=item.lasts or lasts) if isinstance(item, Changing | Ruling) else item
        for item in items
    ]


def scaled(items: list[Item], count: v.Amount) -> list[Item]:
    """The one number of a clause, times a count."""
    need(items)
    item, *rest = items
    if (
        rest
        and all(isinstance(each, v.GainLife | v.LoseLife) for each in items)
        and not uses(count, "result_amount")
    ):
        need(not holds_any(count, v.Stat, v.Tally))  # which the first might change
        return [one for each in items for one in scaled([each], count)]
    need(all(isinstance(each, v.Remember) for each in rest))
    if (
        isinstance(item, Changing)
        and len(item.changes) == 1
        and isinstance(boost := item.changes[0], v.Modify)
    ):
        bigger = v.Modify(amounts.times(boost.power, count), amounts.times(boost.toughness, count))
        return [v.changed(item, changes=(bigger,)), *rest]
    if isinstance(item, Ruling):
        ability = item.ability
        if isinstance(ability, v.Enters) and len(ability.counters) == 1 and not ability.tapped:
            put = v.changed(ability.counters[0], amount=amounts.times(ability.counters[0].amount, count))
            return [Ruling(v.changed(ability, counters=(put,)))]
        if isinstance(ability, v.Rule) and "costs_" in ability.rule and ability.cost and ability.cost.mana:
            return [v.changed(item, ability=v.changed(ability, cost=v.changed(ability.cost, times=count)))]
        if isinstance(ability, v.Rule) and ability.amount and ability.rule in _SCALED:
            return [v.changed(item, ability=v.changed(ability, amount=amounts.times(ability.amount, count)))]
    what = getattr(item, "what", None)
    if isinstance(what, v.Choose | v.TopOf) and isinstance(
        item, v.Sacrifice | v.Move | v.Remember | v.Tap | v.Untap
    ):
        need(
            isinstance(what.count, int) and not getattr(what, "any_number", False) and not uses(count, "each")
        )
        need(isinstance(what, v.Choose) or not (what.until or uses(count, "affected")))
        return [v.changed(item, what=v.changed(what, count=amounts.times(what.count, count))), *rest]
    if isinstance(item, v.Instruct):
        need(not uses(count, "you", "opponents", "affected") and not holds_any(count, v.Devotion, v.Party))
        return [v.changed(item, effects=tuple(scaled([*item.effects], count)))]
    if isinstance(item, v.AddMana) and item.amount == 1 and len(item.mana) > 1:
        need(not item.like and all(len(each) == 1 for each in item.mana))
        return [v.changed(item, amount=count, mixed="freely"), *rest]  # each is chosen by itself
    simple = isinstance(item, v.Effect) and item.scales or isinstance(item, v.DealDamage) and not item.also
    number = getattr(item, "amount", None)
    need(simple and isinstance(number, int) and not (isinstance(item, v.AddMana) and len(item.mana) > 1))
    return [v.changed(item, amount=amounts.times(sure(number), count)), *rest]


def delayed(r: Reading, ability: v.Triggered, items: list[Item]) -> list[Item]:
    """It has an event of its own, so what it must know of this one is remembered (603.7c)."""
    effects = tuple(instructions(r, items))
    need(not r.static and not uses(effects, "that_much", "result_amount", "paid"))
    needed = [word for word in _OF_THE_EVENT if uses(effects, word)]
    r.revise(lambda it: holds_any(effects, v.Remember) and uses(it.ref, "remembered"), lost=True)
    if not needed:
        return [v.Delay(v.changed(ability, effects=effects))]
    need(len(needed) == 1 and not uses(effects, "remembered"))
    note = r.remember(Thing("result", lost=True, by_noun=True), needed[0])
    return [note, v.Delay(v.changed(ability, effects=substitute(effects, {needed[0]: "remembered"})))]


def merged(items: Sequence[Item]) -> list[Item]:
    """What one sentence does to the same objects is one effect (613.6)."""
    found: list[Item] = []
    for item in items:
        place = len(found) - 1 - (len(found) > 1 and found[-1] == v.Remember("result"))
        before = found[place] if found else None
        if isinstance(item, Changing) and isinstance(before, Changing) and _go_together(before, item):
            changes = before.changes + item.changes
            if (
                holds_any(item.changes, v.Lose) and v.Lose(all=True) in item.changes
            ):  # "and loses all other abilities"
                changes = item.changes + before.changes
            found[place] = v.changed(
                before,
                changes=changes,
                static=before.static and item.static,
                endless=before.endless or item.endless,
            )
        elif not (
            item == before == v.Remember("result") or item == v.Remember("result") and found[-1:] == [item]
        ):
            found.append(item)
    return found


def _go_together(first: Changing, second: Changing) -> bool:
    return (first.what, first.lasts, first.condition) == (second.what, second.lasts, second.condition)


def instructions(r: Reading, items: Sequence[Item]) -> list[v.Effect]:
    """Items as a resolving spell or ability follows them."""
    effects: list[v.Effect] = []
    for item in merged(items):
        if isinstance(item, Changing):
            need(item.lasts or item.endless)
            effects.append(v.Apply(item.what, item.changes, item.lasts or "forever"))
        elif isinstance(item, Ruling) and isinstance(item.ability, v.Permit) and item.lasts is None:
            effects.append(offers.at_once(r, item.ability))
        elif isinstance(item, Ruling):
            if isinstance(item.ability, v.Permit):
                offers.lasting(item.ability)
            need(item.ability.zone == "battlefield")
            effects.append(v.Impose(item.ability, sure(item.lasts)))
        else:
            effects.append(item)
    return effects


def without_idle_memories(
    effects: Sequence[v.Effect], needed: bool = False, part_needed: bool = False
) -> list[v.Effect]:
    """Drop each note of a result that no later instruction reads."""
    kept: list[v.Effect] = []
    for effect in reversed(effects):
        if effect == v.Remember("result") and not needed or effect == _PICKED and not part_needed:
            continue
        if isinstance(effect, v.May | v.If):
            branches = {
                part: tuple(without_idle_memories(getattr(effect, part), needed, part_needed))
                for part in ("effects", "otherwise")
            }
            effect = v.changed(effect, **branches)
        elif isinstance(effect, v.ForEach):
            effect = v.changed(
                effect, effects=tuple(without_idle_memories(effect.effects, needed, part_needed))
            )
        elif isinstance(effect, v.Delay):
            inner = tuple(without_idle_memories(effect.ability.effects))
            effect = v.changed(effect, ability=v.changed(effect.ability, effects=inner))
        # After an option that is declined, "it" is nothing, and not what was in mind before.
        notes = effect.effects if isinstance(effect, v.May) else (effect,)
        forgets = any(isinstance(each, v.Remember) and not each.part for each in notes)
        needed = uses(effect, "remembered") or needed and not forgets
        part_needed |= holds_any(effect, v.Picked)
        kept.append(effect)
    return kept[::-1]
