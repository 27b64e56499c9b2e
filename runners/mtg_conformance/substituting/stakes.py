"""What a case may turn on, though nothing shows in its trace: what a card does not do can be the point."""

import re
from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto
from typing import Any

from mtg_conformance.cards import face_names, fold
from mtg_conformance.cases import Case
from mtg_conformance.substituting.shapes import Shape, terms_in
from mtg_conformance.substituting.stock import Reading
from mtg_conformance.substituting.traces import Attempt
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import record_of, stands_for
from mtg_oracle.vocabulary.words import COLORS, sort_of

# Those that the trace shows whenever they matter, or that a player has to choose.
_PLAIN_KEYWORDS = frozenset(
    """flying reach vigilance trample menace defender landwalk deathtouch lifelink flash flashback kicker
    morph fear""".split()
) | {"first strike"}
_RULES_OF_COMBAT = ("cant_attack", "cant_block", "cant_be_blocked", "fewest_blockers", "most_blockers")
_STEMS = {
    "flying": "fl(y|ie)",
    "landwalk": r"\w+walk",
    "first strike": "first.strik",
    "enchant": "enchant|aura",
}
_OF_ALL_COLORS = {"colors", "colorless", "monocolored", "multicolored", "intimidate"}
_OF_SIZE = {"power", "toughness", "powers", "skulk", "crew", "saddle"}


class Need(Enum):
    """What a substitute must have for an ability of its card."""

    NOTHING = auto()
    THE_LIKE = auto()  # the ability does something, so the trace shows whether another does the same
    THE_SAME = auto()  # it does nothing, which may be the point


class Stakes:
    def __init__(self, case: Case, readings: Mapping[str, Reading], attempts: list[Attempt]) -> None:
        self._case = case
        self._attempts = attempts
        self.has_refusal = any(step.has_refusal for step in case.steps)
        self.terms = {name: list(terms_in(reading.card)) for name, reading in readings.items()}
        terms = [term for each in self.terms.values() for term in each]
        self.words = {term for term in terms if isinstance(term, str)}
        self._written = set(strings_in([step.body for step in case.steps]))
        self._prose = fold(f"{case.title} {case.why}")
        for name in (face for full_name in readings for face in face_names(full_name)):
            self._prose = self._prose.replace(fold(name), "") if " " in name else self._prose
        filters = [term for term in terms if isinstance(term, v.Filter)]
        self._keywords = {word for each in filters for word in (*each.all, *each.any, *each.none)}
        self._keywords |= {word for it in terms if isinstance(it, v.Grant | v.Lose) for word in it.keywords}
        self._all_colors = bool(self.words & _OF_ALL_COLORS) or any(each.shares_color for each in filters)
        self._all_subtypes = "creature_types" in self.words or any(it.shares_creature_type for it in filters)
        self.mana_value = not self.words.isdisjoint(("mana_value", "mana_values", "even mana value"))
        self.size = (
            not self.words.isdisjoint(_OF_SIZE)
            or any("assign" in each for step in case.steps for each in step.choices)
            or any(isinstance(term, v.DealDamage) and term.excess_to for term in terms)
        )

    def turn_on(self, quality: str) -> bool:
        """Whether a substitute must agree with its card on a type or a colour."""
        if quality in self.words or quality in self._written:
            return True
        if quality in COLORS:
            return self._all_colors or self._tells_of(rf"(non)?{quality}\b")
        if quality == "Legendary":
            return self._tells_of("(non)?legend") or "variant" in self._case.position
        if quality in ("Instant", "Sorcery"):
            return not self._case.why or re.search("instant|sorcer", fold(self._case.title)) is not None
        if sort_of(quality) == "card type":
            return self._tells_of(quality) or "card_types" in self.words
        return self._all_subtypes

    def needs(self, card: Reading, works: Callable[[Shape], bool]) -> dict[v.Ability, Need]:
        shapes = [shape for face in card.shapes for shape in face]
        working = [shape for shape in shapes if works(shape)]
        # A card that is there for one ability is not there for its others.
        has_job = any(not isinstance(shape.ability, v.Keyword) for shape in working)
        return {
            shape.ability: Need.THE_LIKE if shape in working else self._need_of_idle(shape, card, has_job)
            for shape in shapes
        }

    def _need_of_idle(self, shape: Shape, card: Reading, has_job: bool) -> Need:
        if isinstance(shape.ability, v.Keyword):
            needed = self._speak_of(shape.ability) or self.use(shape, card)
        elif shape.activated:
            needed = self.use(shape, card)
        elif isinstance(shape.ability, v.Spell):
            needed = any(each.card == card.name for each in self._attempts)
        else:
            needed = not has_job
        return Need.THE_SAME if needed else Need.NOTHING

    def use(self, shape: Shape, card: Reading) -> bool:
        """Whether the script tries to activate it, or tries an ability that the card has lost."""
        return any(
            each.price in shape.activated or (each.card == card.name and each.refusal is not None)
            for each in self._attempts
            if each.action["kind"] == "activate" and shape.activated
        )

    def allow(self, extra: Shape) -> bool:
        """Whether a substitute may have this as well. The trace shows if it does anything."""
        if self.has_refusal and not isinstance(extra.ability, v.Instructions):
            return False  # it could be a second reason to refuse
        return not (isinstance(extra.ability, v.Keyword) and self._speak_of(extra.ability))

    def refuse(self, card: Reading) -> bool:
        """Whether something that is done with this card may be what is refused."""
        choices = (each for step in self._case.steps for each in step.choices)
        return any(each.get("refuse") for each in choices) or any(
            each.card == card.name and each.refusal is not None for each in self._attempts
        )

    def _speak_of(self, keyword: v.Keyword) -> bool:
        number = record_of(keyword).number_in(self._case.rules_edition) or "-"
        stem = _STEMS.get(keyword.name, re.escape(keyword.name[:6]))
        return (
            keyword.name in self._keywords
            or any(re.match(stem, each) for each in self._written)
            or any(re.match(rf"{re.escape(number)}(?!\d)", rule) for rule in self._case.rules)
            or self._tells_of(stem)
        )

    def _tells_of(self, pattern: str) -> bool:
        """A case that does not say what it is about may be about anything."""
        return not self._case.why or re.search(rf"\b(?:{pattern})", self._prose, re.IGNORECASE) is not None


def may_be_extra(ability: v.Ability) -> bool:
    """Whether the trace would show it if this ability had a part in the outcome."""
    match ability:
        case v.Keyword() if ability.name not in _PLAIN_KEYWORDS:
            return bool(parts := stands_for(ability)) and all(map(may_be_extra, parts))
        case v.Activated() if ability.cost.loyalty is None:  # an engine may use a mana ability unbidden
            return not any(isinstance(term, v.AddMana) for term in v.walk(ability))
        case v.Rule():
            return ability.rule in _RULES_OF_COMBAT
    return isinstance(ability, v.Keyword | v.Instructions | v.Continuous | v.Enters)


def strings_in(data: Any) -> Iterator[str]:
    """Keys as well as values."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for each in (*data, *data.values()) if isinstance(data, dict) else data:
            yield from strings_in(each)
