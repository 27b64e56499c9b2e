"""Words that an adapter misspells. Taken as they are, they would pass a `lacks` and fail a `has`."""

import re
from collections.abc import Collection, Iterable

from mtg_conformance.cases.board import name_key
from mtg_conformance.files.reading import shown
from mtg_conformance.terms import ALL_KEYWORDS, CARD_TYPES, COLORS, SUPERTYPES

_KNOWN = frozenset(map(name_key, (*ALL_KEYWORDS, *CARD_TYPES, *SUPERTYPES, *COLORS)))
_SHORT_FORMS = {"p1p1": "+1/+1", "m1m1": "-1/-1", **dict(zip("wubrg", COLORS, strict=True))}
_TRIMMINGS = re.compile(r"^keywords?\W+|\W*(ability|counter)$|(?<=[a-z])[ :(]*[{0-9].*")
_SHORTEST_WITH_TYPO = 5


class Misspelled(Exception):
    def __init__(self, word: str, wanted: str) -> None:
        super().__init__(f"the adapter reports {shown(word)}, where the protocol has {wanted}")


def check_spelling(observed: Collection[str], stated: Iterable[str], *, typos: bool) -> None:
    """Raises Misspelled if a stated word is missing, and a near miss of it is there."""
    present = set(map(name_key, observed))
    for word in (each for each in stated if name_key(each) not in present):
        for other in observed:
            if name_key(other) not in _KNOWN and is_near_miss(other, word, typos=typos):
                raise Misspelled(other, shown(word))


def is_near_miss(word: str, known: str, *, typos: bool) -> bool:
    """Whether it is the known word in another style, or with `typos`, one slip of a finger away from it."""
    word, known = word.lower()[:200], known.lower()
    if _SHORT_FORMS.get(word) == known or _bare(known) in (_bare(word), _bare(_TRIMMINGS.sub("", word))):
        return True
    return typos and len(known) >= _SHORTEST_WITH_TYPO and _one_slip_apart(_bare(word), _bare(known))


def _bare(word: str) -> str:
    """Without what separates its parts. The sign of a number stays."""
    return "".join(re.findall(r"[+-]?[0-9]+|[^\W\d_]", word))


def _one_slip_apart(one: str, other: str) -> bool:
    """A letter is added, dropped or changed, or two have changed places."""

    def less_one(word: str) -> set[str]:
        return {word, *(word[:place] + word[place + 1 :] for place in range(len(word)))}

    return not less_one(one).isdisjoint(less_one(other))
