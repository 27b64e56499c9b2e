"""From one document to a case: the schema first, then sense."""

from functools import cache, lru_cache
from typing import Any

from mtg_conformance.cards import CardSource
from mtg_conformance.cases.ambiguity import ambiguities
from mtg_conformance.cases.board import Board
from mtg_conformance.cases.features import features_needed
from mtg_conformance.cases.invented import check_invented
from mtg_conformance.cases.model import VERBS, Case, Step
from mtg_conformance.cases.position import PositionBuilder
from mtg_conformance.cases.script import ScriptChecker
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files import bundled
from mtg_conformance.files.reading import Document, Schema
from mtg_conformance.terms import CARD_TYPES, EDITIONS

FORMAT = 1
_DEFAULT_EDITION = "2026"  # for good, whatever editions follow


@cache
def case_schema() -> Schema:
    return Schema(bundled.SCHEMAS / "case.schema.json")


def build_case(document: Document, cards: CardSource, *, strict: bool, need_expectation: bool) -> Case:
    """Raises InvalidInput. If `strict`, a card that is known only by name is a problem, not a warning."""
    _check_format(document)
    document = case_schema().check(document, thorough=strict)
    data = document.data
    check_invented(document, list(CARD_TYPES))
    editions = _editions(document)
    home = _DEFAULT_EDITION if _DEFAULT_EDITION in editions else editions[-1]
    builder = PositionBuilder(document, cards, home)
    position = builder.build()
    problems = builder.problems + (builder.warnings if strict else [])
    steps = _steps(data)
    if not builder.problems:
        board = Board(position, builder.labels, builder.unnamed)
        checker = ScriptChecker(document, board, builder.catalog)
        for step in steps:
            checker.check(step)
        problems += checker.problems or ambiguities(document, position, board, steps)
        if checker.problems and not strict:
            problems += builder.warnings  # a misspelled card is the likely cause
    if need_expectation:
        problems += _lack_of_evidence(document, steps)
    if problems:
        raise InvalidInput(sorted(problems, key=lambda problem: problem.line or 0))
    return Case(
        id=_one_line(data.get("id") or (document.path.stem if document.path else "case")),
        title=_one_line(data.get("title", "")),
        why=data.get("why", "").strip(),
        editions=editions,
        rules=tuple(rule.strip().removesuffix(".") for rule in data.get("rules", ())),
        rules_edition=data.get("rules_edition")
        or data.get("editions", {}).get("until", max(_DEFAULT_EDITION, editions[0])),
        examples=tuple(data.get("examples", ())),
        claims=tuple(map(_one_line, data.get("claims", ()))),
        tags=tuple(map(_one_line, data.get("tags", ()))),
        features=_shared(features_needed(position, steps)),
        position=position,
        labels=builder.labels,
        unnamed=_shared(frozenset(builder.unnamed)),
        steps=steps,
        document=document,
        warnings=tuple(builder.warnings),
    )


@lru_cache(maxsize=1024)
def _shared(words: frozenset[str]) -> frozenset[str]:
    """Equal sets are many, and one copy will do."""
    return words


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _check_format(document: Document) -> None:
    """A newer format may have any keys, so this comes before the schema."""
    given = str(document.data.get("format", "")).strip() if isinstance(document.data, dict) else ""
    if given.isascii() and given.isdigit() and int(given[:18]) > FORMAT:
        message = f"format {given[:18]} is newer than format {FORMAT}, which this version reads; "
        raise InvalidInput(document.problem(message + "upgrade mtg-conformance", "format"))


def _editions(document: Document) -> tuple[str, ...]:
    span = document.data.get("editions", {"from": _DEFAULT_EDITION})
    first, last = span.get("from", EDITIONS[0]), span.get("until", EDITIONS[-1])
    if first > last:
        message = f"no edition is both from {first} and until {last}; swap the two"
        raise InvalidInput(document.problem(message, "editions"))
    return tuple(edition for edition in EDITIONS if first <= edition <= last)


def _steps(data: dict[str, Any]) -> tuple[Step, ...]:
    steps = [Step(0, "start", data.get("start", {}), ("start",))]
    for index, body in enumerate(data.get("script", ())):
        steps.append(Step(index + 1, next(key for key in body if key in VERBS), body, ("script", index)))
    if data.get("expect"):
        steps.append(Step(len(steps), "expect", {"expect": data["expect"]}, ()))
    return tuple(steps)


def _lack_of_evidence(document: Document, steps: tuple[Step, ...]) -> list[Problem]:
    expectations = [step.value for step in steps if step.verb == "expect"]
    stated = {key for each in expectations for key, value in each.items() if value != {}}
    if not any(each.get("count") for each in expectations):
        stated.discard("count")
    if stated - {"others", "sba_rounds"} or any(step.has_refusal or step.is_trial for step in steps):
        return []
    if "sba_rounds" in stated:
        message = '"sba_rounds" is skipped for engines that do not report it; expect something else as well'
    else:
        message = "the case checks nothing; give it an expectation under `expect`, or a refusal"
    return [document.problem(message, "expect")]
