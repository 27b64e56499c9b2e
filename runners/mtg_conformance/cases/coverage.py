"""Which of the documents' claims, and which rules, keywords and examples of the rulebook, have cases."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from mtg_conformance.cases import Case
from mtg_conformance.cases.selection import is_under
from mtg_conformance.files import bundled
from mtg_conformance.files.reading import read_document

RULES_EDITION = "2026"

_NOTES = bundled.CASES / "_rules"

Status = Literal["covered", "not_covered", "nothing_to_observe"]


@dataclass(frozen=True)
class Source:
    """A document, and for each of its claims the cases that check it in the document's own edition."""

    key: str
    title: str
    author: str | None
    year: int | None
    edition: str
    claims: dict[str, list[str]]

    @property
    def citation(self) -> str:
        return f"{self.title} ({self.author or 'no author named'}, {self.year or 'undated'})"


@dataclass(frozen=True)
class Rule:
    """A rule or a subrule. An example is told the same way, with a number such as 613.4d/2."""

    number: str
    status: Status
    cases: list[str]
    note: str | None  # why no case cites it, where the library says
    left_out: bool = False  # the library does not set out to cover it


@dataclass(frozen=True, kw_only=True)
class Keyword(Rule):
    """A keyword's rule, with the cases of all its subrules."""

    name: str


def _lines(file: str) -> list[str]:
    return [line for line in (_NOTES / file).read_text("utf-8").splitlines() if not line.startswith("#")]


@cache
def rule_numbers(edition: str) -> tuple[str, ...]:
    """Every rule and subrule of an edition's text, in order."""
    return tuple(number for line in _lines(f"numbers-{edition}.txt") for number in line.split())


def example_numbers(edition: str) -> list[str]:
    return [number for line in _lines(f"examples-{edition}.txt") for number in line.split()]


def keyword_names(edition: str) -> dict[str, str]:
    """The keyword actions and abilities, by their rules."""
    return dict(line.split(" ", 1) for line in _lines(f"keywords-{edition}.txt"))


def rule_notes() -> dict[str, dict[Status, str]]:
    """What the library says of single rules and examples that have no case."""
    return {
        number: note
        for path in sorted(_NOTES.glob("[0-9]*.yaml"))
        for number, note in (read_document(path).data or {}).items()
    }


@cache
def left_out() -> dict[str, dict[str, Any]]:
    """What the library says of whole sections, and of rules with their subrules."""
    return {rule: group for group in read_document(_NOTES / "left-out.yaml").data for rule in group["rules"]}


def claim_coverage(cases: Iterable[Case]) -> list[Source]:
    documents: dict[str, Any] = read_document(bundled.CASES / "claims.yaml").data
    sources = {
        key: Source(
            key=key,
            title=document["title"],
            author=document.get("author"),
            year=document.get("year"),
            edition=RULES_EDITION if document["edition"] == "current" else str(document["edition"]),
            claims={f"{key}.{claim}": [] for claim in document["claims"]},
        )
        for key, document in documents.items()
    }
    for case in cases:
        for claim in case.claims:
            source = sources.get(claim.partition(".")[0])
            if source and claim in source.claims and source.edition in case.editions:
                source.claims[claim].append(case.id)
    return list(sources.values())


def rule_coverage(cases: Iterable[Case]) -> dict[str, list[Rule]]:
    """The whole rulebook, by section. Only a citation of that very number, in today's text, counts."""
    citing = _citing(cases, lambda case: case.rules)
    heading: dict[Status, str] = {"nothing_to_observe": "A heading."}
    notes = dict.fromkeys(keyword_names(RULES_EDITION), heading) | rule_notes()
    sections = defaultdict(list)
    for number in rule_numbers(RULES_EDITION):
        sections[number[:3]].append(_rule(number, citing[number], notes))
    return dict(sections)


def example_coverage(cases: Iterable[Case]) -> list[Rule]:
    citing, notes = _citing(cases, lambda case: case.examples), rule_notes()
    return [_rule(number, citing[number], notes) for number in example_numbers(RULES_EDITION)]


def keyword_coverage(rules: list[Rule]) -> list[Keyword]:
    """The keywords of one section: the actions of 701, or the abilities of 702."""
    names = keyword_names(RULES_EDITION)
    keywords = []
    for number in (rule.number for rule in rules if rule.number in names):
        ids = dict.fromkeys(id for rule in rules if is_under(rule.number, number) for id in rule.cases)
        keywords.append(Keyword(**vars(_rule(number, list(ids), {})), name=names[number]))
    return keywords


def _citing(cases: Iterable[Case], cited: Callable[[Case], Iterable[str]]) -> defaultdict[str, list[str]]:
    citing = defaultdict(list)
    for case in cases:
        for number in cited(case) if case.rules_edition == RULES_EDITION else ():
            citing[number].append(case.id)
    return citing


def _rule(number: str, cases: list[str], notes: dict[str, dict[Status, str]]) -> Rule:
    if cases:
        return Rule(number, "covered", cases, None)
    group = next((group for rule, group in left_out().items() if is_under(number, rule)), {})
    if number in notes:
        [(status, note)] = notes[number].items()
        return Rule(number, status, [], note, left_out=status == "not_covered" and "left_out" in group)
    if "nothing_to_observe" in group:
        return Rule(number, "nothing_to_observe", [], group["nothing_to_observe"])
    return Rule(number, "not_covered", [], group.get("left_out"), left_out=bool(group))
