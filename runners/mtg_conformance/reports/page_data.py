"""What the HTML page's script is given: every result, with its case drawn and explained."""

import re
from dataclasses import replace
from typing import Any

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import Case, case_from_mapping
from mtg_conformance.cases.model import written
from mtg_conformance.errors import InvalidInput
from mtg_conformance.explaining import Line, tell
from mtg_conformance.explaining.narrator import only_passes_priority
from mtg_conformance.files.text import one_line, printable
from mtg_conformance.reports import board, commands, wording
from mtg_conformance.reports.causes import causes
from mtg_conformance.reports.comparison import Comparison, Row, standing
from mtg_conformance.reports.model import CaseSummary, Outcome, Report

_TEXTS = ("message", "reason", "path", "hint", "note", "unexpected", "cause", "parting")


def page_data(comparison: Comparison, cards: CardSource) -> dict[str, Any]:
    by_case: dict[str, list[Row]] = {}
    passes: dict[str, list[Row]] = {}
    for row in comparison.rows:
        if _card(row) and all(each and each.passed for each in row.outcomes):
            passes.setdefault(".".join(row.id.split(".")[:2]), []).append(row)
        else:
            by_case.setdefault(row.id, []).append(row)
    lines: dict[str, int] = {}  # explanations share most of their lines, so each is stored once
    cases = [_case(comparison, rows, cards, lines) for rows in by_case.values()]
    cases += [_passes_of_card(id, rows) for id, rows in passes.items()]
    return {
        "engines": list(map(_engine, comparison.labels, comparison.reports)),
        "cases": cases,
        "lines": list(lines),
        "passes": [number for line, number in lines.items() if only_passes_priority(line)],
    }


def _engine(label: str, report: Report) -> dict[str, Any]:
    found = [
        {
            "id": printable(each.id),
            "fault": one_line(each.fault),
            "rules": each.rules,
            "smallest": one_line(each.cases[0]),
            "command": each.command,
        }
        for each in causes(report)
    ]
    arguments = commands.run_arguments(report, any(each.substitutes for each in report.results))
    return {"name": one_line(label), "arguments": arguments, "causes": found}


def _card(row: Row) -> str | None:
    return next((each.card for each in row.outcomes if each), None)


def _case(
    comparison: Comparison, rows: list[Row], cards: CardSource, lines: dict[str, int]
) -> dict[str, Any]:
    id, card = rows[0].id, _card(rows[0])
    summary = replace(comparison.case(id), topic=card) if card else comparison.case(id)
    case = _rebuilt(id, summary, cards)
    results = []
    for row in rows:
        told = tell(case, row.edition)[2:] if case else []  # the page has the heading already
        results.append(
            {
                "edition": row.edition,
                "cited": one_line(wording.citations(summary, row.edition)),
                "cells": [_cell(outcome) for outcome in row.outcomes],
                "change": comparison.change(row),
                "told": [lines.setdefault(printable(line.text), len(lines)) for line in told],
                "crux": _crux(told, row, summary),
            }
        )
    drawn = {"board": board.board(case), "script": board.script(case)} if case else {}
    return {**_description(id, summary, card), **drawn, "results": results}


def _passes_of_card(id: str, rows: list[Row]) -> dict[str, Any]:
    """An audit's passes are many, and have no case to show: one row stands for all of a card's."""
    card = _card(rows[0]) or ""
    cells = [_cell(outcome) for outcome in rows[0].outcomes]
    summary = CaseSummary(f"{card}: the scenarios that pass", topic=card)
    result = {"edition": rows[0].edition, "cells": cells, "count": len(rows)}
    return {**_description(id, summary, card), "results": [result]}


def _rebuilt(id: str, summary: CaseSummary, cards: CardSource) -> Case | None:
    """None for a case that the report does not hold, or that only a later release can read."""
    if summary.definition is None:
        return None
    try:
        return case_from_mapping({"id": id} | summary.definition, cards)
    except InvalidInput:
        return None


def _crux(told: list[Line], row: Row, summary: CaseSummary) -> int | None:
    """The line that matters: where an engine's game parts, or else where the case's rule is applied."""
    events = [place for place, line in enumerate(told) if line.step is not None]
    rules = summary.rules
    if failure := next((each for each in row.outcomes if each and standing(each) == "fail"), None):
        rules = (*failure.broken_rules, *rules)
        until = [place for place in events if (told[place].step or 0) <= (failure.step or 0)]
        events = [place for place in events if told[place].call == failure.parting_call] or [
            place for place in until if told[place].step == told[until[-1]].step
        ]
    for rule in rules:
        citing = re.compile(rf"[\[ ]{re.escape(rule)}(?!\d)[^\[]*\]")
        if found := [place for place in events if citing.search(told[place].text)]:
            return found[0]
    eventful = [place for place in events if not only_passes_priority(told[place].text)]
    return next(iter(eventful[: 1 if failure else 0] or eventful[-1:] or events), None)


def _description(id: str, summary: CaseSummary, card: str | None) -> dict[str, Any]:
    description = {
        "id": one_line(id),
        "title": one_line(summary.title),
        "why": printable(summary.why),
        "topic": one_line(summary.topic) or "other",
        "rerun": commands.rerunning(id, summary, card),
        "rules": summary.rules,
        "rulesEdition": summary.rules_edition,
        "labels": [*summary.claims, *summary.tags],
    }
    return {key: value for key, value in description.items() if value}


def _cell(outcome: Outcome | None) -> dict[str, Any]:
    cell: dict[str, Any] = {"standing": standing(outcome), "verdict": standing(outcome)}
    if outcome is None:
        return cell
    texts = {key: getattr(outcome, key) for key in _TEXTS} | {"fault": wording.fault(outcome)}
    texts["substitutes"] = outcome.substitutes and written(outcome.substitutes)
    if wording.is_compared(outcome):
        texts |= {"expected": written(outcome.expected), "actual": written(outcome.actual)}
    cell |= {key: printable(text) for key, text in texts.items() if text} | {"verdict": outcome.verdict}
    if outcome.verdict == "unsupported":
        cell["lacks"] = list(map(one_line, outcome.lacks or [outcome.missing or outcome.message]))
    return cell if outcome.step is None else cell | {"step": outcome.step}
