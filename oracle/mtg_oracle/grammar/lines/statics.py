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
    Unread,
    holds_any,
    need,
    sure,
    uses,
)
from mtg_oracle.grammar.phrases import (
    conditions,
    offers,
    sentences,
)
from mtg_oracle.vocabulary.words import CARD_TYPES, SUPERTYPES


def read(r: Reading, texts: Sequence[str]) -> list[v.Ability]:
    r.static = True
    items: list[Item] = []
    for text in texts:
        items = only_meaning(r, "sentence", text, partial(_with_static, items))
    return [_static(r, item) for item in items]


def _with_static(items: list[Item], r: Reading, tree: Parse) -> list[Item]:
    last = items[-1] if items else None
    if tree.data == "still" and isinstance(last, Changing):
        return [*items[:-1], v.changed(last, changes=amendments.keeping_types(last.changes))]
    if tree.data == "if_not_done" and isinstance(last, Ruling):
        return [*items[:-1], _tapped_unless(last, sentences.steps(r, tree.children[1]))]
    if (
        isinstance(last, Ruling)
        and isinstance(last.ability, v.Prevent)
        and any(tree.find_data("prevented_amount"))
    ):
        effects = paragraphs.upon_prevention(r, tree)
        need(not r.slots and not last.ability.effects)
        return [*items[:-1], v.changed(last, ability=v.changed(last.ability, effects=effects))]
    if tree.data == "otherwise" and isinstance(last, Changing | Ruling):
        holds = last.condition if isinstance(last, Changing) else last.ability.condition
        return items + sentences.given(
            r, conditions.negated(sure(holds)), sentences.steps(r, tree.children[0])
        )
    need(not r.closed)
    r.followed = []
    more = sentences.merged(paragraphs.statics(r, tree))
    conditional = any(
        getattr(item, "condition", None) or isinstance(item, Ruling) and item.ability.condition
        for item in items
    )
    need(not (conditional and r.followed and tree.data == "plainly"))
    for item in more:
        _static(r, item)
    return sentences.merged(items + more)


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
            isinstance(ability, v.Enters | v.Replace)
            or not holds_any(ability, v.Choose)
            or isinstance(ability, v.Rule)
            and ability.cost
        )
        need(not paragraphs.needs_x(ability) or entering and uses(ability, "self") and "X" in r.face.cost)
        need(not r.is_spell or ability.zone != "battlefield")
        if isinstance(ability, v.Permit):
            need(isinstance(ability.what, v.Filter | v.TopOf) or ability.what in ("self", "linked"))
            offers.lasting(ability, "end_of_turn")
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


def _works_on_the_stack(change: v.Change) -> bool:
    """As in "this spell has cascade" (702.85a)."""
    given = change.keywords if isinstance(change, v.Grant) else ()
    return any(zone_of(each) == "stack" for name in given for each in stands_for(keyword_named(name)))


def _adds_subtypes(change: v.Change) -> bool:
    """Whether it only adds subtypes, as a characteristic-defining ability may (604.3a)."""
    fixed = isinstance(change, v.AddTypes) and "chosen type" not in change.types
    return fixed and not uses(change, *CARD_TYPES, *SUPERTYPES)
