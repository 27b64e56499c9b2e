"""Leave to cast or play cards from somewhere: for a time (601.3), or at once (608.2g)."""

from dataclasses import replace
from typing import Any

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Ruling, Thing, need, sure, uses, wording
from mtg_oracle.grammar.phrases import descriptions, things

_PLACES = ("in_zone", "among", "among_such", "from_it", "exiled_with", "from_the_top", "in_either_zone")
_OUT_OF_PLAY = ("exile", "graveyard", "library", "hand")


def offer(r: Reading, tree: Parse) -> list[Item]:
    """With no duration, `at_once` makes an instruction of it."""
    r.as_last_resort()
    need(r.actor.ref == "you")
    *parts, this_turn, free = tree.children
    phrases = [each.children[0] for each in parts[1::2]]
    place = _place(r, phrases[-1])
    need(place or len(phrases) == 1)
    permits = [
        _of_a_kind(r, each, wording(use) == "cast", place)
        if place
        else _of_cards(r, each, wording(use) == "cast")
        for use, each in zip(parts[::2], phrases, strict=True)
    ]
    need(len(permits) == 1 or not any(each.once_per_turn for each in permits))
    need(not (r.static and any(each.once_per_turn for each in permits)) or r.once_per_turn)
    return [
        Ruling(v.changed(each, free=bool(free)), "end_of_turn" if this_turn else None) for each in permits
    ]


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
    cards = things.phrase(r, phrase, "object", choosing=True)
    need(cards.zone in _OUT_OF_PLAY and cards.is_object and not cards.indefinite and cards.ref != "self")
    r.mention(cards if cards.is_stable else replace(cards, lost=True))
    if isinstance(cards.ref, v.Choose):
        need(cards.ref.count == 1 and not cards.ref.any_number)
        return v.Permit(cards.ref.of, is_cast, once_per_turn=True, fits=v.Filter())
    need(not (r.static and cards.is_stable and cards.ref != "linked"))
    return v.Permit(cards.ref, is_cast, fits=v.Filter() if cards.many else None)


def at_once(r: Reading, permit: v.Permit) -> v.Effect:
    """ "You may cast it", as the spell or ability resolves."""
    need(permit.spells_only and not isinstance(permit.what, v.TopOf))
    r.revise(lambda it: it.ref == permit.what and not it.plural, lost=True)  # it may be a spell by now
    parts: dict[str, Any] = {"normal_cost": not permit.free}
    if permit.fits is None or permit.fits == v.Filter(("copy",)):
        return v.Cast(permit.what, copy=permit.fits is not None, **parts)
    cards = permit.what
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


def lasting(permit: v.Permit, duration: v.Duration) -> None:
    """Refuses what the oracle could not keep to. From the hand, casting for free would be a choice."""
    need(not uses(permit.fits, "copy") and not uses(permit.what, "hand"))
    need(not permit.once_per_turn or duration == "end_of_turn")
    need(not uses(permit.fits, "x", "that_much", "result_amount", "remembered"))


def copy_of_card(r: Reading, card: Thing) -> list[Item]:
    """A copy that is not cast ceases to exist unseen (704.5e), so it is made only when it is cast."""
    need(card.zone in _OUT_OF_PLAY and not card.many and card.is_stable and card.ref != "self")
    return [r.remember(replace(card, done="copied"), card.ref)]
