"""Whether a list of references is exactly a set of things."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

Thing = TypeVar("Thing", bound=Hashable)


def can_pair(candidates: Sequence[Sequence[Thing]]) -> bool:
    """Whether each entry can have one of its candidates to itself."""
    holders: dict[Thing, int] = {}
    held: dict[int, Thing] = {}
    for entry in sorted(range(len(candidates)), key=lambda each: len(candidates[each])):
        # Search for a free thing that a chain of swaps would make room with.
        wanted_by: dict[Thing, int] = {}
        free = next((thing for thing in candidates[entry] if thing not in holders), None)
        queue = [entry] if free is None else []
        if free is not None:
            wanted_by[free] = entry
        for searcher in queue:
            new = [thing for thing in candidates[searcher] if thing not in wanted_by]
            wanted_by |= dict.fromkeys(new, searcher)
            if (free := next((thing for thing in new if thing not in holders), None)) is not None:
                break
            queue += [holders[thing] for thing in new]
        if free is None:
            return False
        while free is not None:
            taker = wanted_by[free]
            holders[free], held[taker], free = taker, free, held.get(taker)
    return True
