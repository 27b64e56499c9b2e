"""Which cases a list of cards reaches, and what would add the most."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from mtg_conformance.cases import Case
from mtg_conformance.cases.features import OF_INVENTED_CARDS
from mtg_conformance.substituting.search import Substitute, Substituter

_MOST_ADDITIONS = 50


class Addition(NamedTuple):
    names: tuple[str, ...]  # several where no case lacks just one
    cases: int  # that it adds, after the additions before it


@dataclass(frozen=True)
class Reach:
    direct: list[Case]
    substituted: list[Substitute]
    unreached: dict[str, list[str]]  # by id, the cards that the list lacks
    cards: list[Addition]
    features: list[Addition]


def reach(cases: Sequence[Case], substituter: Substituter) -> Reach:
    direct = [case for case in cases if not substituter.lacking(case)]
    substituted = list(filter(None, map(substituter.substitute, cases)))
    reached = {case.id: case for case in (*direct, *(each.case for each in substituted))}
    others = [(case, frozenset(substituter.lacking(case))) for case in cases if case.id not in reached]
    only_invented = [case for case, lacking in others if lacking.isdisjoint(case.card_names)]
    return Reach(
        direct,
        substituted,
        unreached={case.id: sorted(lacking) for case, lacking in others},
        cards=_best(lacking for case, lacking in others if case.features.isdisjoint(OF_INVENTED_CARDS)),
        features=_best(case.features for case in (*reached.values(), *only_invented)),
    )


def _best(needs: Iterable[frozenset[str]]) -> list[Addition]:
    return list(islice(_greedily(Counter(filter(None, needs))), _MOST_ADDITIONS))


def _greedily(needs: Counter[frozenset[str]]) -> Iterator[Addition]:
    """Each time, whatever completes the most cases for each thing that is added."""
    while needs:
        best = min(needs, key=lambda need: (-needs[need] / len(need), sorted(need)))
        left = Counter[frozenset[str]]()
        for need, count in needs.items():
            left[need - best] += count
        yield Addition(tuple(sorted(best)), left.pop(frozenset()))
        needs = left
