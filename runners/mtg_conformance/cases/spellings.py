"""Small values that can be written in more than one way."""

import re
from collections.abc import Mapping

_DECKLIST_LINE = re.compile(r"\s*([0-9]{1,18})(?:\s?[xX×])?\s+(\S.*)", re.DOTALL)


def decklist_line(text: str) -> tuple[int, str] | None:
    """The count and the name in `3 Forest` or `3x Forest`."""
    found = _DECKLIST_LINE.fullmatch(text)
    return (int(found[1]), found[2]) if found else None


def mana_letters(mana: str) -> str:
    """A pool as its letters, in the order WUBRGC."""
    letters = mana.upper()
    return "".join(letter * letters.count(letter) for letter in "WUBRGC") if mana else ""


def counter_counts(counters: Mapping[str, int]) -> dict[str, int]:
    """Counters by their kind in lower case, without the kinds of which there are none."""
    counts: dict[str, int] = {}
    for kind, count in counters.items():
        usual = " ".join(kind.lower().replace("−", "-").replace("–", "-").split()).replace(" / ", "/")
        if count:
            counts[usual] = counts.get(usual, 0) + count
    return counts
