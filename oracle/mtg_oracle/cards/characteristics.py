"""An object's characteristics (109.3), and how they follow from what is printed."""

import re
from collections.abc import Hashable, Iterable
from functools import lru_cache

import msgspec

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.intrinsic import SIEGE_DEFEATED
from mtg_oracle.cards.keyword_index import check_keyword, keyword_named, names_of, stands_for
from mtg_oracle.vocabulary.mana import parse_cost
from mtg_oracle.vocabulary.words import MANA_OF_LAND


class AbilityInstance(msgspec.Struct, frozen=True):
    """One instance of an ability on an object."""

    ability: v.Ability
    key: Hashable  # tells it from the object's other abilities, whatever becomes of its text
    timestamp: int = 0  # of the effect that granted it (613.7a)
    keyword: v.Keyword | None = None  # the keyword that it is part of


class Abilities:
    """An object's abilities in order, and sorted by kind."""

    __slots__ = ("activated", "continuous", "held", "keywords", "active", "zones")

    def __init__(self, held: Iterable[AbilityInstance] = ()) -> None:
        self.held = tuple(held)
        self.keywords = frozenset(
            name
            for each in self.held
            if isinstance(each.ability, v.Keyword)
            for name in names_of(each.ability)
        )
        self.activated = tuple(each for each in self.held if isinstance(each.ability, v.Activated))
        self.continuous = tuple(each for each in self.held if isinstance(each.ability, v.Continuous))
        self.active = tuple(
            each
            for each in self.held
            if isinstance(each.ability, v.Triggered | v.Rule | v.Permit | v.Replace | v.Prevent | v.Enters)
        )
        self.zones = frozenset(zone_of(each.ability) for each in self.continuous + self.active)

    def keyword(self, name: str) -> list[v.Keyword]:
        check_keyword(name)
        return [
            each.ability
            for each in self.held
            if isinstance(each.ability, v.Keyword) and each.ability.name == name
        ]


def zone_of(ability: v.Ability) -> str:
    """Where an ability works (113.6)."""
    if isinstance(ability, v.Continuous) and ability.defining:
        return "anywhere"
    return ability.zone if isinstance(ability, v.Static | v.Triggered | v.Activated) else "stack"


class Characteristics(msgspec.Struct, frozen=True):
    name: str = ""
    mana_cost: str = ""
    mana_value: int = 0
    colors: frozenset[str] = frozenset()
    types: frozenset[str] = frozenset()  # supertypes, card types and subtypes alike
    abilities: Abilities = Abilities()
    power: int = 0  # meaningless on a permanent that is not a creature (208.3)
    toughness: int = 0
    loyalty: int = 0
    defense: int = 0
    prepare_spell: v.Face | None = None  # 722.2b
    flipped: "Characteristics | None" = None  # what a flipped permanent has in their place (710.2, 707.3)
    has_adventure: bool = False  # 715.2b
    has_doors: bool = False  # they are those of a Room, as it is now unlocked (709.5)


FLIPPED = v.Designation("flipped")
NOTHING = Characteristics()
FACE_DOWN = Characteristics(types=frozenset({"Creature"}), power=2, toughness=2)  # 708.2a


def hold(
    keywords: Iterable[str], abilities: Iterable[v.Ability], key: Hashable, timestamp: int = 0
) -> list[AbilityInstance]:
    """Instances of abilities, each keyword followed by what it stands for."""
    held = []
    for place, ability in enumerate((*map(keyword_named, keywords), *abilities)):
        keyword = ability if isinstance(ability, v.Keyword) else None
        held.append(AbilityInstance(ability, (key, place), timestamp, keyword))
        if keyword:
            held += (
                AbilityInstance(part, (key, place, n), timestamp, keyword)
                for n, part in enumerate(stands_for(keyword))
            )
    return held


# 305.6: each basic land type comes with a mana ability.
LAND_ABILITIES = {
    land: AbilityInstance(v.Activated((v.AddMana((mana,)),), cost=v.Cost(tap=True)), land)
    for land, mana in MANA_OF_LAND.items()
}


@lru_cache(maxsize=4096)
def printed(face: v.Face) -> Characteristics:
    words = re.findall(r"Time Lord|[^\W\d]\S*", face.type.replace("\u2019", "'"))  # 205.3m
    held = [LAND_ABILITIES[word] for word in words if word in LAND_ABILITIES]
    held += hold(face.keywords, face.abilities, face.name)
    if "Siege" in words:
        held.append(AbilityInstance(SIEGE_DEFEATED, "Siege"))
    cost = parse_cost(face.cost)
    power, toughness = map(_printed_number, (face.pt or "0/0").split("/"))
    return Characteristics(
        name=face.name,
        mana_cost=face.cost,
        mana_value=cost.value,
        colors=cost.colors if face.colors is None else frozenset(face.colors),
        types=frozenset("Kindred" if word == "Tribal" else word for word in words),
        abilities=Abilities(held),
        power=power,
        toughness=toughness,
        loyalty=face.loyalty or 0,
        defense=face.defense or 0,
    )


def _printed_number(text: str) -> int:
    """A star that nothing defines is 0 (208.2a)."""
    return sum(map(int, re.findall(r"[+-]?\d+", text)))


# The designation of what was disguised or cloaked, for as long as it stays face down (702.168a, 701.58a).
WARDED = "warded while face down"
MELDED = "melded"  # marks a permanent that is made of a meld pair (712.4a)


@lru_cache(maxsize=2)
def face_down(warded: bool) -> Characteristics:
    if not warded:
        return FACE_DOWN
    return v.changed(FACE_DOWN, abilities=Abilities(hold((), (v.Keyword("ward", v.Cost("{2}")),), WARDED)))
