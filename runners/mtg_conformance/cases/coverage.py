"""Which of the documents' claims, and which rules, have cases."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from mtg_conformance.cases import Case
from mtg_conformance.cases.selection import is_under
from mtg_conformance.files import bundled
from mtg_conformance.files.reading import read_document
from mtg_conformance.terms import EDITIONS

RULES_EDITION = "2026"
# The library covers these as far as it can, and sets out to cover three quarters of the others.
CORE_SECTIONS = ("117", "405", "506", "507", "508", "509", "510", "511", "514", "613", "704")
OTHER_SECTIONS = (
    *("104", "120", "122", "400", "500", "501", "502", "503", "504", "505", "513"),
    *("601", "602", "603", "608", "611", "614", "615", "616"),
)
# Regeneration, the combat keywords, and those that shield a permanent.
KEYWORD_RULES = (
    "701.19",
    *(f"702.{number}" for number in (2, 3, 4, 7, *range(9, 21), 22, 23, 25, 28, 31, 36, 80, 90, 111, 118)),
)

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
    number: str
    status: Status
    cases: list[str]
    note: str | None  # why no case cites it, where the library says


@cache
def rule_numbers(edition: str) -> tuple[str, ...]:
    """Every rule and subrule of an edition's text, in order."""
    lines = (_NOTES / f"numbers-{edition}.txt").read_text("utf-8").splitlines()
    return tuple(number for line in lines if not line.startswith("#") for number in line.split())


def rule_notes() -> dict[str, dict[Status, str]]:
    return {
        number: note
        for path in sorted(_NOTES.glob("*.yaml"))
        for number, note in (read_document(path).data or {}).items()
    }


def claim_coverage(cases: Iterable[Case]) -> list[Source]:
    documents: dict[str, Any] = read_document(bundled.CASES / "claims.yaml").data
    sources = {
        key: Source(
            key=key,
            title=document["title"],
            author=document.get("author"),
            year=document.get("year"),
            edition=EDITIONS[-1] if document["edition"] == "current" else str(document["edition"]),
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
    """The rules in scope, by section. Only a citation of that very number, in today's text, counts."""
    citing: dict[str, list[str]] = {}
    for case in cases:
        for number in case.rules if case.rules_edition == RULES_EDITION else ():
            citing.setdefault(number, []).append(case.id)
    notes = rule_notes()
    sections: dict[str, list[Rule]] = {}
    for number in filter(_in_scope, rule_numbers(RULES_EDITION)):
        status: Status = "covered"
        note = None
        if number not in citing:
            status, note = next(iter(notes.get(number, {}).items()), ("not_covered", None))
        sections.setdefault(number[:3], []).append(Rule(number, status, citing.get(number, []), note))
    return sections


def _in_scope(number: str) -> bool:
    section = number[:3]
    if section in ("701", "702"):
        return any(is_under(number, rule) for rule in KEYWORD_RULES)
    return section in CORE_SECTIONS or section in OTHER_SECTIONS
