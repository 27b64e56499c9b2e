"""The command lines that repeat one result of a report."""

import shlex

from mtg_conformance.engines import ORACLE
from mtg_conformance.files.text import one_line
from mtg_conformance.reports.model import CaseSummary, Outcome, Report


def showing(report: Report, outcome: Outcome) -> str:
    """Both games, up to where they part. An audit's scenario has no file unless `--out` wrote one."""
    case = report.case(outcome.id)
    if outcome.substitutes or (outcome.card is not None and not case.file):
        start = rerunning(outcome.id, case, outcome.card)
    else:
        start = _command("explain", _own_file(case) or outcome.id)
    rest = run_arguments(report, bool(outcome.substitutes))
    return f"{start} --edition {_quoted(outcome.edition)} {rest}".rstrip()


def rerunning(id: str, case: CaseSummary, card: str | None) -> str:
    """Without the edition and the engine."""
    if card is not None and not case.file:
        return _command("audit", *filter(None, [card]))
    return _command("run", *filter(None, [_own_file(case)]), "-k", id)


def run_arguments(report: Report, substituted: bool) -> str:
    words = ["--substitute", *(("--have", report.have) if report.have else ())] if substituted else []
    return f"{_quoted(*words)} {_engine_arguments(report)}".strip()


def _engine_arguments(report: Report) -> str:
    """A report of the first release does not say how its engine was started."""
    return _quoted(*report.arguments or (() if report.engine == ORACLE else ("--engine", "ENGINE")))


def _own_file(case: CaseSummary) -> str | None:
    if case.bundled or not case.file:
        return None
    return f"./{case.file}" if case.file.startswith("-") else case.file


def _command(*words: str) -> str:
    return _quoted("mtg-conformance", *words)


def _quoted(*words: str) -> str:
    return one_line(shlex.join(words))
