"""Telling a general fault from a card's own.

A failure is not the card's if the scenario fails without the card too, or if every plain card with one of the
same mechanics fails in its like scenario.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from mtg_conformance.auditing.deriving import Deriver, Part, Scenario, parts_of
from mtg_conformance.auditing.findings import Document, steps_of, with_edition
from mtg_conformance.auditing.trials import Trials
from mtg_conformance.cards import slug
from mtg_conformance.cases.model import VERBS
from mtg_conformance.reports import Outcome
from mtg_oracle import vocabulary as v

_FEWEST_WITNESSES = 3
_MOST_WITNESSES = 5
# Nearly every ability has some of these, and they do nothing by themselves.
_GLUE = (v.Filter, v.Target, v.Together, v.Cost, v.Face, v.Mode, v.Counters, v.Remember, v.Grant)


@dataclass(frozen=True)
class GeneralFault:
    name: str  # for its id
    title: str
    document: Document  # a case that shows it


@lru_cache(maxsize=8192)
def mechanics(ability: v.Ability | None) -> tuple[str, ...]:
    """The most general first."""
    found = ["cast"] if ability is None else []
    for term in v.walk(ability):
        if isinstance(term, v.Keyword):
            found.append(term.name)
        elif isinstance(term, v.On):
            found.append(" ".join(filter(None, ("event", term.event, term.step or term.destination))))
        elif isinstance(term, v.Rule):
            found.append(term.rule)
        elif isinstance(term, v.Record) and not isinstance(term, _GLUE):
            found.append(getattr(term.__struct_config__, "tag", None) or type(term).__name__.lower())
    return tuple(dict.fromkeys(found))


class Controls:
    def __init__(self, deriver: Deriver, trials: Trials) -> None:
        self._deriver, self._trials = deriver, trials
        self._verdicts: dict[tuple[str, str | None], dict[str, tuple[Outcome, Document] | None]] = {}

    def general_fault(self, card: v.Card, scenario: Scenario, failure: Outcome) -> GeneralFault | None:
        return self._without_the_card(scenario, failure) or self._with_other_cards(card, scenario, failure)

    def _without_the_card(self, scenario: Scenario, failure: Outcome) -> GeneralFault | None:
        if (document := scenario.replay.without_the_card()) is None:
            return None
        outcome, document = self._trials.verdict(with_edition(document, self._trials.edition))
        if outcome.verdict not in ("fail", "error") or _symptom(outcome) != _symptom(failure):
            return None
        step = steps_of(document)[outcome.step - 1] if outcome.step else {"start": ""}
        verb = next((each for each in step if each in VERBS), "start")
        what = (
            _symptom(outcome)[1] if verb == "expect" else f"{verb} {step[verb] if verb == 'advance' else ''}"
        )
        name = f"{outcome.reason or 'error'} {what}".strip()
        return GeneralFault(slug(name), f"A general fault, seen with plain cards alone: {name}", document)

    def _with_other_cards(self, card: v.Card, scenario: Scenario, failure: Outcome) -> GeneralFault | None:
        ability, twist = scenario.part.ability, scenario.variation.twist
        # A fault in casting or in the printed facts shows in the scenarios of abilities too.
        suspects = [(each, it) for it in dict.fromkeys((None, twist)) for each in mechanics(ability)]
        suspects += [("cast", None)] + [(f"has {each}", None) for each in _keywords(card, failure)]
        for mechanic, variation in dict.fromkeys(suspects):
            failed = []
            for name, verdict in islice(self._witnesses(mechanic, variation, card), _MOST_WITNESSES):
                if verdict[0].verdict == "pass":
                    break
                failed.append((name, verdict))
            else:
                if len(failed) >= _FEWEST_WITNESSES and any(
                    it[0].reason == failure.reason for _, it in failed
                ):
                    about = " ".join(filter(None, (mechanic, variation))).replace("_", " ").replace("-", " ")
                    title = f"A general fault, seen with every card that was tried: {about}"
                    return GeneralFault(slug(about), title, failed[0][1][1])
        return None

    def _witnesses(
        self, mechanic: str, twist: str | None, accused: v.Card
    ) -> Iterator[tuple[str, tuple[Outcome, Document]]]:
        """Other cards with the mechanic, the plainest first, and how each fares."""
        known = self._verdicts.setdefault((mechanic, twist), {})
        hint = (
            mechanic.removeprefix("has ") if mechanic.removeprefix("has ") in _keywords(accused, None) else ""
        )
        for card in self._deriver.helpers.those(
            ("has", mechanic), lambda it: _part_with(it, mechanic), hint, True
        ):
            if card.name != accused.name:
                if card.name not in known:
                    known[card.name] = self._try(card, mechanic, twist)
                if verdict := known[card.name]:
                    yield card.name, verdict

    def _try(self, card: v.Card, mechanic: str, twist: str | None) -> tuple[Outcome, Document] | None:
        part = _part_with(card, mechanic)
        assert part
        for scenario in self._deriver.scenarios(card, part, only=twist or "")[0]:
            if scenario.variation.twist == twist:
                verdict = self._trials.verdict(with_edition(scenario.document, self._trials.edition))
                return None if verdict[0].verdict == "unsupported" else verdict
        return None


def _symptom(outcome: Outcome) -> tuple[str | None, str]:
    return outcome.reason, (outcome.path or "").rpartition(".")[2].strip("0123456789") or "count"


def _keywords(card: v.Card, failure: Outcome | None) -> list[str]:
    """Those of the card; if a failure is given, only where that is about having one."""
    abilities = (part.ability for part in parts_of(card))
    names = [each.name for each in abilities if isinstance(each, v.Keyword)]
    return names if failure is None or _symptom(failure)[1] == "has" else []


def _part_with(card: v.Card, mechanic: str) -> Part | None:
    parts = list(parts_of(card))
    if mechanic.startswith("has "):
        return parts[0] if mechanic.removeprefix("has ") in _keywords(card, None) else None
    return next((each for each in parts if mechanic in mechanics(each.ability)), None)
