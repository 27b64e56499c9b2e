"""The HTML page: one file that holds its data, style and script, and asks for nothing else."""

import base64
import hashlib
from dataclasses import replace
from importlib.resources import files
from typing import Any

import jinja2

from mtg_conformance import __version__
from mtg_conformance.cards import CardSource
from mtg_conformance.cases import Case, case_from_mapping
from mtg_conformance.cases.model import written
from mtg_conformance.errors import InvalidInput
from mtg_conformance.explaining import explain
from mtg_conformance.files.text import one_line, printable
from mtg_conformance.reports import board, wording
from mtg_conformance.reports.comparison import Comparison, Row, standing
from mtg_conformance.reports.model import CaseSummary, Outcome

_TEMPLATES = files(__package__) / "templates"


def render(comparison: Comparison, cards: CardSource) -> str:
    style, script, template = (
        (_TEMPLATES / f"page.{kind}").read_text(encoding="utf-8") for kind in ("css", "js", "html")
    )
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.from_string(template).render(
        labels=[one_line(label) for label in comparison.labels],
        tallies=[wording.tally(report.counts) for report in comparison.reports],
        cautions=[one_line(caution) for caution in comparison.cautions()],
        of_one_engine=comparison.of_one_engine,
        version=__version__,
        data=_data(comparison, cards),
        style=style,
        script=script,
        style_hash=_hash(style),
        script_hash=_hash(script),
    )


def _hash(source: str) -> str:
    """The page's policy allows just its own style and script, should any text ever get past escaping."""
    return base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()


def _data(comparison: Comparison, cards: CardSource) -> dict[str, Any]:
    by_case: dict[str, list[Row]] = {}
    summaries: dict[str, CaseSummary] = {}
    for row in comparison.rows:
        card = next((each.card for each in row.outcomes if each), None)
        if not card:
            by_case.setdefault(row.id, []).append(row)
        elif all(each and each.passed for each in row.outcomes):
            # An audit's passes are many, and have no case to show: one row for each card stands for them.
            by_case[id := ".".join(row.id.split(".")[:2])] = [row]
            summaries[id] = CaseSummary(f"{card}: the scenarios that pass", topic="audited cards")
        else:
            by_case.setdefault(row.id, []).append(row)
            summaries[row.id] = replace(comparison.case(row.id), topic=card)
    lines: dict[str, int] = {}  # explanations share most of their lines, so each is stored once
    cases = []
    for id, rows in by_case.items():
        summary = summaries.get(id) or comparison.case(id)
        case = _rebuilt(id, summary, cards)
        results = [
            {
                "edition": row.edition,
                "cited": one_line(wording.citations(summary, row.edition)),
                "cells": [_cell(outcome) for outcome in row.outcomes],
                "change": comparison.change(row),
                "told": [lines.setdefault(line, len(lines)) for line in _explanation(case, row.edition)],
            }
            for row in rows
        ]
        drawn = {"board": board.board(case), "script": board.script(case)} if case else {}
        cases.append({**_description(id, summary), **drawn, "results": results})
    return {"engines": [one_line(label) for label in comparison.labels], "cases": cases, "lines": list(lines)}


def _rebuilt(id: str, summary: CaseSummary, cards: CardSource) -> Case | None:
    """None for a case that the report does not hold, or that only a later release can read."""
    if summary.definition is None:
        return None
    try:
        return case_from_mapping({"id": id} | summary.definition, cards)
    except InvalidInput:
        return None


def _explanation(case: Case | None, edition: str) -> list[str]:
    """Without its heading, which the page has already."""
    return [printable(line) for line in explain(case, edition)[2:]] if case else []


def _description(id: str, summary: CaseSummary) -> dict[str, Any]:
    return {
        "id": one_line(id),
        "title": one_line(summary.title),
        "why": printable(summary.why),
        "topic": one_line(summary.topic) or "other",
        # A page gets passed around, and the folders above are the writer's own business.
        "file": one_line("/".join((summary.file or "").split("/")[-2:])),
        "rules": summary.rules,
        "rulesEdition": summary.rules_edition,
        "labels": [*summary.claims, *summary.tags],
    }


def _cell(outcome: Outcome | None) -> dict[str, Any]:
    if outcome is None:
        return {"standing": standing(outcome), "verdict": standing(outcome)}
    texts = {
        key: getattr(outcome, key) for key in ("message", "reason", "path", "hint", "note", "unexpected")
    }
    if wording.is_compared(outcome):
        texts |= {"expected": written(outcome.expected), "actual": written(outcome.actual)}
    step = {} if outcome.step is None else {"step": outcome.step}
    cell = {key: printable(text) for key, text in texts.items() if text}
    return {"standing": standing(outcome), "verdict": outcome.verdict, **cell, **step}
