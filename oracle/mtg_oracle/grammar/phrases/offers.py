"""Leave to cast or play cards from somewhere: for a time (601.3), or at once (608.2g)."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import record_of
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    YOU,
    Item,
    Reading,
    Ruling,
    Thing,
    need,
    shape,
    substitute,
    sure,
    uses,
    wording,
)
from mtg_oracle.grammar.phrases import amounts, costs, descriptions, things

_PLACES = ("in_zone", "among", "among_such", "from_it", "exiled_with", "from_the_top", "in_either_zone")
_YOUR_HAND = {"zone": "hand", "owner": "you"}
_OUT_OF_PLAY = ("exile", "graveyard", "library", "hand")


def offer(r: Reading, tree: Parse) -> list[Item]:
    """With no duration, `at_once` makes an instruction of it."""
    r.as_last_resort()
    who, parts = r.actor, tree.children
    need(who.is_stable and not who.many and not who.indefinite and (who.ref == "you" or not r.static))
    uses_ = [wording(each) for each in parts if each.data == "use"] or ["play"]
    phrases = [each.children[0] for each in parts if each.data == "offered"]
    terms = [each for each in parts if each.data not in ("use", "use_joint", "offered")]
    if uses_ == ["cast"] and (spells := _from_hand(r, phrases[0], terms)):
        return _for_another_cost(r, spells, terms)
    one_apiece = (it for each in phrases if each.data == "some" for it in each.find_data("zone"))
    need(not any(it.first == "each" for it in one_apiece))  # "a spell from each opponent's graveyard"
    places = [_place(r, each) for each in phrases]
    need(places[-1] or len(phrases) == 1)
    permits = [
        _of_a_kind(r, each, use == "cast", place or sure(places[-1]))
        if places[-1]
        else _of_cards(r, each, use == "cast")
        for use, each, place in zip(uses_, phrases, places, strict=True)
    ]
    once = any(each.once_per_turn for each in permits)
    if once and len(permits) > 1:
        permits = [_one_or_other(*permits)]
        need(wording(parts[2]) == "or")
    need(not (r.static and once) or r.once_per_turn)
    lasts: v.Duration | None = "end_of_turn" if any(each.data == "this_turn" for each in terms) else None
    for term in terms:
        permits = [on_terms(r, each, term) for each in permits]
    return [Ruling(v.changed(each, who=_whose_leave(who, each)), lasts) for each in permits]


def _whose_leave(who: Thing, permit: v.Permit) -> v.Ref:
    if who.ref == v.OwnerOf(permit.what):
        return v.OwnerOf("affected")
    need(not uses(who.ref, "remembered", "result", "affected"))
    return who.ref


def _one_or_other(land: v.Permit, spell: v.Permit) -> v.Permit:
    """ "Play a land or cast a spell", once."""
    need(land.what == spell.what and land.once_per_turn and spell.once_per_turn and spell.spells_only)
    return v.changed(land, fits=v.Filter(either=(sure(land.fits), sure(spell.fits))))


def on_terms(r: Reading, permit: v.Permit, term: Parse) -> v.Permit:
    match shape(term):
        case ("for_free",):
            return v.changed(permit, free=True)
        case "paying_instead", *deeds:
            return v.changed(permit, cost=price(r, deeds))
        case "paying_also", *deeds:
            return v.changed(permit, terms=v.changed(permit.terms, additional=price(r, deeds)))
        case "paying_keyword", name:
            way = record_of(v.Keyword(name.lower())).casting
            need(permit.what == "self" and isinstance(way, AlternativeCost) and way.zone is None)
            return v.changed(permit, paying=name.lower())
        case "paying_more", mana, counted:
            need(permit.what == "self")
            more = v.Cost(mana, amounts.amount(r, counted))
            need(not uses(more, "self"))  # the card, or the spell?
            return v.changed(permit, terms=v.changed(permit.terms, additional=more))
    return permit


def price(r: Reading, deeds: Sequence[Parse]) -> v.Cost:
    """It is part of the spell's own cost, so the spell is "self", and nothing else in mind is known."""
    inner = replace(r.copy(), mentions=[], asides=(), static=False, actor=YOU, quoted=True)
    inner.clause += 1
    inner.mention(Thing("candidate", frozenset({"spell", "card"}), zone="stack"))
    cost = costs.costs(inner, deeds)
    need(inner.slots == r.slots and inner.zone == r.zone and "X" not in cost.mana and not uses(cost, "x"))
    cost = v.rewrite(cost, lambda it: v.changed(it, but=None) if _is_other_card(it) else it)
    need(not uses(cost, "self", "linked") and not any(getattr(it, "where", None) for it in v.walk(cost)))
    return substitute(cost, {"candidate": "self"})


def _is_other_card(term: object) -> bool:
    """The card being cast is on the stack by then (601.2a)."""
    return isinstance(term, v.Filter) and term.zone == "graveyard" and term.but in ("self", "candidate")


def _from_hand(r: Reading, phrase: Parse, terms: list[Parse]) -> v.Filter | None:
    """Spells that could be cast anyway, for which a static ability or a lasting effect has another cost."""
    is_many = phrase.data == "bare" and phrase.children[0] is None
    if not (is_many or r.once_per_turn and phrase.data == "some" and phrase.children[1] is None) or not terms:
        return None
    places = [each for each in phrase.children[-1].children[1:] if each.data in _PLACES]
    if any(each.data != "in_zone" or things.zone(r, each.children[0]) != _YOUR_HAND for each in places):
        return None
    spells = descriptions.describe(r, phrase.children[-1])
    need(spells.zone == "stack" and (r.static or spells.plural))
    return descriptions.narrowed(descriptions.filter_of(spells), controller=r.actor.ref)


def _for_another_cost(r: Reading, spells: v.Filter, terms: list[Parse]) -> list[Item]:
    need(len(terms) == 1 and terms[0].data in ("for_free", "paying_instead"))
    return [for_cost(r, spells, price(r, terms[0].children))]


def for_cost(r: Reading, spells: v.Filter, cost: v.Cost) -> Ruling:
    limit: Literal["one_each_turn"] | None = "one_each_turn" if r.once_per_turn else None
    return Ruling(v.Rule("may_be_cast_for", spells, cost=cost, spells=limit))


def _description(phrase: Parse) -> Parse | None:
    return phrase.children[-1] if phrase.data in ("bare", "some") else None


def _place(r: Reading, phrase: Parse) -> v.Ref | None:
    """The cards from which spells or lands may be played, if the phrase speaks of spells or lands."""
    description = _description(phrase)
    places = [each for each in description.children[1:] if each.data in _PLACES] if description else []
    if not description or not places or "card" in descriptions.describe(r, description.children[0]).nouns:
        return None
    need(len(places) == 1)
    if places[0].data == "from_the_top":
        return v.TopOf()
    cards = descriptions.describe(
        r, Parse("description", [Parse("kinds", [Parse("group", ["cards"])]), *places])
    )
    need(cards.zone in _OUT_OF_PLAY)
    return cards.ref


def _of_a_kind(r: Reading, phrase: Parse, is_cast: bool, place: v.Ref) -> v.Permit:
    """It is the spell or land as it would be that must fit (601.3e)."""
    head, *modifiers = sure(_description(phrase)).children
    kind = descriptions.describe(
        r, Parse("description", [head, *(it for it in modifiers if it.data not in _PLACES)])
    )
    need(kind.zone == ("stack" if is_cast else "battlefield") and phrase.children[-2] is None)
    least, most = things.quantity(r, phrase.children[0]) if phrase.data == "some" else (0, None)
    need(not least and most in (1, None))
    fits = descriptions.filter_of(kind)
    return v.Permit(
        place,
        is_cast,
        once_per_turn=most == 1,
        fits=fits,
    )


def _of_cards(r: Reading, phrase: Parse, is_cast: bool) -> v.Permit:
    if phrase.data == "the_copy":
        copied = sure(next((it for _, it in reversed(r.mentions) if it.done == "copied"), None))
        need(is_cast and not copied.lost and not copied.many and not r.static)
        r.mention(replace(copied, lost=True, done=""))
        return v.Permit(copied.ref, True, fits=v.Filter(("copy",)))
    if phrase.data == "this_from":
        return _of_itself(r, phrase, is_cast)
    cards = things.phrase(r, phrase, "object", choosing=True)
    need(cards.zone in _OUT_OF_PLAY and cards.is_object and not cards.indefinite and cards.ref != "self")
    r.mention(cards if cards.is_stable else replace(cards, lost=True))
    if isinstance(cards.ref, v.Choose):
        need(cards.ref.count == 1 and not cards.ref.any_number)
        return v.Permit(cards.ref.of, is_cast, once_per_turn=True, fits=v.Filter())
    need(not (r.static and cards.is_stable and cards.ref != "linked"))
    return v.Permit(cards.ref, is_cast, fits=v.Filter() if cards.many else None)


def _of_itself(r: Reading, phrase: Parse, is_cast: bool) -> v.Permit:
    """The ability works where the card is to be cast from (113.6f)."""
    this, where = phrase.children
    things.definite(r, this)
    place = things.zone(r, where)
    need(r.static and place in ({"zone": "exile"}, {"zone": "graveyard", "owner": "you"}))
    r.zone = place["zone"]
    return v.Permit("self", is_cast)


def at_once(r: Reading, permit: v.Permit) -> v.Effect:
    """ "You may cast it", as the spell or ability resolves."""
    need(not isinstance(permit.what, v.TopOf) and (permit.spells_only or permit.free and not permit.fits))
    r.revise(lambda it: it.ref == permit.what and not it.plural, lost=True)  # it may be a spell by now
    parts: dict[str, Any] = {"normal_cost": not (permit.free or permit.cost), "lands": not permit.spells_only}
    parts |= {"cost": permit.cost, "terms": permit.terms}
    parts["who"] = v.OwnerOf(permit.what) if permit.who == v.OwnerOf("affected") else permit.who
    if permit.fits is None or permit.fits == v.Filter(("copy",)):
        return v.Cast(permit.what, copy=permit.fits is not None, **parts)
    cards = permit.what
    need(permit.who == "you")
    if isinstance(cards, v.Filter):
        cards = descriptions.narrowed(cards, unlike=v.Filter(unlike=_could_be(permit.fits)))
    choice = v.Choose(cards, any_number=not permit.once_per_turn)
    cast = v.Cast(choice, optional=False, fits=permit.fits if permit.fits != v.Filter() else None, **parts)
    return v.May((cast,)) if permit.once_per_turn else cast


def _could_be(spell: v.Filter) -> v.Filter:
    """The cards that could be cast as such a spell. Of one with two faces, casting will tell."""
    card = v.rewrite(v.reword(spell, {"spell": "card"}), _anywhere)
    return v.Filter(either=(descriptions.narrowed(card, none=("Land",)), v.Filter(("two faces",))))


def _anywhere(term: object) -> object:
    is_card = isinstance(term, v.Filter) and term.zone == "stack" and "card" in term.all
    return v.changed(term, zone="battlefield") if isinstance(term, v.Filter) and is_card else term


def lasting(permit: v.Permit) -> None:
    """Refuses what the oracle could not keep to. From the hand, casting for free would be a choice."""
    need(not uses(permit.fits, "copy") and not uses(permit.what, "hand"))
    need(not uses(permit.fits, "x", "that_much", "result_amount", "remembered"))


def copy_of_card(r: Reading, card: Thing) -> list[Item]:
    """A copy that is not cast ceases to exist unseen (704.5e), so it is made only when it is cast."""
    need(card.zone in _OUT_OF_PLAY and not card.many and card.is_stable and card.ref != "self")
    return [r.remember(replace(card, done="copied"), card.ref)]
