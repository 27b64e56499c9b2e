"""Many games in order, with their findings grouped by cause. The outcome does not depend on the workers."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from mtg_conformance.fuzzing.findings import Finding
from mtg_conformance.fuzzing.fuzzer import Trial

_BATCH = 20  # games between two looks at what has been found
_REPEATS = 4  # shrunk games in a row that bring nothing new, before others like them are only counted


class Fuzzers(Protocol):
    """Each gives its results in the order asked."""

    def trials(self, numbers: Sequence[int]) -> Iterable[Trial]: ...

    def shrunk(self, numbers: Sequence[int]) -> Iterable[Finding | Trial | None]: ...


@dataclass
class Group:
    finding: Finding
    games: int = 1


@dataclass
class Campaign:
    found: Callable[[Finding], None]
    played: Callable[["Campaign"], None] = lambda _: None
    most_shrunk: int | None = None
    outcomes: Counter[str] = field(default_factory=Counter)
    groups: list[Group] = field(default_factory=list)
    own_faults: list[Trial] = field(default_factory=list)
    unstated: int = 0  # divergences that did not come again, or that no case could state
    unshrunk: int = 0  # past `most_shrunk`
    _shrunk: int = 0
    _repeats: dict[tuple[str, str], list[Group]] = field(default_factory=dict)

    def run(self, pool: Fuzzers, count: int | None, seconds: float | None) -> None:
        deadline = time.monotonic() + seconds if seconds else None
        while (start := self.outcomes.total()) != count and not (deadline and time.monotonic() > deadline):
            diverged = []
            for trial in pool.trials(range(start, min(start + _BATCH, count or start + _BATCH))):
                self.outcomes[trial.outcome] += 1
                self.own_faults += [trial] if trial.outcome == "own fault" else []
                diverged += [trial] if trial.outcome == "diverged" and not self._is_counted(trial) else []
                self.played(self)
            if self.most_shrunk is not None:
                room = max(0, self.most_shrunk - self._shrunk)
                self.unshrunk += len(diverged[room:])
                diverged = diverged[:room]
            self._shrunk += len(diverged)
            for trial, finding in zip(diverged, pool.shrunk([each.number for each in diverged]), strict=True):
                self._add(trial, finding)

    def _is_counted(self, trial: Trial) -> bool:
        """A game with all the cards of a known finding, or a symptom that keeps leading to known ones."""
        alike = (each for each in self.groups if each.finding.kind == trial.kind and each.finding.cards)
        group = next((each for each in alike if each.finding.cards <= trial.cards), None)
        repeats = self._repeats.get((trial.kind, trial.moment), [])
        if group is None and len(repeats) >= _REPEATS:
            group = max(repeats, key=repeats.count)
        if group:
            group.games += 1
        return group is not None

    def _add(self, trial: Trial, finding: Finding | Trial | None) -> None:
        if isinstance(finding, Trial) and finding.outcome == "known":
            self.outcomes.update(diverged=-1, known=1)
            return
        if isinstance(finding, Trial):
            self.own_faults.append(finding)
            return
        if finding is None:
            self.unstated += 1
            return
        repeats = self._repeats.setdefault((trial.kind, trial.moment), [])
        if group := next((each for each in self.groups if finding.has_cause_of(each.finding)), None):
            group.games += 1
            repeats.append(group)
        else:
            self.groups.append(Group(finding))
            repeats.clear()
            self.found(finding)
