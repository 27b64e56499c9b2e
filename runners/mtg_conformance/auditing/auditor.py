"""Auditing one card after another on one engine."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace

from mtg_conformance.adapters.oracle import oracle_card
from mtg_conformance.auditing import findings
from mtg_conformance.auditing.controls import Controls, GeneralFault, symptom
from mtg_conformance.auditing.deriving import Deriver, Scenario
from mtg_conformance.auditing.findings import Document
from mtg_conformance.auditing.helpers import Helpers
from mtg_conformance.auditing.statements import FIELDS, Reach
from mtg_conformance.auditing.trials import Trials, unjudged
from mtg_conformance.cards import CardSource, slug
from mtg_conformance.engines import described
from mtg_conformance.errors import CannotStart, InvalidInput
from mtg_conformance.fuzzing.findings import TAG
from mtg_conformance.protocol import Card
from mtg_conformance.reports import CaseSummary, Outcome
from mtg_conformance.running.session import Session
from mtg_oracle import vocabulary as v
from mtg_oracle.editions.switches import EDITIONS
from mtg_oracle.errors import NotSupported

GENERAL = "general fault"
_MOST_TRIES = 30  # at one card, each after learning something of the engine
_DEEPEST = 3  # helpers of helpers that are looked into


@dataclass
class Audit:
    """What came of one card."""

    results: list[Outcome] = field(default_factory=list)
    aside: list[Outcome] = field(default_factory=list)  # of general faults and wrong helpers that it met
    cases: dict[str, CaseSummary] = field(default_factory=dict)  # of the failures
    abilities: int = 0
    tested: int = 0
    unknown: bool = False  # to the oracle, or to the engine

    def take_aside(self, other: "Audit") -> None:
        self.aside += other.results
        self.cases |= other.cases


class _Learned(Exception):
    """Something about the engine that calls for other scenarios."""


class Auditor:
    """`have` has the slugs of the engine's cards, if they are known. An ability's scenarios end at its first
    finding, unless that `is_known`."""

    def __init__(
        self,
        session: Session,
        cards: CardSource,
        edition: str,
        have: Collection[str] | None,
        is_known: Callable[[Outcome], bool] = lambda _: False,
    ) -> None:
        description = session.describe()
        self._cards, self._edition, self._is_known = cards, edition, is_known
        self._trials = Trials(session, cards, edition)
        self._helpers = Helpers(cards, EDITIONS[edition], have, self._can_place if have is None else bool)
        self._deriver = Deriver(self._helpers, Reach.of(description))
        self._controls = Controls(self._deriver, self._trials)
        self._vetted: dict[str, Audit] = {}  # the failures of each helper that has been looked into
        self._faults: dict[str, Audit] = {}  # the general ones, by their ids
        self._reported: set[str] = set()
        self._pay_is_in_doubt = True
        self._suspects: list[str] = []  # the card, and the helpers that are being looked into

    def audit(self, name: str) -> Audit:
        printed = self._cards.find(name)
        try:
            if printed is None:
                raise NotSupported("it is not a bundled card, and no card file has it")
            card = oracle_card(printed)
        except NotSupported as error:
            return self._unknown(name, f"untested: the oracle cannot play it: {error}")
        met = Audit()
        self._suspects.append(card.name)
        try:
            for _ in range(_MOST_TRIES):
                try:
                    return self._audit(card, printed, Audit(aside=met.aside, cases=met.cases))
                except _Learned:
                    continue
            return self._unknown(name, "untested: too few of the helpers that it needs work on this engine")
        except (CannotStart, InvalidInput):
            raise
        except Exception as error:  # ours, which must neither pass for the engine's nor end a long audit
            return self._unknown(name, f"untested: the audit broke on it: {described(error)}")
        finally:
            self._suspects.pop()

    def _unknown(self, name: str, message: str) -> Audit:
        outcome = Outcome(findings.id_of(name, "untested"), self._edition, "unsupported", message, card=name)
        return Audit([outcome], unknown=True)

    def _audit(self, card: v.Card, printed: Card, audit: Audit) -> Audit:
        derived = self._deriver.derive(card)
        ended, unsure = set(), set()
        seen: dict[object, Scenario] = {}  # the first in which each way of failing showed
        for scenario in derived.scenarios:
            if scenario.part in ended:
                continue
            outcome, document = self._trials.verdict(findings.headed(scenario, card, printed, self._edition))
            if outcome.verdict == "unsupported":
                if outcome.missing == card.name and not audit.results:
                    return self._unknown(card.name, f"untested: {outcome.message}")
                self._learn(outcome, scenario)
            elif not outcome.passed:
                outcome = self._blame(scenario, outcome, audit)
            else:
                self._reported.update(*document.get("expect", {}).get("objects", {}).values())
            if outcome.fails_run:
                # One slip, such as a wrong cost, may show in the scenarios of every ability.
                sign = (outcome.path, outcome.message.partition("): ")[2] or outcome.message)
                first = seen.setdefault(sign, scenario)
                if first is scenario or (first.part == scenario.part and first.variation.twist):
                    outcome = self._finding(document, outcome, card.name, audit)
                elif first.part == scenario.part:
                    continue
                else:
                    outcome = unjudged(outcome, "untested: it fails as an earlier scenario of this card does")
                if not (outcome.verdict == "fail" and self._is_known(outcome)):
                    ended.add(scenario.part)
            if outcome.verdict == "unsupported" and scenario.variation.twist is None:
                unsure.add(scenario.part)
            audit.results.append(replace(outcome, card=card.name))
        for part, reason in derived.untested.items():
            id = findings.id_of(card.name, part.name, "untested")
            message = f"untested: {findings.in_words(part, card, printed)}: {reason}"
            audit.results.append(Outcome(id, self._edition, "unsupported", message, card=card.name))
        audit.abilities = sum(bool(each.ability) for each in (*derived.tested, *derived.untested))
        audit.tested = sum(bool(each.ability) for each in derived.tested if each not in unsure)
        return audit

    def _learn(self, outcome: Outcome, scenario: Scenario) -> None:
        reach, missing = self._deriver.reach, outcome.missing or ""
        # A field that is left out for one object, as a changeling's subtypes are, is still asked of others.
        settled = reach.unreported | self._reported
        if missing in scenario.helpers and missing != scenario.sketch.card.name:
            self._helpers.banned.add(missing)
        elif missing == "keywords" and reach.keywords:
            self._deriver.reach = replace(reach, keywords=frozenset())
        elif "report" in outcome.message and missing in FIELDS and FIELDS[missing] not in settled:
            self._deriver.reach = replace(reach, unreported=reach.unreported | {FIELDS[missing]})
        else:
            return
        raise _Learned

    def _blame(self, scenario: Scenario, failure: Outcome, audit: Audit) -> Outcome:
        """Raises _Learned if a helper is at fault, or the way in which the scenario pays."""
        if self._pay_is_in_doubt and any("pay" in step for step in scenario.document.get("script", ())):
            self._pay_is_in_doubt = False
            if fault := self._controls.ignored_payment():
                self._deriver.reach = replace(self._deriver.reach, heeds_pay=False)
                audit.take_aside(self._shown(fault))
                raise _Learned
        general: Audit | None = None
        for helper in scenario.helpers:
            own = self._vet(helper)
            if any(each.fails_run for each in own.results):
                self._helpers.banned.add(helper)
                audit.take_aside(own)
                raise _Learned
            if helper in (failure.path or ""):
                alike = (each for each in own.aside if not each.card and symptom(each) == symptom(failure))
                general = general or next((self._faults[each.id] for each in alike), None)
        if general is None and (fault := self._controls.general_fault(scenario, failure)):
            general = self._shown(fault)
        if general is None:
            return failure
        audit.take_aside(general)
        id = general.results[0].id
        return unjudged(failure, f"untested: a general fault is in the way, see {id}", (id,))

    def _vet(self, helper: str) -> Audit:
        if helper in self._suspects or len(self._suspects) > _DEEPEST:
            return Audit()
        if helper not in self._vetted:
            aside = set(self._suspects) - self._helpers.banned  # which may be what is wrong
            self._helpers.banned |= aside
            own = self.audit(helper)
            self._helpers.banned -= aside
            self._vetted[helper] = replace(own, results=[each for each in own.results if each.fails_run])
        return self._vetted[helper]

    def _shown(self, fault: GeneralFault) -> Audit:
        """The fault's one finding."""
        id = findings.id_of(GENERAL, fault.name)
        if id not in self._faults:
            head = {"id": id, "title": fault.title, "why": findings.WHY, "tags": [TAG]}
            document = findings.with_edition(head | fault.document, self._edition)
            self._faults[id] = own = Audit()
            finding = self._finding(document, self._trials.outcome(document), GENERAL, own)
            own.results.append(replace(finding, card=""))
        return self._faults[id]

    def _finding(self, document: Document, failure: Outcome, topic: str, audit: Audit) -> Outcome:
        shown = [failure]

        def still_shows(shorter: Document) -> bool:
            if not self._trials.is_sound(shorter):
                return False
            outcome = self._trials.outcome(shorter)
            same = (outcome.verdict, outcome.reason, outcome.path) == (
                failure.verdict,
                failure.reason,
                failure.path,
            )
            shown.extend([outcome] * same)
            return same

        if failure.verdict == "fail":
            document = findings.trimmed(document, failure, still_shows)
        summary = CaseSummary(document["title"], findings.WHY, topic, tags=(TAG,), definition=document)
        audit.cases[failure.id] = summary
        # A card's slip is its own, though another card's shows in the same way.
        own = shown[-1].cause and topic != GENERAL
        return replace(shown[-1], cause=f"{slug(topic)}.{shown[-1].cause}") if own else shown[-1]

    def _can_place(self, name: str) -> bool:
        players = {"alice": {"hand": [{"card": name}]}, "bob": {}}
        document = {"players": players, "expect": {"objects": {name: {"zone": "hand"}}}}
        return self._trials.outcome(document).verdict != "unsupported"
