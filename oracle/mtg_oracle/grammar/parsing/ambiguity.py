"""A sentence is understood only if all its parses that mean anything mean the same."""

from collections.abc import Callable
from typing import TypeVar

from mtg_oracle.grammar.parsing.parser import Parse, parse
from mtg_oracle.grammar.parsing.reading import Reading, Unread
from mtg_oracle.grammar.parsing.text import words_of

T = TypeVar("T")


class NotUnderstood(Unread):
    """Carries the clause."""


def only_meaning(r: Reading, start: str, text: str, meaning: Callable[[Reading, Parse], T]) -> T:
    """Leaves the reading as that meaning left it."""
    found: list[tuple[T, Reading]] = []
    failure = NotUnderstood(text)
    for tree in parse(start, words_of(text)):
        trial = r.copy()
        try:
            found.append((meaning(trial, tree), trial))
        except NotUnderstood as within:
            failure = within
        except Unread:
            continue
    if not found:
        raise failure
    result, reading = found[0]
    if any(
        (other, it.effects, it.slots) != (result, reading.effects, reading.slots) for other, it in found[1:]
    ):
        raise NotUnderstood(text)
    r.adopt(reading)
    return result
