"""The arguments of the harness's calls, in the case format's words."""

import re
from dataclasses import dataclass
from typing import Any

from mtg_conformance.importing.java.values import Term
from mtg_conformance.importing.left_out import LeftOut
from mtg_conformance.importing.scenario import STEPS
from mtg_conformance.terms import ALL_KEYWORDS, COLORS

COLOR_OF = dict(zip("WUBRG", COLORS, strict=True))
_ZONES = {
    "EXILED": "exile",
    **{zone.upper(): zone for zone in ("battlefield", "hand", "graveyard", "library")},
}
_ZONES |= {"COMMAND": "command", "STACK": "stack"}


@dataclass(frozen=True)
class Player:
    name: str


@dataclass(frozen=True)
class Step:
    name: str


@dataclass(frozen=True)
class Zone:
    name: str


@dataclass(frozen=True)
class Quality:
    """A card type, supertype or subtype."""

    name: str


@dataclass(frozen=True)
class CounterKind:
    name: str


def typed(value: Any) -> Any:
    """A player or one of XMage's enumerations as such, and anything else as it is."""
    if not isinstance(value, Term):
        return value
    if player := re.fullmatch(r"player([A-D])(\.getId\(\))?", value.path):
        return Player(f"Player{player[1]}")
    *_, kind, word = ["", *value.path.split(".")]
    if kind in ("PhaseStep", "") and word in STEPS:
        return Step(STEPS[word])
    if kind in ("Zone", "") and word in _ZONES:
        return Zone(_ZONES[word])
    if kind in ("CardType", "SubType", "SuperType") and word.isupper():
        return Quality(_IRREGULAR.get(word) or word.title().replace("_", "-"))
    if kind == "CounterType" and word.isupper():
        if boost := re.fullmatch(r"([PM]\d)([PM]\d)", word):
            return CounterKind("/".join(boost.groups()).replace("P", "+").replace("M", "-"))
        return CounterKind(word.lower().replace("_", " "))
    return value


_IRREGULAR = {"URZAS": "Urza's", "TIME_LORD": "Time Lord", "CTAN": "C'tan"}


def keyword(ability: Any) -> str:
    """The keyword that one of XMage's ability objects or classes stands for."""
    path = ability.path if isinstance(ability, Term) else str(ability)
    named = re.fullmatch(r"(?:new )?(\w+)Ability(?:\(\)|\.getInstance\(\)|\.class)", path)
    word = re.sub("(?<=.)(?=[A-Z])", " ", named[1]).lower() if named else path
    # Which protection or ward is meant would be lost.
    if word not in ALL_KEYWORDS or word in ("protection", "ward"):
        raise LeftOut("asserts an ability that engines do not report", word)
    return word


def mana_type(given: Any) -> str:
    """Its letter."""
    letters = {f"ManaType.{color.upper()}": letter for letter, color in COLOR_OF.items()}
    letter = (letters | {"ManaType.COLORLESS": "C"}).get(given.path) if isinstance(given, Term) else given
    if letter not in (*COLOR_OF, "C"):
        raise LeftOut("reads XMage's own objects", "a type of mana")
    return str(letter)


def colors(given: Any) -> list[str]:
    match given:
        case str(letters) | Term("new ObjectColor()", (str(letters),)) if letters and {*letters} <= {
            *COLOR_OF
        }:
            return [COLOR_OF[letter] for letter in letters]
        case Term(path) if (color := path.removeprefix("ObjectColor.").lower()) in COLORS:
            return [color]
    raise LeftOut("reads XMage's own objects", "a colour")
