"""Printed facts that follow from a cost, a type line or a text."""

import re
from collections.abc import Iterable

from mtg_conformance.terms import COLORS, KEYWORDS

_LETTERS = dict(zip("WUBRG", COLORS, strict=True))
SUPERTYPES = frozenset({"Basic", "Legendary", "Snow", "World", "Ongoing", "Host", "Elite"})
_DASH = re.compile(r"\s*[—–]\s*|\s+--?\s+")
_SUBTYPE = re.compile(r"Time Lord|\S+")
_SYMBOL = re.compile(r"\{([^{}]*)\}")
_BARE_SYMBOL = re.compile(r"\d+|[A-Z]")
_REMINDER = re.compile(r"\([^()]*\)")


def color_words(colors: Iterable[str]) -> list[str]:
    """Colours given as letters or as words, in the order of the colour wheel."""
    given = {_LETTERS.get(color.upper(), color.lower()) for color in colors}
    return [color for color in COLORS if color in given]


def symbol_colors(text: str) -> list[str]:
    """The colours of the mana symbols in a cost or a text (202.2)."""
    return color_words(part for symbol in _SYMBOL.findall(text) for part in symbol.split("/"))


def braced(cost: str) -> str:
    """A mana cost as it is printed, even if it was written `1G`."""
    cost = "".join(cost.upper().split())
    return cost if "{" in cost else "".join(f"{{{symbol}}}" for symbol in _BARE_SYMBOL.findall(cost))


def split_type_line(line: str) -> tuple[list[str], list[str], list[str]]:
    """Supertypes, card types and subtypes (205.1)."""
    left, *right = _DASH.split(line.strip(), maxsplit=1)
    words = [word.capitalize() for word in left.split()]
    types = [word for word in words if word not in SUPERTYPES]
    # All the words after a plane's dash are one subtype (205.3b).
    subtypes = right if "Plane" in types else _SUBTYPE.findall("".join(right))
    return [word for word in words if word in SUPERTYPES], types, [_capitalised(word) for word in subtypes]


def without_reminders(text: str) -> str:
    return _REMINDER.sub("", text)


def keywords_in(text: str) -> list[str]:
    """The keywords of the closed list that stand on the text's keyword lines."""
    found = []
    for line in without_reminders(text).lower().splitlines():
        if line.rstrip().endswith((".", '"')):
            continue
        for part in re.split("[,;]", line.replace(" and from ", ", protection from ")):
            phrase = part.strip()
            first = phrase.partition(" ")[0]
            found += [first] if first in ("protection", "ward") else []
            found += [phrase] if phrase in KEYWORDS else []
    return list(dict.fromkeys(found))


def _capitalised(word: str) -> str:
    return word[:1].upper() + word[1:]
