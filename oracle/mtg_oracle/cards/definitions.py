"""Cards to and from plain data, as the card schema has it."""

import re
from collections.abc import Mapping
from typing import Any

import msgspec

from mtg_oracle.cards.decoding import decode
from mtg_oracle.cards.keyword_index import index, is_keyword, is_state, keyword_named, stands_for
from mtg_oracle.errors import NotSupported
from mtg_oracle.vocabulary import (
    Card,
    Continuous,
    Cost,
    Face,
    Filter,
    Grant,
    Keyword,
    Lose,
    Record,
    Replace,
    SetSize,
    changed,
    rewrite,
    walk,
)
from mtg_oracle.vocabulary.mana import parse_cost
from mtg_oracle.vocabulary.words import COLORS, EVERY_CREATURE_TYPE, PERMANENT_TYPES

# Types that bring rules of their own, which no text on the card stands for.
_TYPES_WITHOUT_RULES = frozenset({"Attraction", "Contraption", "Dungeon", "Phenomenon", "Plane"})


def load_card(data: Mapping[str, Any]) -> Card:
    """Raises NotSupported for anything outside the vocabulary."""
    if "faces" in data:
        card = decode(Card, data)
    else:
        face = decode(Face, data)
        card = Card(face.name, (face,))
    check_card(card)
    return card


def dump_card(card: Card) -> dict[str, Any]:
    """The inverse of `load_card`."""
    whole = card.faces[0] if card.layout == "normal" else card
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(rewrite(whole, _with_own_defaults)))
    return data


def _with_own_defaults(term: Record) -> Record:
    """The encoder leaves a default out only if it is the very same object."""
    fields = msgspec.structs.fields(term)
    return changed(
        term, **{each.name: each.default for each in fields if getattr(term, each.name) == each.default}
    )


def check_card(card: Card) -> None:
    """Check what the types cannot: words from closed lists, mana symbols, and a star with no definition."""
    for term in filter(None, walk(card)):
        if isinstance(term, Filter):
            for word in (*term.all, *term.any, *term.none):
                _check_quality(word)
        elif isinstance(term, Keyword):
            stands_for(term)
        elif isinstance(term, Replace) and term.on.event in index().events:  # announced once it is done
            raise NotSupported(f"the event {term.on.event!r} cannot be replaced")
        elif isinstance(term, Cost):
            parse_cost(term.mana)
        elif isinstance(term, Lose):
            for word in term.keywords:
                _check_quality(word)
        elif isinstance(term, Face | Grant):
            for word in term.keywords:
                keyword_named(word)
    front = card.faces[0]
    for word, number in (("Battle", front.defense), ("Planeswalker", front.loyalty)):
        if word in front.type and number is None:
            raise NotSupported(f"the printed number of this {word.lower()} is not given")
    for face in card.faces:
        _check_type_line(face, card.layout)
        _check_face(face)


def _check_type_line(face: Face, layout: str) -> None:
    words = set(face.type.split())
    if lacking := sorted(words & _TYPES_WITHOUT_RULES):
        raise NotSupported(f"the rules of the type {lacking[0]} are not known")
    if ("Room" in words) != (layout in ("split", "aftermath") and bool(words & PERMANENT_TYPES)):
        raise NotSupported("a Room and a split permanent are known only as the same thing")


def _check_quality(word: str) -> None:
    known = is_state(word) or word in COLORS or is_keyword(word) or word == EVERY_CREATURE_TYPE
    if not (known or word[:1].isupper()):
        keyword_named(word)


def _check_face(face: Face) -> None:
    parse_cost(face.cost)
    if face.pt is None or re.fullmatch(r"[+-]?\d+/[+-]?\d+", face.pt):
        return
    if not re.fullmatch(r"[\d*+-]+/[\d*+-]+", face.pt):
        raise NotSupported(f"the power and toughness {face.pt!r} are not understood")
    statics = (ability for ability in face.abilities if isinstance(ability, Continuous))
    if not any(isinstance(change, SetSize) for static in statics for change in static.changes):
        raise NotSupported(f"nothing defines the power and toughness {face.pt!r}")
