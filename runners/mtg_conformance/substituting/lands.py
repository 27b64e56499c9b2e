"""Refitting a player's basic lands to what the substitutes cost."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from mtg_conformance.cards import fold
from mtg_conformance.cases import Case
from mtg_conformance.cases.spellings import decklist_line
from mtg_conformance.substituting.stakes import Stakes, strings_in
from mtg_conformance.substituting.stock import Reading
from mtg_conformance.substituting.traces import Attempt, Trace
from mtg_oracle import vocabulary as v
from mtg_oracle.vocabulary.mana import ManaCost, parse_cost
from mtg_oracle.vocabulary.words import MANA_OF_LAND

Prices = Mapping[v.Activated | str, str]

_LAND_FOR = {letter: land for land, letter in MANA_OF_LAND.items()}
_BASICS = {fold(land) for land in MANA_OF_LAND}
_WORDS_OF_MANA = {"Land", *MANA_OF_LAND, "tapped_for_mana", "keeps_mana", "activation_costs_more"}
_WORDS_OF_MANA |= {"costs_more", "costs_less", "costs_at_least", "landwalk"}
_RULES_OF_MANA = ("106.", "107.", "118.", "202.", "601.2f", "601.2g", "601.2h", "605.")


class Lands:
    """Where lands or mana may be what a case is about, they stay, and a substitute must cost the same."""

    def __init__(self, case: Case, readings: Mapping[str, Reading], stakes: Stakes, trace: Trace) -> None:
        self._case, self._trace = case, trace
        self._printed = {face.name: face.cost for each in readings.values() for face in each.card.faces}
        self._are_fixed = _about_mana(case, readings, stakes)

    def refitted(self, prices: Prices) -> dict[str, Counter[str]] | None:
        """The basic lands of each player whose costs change, or None if they cannot be refitted."""
        lands: dict[str, Counter[str]] = {}
        for player in self._case.position["players"]:
            games = [[it for it in game if it.action["player"] == player["id"]] for game in self._trace.games]
            attempts = [attempt for game in games for attempt in game]
            if not any(self._changes(attempt, prices) for attempt in attempts):
                continue
            if self._are_fixed or player["mana"] or not self._only_pay(player["name"], games):
                return None
            lands[player["name"]] = Counter()
            for game in games:
                if (enough := _enough_for([self._cost(attempt, prices) for attempt in game])) is None:
                    return None
                lands[player["name"]] |= enough
        return lands

    def _changes(self, attempt: Attempt, prices: Prices) -> bool:
        if attempt.price is None:
            faces = attempt.card.split(" // ")
            return any(prices[face] != self._printed[face] for face in faces if face in prices)
        return self._cost(attempt, prices) != self._cost(attempt, {})

    def _cost(self, attempt: Attempt, prices: Prices) -> ManaCost:
        price = attempt.price or ""
        own = self._printed.get(price, "") if isinstance(price, str) else price.cost.mana
        return parse_cost(prices.get(price, own))

    def _only_pay(self, name: str, games: list[list[Attempt]]) -> bool:
        """Whether the player's lands are plain, and pay for all at plain prices without untapping."""
        entries = self._case.document.data["players"][name].get("battlefield", ())
        count = sum(map(plain_basics, entries))
        for game in games:
            if any(each.price is None or "mana" in (each.refusal or "") for each in game):
                return False
            if sum(self._cost(each, {}).value for each in game if each.refusal is None) > count:
                return False
        return True


def plain_basics(entry: Any) -> int:
    """How many basic lands an entry of a zone stands for, if it says no more of them."""
    if isinstance(entry, dict):
        plain = entry.keys() <= {"card", "count"} and fold(entry["card"]) in _BASICS
        return entry.get("count", 1) if plain else 0
    count, name = decklist_line(entry) or (1, entry)
    return count if fold(name) in _BASICS else 0


def _about_mana(case: Case, readings: Mapping[str, Reading], stakes: Stakes) -> bool:
    if "variant" in case.position or any(rule.startswith(_RULES_OF_MANA) for rule in case.rules):
        return True
    bodies = [{key: it for key, it in step.body.items() if key != "pay"} for step in case.steps]
    sources = [each for step in case.steps for each in step.body.get("pay", ())]
    if any(map(plain_basics, strings_in(bodies))) or not all(isinstance(it, str) for it in sources):
        return True
    if not all(map(plain_basics, sources)):
        return True
    for name, reading in readings.items():
        paid = {part.cost for shapes in reading.shapes for shape in shapes for part in shape.activated}
        for term in stakes.terms[name] if name not in MANA_OF_LAND else ():
            if isinstance(term, v.AddMana | v.Cast | v.ManaSpent) or term in _WORDS_OF_MANA:
                return True
            if isinstance(term, v.Cost) and term.mana and term not in paid:
                return True
    return False


def _enough_for(costs: Sequence[ManaCost]) -> Counter[str] | None:
    """An engine may pay generic mana with any of them, and must still have the colours for what follows."""
    lands, coloured, generic = Counter[str](), Counter[str](), 0
    for cost in costs:
        if cost.x or not set(cost.symbols) <= _LAND_FOR.keys():
            return None
        coloured.update(cost.symbols)
        for letter in cost.symbols:
            lands[_LAND_FOR[letter]] = coloured[letter] + generic
        generic += cost.generic
    if (lacking := generic + coloured.total() - lands.total()) > 0:
        lands[next(iter(lands), "Plains")] += lacking
    return lands
