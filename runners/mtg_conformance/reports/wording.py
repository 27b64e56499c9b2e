"""The plain words for a result and for a run, shared by every form of report."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from mtg_conformance.cases.citations import cited_in
from mtg_conformance.cases.model import written
from mtg_conformance.files.text import counted, one_line, printable
from mtg_conformance.judging import Verdict
from mtg_conformance.reports.model import CaseSummary, Outcome

_TALLIES: dict[Verdict, tuple[str, str]] = {
    "pass": ("passed", "passed"),
    "fail": ("failed", "failed"),
    "error": ("error", "errors"),
    "unexpected-pass": ("unexpected pass", "unexpected passes"),
    "known-failure": ("known failure", "known failures"),
    "unsupported": ("unsupported", "unsupported"),
}
_KINDS = {
    (True, False): "only cards",
    (False, True): "only features",
    (True, True): "cards and features",
    (False, False): "something else",
}
_LABEL_WIDTH = len("expected: ")


def tally(counts: Mapping[Verdict, int]) -> str:
    parts = [f"{n} {words[n != 1]}" for verdict, words in _TALLIES.items() if (n := counts.get(verdict))]
    return ", ".join(parts) or "no results"


def name(outcome: Outcome) -> str:
    return one_line(f"{outcome.id} [{outcome.edition}]")


def substitutes(names: Mapping[str, str] | None) -> str:
    return one_line("; ".join(f"{new} for {old}" for old, new in (names or {}).items()))


def headline(outcome: Outcome) -> str:
    """One line, never empty."""
    first = one_line(outcome.message.strip().partition("\n")[0]) or outcome.verdict
    return "; ".join(filter(None, (first, outcome.unexpected, outcome.hint)))


def place(outcome: Outcome, case: CaseSummary) -> str:
    line = outcome.line or case.line
    return f"{case.file}:{line}" if case.file and line else case.file or ""


def is_compared(outcome: Outcome) -> bool:
    return outcome.expected is not None or outcome.actual is not None


def citations(case: CaseSummary, edition: str) -> str:
    numbers, text = cited_in(edition, case.rules, case.rules_edition)
    return f"{', '.join(numbers)} ({text} text)" if numbers else ""


def fault(outcome: Outcome) -> str:
    broken = f" [{', '.join(outcome.broken_rules)}]" if outcome.broken_rules else ""
    return f"the engine {outcome.fault}{broken}" if outcome.fault else ""


def details(outcome: Outcome, case: CaseSummary) -> str:
    """All that an engine's author needs to act on a result that is not a pass."""
    rows = {"at": place(outcome, case), "with": substitutes(outcome.substitutes)}
    rows |= {outcome.reason or "cause": outcome.message}
    if is_compared(outcome):
        rows |= {"expected": written(outcome.expected), "actual": written(outcome.actual)}
    if outcome.verdict in ("fail", "known-failure"):
        rows["fault"] = fault(outcome)
        rows["parts at"] = outcome.parting or ""
        rows["rules"] = citations(case, outcome.edition)
        rows["why"] = case.why
    rows |= {"hint": outcome.hint or "", "note": outcome.note or "", "failing": outcome.unexpected or ""}
    lines = [one_line(case.title)] if case.title else []
    for label, text in rows.items():
        if text := printable(text).strip():
            lines.append(f"{label}: ".ljust(_LABEL_WIDTH) + text.replace("\n", "\n" + " " * _LABEL_WIDTH))
    return "\n".join(lines)


class Unlock(NamedTuple):
    """A card or feature that an engine lacks."""

    missing: str
    alone: int  # cases that are known to lack nothing else
    with_others: int

    def __str__(self) -> str:
        others = f" (and {self.with_others} in which more is lacking)" if self.with_others else ""
        return f"{one_line(self.missing)}: {counted(self.alone, 'case')}{others}"


def unlocks(results: Iterable[Outcome]) -> list[Unlock]:
    """What the engine lacks, whatever would let the most cases run first."""
    lacking: dict[str, set[str]] = {}
    for outcome in results:
        if outcome.verdict == "unsupported":
            lacking.setdefault(outcome.id, set()).update(outcome.lacks)
    needed = Counter(missing for lacks in lacking.values() for missing in lacks)
    alone = Counter(missing for lacks in lacking.values() if len(lacks) == 1 for missing in lacks)
    found = [Unlock(missing, alone[missing], count - alone[missing]) for missing, count in needed.items()]
    return sorted(found, key=lambda unlock: (-unlock.alone, -unlock.with_others, unlock.missing))


def lacking_by_kind(results: Iterable[Outcome]) -> str:
    """How many cases lack only cards, only features, both, or something else."""
    kinds = {
        each.id: (bool(each.lacks_cards), bool(each.lacks_features))
        for each in results
        if each.verdict == "unsupported"
    }
    totals = Counter(kinds.values())
    return "Cases that lack " + "; ".join(
        f"{words}: {totals[kind]}" for kind, words in _KINDS.items() if totals[kind]
    )
