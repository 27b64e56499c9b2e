"""Telling a general fault from a card's own.

A failure is not the card's if the scenario fails without the card too, or if the plainest other cards with
one of its mechanics fail in their like scenarios.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from mtg_conformance.auditing.deriving import Deriver, Part, Scenario, parts_of
from mtg_conformance.auditing.findings import Document, steps_of
from mtg_conformance.auditing.trials import Trials
from mtg_conformance.cards import slug
from mtg_conformance.cases.model import VERBS
from mtg_conformance.reports import Outcome
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import stands_for
from mtg_oracle.vocabulary.words import MANA_OF_LAND

CASTING = "casting"  # the mechanic of every card's printed facts
_FEWEST_WITNESSES = 3
_MOST_WITNESSES = 5  # of so many, one may pass
# Nearly every ability has some of these, and they do nothing by themselves.
_GLUE = (v.Filter, v.Target, v.Together, v.Face, v.Mode, v.Counters, v.Remember, v.Grant)
_NAMES = {"Slot": "targets", "Apply": "lasting effect"}


@dataclass(frozen=True)
class GeneralFault:
    name: str  # for its id
    title: str
    document: Document  # a case that shows it


class Suspect(NamedTuple):
    """A mechanic, as it is tried in one sort of scenario."""

    mechanic: str
    twist: str | None = None  # how the variation's name begins
    refusal: bool = False  # whether the engine has something to refuse

    def __str__(self) -> str:
        words = (self.mechanic, self.twist, "refused" * self.refusal)
        return " ".join(filter(None, words)).replace("_", " ").replace("-", " ")


@lru_cache(maxsize=8192)
def mechanics(ability: v.Ability | None) -> tuple[str, ...]:
    """The most general first."""
    found = [CASTING] if ability is None else []
    for term in v.walk(ability):
        if isinstance(term, v.Keyword):
            found += (term.name, *(each for part in stands_for(term) for each in mechanics(part)))
        elif isinstance(term, v.On):
            found.append(" ".join(filter(None, (term.event, term.step, term.origin, term.destination))))
        elif isinstance(term, v.Cost):
            found += (f"cost {part}" for part in term.__struct_fields__[2:] if getattr(term, part))
        elif isinstance(term, v.Rule):
            found.append(term.rule)
        elif isinstance(term, v.Record) and not isinstance(term, _GLUE):
            name = type(term).__name__
            found.append(_NAMES.get(name) or getattr(term.__struct_config__, "tag", None) or name.lower())
    return tuple(sorted(dict.fromkeys(found), key="targets".__ne__))


def symptom(outcome: Outcome) -> tuple[str | None, str]:
    """How it failed, and in which field."""
    return outcome.reason, (outcome.path or "").rpartition(".")[2].strip("0123456789") or "count"


class Controls:
    def __init__(self, deriver: Deriver, trials: Trials) -> None:
        self._deriver, self._trials = deriver, trials
        self._verdicts: dict[tuple[Suspect, str], tuple[Outcome, Document] | None] = {}

    def general_fault(self, scenario: Scenario, failure: Outcome) -> GeneralFault | None:
        return self._without_the_card(scenario, failure) or self._with_other_cards(scenario, failure)

    def ignored_payment(self) -> GeneralFault | None:
        """Whether the engine taps other lands than those that a step names."""
        helpers = self._deriver.helpers
        lands = [card.name for land in MANA_OF_LAND for card in islice(helpers.fitting(v.Filter((land,))), 1)]
        for creature in islice(helpers.fitting(v.Filter(("Creature",))), _MOST_WITNESSES):
            match creature.faces[0].cost.strip("{}").split("}{"):
                case ["1", color] if own := [it for it in lands if MANA_OF_LAND.get(it) == color]:
                    others = [each for each in lands if each not in own][:2]
                    for land in others if len(others) > 1 else ():
                        players = {"alice": {"battlefield": own + others, "hand": [creature.name]}, "bob": {}}
                        script = [{"cast": creature.name, "pay": [*own, land]}]
                        expect = {"objects": {land: {"tapped": True}}}
                        outcome, document = self._trials.verdict(
                            {"players": players, "script": script, "expect": expect}
                        )
                        if outcome.reason == "mismatch":
                            return GeneralFault("pay", "A general fault: `pay` is not heeded", document)
                    return None
        return None

    def _without_the_card(self, scenario: Scenario, failure: Outcome) -> GeneralFault | None:
        if (found := scenario.replay.without_the_card()) is None:
            return None
        control, document = found
        outcome, document = self._trials.verdict(document)
        if not outcome.fails_run:
            return None
        if failure.step and control.moment_of(outcome.step) > scenario.replay.moment_of(failure.step):
            return None  # the card went wrong before the game got that far
        step = steps_of(document)[outcome.step - 1] if outcome.step else {"start": ""}
        verb = next((each for each in step if each in VERBS), "start")
        what = (
            symptom(outcome)[1] if verb == "expect" else f"{verb} {step[verb] if verb == 'advance' else ''}"
        )
        name = f"{outcome.reason or 'error'} {what}".strip()
        return GeneralFault(slug(name), f"A general fault, seen with plain cards alone: {name}", document)

    def _with_other_cards(self, scenario: Scenario, failure: Outcome) -> GeneralFault | None:
        card, own = scenario.sketch.card, mechanics(scenario.part.ability)
        for suspect in dict.fromkeys(_suspects(scenario, failure)):
            failed, passed = [], 0
            for outcome, document in islice(self._witnesses(suspect, card), _MOST_WITNESSES):
                passed += outcome.passed
                failed += [] if outcome.passed else [(outcome, document)]
                if passed > 1:
                    break
            # What is not the ability's own mechanic must also go wrong in the same way.
            size = 1 if suspect.mechanic in own else 2
            alike = [it for outcome, it in failed if symptom(outcome)[:size] == symptom(failure)[:size]]
            if alike and len(failed) >= (_MOST_WITNESSES - 1 if passed else _FEWEST_WITNESSES):
                title = f"A general fault, seen with each plain card that was tried: {suspect}"
                return GeneralFault(slug(str(suspect)), title, alike[0])
        return None

    def _witnesses(self, suspect: Suspect, accused: v.Card) -> Iterator[tuple[Outcome, Document]]:
        """How other cards with the mechanic fare, the plainest first."""
        mechanic = suspect.mechanic
        word = mechanic.removeprefix("has ")
        hint = word if word in _keywords(accused) else ""
        helpers = self._deriver.helpers
        for card in helpers.those(
            ("with", mechanic), lambda it: _part_with(it, mechanic), hint, witnesses=True
        ):
            if card.name != accused.name:
                if (suspect, card.name) not in self._verdicts:
                    self._verdicts[suspect, card.name] = self._try(suspect, card)
                if verdict := self._verdicts[suspect, card.name]:
                    yield verdict

    def _try(self, suspect: Suspect, card: v.Card) -> tuple[Outcome, Document] | None:
        part = _part_with(card, suspect.mechanic)
        assert part
        for scenario in self._deriver.scenarios(card, part, lambda twist: _sort(twist) == suspect.twist)[0]:
            if _sort(scenario.variation.twist) == suspect.twist and _refuses(scenario) >= suspect.refusal:
                verdict = self._trials.verdict(scenario.document)
                return None if verdict[0].verdict == "unsupported" else verdict
        return None


def _suspects(scenario: Scenario, failure: Outcome) -> Iterator[Suspect]:
    card, twist = scenario.sketch.card, _sort(scenario.variation.twist)
    refusal, own = failure.reason == "accepted-illegal", mechanics(scenario.part.ability)
    yield Suspect(CASTING)
    if twist:
        yield from (Suspect(each, twist, refusal) for each in (CASTING, *own) if refusal)
    yield from map(Suspect, own)
    if twist:
        yield from (Suspect(each, twist, refusal) for each in own)
    # The card's other abilities are in the game too.
    yield from (Suspect(each) for part in parts_of(card) for each in mechanics(part.ability))
    if symptom(failure)[1] == "has" and isinstance(failure.expected, list):
        yield from (Suspect(f"has {each}") for each in failure.expected if each not in (failure.actual or ()))


def _sort(twist: str | None) -> str | None:
    """Every near miss of a target is of one sort, and so on."""
    if twist is None:
        return None
    first = twist.removeprefix("then-").removeprefix("then-").rstrip("-0123456789")
    return next((role for role in ("target", "pick", "find", "subject") if first.startswith(role)), first)


def _refuses(scenario: Scenario) -> bool:
    steps = scenario.document.get("script", ())
    parts = (each for step in steps for each in (step, *step.get("choices", ())))
    return any("illegal" in each or "refuse" in each for each in parts)


def _keywords(card: v.Card) -> list[str]:
    return [part.ability.name for part in parts_of(card) if isinstance(part.ability, v.Keyword)]


def _part_with(card: v.Card, mechanic: str) -> Part | None:
    parts = list(parts_of(card))
    if mechanic.startswith("has "):
        return parts[0] if mechanic.removeprefix("has ") in _keywords(card) else None
    return next((each for each in parts if mechanic in mechanics(each.ability)), None)
