"""Why a case failed: where the engine's game leaves the oracle's, and by which rule."""

from typing import NamedTuple

from mtg_conformance.cards import slug
from mtg_conformance.cases import Case, written
from mtg_conformance.cases.citations import cited_in
from mtg_conformance.causes.classifying import fault_of
from mtg_conformance.causes.facts import GAME
from mtg_conformance.causes.faults import KEYWORDS, Fault
from mtg_conformance.causes.parting import Parting, find_parting
from mtg_conformance.judging import Result
from mtg_conformance.playing import Transcript
from mtg_conformance.playing.shortcuts import SHORTCUT
from mtg_oracle.cards import tracing

_MOST_DIFFERENCES = 3
_ANY_INSTRUCTION = "608.2c"


class Diagnosis(NamedTuple):
    cause: str  # an id, the same for all failures with this cause
    fault: str  # in words, to follow "The engine"
    broken_rules: tuple[str, ...]  # the likeliest first
    parting: str  # where this case's game leaves the oracle's, and how
    parting_call: int | None = None  # the oracle's call of `act` there, from 0


def diagnose(case: Case, transcript: Transcript, failure: Result, calls: int | None = None) -> Diagnosis:
    cited = cited_in(transcript.edition, case.rules, case.rules_edition).numbers
    if transcript.skipped and failure.actual == SHORTCUT:
        return Diagnosis(f"shortcut.{slug(failure.expected)}", f"skips {failure.expected}", cited, "")
    parting = find_parting(case, transcript, failure, calls)
    if parting is None:
        return Diagnosis(f"alone.{slug(case.id)}", "fails a case that could not be traced", cited, "")
    fault = fault_of(parting)
    applied = tracing.rule_number(fault.rule, transcript.edition)
    about = _about(fault, case)
    words = fault.words + (f" ({fault.card})" if fault.card and not about else "")
    rules = (*cited_in(transcript.edition, about, case.rules_edition).numbers, *filter(None, [applied]))
    cause = _cause(fault, about, case)
    return Diagnosis(cause, words, tuple(dict.fromkeys(rules)), in_words(parting), parting.number)


def _cause(fault: Fault, about: list[str], case: Case) -> str:
    """In a case that is about the rule at work, the rule is the likelier culprit; in any other, the card."""
    if fault.general:
        return slug(fault.kind)
    if not about:
        where = slug((fault.shape if case.rules else "") or fault.card or "")
        return ".".join(filter(None, (slug(fault.kind), where)))
    return f"{'keyword' if about[0].startswith(KEYWORDS) else slug(fault.kind)}.{about[0]}"


def _about(fault: Fault, case: Case) -> list[str]:
    """The case's citations that bear on the fault."""
    cited = (each for each in case.rules if each != _ANY_INSTRUCTION)
    return [each for each in cited if any(each.startswith(section) for section in fault.sections)]


def in_words(parting: Parting) -> str:
    board, ours, theirs = parting.board, parting.expected, parting.actual

    def named(it: object) -> object:
        if isinstance(it, list):
            return [named(each[1] if isinstance(each, tuple) else each) for each in it]
        if isinstance(it, dict):
            return {key: named(each) for key, each in it.items()}
        return board.spelled(it) if isinstance(it, str) and it in board.names else it

    action = theirs.exchange.action
    actor = f" by {named(action['player'])}" if "player" in action else ""
    differences = [
        f"{'' if key.subject.startswith(GAME) else f'{named(key.subject)}: '}{key.field} is "
        f"{written(named(theirs.facts[key]))}, not {written(named(ours.facts[key]))}"
        for key in parting.keys[:_MOST_DIFFERENCES]
    ]
    if theirs.exchange.refused and ours.exchange.refused is None:
        differences = [f"the engine says {written(theirs.exchange.refused)}"]
    return f"{theirs.step}, on `{action['kind']}`{actor}" + f": {'; '.join(differences)}" * bool(differences)
