"""A line of static abilities (604)."""

from collections.abc import Sequence
from functools import partial

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import zone_of
from mtg_oracle.cards.keyword_index import keyword_named, stands_for
from mtg_oracle.grammar.lines import amendments, paragraphs
from mtg_oracle.grammar.parsing.ambiguity import only_meaning
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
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
)
from mtg_oracle.grammar.phrases import (
    amounts,
    conditions,
    descriptions,
    entries,
    offers,
    riders,
    sentences,
    special_rules,
)
from mtg_oracle.vocabulary.words import CARD_TYPES, SUPERTYPES


def read(r: Reading, texts: Sequence[str]) -> list[v.Ability]:
    r.static = True
    items: list[Item] = []
    for text in texts:
        items = only_meaning(r, "sentence", text, partial(_with_static, items))
    need(len(texts) == 3 or not any(getattr(it, "price", None) for it in v.walk(tuple(items))))
    return [_static(r, item) for item in items]


def _with_static(items: list[Item], r: Reading, tree: Parse) -> list[Item]:
    last = items[-1] if items else None
    if tree.data == "still" and isinstance(last, Changing):
        return [*items[:-1], v.changed(last, changes=amendments.keeping_types(last.changes))]
    if tree.data == "same_elsewhere" and isinstance(last, Changing):
        return [*items[:-1], special_rules.in_every_zone(r, last, tree)]
    if tree.data == "if_not_done" and isinstance(last, Ruling):
        return [*items[:-1], _tapped_unless(last, sentences.steps(r, tree.children[1]))]
    if (
        isinstance(last, Ruling)
        and isinstance(last.ability, v.Prevent)
        and (any(tree.find_data("prevented_amount")) or tree.first == "Remove")
    ):
        effects = paragraphs.upon_prevention(r, tree)
        need(not r.slots and not last.ability.effects)
        return [*items[:-1], v.changed(last, ability=v.changed(last.ability, effects=effects))]
    if tree.data == "otherwise" and isinstance(last, Changing | Ruling):
        holds = last.condition if isinstance(last, Changing) else last.ability.condition
        need(not uses(holds, "affected"))  # "it" would be each of those that the last sentence went through
        return items + sentences.given(
            r, conditions.negated(sure(holds)), sentences.steps(r, tree.children[0])
        )
    if (amended := _amended(r, items, tree)) is not None:
        return amended
    need(not r.closed)
    r.followed = []
    more = sentences.merged(_sentence(r, tree))
    conditional = any(
        getattr(item, "condition", None) or isinstance(item, Ruling) and item.ability.condition
        for item in items
    )
    need(not (conditional and r.followed and tree.data == "plainly"))
    if items and len(more) == 1 and (both := entries.joined(items[-1], more[0])):
        return [*items[:-1], both]
    need(
        not any(
            isinstance(it, Ruling) and isinstance(it.ability, v.Enters) and uses(it, "result_amount")
            for it in more
        )
    )
    for item in more:
        _static(r, item)
    return sentences.merged(items + more)


def _amended(r: Reading, items: list[Item], tree: Parse) -> list[Item] | None:
    last = items[-1].ability if items and isinstance(items[-1], Ruling) else None
    if tree.data in riders.OF_OFFERS or tree.data == "then_exiled":
        need(isinstance(last, v.Permit))
        exiles = tree.data == "then_exiled"
        change = partial(v.changed, then_exiled=True) if exiles else riders.of_offer(r, tree)
        return [*v.rewrite(tuple(items), lambda it: change(it) if isinstance(it, v.Permit) else it)]
    if tree.data == "price_of_entering":
        return [*items, entries.price(r, tree)]
    if tree.data in ("price_paid", "price_unpaid"):
        need(isinstance(last, v.Enters) and last.price)
        return items
    if tree.data == "if_done" and items:
        more = sentences.steps(r, tree.children[1])
        need(len(more) == 1)
        return [*items[:-1], sure(entries.joined(items[-1], more[0], if_done=True))]
    if tree.data == "least_cost":
        need(isinstance(last, v.Rule) and last.rule == "activation_costs_less")
        return [*items[:-1], Ruling(v.changed(sure(last), least=1))]
    if tree.data == "colored_only":
        need(isinstance(last, v.Rule) and last.rule == "costs_less" and last.cost)
        return [*items[:-1], Ruling(v.changed(sure(last), word=None))]
    if tree.data == "instead_while":
        need(len(items) == 1 and isinstance(old := items[0], Changing) and not old.condition)
        new, holds = sentences.steps(r, tree.children[0]), conditions.condition(r, tree.children[1])
        need(all(isinstance(it, Changing) and [*map(type, it.changes)] == [v.Modify] for it in items + new))
        return sentences.given(r, conditions.negated(holds), items) + sentences.given(r, holds, new)
    return None


def _sentence(r: Reading, tree: Parse) -> list[Item]:
    if tree.data == "where_x":
        items = _sentence(r, tree.children[0])
        value = amounts.amount(r, tree.children[1])
        return [*v.rewrite(tuple(substitute(items, {"x": value})), partial(_with_x, value))]
    match shape(tree):
        case "plainly", steps if steps.data in ("provided", "unless") and _is_for_each(steps.children[0]):
            items = sentences.steps(r, steps.children[0])
            need(not holds_any(items, Changing))
            return _provided(r, items, steps.children[1], steps.data == "unless")
        case "plainly", steps:
            return sentences.steps(r, steps)
        case "conditional", condition, steps:
            items = sentences.given(r, conditions.condition(r, condition), sentences.steps(r, steps))
            need(not holds_any(items, Changing))
            return items
        case "as_long_as", condition, inner:
            return sentences.given(r, conditions.condition(r, condition), _sentence(r, inner))
        case "so_long_as", steps, condition:
            return _provided(r, sentences.steps(r, steps), condition)
        case "once_on_your_turn" | "once_each_turn", steps:
            r.once_per_turn = True
            items = sentences.steps(r, steps)
            need(items and all(map(_is_limited, items)))
            return sentences.given(r, "your_turn", items) if tree.data == "once_on_your_turn" else items
        case "during_first", period, inner:
            return sentences.given(r, conditions.timing(period), _sentence(r, inner))
        case "during_last", steps, period:
            return sentences.given(r, conditions.timing(period), sentences.steps(r, steps))
        case "off_their_turn", steps:
            theirs = v.Is("active_player", v.Filter(("player",), among=v.ControllerOf("affected")))
            return sentences.given(r, v.Not(theirs), sentences.steps(r, steps))
    raise Unread


def _with_x(value: v.Amount, term: object) -> object:
    return (
        v.changed(term, mana="{1}", times=value)
        if term == v.Cost("{X}") and isinstance(term, v.Cost)
        else term
    )


def _is_limited(item: Item) -> bool:
    ability = item.ability if isinstance(item, Ruling) else None
    return bool(getattr(ability, "once_per_turn", False) or getattr(ability, "spells", None))


def _is_for_each(chain: Parse) -> bool:
    return chain.first.lower() == "each" and chain.children[0].data == "with_subject"


def _provided(r: Reading, items: list[Item], condition: Parse, unless: bool = False) -> list[Item]:
    """After "each creature ...", "it" is the one in question."""
    subject = r.subject if r.subject and r.subject.each else None
    if subject:
        r.clause += 1
        r.mention(Thing("affected", subject.nouns, zone=subject.zone))
    holds = conditions.condition(r, condition)
    holds = conditions.negated(holds) if unless else holds
    if not (subject and uses(holds, "affected") and holds_any(items, Changing)):
        return sentences.given(r, holds, items)
    need(not uses(holds, "candidate") and all(getattr(it, "what", None) == subject.ref for it in items))
    those = descriptions.narrowed(
        descriptions.filter_of(subject), where=substitute(holds, {"affected": "candidate"})
    )
    return [v.changed(it, what=those) for it in items]


def _tapped_unless(offer: Ruling, otherwise: list[Item]) -> Ruling:
    """As it enters, you may pay. If you don't, it enters tapped."""
    need(otherwise == [Ruling(v.Enters(tapped=True))])
    match offer.ability:
        case v.Enters(effects=(v.May(effects=(), cost=v.Cost() as cost),)):
            return Ruling(v.Enters(tapped=True, unless=cost))
        case v.Enters(effects=(v.May(effects=(v.Remember(what=v.Choose() as shown),), cost=None),)):
            return Ruling(v.Enters(tapped=True, unless=v.Cost(reveal=shown)))
    raise Unread


def _static(r: Reading, item: Item) -> v.Ability:
    if not isinstance(item, Changing | Ruling) or item.lasts:
        raise Unread
    if isinstance(item, Ruling):
        ability = item.ability
        entering = isinstance(ability, v.Enters)
        need(
            isinstance(ability, v.Enters | v.Replace | v.Permit | v.TurnsFaceUp)
            or not holds_any(ability, v.Choose)
            or isinstance(ability, v.Rule)
            and ability.cost
        )
        own_x = uses(ability, "self") and "X" in r.face.cost and (entering or ability.zone == "stack")
        need(own_x or not paragraphs.needs_x(ability))
        need(not r.is_spell or {ability.zone, r.zone} != {"battlefield"})
        if isinstance(ability, v.Permit):
            need(isinstance(ability.what, v.Filter | v.TopOf) or ability.what in ("self", "linked"))
            offers.lasting(ability)
        ability = _aimed(ability) if isinstance(ability, v.Rule) else ability
        return ability if r.zone == "battlefield" else v.changed(ability, zone=r.zone)
    need(
        item.static
        and (not r.is_spell or uses(item.changes, "flash"))
        and not holds_any(item.what, v.Choose)
        and not paragraphs.needs_x(item)
    )
    need(not uses(item.condition, "affected"))
    of_itself = item.what == "self" and not item.condition and not r.quoted
    if item.what == "self" and item.changes == (v.Grant(("flash",)),):
        return v.Rule("cast_as_instant", condition=item.condition, zone="stack")
    if item.what == "self" and any(map(_works_on_the_stack, item.changes)):
        return v.Continuous("self", item.changes, condition=item.condition, zone="stack")
    defining = of_itself and all(
        isinstance(each, v.SetSize | v.SetColors) or _adds_subtypes(each) for each in item.changes
    )
    return v.Continuous(item.what, item.changes, defining, condition=item.condition, zone=r.zone)


def _aimed(rule: v.Rule) -> v.Rule:
    """In "its equip ability costs less if it targets ...", "it" is the ability."""
    match rule.condition:
        case v.Is(fits=v.Filter(targeting=aim)) if aim and rule.rule.startswith("activation"):
            return v.changed(rule, condition=None, other=aim)
    return rule


def _works_on_the_stack(change: v.Change) -> bool:
    """As in "this spell has cascade" (702.85a)."""
    given = change.keywords if isinstance(change, v.Grant) else ()
    return any(zone_of(each) == "stack" for name in given for each in stands_for(keyword_named(name)))


def _adds_subtypes(change: v.Change) -> bool:
    """Whether it only adds subtypes, as a characteristic-defining ability may (604.3a)."""
    fixed = isinstance(change, v.AddTypes) and "chosen type" not in change.types
    return fixed and not uses(change, *CARD_TYPES, *SUPERTYPES)
