"""A sentence is understood only if all its parses that mean anything mean the same."""

from collections.abc import Callable
from typing import TypeVar

from mtg_oracle.errors import Obstacle
from mtg_oracle.grammar.parsing.obstacles import what_refused, where_it_stops
from mtg_oracle.grammar.parsing.parser import Parse, parse
from mtg_oracle.grammar.parsing.reading import Reading, Unread
from mtg_oracle.grammar.parsing.text import words_of

T = TypeVar("T")


class NotUnderstood(Unread):
    def __init__(self, clause: str, missing: str = "a part of the line") -> None:
        super().__init__(clause)
        self.obstacle = Obstacle(clause, missing)


def only_meaning(r: Reading, start: str, text: str, meaning: Callable[[Reading, Parse], T]) -> T:
    """Leaves the reading as that meaning left it."""
    found: list[tuple[T, Reading]] = []
    failure: Unread | None = None
    for tree in parse(start, words_of(text)):
        trial = r.copy()
        trial.resorts = []
        try:
            found.append((meaning(trial, tree), trial))
        except NotUnderstood as within:
            failure = within
        except Unread as refusal:
            failure = failure or refusal
    if isinstance(failure, NotUnderstood) and not found:
        raise failure
    if not found:
        raise NotUnderstood(text, what_refused(failure) if failure else where_it_stops(start, text))
    fewest = min(len(it.resorts) for _, it in found)
    found = [each for each in found if len(each[1].resorts) == fewest]
    result, reading = found[0]
    if any(
        (other, it.effects, it.slots) != (result, reading.effects, reading.slots) for other, it in found[1:]
    ):
        raise NotUnderstood(text, "more than one meaning")
    reading.resorts = r.resorts
    r.adopt(reading)
    return result
