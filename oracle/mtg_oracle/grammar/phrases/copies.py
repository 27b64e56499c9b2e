"""Copying spells and permanents, and how a copy differs from its original (707)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing import lexicon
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
    sure,
    wording,
)
from mtg_oracle.grammar.phrases import amounts, deeds, descriptions, offers, predicates, things
from mtg_oracle.vocabulary.words import CARD_TYPES, sort_of

_THE_COPY = Thing("self")
_LASTS: dict[str, v.Duration] = {"until end of turn": "end_of_turn", "until your next turn": "your_next_turn"}


def deed(r: Reading, tree: Parse) -> list[Item] | None:
    if tree.data not in ("copy", "copy_often", "copy_for_each_target"):
        return None
    what, more, *_ = tree.children
    original = things.thing(r, what, "object")
    if original.zone != "stack":
        need(tree.data == "copy" and not more and r.actor.ref == "you")
        return offers.copy_of_card(r, original)
    need(not original.many)
    effect = v.CopySpell(original.ref, new_targets=False, who=r.actor.ref)
    if tree.data == "copy":
        return [v.changed(effect, exceptions=exceptions(r, more))]
    if tree.data == "copy_often":
        return [v.changed(effect, amount=amounts.amount(r, more))]
    others = descriptions.describe(r, more)
    need(others.zone == "battlefield")
    return [v.changed(effect, for_each_other=descriptions.filter_of(others))]


def amended(r: Reading, tree: Parse) -> list[v.Effect] | None:
    """The instructions so far, after a sentence about the targets of the copies that they make."""
    match shape(tree):
        case ("new_targets",):
            return _for_every_copy(r, new_targets=True)
        case "copy_targets", what:
            target = things.permanent(r, what)
            need(target.is_stable)
            return _for_every_copy(r, aimed_at=target.ref)
        case "copies_target_each", _:
            need(any(getattr(term, "for_each_other", None) for term in v.walk(tuple(r.effects))))
            return r.effects
    return None


def _for_every_copy(r: Reading, **fields: object) -> list[v.Effect]:
    need(holds_any(r.effects, v.CopySpell))
    return [
        v.rewrite(each, lambda term: v.changed(term, **fields) if isinstance(term, v.CopySpell) else term)
        for each in r.effects
    ]


def predicate(r: Reading, subject: Thing, tree: Parse) -> list[Item] | None:
    if tree.data not in ("become_copy", "become_copy_except", "enter_as_its_copy"):
        return None
    lasts, differences = tree.children[1:] or (None, None)
    model = things.thing(r, tree.children[0], "object")
    need(not model.many and model.zone != "stack" and (model.is_stable or not subject.many))
    need(subject.zone == "battlefield" or subject.ref == "self")
    copy = v.BecomeCopy(model.ref, exceptions(r, differences))
    if tree.data == "enter_as_its_copy":
        need(r.static and model.ref in ("self", "host") and isinstance(subject.ref, v.Filter))
        return [Ruling(v.Enters(subject.ref, copy=copy))]
    return r.acted_on(
        subject, [Changing(subject.ref, (copy,), _LASTS.get(wording(lasts)), static=False, endless=True)]
    )


def entering(r: Reading, model: Thing, tree: Parse | None) -> v.Enters:
    """As a copy of one of these, if its controller wishes. Counters are no characteristic (707.9e)."""
    parts = tree.children[::2] if tree else []
    counters = tuple(_counters(r, *each.children) for each in parts if each.data == "copy_enters_with")
    changes = _changes(r, [each for each in parts if each.data != "copy_enters_with"])
    need(v.Retain("this ability") not in changes)
    return v.Enters(copy=v.BecomeCopy(v.Choose(model.ref), changes), counters=counters, optional=True)


def _counters(r: Reading, what: Parse, card_type: str | None) -> v.Counters:
    put = deeds.counters(r, what)
    if card_type is None:
        return put
    kind = sure(lexicon.noun(card_type))[0]
    need(kind in CARD_TYPES)
    return v.changed(put, amount=v.Depending(v.Is("subject", v.Filter((kind,))), put.amount))  # 707.9f


def exceptions(r: Reading, tree: Parse | None) -> tuple[v.Change, ...]:
    """How a copy differs (707.9)."""
    return _changes(r, tree.children[::2] if tree else [])


def _changes(r: Reading, parts: list[Parse]) -> tuple[v.Change, ...]:
    """A card type replaces the others only where the text says so."""
    found = tuple(change for each in parts for change in _exception(r, each))
    types = [word for each in found if isinstance(each, v.SetTypes) for word in each.types]
    if any(each.data == "no_other_types" for each in parts):
        need(CARD_TYPES.intersection(types))
    else:
        need(all(sort_of(word) == "Creature" for word in types))
    return found


def _exception(r: Reading, tree: Parse) -> list[v.Change]:
    match shape(tree):
        case "not_legendary", *proviso:
            if not proviso:  # an "if the spell is legendary" that follows belongs here
                r.as_last_resort()
            return [v.RemoveTypes(("Legendary",))]
        case ("keeps_name",):
            need(not r.quoted)
            return [v.SetName(r.face.name)]
        case "keeps_colors", _:
            return [v.Retain("colors")]
        case ("no_other_types",):
            return []
        case "keeps_ability", others:
            choice, given = predicates.grant(r, _THE_COPY, others) if others else ([], None)
            need(not choice)
            return [*filter(None, [given]), v.Retain("this ability")]
        case "copy_differs", said:
            items = predicates.predicate(r, _THE_COPY, said)
            stated = [each for each in items if isinstance(each, Changing) and each.static]
            need(stated == items)
            return [change for each in stated for change in each.changes]
    raise Unread


def cuts_short(before: Parse, joint: Parse, after: Parse) -> bool:
    """What is said next of a copy, in the same breath, is one more of its exceptions."""
    goes_on = after.data == "same_subject" or after.first.lower() in ("it", "they", "he", "she", "its")
    return goes_on and "then" not in wording(joint) and any(before.find_data("exceptions"))
