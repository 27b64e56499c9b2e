"""Which of the documents' claims, and which rules, keywords and examples of the rulebook, have cases."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from mtg_conformance.cases import Case
from mtg_conformance.cases.citations import RULES_FOLDER, cited_in, rule_numbers, table_lines, updated_by
from mtg_conformance.cases.selection import is_under
from mtg_conformance.files import bundled
from mtg_conformance.files.reading import read_document
from mtg_oracle.editions.moved_numbers import UPDATES, renumbered

RULES_EDITION = "2026"  # the text that the notes cite
COVERED_EDITIONS = (RULES_EDITION, *UPDATES)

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


def example_numbers(edition: str) -> list[str]:
    return [
        number
        for line, text in _with_updates("examples", edition)
        for number in cited_in(edition, line.split(), text).numbers
    ]


def keyword_names(edition: str) -> dict[str, str]:
    """The keyword actions and abilities, by their rules."""
    rows = ((*line.split(" ", 1), text) for line, text in _with_updates("keywords", edition))
    return {renumbered(number, text, edition): name for number, name, text in rows}


def _with_updates(table: str, edition: str) -> list[tuple[str, str]]:
    """Each line with the edition that numbers it. An update's table has only what the update adds."""
    texts = reversed((edition, *updated_by(edition)))
    return [(line, text) for text in texts for line in table_lines(f"{table}-{text}.txt")]


def rule_notes(edition: str = RULES_EDITION) -> dict[str, dict[Status, str]]:
    """What the library says of single rules and examples that have no case."""
    return {
        renumbered(number, RULES_EDITION, edition): note
        for path in sorted(RULES_FOLDER.glob("[0-9]*.yaml"))
        for number, note in (read_document(path).data or {}).items()
    }


@cache
def left_out(edition: str = RULES_EDITION) -> dict[str, dict[str, Any]]:
    """What the library says of whole sections, and of rules with their subrules."""
    groups = read_document(RULES_FOLDER / "left-out.yaml").data
    return {renumbered(rule, RULES_EDITION, edition): group for group in groups for rule in group["rules"]}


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


def rule_coverage(cases: Iterable[Case], edition: str = RULES_EDITION) -> dict[str, list[Rule]]:
    """The whole rulebook, by section. Only a citation of that very rule counts."""
    citing = _citing(cases, edition, lambda case: case.rules)
    heading: dict[Status, str] = {"nothing_to_observe": "A heading."}
    notes = dict.fromkeys(keyword_names(edition), heading) | rule_notes(edition)
    sections = defaultdict(list)
    for number in rule_numbers(edition):
        sections[number[:3]].append(_rule(number, edition, citing[number], notes))
    return dict(sections)


def example_coverage(cases: Iterable[Case], edition: str = RULES_EDITION) -> list[Rule]:
    citing, notes = _citing(cases, edition, lambda case: case.examples), rule_notes(edition)
    return [_rule(number, edition, citing[number], notes) for number in example_numbers(edition)]


def keyword_coverage(rules: list[Rule], edition: str = RULES_EDITION) -> list[Keyword]:
    """The keywords of one section: the actions of 701, or the abilities of 702."""
    names = keyword_names(edition)
    keywords = []
    for number in (rule.number for rule in rules if rule.number in names):
        ids = dict.fromkeys(id for rule in rules if is_under(rule.number, number) for id in rule.cases)
        keywords.append(Keyword(**vars(_rule(number, edition, list(ids), {})), name=names[number]))
    return keywords


def _citing(
    cases: Iterable[Case], edition: str, cited: Callable[[Case], Sequence[str]]
) -> defaultdict[str, list[str]]:
    """A case counts for a later text than its own only if it still holds there."""
    citing = defaultdict(list)
    for case in cases:
        if edition == case.rules_edition or (
            edition in case.editions and case.rules_edition in updated_by(edition)
        ):
            for number in cited_in(edition, cited(case), case.rules_edition).numbers:
                citing[number].append(case.id)
    return citing


def _rule(number: str, edition: str, cases: list[str], notes: dict[str, dict[Status, str]]) -> Rule:
    if cases:
        return Rule(number, "covered", cases, None)
    group = next((group for rule, group in left_out(edition).items() if is_under(number, rule)), {})
    if number in notes:
        [(status, note)] = notes[number].items()
        return Rule(number, status, [], note, left_out=status == "not_covered" and "left_out" in group)
    if "nothing_to_observe" in group:
        return Rule(number, "nothing_to_observe", [], group["nothing_to_observe"])
    return Rule(number, "not_covered", [], group.get("left_out"), left_out=bool(group))
