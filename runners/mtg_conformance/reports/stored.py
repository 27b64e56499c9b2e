"""The JSON report, written and read back. `schema/report.schema.json` describes it."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.reading import Document, read_text
from mtg_conformance.files.reading.json_checks import check_keys, check_nesting
from mtg_conformance.files.stored_formats import checked
from mtg_conformance.reports.causes import causes
from mtg_conformance.reports.model import CaseSummary, Outcome, Report, Shard

FORMAT = 1
_LARGEST = 64 * 2**20
_MEND = "write one with `run --json FILE`"
_COMPARED = ("step", "path", "expected", "actual")

Record = TypeVar("Record", Outcome, CaseSummary)


def render(report: Report) -> str:
    return "".join(pieces(report))


def pieces(report: Report) -> Iterator[str]:
    """A line for each result and each case, so that the text diffs and greps well."""
    head: dict[str, Any] = {
        "format": FORMAT,
        "engine": {"name": report.engine, "version": report.version},
        "suite": {"version": report.suite_version},
        "cards": report.cards,
    }
    optional = {
        "selection": report.selection,
        "shard": report.shard._asdict() if report.shard else None,
        "problems": report.problems,
        "unfinished": report.unfinished,
        "arguments": report.arguments,
        "have": report.have,
    }
    head |= {key: value for key, value in optional.items() if value}
    yield "{"
    yield from (f"\n {_encode(key)}: {_encode(value)}," for key, value in head.items())
    yield '\n "causes": ['
    yield from _listed(_encode(vars(cause)) for cause in causes(report))
    yield '\n ],\n "results": ['
    yield from _listed(_encode(_result(outcome)) for outcome in report.results)
    yield '\n ],\n "cases": {'
    yield from _listed(f"{_encode(id)}: {_encode(_present(case))}" for id, case in report.cases.items())
    yield "\n }\n}\n"


def _listed(entries: Iterable[str]) -> Iterator[str]:
    return (f"{',' if place else ''}\n  {entry}" for place, entry in enumerate(entries))


_encode = json.JSONEncoder(default=str).encode


def _present(record: Outcome | CaseSummary) -> dict[str, Any]:
    return {key: value for key, value in vars(record).items() if value is not None and value != ()}


def _result(outcome: Outcome) -> dict[str, Any]:
    result = _present(outcome) | {"seconds": round(outcome.seconds, 6)}
    if outcome.reason is not None:
        result |= {key: getattr(outcome, key) for key in _COMPARED}
    return result


def read_all(paths: tuple[Path, ...]) -> list[Report]:
    """Raises InvalidInput with the problems of every file."""
    reports: list[Report] = []
    problems: list[Problem] = []
    for path in paths:
        try:
            reports.append(read(path))
        except InvalidInput as error:
            problems += error.problems
    if problems:
        raise InvalidInput(problems)
    return reports


def read(path: Path) -> Report:
    data = _data(path)
    results = [_record(Outcome, result) for result in data["results"]]
    seen = set()
    for outcome in results:
        if (outcome.id, outcome.edition) in seen:
            raise InvalidInput(Problem(f"it has two results for {outcome.id} in {outcome.edition}", path))
        seen.add((outcome.id, outcome.edition))
    shard = data.get("shard")
    return Report(
        engine=data["engine"]["name"],
        version=data["engine"]["version"],
        results=results,
        cases={id: _record(CaseSummary, case) for id, case in data.get("cases", {}).items()},
        suite_version=data.get("suite", {}).get("version", ""),
        cards=data.get("cards"),
        shard=Shard(shard["number"], shard["of"]) if shard else None,
        selection=data.get("selection"),
        problems=data.get("problems", []),
        unfinished=data.get("unfinished"),
        arguments=tuple(data.get("arguments", ())),
        have=data.get("have"),
    )


def _data(path: Path) -> Any:
    content = read_text(path, _LARGEST).encode()
    check_nesting(content, path, f"This is not a JSON report; {_MEND}")
    try:
        data = json.loads(content.decode(), parse_constant=lambda _: None)
    except json.JSONDecodeError as error:
        message = f"this is not a JSON report: {error.msg.lower()}; {_MEND}"
        raise InvalidInput(Problem(message, path, error.lineno)) from None
    except ValueError:
        raise InvalidInput(Problem("this is not a JSON report: a number is too long", path)) from None
    check_keys(content, content, path)
    return checked(Document(data, path), "report", FORMAT).data


def _record(kind: type[Record], data: dict[str, Any]) -> Record:
    """Keys that a later release may add are left out."""
    values: dict[str, Any] = {}
    for field in fields(kind):
        if (value := data.get(field.name)) is not None:
            values[field.name] = tuple(value) if field.default == () else value
    return kind(**values)
