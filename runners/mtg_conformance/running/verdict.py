"""What fails a run and what ends it early, for the command line and the pytest plugin alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from mtg_conformance.cases import Case
from mtg_conformance.files.text import counted, printable
from mtg_conformance.known_failures import KnownFailures
from mtg_conformance.reports import Outcome, wording

DEFAULT_MAX_ERRORS = 5


@dataclass
class Standard:
    """What an engine is held to, beyond the cases."""

    known: KnownFailures | None = None
    strict: bool = False

    def hold(self, outcome: Outcome, case: Case | None = None) -> Outcome:
        outcome = self.known.hold(outcome, case) if self.known else outcome
        return outcome.strictly() if self.strict else outcome

    def problems(self, engine_editions: Sequence[str], loaded: Sequence[Case]) -> list[str]:
        return list(map(str, self.known.problems(engine_editions, loaded))) if self.known else []


def nothing_to_play(cases: Sequence[Case], engine_editions: Sequence[str], wanted: str | None) -> list[str]:
    """Why the engine can play none of the chosen cases, if that is so. It fails every shard."""
    chosen = {edition for case in cases for edition in case.editions if wanted in (None, edition)}
    if not chosen:
        return ["No case matches the selection."]
    if chosen.isdisjoint(engine_editions):
        return [f"No chosen case is for one of the engine's editions ({listed(engine_editions)})."]
    return []


def listed(editions: Sequence[str]) -> str:
    return printable(", ".join(editions)) or "none"


@dataclass
class ErrorStreak:
    """The cases that crashed or hung since the engine last played one through."""

    limit: int  # 0 for none
    _ids: set[str] = field(default_factory=set)

    def ends_with(self, outcome: Outcome) -> str | None:
        """Why to stop now, if it is time to."""
        if outcome.verdict == "error":
            self._ids.add(outcome.id)
            if 0 < self.limit <= len(self._ids):
                cases = counted(len(self._ids), "case")
                return f"errors in {cases} in a row, the last: {wording.headline(outcome)}"
        elif outcome.verdict != "unsupported":  # which the engine may never have been asked about
            self._ids.clear()
        return None
