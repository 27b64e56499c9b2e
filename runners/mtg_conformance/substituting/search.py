"""Finding the substitutes for a case, and proving them on the oracle."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from typing import NamedTuple

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import Case
from mtg_conformance.cases.building import build_case
from mtg_conformance.errors import InvalidInput
from mtg_conformance.protocol import Card
from mtg_conformance.substituting.lands import Lands
from mtg_conformance.substituting.rewriting import rewritten
from mtg_conformance.substituting.roles import Match, Roles
from mtg_conformance.substituting.shapes import Shape
from mtg_conformance.substituting.stakes import Stakes
from mtg_conformance.substituting.stock import Reading, Stock
from mtg_conformance.substituting.traces import Trace, Tracer
from mtg_oracle import vocabulary as v
from mtg_oracle.errors import NotSupported
from mtg_oracle.vocabulary.words import MANA_OF_LAND

# Limits by count and not by time, so that every machine finds the same.
_TRIES_FOR_A_ROLE = 12
_TRIES_FOR_A_CASE = 40
_MOST_ROLES = 12


class Substitute(NamedTuple):
    case: Case  # with the original's id, title, file and lines
    names: dict[str, str]  # for each card that the engine lacks, the one in its place


class Substituter:
    """`features` are the engine's, which say whether it can be given invented cards."""

    def __init__(self, have: Iterable[str], cards: CardSource, features: Iterable[str] = ()) -> None:
        self.cards = cards
        self.stock = Stock(have, cards)
        self.roles = Roles(self.stock)
        self.tracer = Tracer(cards.path)
        self._features = frozenset(features)

    def lacking(self, case: Case) -> list[str]:
        return [name for name, card in _cards_of(case).items() if not self._can_play(card)]

    def substitute(self, case: Case) -> Substitute | None:
        """None if the case needs none, or if some role cannot be filled."""
        lacking = self.lacking(case)
        if not 0 < len(lacking) <= _MOST_ROLES:
            return None
        try:
            readings = {name: Reading.of(card) for name, card in _cards_of(case).items()}
        except NotSupported:
            return None
        return _Search(self, case, readings).fill([readings[name] for name in lacking])

    def _can_play(self, card: Card) -> bool:
        if not card.get("invented"):
            return self.stock.has(card["name"])
        by_text = all("text" in face for face in card["faces"])
        return ("invented-cards" if by_text else "structured-abilities") in self._features


def _cards_of(case: Case) -> dict[str, Card]:
    position = case.position
    cards = [
        each["card"] for each in position["objects"] if not (each["token"] or each["id"] in case.unnamed)
    ]
    cards += (card for player in position["players"] for card in player.get("emblems", ()))
    return {card["name"]: card for card in cards}


class _Search:
    """Fills one role at a time. The oracle plays the cards of those that are still open as they are."""

    def __init__(self, substituter: Substituter, case: Case, readings: dict[str, Reading]) -> None:
        self._substituter, self._case, self._readings = substituter, case, readings
        self._trace = substituter.tracer.trace
        self._edition = case.position["edition"]
        self._original = self._trace(case, self._edition)
        self._stakes = Stakes(case, readings, self._original.attempts)
        self._lands = Lands(case, readings, self._stakes, self._original)
        self._tries = _TRIES_FOR_A_CASE

    def fill(self, roles: list[Reading]) -> Substitute | None:
        if not self._original.passed:
            return None
        self._needs = {role: self._stakes.needs(role, partial(self._works, role)) for role in roles}
        # The hardest role goes first: it ends a hopeless search soonest.
        counts = {role: len(list(self._candidates(role, []))) for role in roles}
        return self._fill(sorted(roles, key=counts.__getitem__), []) if all(counts.values()) else None

    def _works(self, role: Reading, shape: Shape) -> bool:
        without = self._trace(self._case, self._edition, {role.name: [shape.ability]})
        return not without.passed or without.lines != self._original.lines

    def _fill(self, roles: list[Reading], chosen: list[Match]) -> Substitute | None:
        for match in self._candidates(roles[0], chosen):
            if self._tries == 0:
                break
            self._tries -= 1
            matches = [*chosen, match]
            case = self._recast(matches)
            if case is None or not self._original.is_repeated_by(self._trace(case, self._edition)):
                continue
            if roles[1:] and (found := self._fill(roles[1:], matches)):
                return found
            names = dict(sorted((each.role.name, each.card.name) for each in matches))
            if not roles[1:] and self._holds(case, matches):
                return Substitute(case, names)
        return None

    def _candidates(self, role: Reading, chosen: list[Match]) -> Iterator[Match]:
        def unlike_each_other() -> Iterator[Match]:
            taken, seen = {*self._readings, *(each.card.name for each in chosen)}, set()
            for match in self._substituter.roles.matches(role, self._needs[role], self._stakes):
                if match.card.name in taken or match.behaviour in seen:
                    continue
                lands = self._lands.refitted(_prices([*chosen, match]))
                if lands is not None and all(map(self._substituter.stock.has, set().union(*lands.values()))):
                    seen.add(match.behaviour)
                    yield match

        return islice(unlike_each_other(), _TRIES_FOR_A_ROLE)

    def _recast(self, matches: Sequence[Match]) -> Case | None:
        data = rewritten(self._case, matches, self._lands.refitted(_prices(matches)) or {})
        document = replace(self._case.document, data=data)
        try:
            return build_case(document, self._substituter.cards, strict=False, need_expectation=False)
        except InvalidInput:
            return None

    def _holds(self, case: Case, matches: list[Match]) -> bool:
        """In each of the case's editions, and with each refusal owed to the same cards."""
        if self._substituter.lacking(case) or not case.features <= self._case.features:
            return False
        for edition, original in self._in_other_editions.items():
            if not original.is_repeated_by(self._trace(case, edition)):
                return False
        stand_ins = {each.role: each.card for each in matches}
        return all(
            self._refusals(case, without=stand_ins.get(card, card)) == refusals
            for card, refusals in self._refusals_without.items()
        )

    def _refusals(self, case: Case, without: Reading) -> int:
        abilities = [shape.ability for shapes in without.shapes for shape in shapes]
        return self._trace(case, self._edition, {without.name: abilities}).refusals

    @cached_property
    def _in_other_editions(self) -> dict[str, Trace]:
        return {each: self._trace(self._case, each) for each in self._case.editions if each != self._edition}

    @cached_property
    def _refusals_without(self) -> dict[Reading, int]:
        """How many refusals are left when a card is played without its abilities.

        A substitute that is refused for a second reason would hide an engine that misses the first.
        """
        cards = self._readings.values() if self._stakes.has_refusal else ()
        return {
            it: self._refusals(self._case, it)
            for it in cards
            if any(it.shapes) and it.name not in MANA_OF_LAND
        }


def _prices(matches: Sequence[Match]) -> dict[v.Activated | str, str]:
    return {price: mana for match in matches for price, mana in match.prices.items()}
