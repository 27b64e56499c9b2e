"""Small values that can be written in more than one way."""

import re
from collections.abc import Iterable, Iterator, Mapping

from mtg_conformance.cards import fold
from mtg_conformance.files.reading import did_you_mean, shown
from mtg_conformance.terms import ALL_KEYWORDS, CARD_TYPES, COLORS, SUPERTYPES

_DECKLIST_LINE = re.compile(r"\s*([0-9]{1,18})(?:\s?[xX×])?\s+(\S.*)", re.DOTALL)
_SIZE_COUNTER = re.compile(r"[+-][0-9]{1,6}/[+-][0-9]{1,6}")
_COUNTERS_WITH_RULES = ("loyalty", "defense")
_PLAYER_COUNTERS = ("energy", "experience", "poison", "rad", "ticket")
_STATES = {word: word for word in ("tapped", "attacking", "blocking", "token")} | {"untapped": "tapped"}


def decklist_line(text: str) -> tuple[int, str] | None:
    """The count and the name in `3 Forest` or `3x Forest`."""
    found = _DECKLIST_LINE.fullmatch(text)
    return (int(found[1]), found[2]) if found else None


def mana_letters(mana: str) -> str:
    """A pool as its letters, in the order WUBRGC."""
    letters = mana.upper()
    return "".join(letter * letters.count(letter) for letter in "WUBRGC") if mana else ""


def counter_counts(counters: Mapping[str, int], but: str | None = None) -> dict[str, int]:
    """Counters by their kind in lower case, without the kinds of which there are none."""
    counts: dict[str, int] = {}
    for kind, count in counters.items():
        if count and (usual := counter_kind(kind)) != but:
            counts[usual] = counts.get(usual, 0) + count
    return counts


def counter_faults(kinds: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Any word can name a counter, so a slip would otherwise make one that does nothing."""
    for kind in kinds:
        usual = counter_kind(kind)
        if any(map(str.isdigit, usual)):
            if not _SIZE_COUNTER.fullmatch(usual):
                yield kind, f"unknown counter {shown(kind)}; write both signs and the slash, as in +1/+1"
        elif usual not in _COUNTERS_WITH_RULES and (near := did_you_mean(usual, _COUNTERS_WITH_RULES, 0.8)):
            yield kind, f"unknown counter {shown(kind)}{near}"


def player_counter_faults(kinds: Iterable[str]) -> Iterator[tuple[str, str]]:
    for kind in kinds:
        usual = counter_kind(kind)
        if usual == "poison":
            yield kind, "poison counters have a key of their own; give the player `poison`"
        elif usual not in _PLAYER_COUNTERS and (near := did_you_mean(usual, _PLAYER_COUNTERS, 0.8)):
            yield kind, f"unknown counter {shown(kind)}{near}"


def quality_faults(words: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Any word can be a subtype, so a slip in `is_not` would otherwise hold of everything."""
    known = (*SUPERTYPES, *CARD_TYPES, *COLORS, "colorless")
    for index, word in enumerate(words):
        usual = fold(word)
        if usual in ALL_KEYWORDS:
            yield index, f"{shown(word)} is a keyword; put it under `has` or `lacks`"
        elif usual in _STATES:
            yield index, f"{shown(word)} is no type or colour; use the key `{_STATES[usual]}`"
        elif usual not in map(fold, (*known, "Planet")) and (near := did_you_mean(word, known, 0.85)):
            yield index, f"unknown type or colour {shown(word)}{near}"


def cost_faults(costs: Iterable[str]) -> Iterator[tuple[int, str]]:
    """An engine may know a cost that we do not, so only a near miss of a known one is a slip."""
    known = (*ALL_KEYWORDS, "alternative")
    for index, cost in enumerate(costs):
        if " ".join(cost.lower().split()) not in known and (near := did_you_mean(cost, known, 0.8)):
            yield index, f"unknown cost {shown(cost)}{near}"


def counter_kind(kind: str) -> str:
    return " ".join(kind.lower().replace("−", "-").replace("–", "-").split()).replace(" / ", "/")
