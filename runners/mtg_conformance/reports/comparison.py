"""Reports side by side: their scores, where they differ, and what changed between two of one engine."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from mtg_conformance.files.text import counted
from mtg_conformance.reports import wording
from mtg_conformance.reports.model import CaseSummary, Outcome, Report

# What the engine did, whatever a known-failures file made of it.
Standing = Literal["pass", "fail", "error", "unsupported", "not run"]
Change = Literal["worse", "better", "changed"]

_STANDINGS: dict[str, Standing] = {
    **dict.fromkeys(("pass", "unexpected-pass"), "pass"),
    **dict.fromkeys(("fail", "known-failure"), "fail"),
    "error": "error",
    "unsupported": "unsupported",
}
_CHANGE_TITLES: dict[Change, str] = {"worse": "Got worse", "better": "Got better", "changed": "Other changes"}


def standing(outcome: Outcome | None) -> Standing:
    return _STANDINGS[outcome.verdict] if outcome else "not run"


def change(before: Standing, after: Standing) -> Change | None:
    if before == after:
        return None
    if before == "pass" or after == "error" or (before, after) == ("fail", "unsupported"):
        return "worse"
    return "better" if after == "pass" and before != "not run" else "changed"


class Row(NamedTuple):
    id: str
    edition: str
    outcomes: list[Outcome | None]  # one for each report

    @property
    def standings(self) -> list[Standing]:
        return [standing(outcome) for outcome in self.outcomes]


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]


@dataclass
class Comparison:
    reports: Sequence[Report]
    labels: list[str]  # of the columns
    cases: dict[str, CaseSummary]

    @classmethod
    def of(cls, reports: Sequence[Report], files: Sequence[str] = ()) -> "Comparison":
        """Two reports of one version of one engine are told apart by their files' names."""
        labels = [report.label for report in reports]
        if len(set(labels)) < len(labels):
            labels = [f"{label} ({file})" for label, file in zip(labels, files, strict=True)]
        return cls(reports, labels, {id: case for report in reports for id, case in report.cases.items()})

    @cached_property
    def rows(self) -> list[Row]:
        by_case: dict[str, dict[str, list[Outcome | None]]] = {}
        for column, report in enumerate(self.reports):
            for outcome in report.results:
                editions = by_case.setdefault(outcome.id, {})
                editions.setdefault(outcome.edition, [None] * len(self.reports))[column] = outcome
        return [Row(id, key, editions[key]) for id, editions in by_case.items() for key in sorted(editions)]

    @property
    def of_one_engine(self) -> bool:
        """Then the first report is the earlier one."""
        return len(self.reports) == 2 and self.reports[0].engine == self.reports[1].engine

    def case(self, id: str) -> CaseSummary:
        return self.cases.get(id) or CaseSummary()

    def change(self, row: Row) -> Change | None:
        return change(*row.standings) if self.of_one_engine else None

    def cautions(self) -> list[str]:
        """What a reader must know before trusting the columns."""
        found = []
        for label, report in zip(self.labels, self.reports, strict=True):
            if report.unfinished:
                found.append(f"The run of {label} is not complete: {report.unfinished}.")
            if report.shard:
                found.append(f"The report of {label} is shard {report.shard} only.")
            found += [f"{label}: {problem}" for problem in report.problems]
        if len(versions := sorted({report.suite_version for report in self.reports} - {""})) > 1:
            found.append(f"The reports come from different versions of the suite: {', '.join(versions)}.")
        return found

    def tables(self) -> list[Table]:
        if not self.of_one_engine:
            return [self._totals(), self._topics(), self._listing("Failures and errors", self._faults())]
        worse, *others = (
            self._listing(title, [row for row in self.rows if self.change(row) == kind])
            for kind, title in _CHANGE_TITLES.items()
        )
        return [worse, *(table for table in others if table.rows), self._totals(), self._topics()]

    def _faults(self) -> list[Row]:
        return [row for row in self.rows if {"fail", "error"}.intersection(row.standings)]

    def _listing(self, title: str, rows: list[Row]) -> Table:
        header = ["Case", "Edition", *self.labels]
        cells = [[row.id, row.edition, *row.standings] for row in rows]
        if self.of_one_engine:
            header.append("Now")
            for line, row in zip(cells, rows, strict=True):
                now = row.outcomes[1]
                line.append(wording.headline(now) if now and standing(now) != "pass" else "")
        return Table(f"{title}: {counted(len(rows), 'result')}", header, cells)

    def _totals(self) -> Table:
        columns: tuple[Standing, ...] = ("pass", "fail", "error", "unsupported", "not run")
        rows = []
        for number, label in enumerate(self.labels):
            counts = _counts(self.rows, number)
            rows.append([label, *(str(counts[column]) for column in columns)])
        return Table("Totals", ["Engine", *(column.capitalize() for column in columns)], rows)

    def _topics(self) -> Table:
        topics: dict[str, list[Row]] = {}
        for row in self.rows:
            topics.setdefault(self.case(row.id).topic or "other", []).append(row)
        rows = [
            [topic, *(_score(_counts(topics[topic], number)) for number in range(len(self.reports)))]
            for topic in sorted(topics)
        ]
        return Table("Passed, by topic", ["Topic", *self.labels], rows)


def _counts(rows: Iterable[Row], column: int) -> Counter[Standing]:
    return Counter(standing(row.outcomes[column]) for row in rows)


def _score(counts: Counter[Standing]) -> str:
    ran = counts.total() - counts["not run"]
    unsupported = f" ({counts['unsupported']} unsupported)" if counts["unsupported"] else ""
    return f"{counts['pass']} of {ran}{unsupported}" if ran else "not run"
