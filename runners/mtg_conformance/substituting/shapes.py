"""What an ability says, apart from the sizes and prices in which two cards for one job may differ."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import get_args

import msgspec

from mtg_conformance.cards.facts import split_type_line
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import printed
from mtg_oracle.cards.keyword_index import stands_for

# The terms around a value, with the field of each that leads to it, and then the value.
Trait = tuple[object, ...]

_OF_ANY_SIZE = (v.DealDamage, v.Modify, v.SetSize, v.GainLife, v.LoseLife, v.Prevent)
_CONDITIONS = ("condition", "provided", "state")
_PRONOUNS = frozenset(get_args(v.Pronoun))
_INSTRUCTIONS = ("effects", "targets", "modes")


@dataclass(frozen=True, eq=False)
class Shape:
    ability: v.Ability
    core: frozenset[Trait]  # the kinds of thing that it does, when and for how long, but not to what
    frame: frozenset[Trait]  # when and to what it applies, and its costs other than mana
    deeds: frozenset[Trait]  # its instructions
    aims: frozenset[Trait]  # what it may target
    numbers: tuple[int, ...]
    activated: tuple[v.Activated, ...]  # itself, or those that a keyword stands for

    def is_like(self, other: "Shape") -> bool:
        return self.core <= other.core

    def is_just_like(self, other: "Shape") -> bool:
        return self.frame == other.frame and self.deeds <= other.deeds

    def distance(self, other: "Shape") -> int:
        sizes = sum(abs(own - theirs) for own, theirs in zip(self.numbers, other.numbers, strict=False))
        details = len((self.frame | self.deeds) ^ (other.frame | other.deeds)) + len(self.aims ^ other.aims)
        return sizes + 3 * len(self.core ^ other.core) + (details + 3) // 4


def shapes_of(face: v.Face) -> tuple[Shape, ...]:
    """One for each printed ability. What a keyword stands for is part of the keyword's."""
    held = printed(face).abilities.held
    return tuple(_shape(each.ability) for each in held if each.keyword in (None, each.ability))


@lru_cache(maxsize=8192)
def _shape(ability: v.Ability) -> Shape:
    parts = stands_for(ability) if isinstance(ability, v.Keyword) else (ability,)
    activated = tuple(each for each in parts if isinstance(each, v.Activated))
    frame, deeds, aims = set[Trait](), set[Trait](), set[Trait]()
    for trait in _traits(ability, (type(ability).__name__,)):
        if activated and trait[1:4] == ("cost", "Cost", "mana"):
            continue  # lands are refitted
        if trait[1:4] == ("targets", "Slot", "fits"):
            aims.add(trait)
        elif isinstance(ability, v.Instructions) and trait[1:2] and trait[1] in _INSTRUCTIONS:
            deeds.add(trait)
        else:
            frame.add(trait)
    sized = (term for term in v.walk(ability) if isinstance(term, _OF_ANY_SIZE))
    numbers = tuple(it for term in sized for it in msgspec.structs.astuple(term) if type(it) is int)
    core = frozenset([(type(ability),), *_core(ability)])
    return Shape(ability, core, frozenset(frame), frozenset(deeds), frozenset(aims), numbers, activated)


def _core(term: v.Record) -> Iterator[Trait]:
    for field, default in _defaults(type(term)):
        given = getattr(term, field)
        for value in _values(given) if given != default else ():
            if field in _CONDITIONS:
                yield type(term), field
            elif isinstance(value, v.Effect | v.Change | v.Ability | v.On | v.Mode | v.Cost | v.While):
                yield field, type(value)
                # To grant an ability is not to do what it says.
                yield from ((v.Grant, *it) if isinstance(term, v.Grant) else it for it in _core(value))
            elif isinstance(value, v.AmountTerm):
                yield type(term), field, v.AmountTerm
            elif isinstance(term, v.Modify) and isinstance(value, int):
                yield field, sign(value)
            elif value is None or (type(value) in (bool, str) and _is_term(field, value)):
                yield type(term), field, value


def _is_term(field: str, value: object) -> bool:
    return field not in ("mana", "colors", "types") and value not in _PRONOUNS


@cache
def _defaults(kind: type[v.Record]) -> list[tuple[str, object]]:
    return [(each.name, each.default) for each in msgspec.structs.fields(kind)]


def _traits(term: v.Record, path: Trait) -> Iterator[Trait]:
    yield path
    if isinstance(term, v.Face):  # a token's name, size, colours and subtypes are free
        yield (*path, *split_type_line(term.type)[1])
    for field in ("keywords", "abilities") if isinstance(term, v.Face) else term.__struct_fields__:
        for value in _values(getattr(term, field)):
            if isinstance(value, v.Record):
                yield from _traits(value, (*path, field, type(value).__name__))
            elif type(value) is int and isinstance(term, _OF_ANY_SIZE):
                yield (*path, field, "any" if isinstance(term, v.SetSize) else sign(value))
            elif value is not None:
                yield (*path, field, value)


def _values(value: object) -> Iterator[object]:
    if isinstance(value, tuple):
        for each in value:
            yield from _values(each)
    else:
        yield value


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def terms_in(card: v.Card) -> Iterator[object]:
    """Every term and word of its abilities, and of those that its keywords stand for."""
    for face in card.faces:
        for each in printed(face).abilities.held:
            yield from v.walk(each.ability)
