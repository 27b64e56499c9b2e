"""Joining the reports of a run's parts into the report that the whole run would have given."""

from collections import Counter
from dataclasses import replace
from itertools import groupby, zip_longest
from pathlib import Path

from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.reports.model import Outcome, Report


def merge(parts: list[tuple[Path, Report]]) -> Report:
    if problems := _never_began(parts) or _differences(parts) or _shard_problems(parts) or _overlaps(parts):
        raise InvalidInput(problems)
    reports = [report for _, report in parts]
    sharded = reports[0].shard is not None
    if sharded:
        reports.sort(key=lambda report: report.shard or ())
    results = _dealt_back(reports) if sharded else [each for report in reports for each in report.results]
    # Each part of an audit may have met the same general fault or wrong helper.
    results = list({(each.id, each.edition): each for each in results}.values())
    cases = {id: case for report in reports for id, case in report.cases.items()}
    return replace(
        reports[0],
        results=results,
        cases={outcome.id: cases[outcome.id] for outcome in results if outcome.id in cases},
        shard=None,
        selection=reports[0].selection if sharded or len(reports) == 1 else None,
        problems=list(dict.fromkeys(problem for report in reports for problem in report.problems)),
        unfinished=next((report.unfinished for report in reports if report.unfinished), None),
    )


def _dealt_back(shards: list[Report]) -> list[Outcome]:
    """Cases are dealt to the shards in turn, so taking one from each in turn restores their order."""
    hands = [
        [list(results) for _, results in groupby(each.results, lambda o: o.card or o.id)] for each in shards
    ]
    return [outcome for turn in zip_longest(*hands) for results in turn for outcome in results or ()]


def _never_began(parts: list[tuple[Path, Report]]) -> list[Problem]:
    return [
        Problem(f"its run never began: {report.unfinished}", path)
        for path, report in parts
        if report.unfinished and not report.selection and not report.results
    ]


def _traits(report: Report) -> dict[str, object]:
    return {
        "engine": report.label,
        "suite version": report.suite_version,
        "card file": (report.cards or {}).get("sha256", report.cards),
        "number of shards": report.shard.of if report.shard else None,
        "selection of cases": report.selection if report.shard else None,
    }


def _differences(parts: list[tuple[Path, Report]]) -> list[Problem]:
    first_path, first = parts[0][0], _traits(parts[0][1])
    return [
        Problem(
            f"its {trait} ({value or 'none'}) is not that of {first_path} ({first[trait] or 'none'})", path
        )
        for path, report in parts[1:]
        for trait, value in _traits(report).items()
        if value != first[trait]
    ]


def _shard_problems(parts: list[tuple[Path, Report]]) -> list[Problem]:
    shards = Counter(report.shard for _, report in parts if report.shard)
    problems = [Problem(f"shard {shard} is given {n} times") for shard, n in shards.items() if n > 1]
    total = next((shard.of for shard in shards), 0)
    if absent := sorted(set(range(1, total + 1)) - {shard.number for shard in shards}):
        listed = ", ".join(f"{number}/{total}" for number in absent[:10])
        problems.append(Problem(f"the report of shard {listed} is missing; give those of all {total}"))
    return problems


def _overlaps(parts: list[tuple[Path, Report]]) -> list[Problem]:
    problems = []
    seen: set[tuple[str, str]] = set()
    for path, report in parts:
        keys = {
            (outcome.id, outcome.edition)
            for outcome in report.results
            if outcome.card is None or outcome.passed
        }
        if twice := keys & seen:
            id, edition = min(twice)
            problems.append(Problem(f"its result for {id} in {edition} is in an earlier report too", path))
        seen |= keys
    return problems
