"""Holding a run's results against what is known."""

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from mtg_conformance.cards.names import fold
from mtg_conformance.cases import Case, case_files
from mtg_conformance.cases.citations import updated_by
from mtg_conformance.cases.features import OF_INVENTED_CARDS
from mtg_conformance.errors import Problem
from mtg_conformance.files import bundled
from mtg_conformance.files.reading import did_you_mean
from mtg_conformance.files.text import one_line
from mtg_conformance.protocol import Description
from mtg_conformance.reports import Outcome

LISTED = ("fail", "unsupported")
AUDITED = "audit."  # begins the id of an audit's scenario, and is followed by the card and a dot
_LONGEST_SEEN = 200
_MOST_HINTS = 10  # finding the nearest id is slow


@dataclass
class Entry:
    verdicts: dict[str, str] = field(default_factory=dict)  # by edition: one of LISTED
    file: str | None = None  # of a case outside the library, relative to the known-failures file
    seen: str = ""  # the message, as it was when the verdicts last changed
    cause: str | None = None  # of the failure
    rule: str | None = None
    fault: str | None = None
    note: str = ""
    comments: list[str] = field(default_factory=list)
    line: int | None = field(default=None, compare=False)


@dataclass
class KnownFailures:
    path: Path
    engine: str = ""
    version: str = ""
    editions: list[str] = field(default_factory=list)
    entries: dict[str, Entry] = field(default_factory=dict)
    # Cards and features, by their folded names. A case that needs one is unsupported.
    lacks: dict[str, str] = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)
    audited: set[str] = field(default_factory=set, compare=False)
    derived: set[str] = field(default_factory=set, compare=False)

    def cover(self, cards: Iterable[str], ids: Iterable[str]) -> None:
        """Say which cards an audit took, by their slugs, and which scenarios they had."""
        self.audited.update(cards)
        self.derived.update(id for id in ids if id in self.entries)

    def listed(self, id: str, edition: str) -> str | None:
        return self.entries[id].verdicts.get(self._standing_for(edition)) if id in self.entries else None

    def _standing_for(self, edition: str) -> str:
        """Of an update of the rules that it does not name, a file expects the same as before it."""
        for each in (edition, *updated_by(edition)):
            if each in self.editions or any(each in entry.verdicts for entry in self.entries.values()):
                return each
        return edition

    def hold(self, outcome: Outcome, case: Case | None = None) -> Outcome:
        """The outcome in the light of this file. An error is never known."""
        if listed := self.listed(outcome.id, outcome.edition):
            outcome = replace(outcome, note=self.entries[outcome.id].note or None)
        if outcome.verdict == "fail" == listed:
            known = self.entries[outcome.id].cause
            if known and outcome.cause not in known.split():
                return replace(outcome, unexpected=f"{self.path} lists it for another cause, {known}")
            return replace(outcome, verdict="known-failure")
        if outcome.verdict == "pass" and listed:
            message = f"it passes, but {self.path} lists it as `{listed}`; update that file"
            return replace(outcome, verdict="unexpected-pass", message=message)
        if outcome.passed and case and (gained := self._lacking(_needs(case, outcome))):
            # Left in the file, it could be lost again unnoticed.
            message = f"it passes, but {self.path} says that the engine lacks {min(gained)}; update that file"
            return replace(outcome, verdict="unexpected-pass", message=message)
        if outcome.verdict == "unsupported" != listed and (listed or not self._lacking(_lacked(outcome))):
            return replace(
                outcome, unexpected=f"it does not run, and {self.path} does not list it as unsupported"
            )
        return outcome

    def _lacking(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if fold(name) in self.lacks]

    @property
    def causes(self) -> frozenset[str]:
        return frozenset(cause for entry in self.entries.values() for cause in (entry.cause or "").split())

    def lost_editions(self, engine_editions: Sequence[str]) -> dict[str, Problem]:
        return {
            lost: Problem(f"the engine no longer has the edition {lost}, so its cases do not run", self.path)
            for lost in self.editions
            if lost not in engine_editions
        }

    def problems(self, engine_editions: Sequence[str], loaded: Sequence[Case]) -> list[Problem]:
        """What the file lists that can never be played, whichever of the loaded cases this run chose."""
        problems = list(self.lost_editions(engine_editions).values())
        cases = {case.id: case for case in loaded}
        for number, id in enumerate(self._orphans(cases) + self._no_longer_derived()):
            near = did_you_mean(id, cases, likeness=0.8) if number < _MOST_HINTS else ""
            message = f"the entry {id} matches no case; remove it, or correct its id{near}"
            problems.append(Problem(message, self.path, self.entries[id].line))
        for id, entry in self.entries.items():
            if id in cases and (extra := sorted(set(entry.verdicts) - set(cases[id].editions))):
                message = f"the entry {id} matches no case in {', '.join(extra)}; remove that edition"
                problems.append(Problem(message, self.path, entry.line))
        return problems

    def record(self, description: Description, outcomes: Iterable[Outcome], loaded: Sequence[Case]) -> None:
        """Take these outcomes as the known ones. No other case's entry is touched."""
        self.engine, self.version = description["name"], description["version"]
        cases = {case.id: case for case in loaded}
        for edition in set(description["editions"]) - set(self.editions):
            self._carry_over(edition, cases)
        self.editions = sorted({*self.editions, *description["editions"]})
        self.lacks |= {fold(name): name for each in outcomes for name in _lacked(each)}
        for name in _shown_to_have(outcomes, loaded):
            self.lacks.pop(fold(name), None)
        ran = set()
        outcomes_of: dict[str, list[Outcome]] = {}
        for outcome in outcomes:
            entry = self.entries.get(outcome.id, Entry())
            if outcome.cause or outcome.id in self.entries:
                outcomes_of.setdefault(outcome.id, []).append(outcome)
            annotated = entry.note or entry.comments or entry.rule
            if not annotated and self._lacking(_lacked(outcome)):
                entry.verdicts.pop(outcome.edition, None)
                ran.update({outcome.id} & self.entries.keys())
                continue
            if outcome.verdict == "error" or (outcome.passed and outcome.id not in self.entries):
                continue
            ran.add(outcome.id)
            self.derived.add(outcome.id)
            entry = self.entries.setdefault(outcome.id, Entry())
            if outcome.passed:
                entry.verdicts.pop(outcome.edition, None)
            elif entry.verdicts.get(outcome.edition) != outcome.verdict:
                entry.verdicts[outcome.edition] = outcome.verdict
                entry.seen = one_line(outcome.message)[:_LONGEST_SEEN]
        for id in ran:
            case, entry = cases.get(id), self.entries[id]
            entry.file = self._relative(case.path) if case else None
            # Editions that did not run may fail for the causes that were known.
            own = outcomes_of.get(id, [])
            whole = {each.edition for each in own} >= entry.verdicts.keys()
            kept = () if whole else (entry.cause or "").split()
            entry.cause = " ".join(sorted({*kept, *(each.cause for each in own if each.cause)})) or None
            self._keep_only(id, case.editions if case else list(entry.verdicts))
        for id in set(self._no_longer_derived()) - ran:
            del self.entries[id]

    def _carry_over(self, edition: str, cases: Mapping[str, Case]) -> None:
        """Before the file names a new edition, write down what it has expected of it so far."""
        before = self._standing_for(edition)
        for id, entry in self.entries.items():
            if before in entry.verdicts and id in cases and edition in cases[id].editions:
                entry.verdicts[edition] = entry.verdicts[before]

    def prune(self, description: Description, loaded: Sequence[Case], paths: Sequence[Path]) -> None:
        """After a run of everything under `paths`, forget the cases and editions that are there no more."""
        for id in self._orphans({case.id: case for case in loaded}):
            if self._lies_under(self.entries[id], paths):
                del self.entries[id]
        for case in loaded:
            if case.id in self.entries:
                self._keep_only(case.id, description["editions"])
        self.editions = sorted(description["editions"])

    def _keep_only(self, id: str, editions: Collection[str]) -> None:
        entry = self.entries[id]
        entry.verdicts = {
            edition: verdict for edition, verdict in entry.verdicts.items() if edition in editions
        }
        if not entry.verdicts:
            del self.entries[id]

    def _orphans(self, loaded: Mapping[str, Case]) -> list[str]:
        """The entries whose case is not loaded, nor in a file that this run did not read."""
        absent = [id for id in self.entries if id not in loaded and not id.startswith(AUDITED)]
        read = {case.path.resolve() for case in loaded.values() if case.path} if absent else set()
        homes = {id: self._home(self.entries[id]) or _library().get(id) for id in absent}
        return [id for id, home in homes.items() if home is None or home in read or not os.path.isfile(home)]

    def _no_longer_derived(self) -> list[str]:
        of_audits = (id for id in self.entries if id.startswith(AUDITED) and id not in self.derived)
        return [id for id in of_audits if id.split(".")[1] in self.audited]

    def _lies_under(self, entry: Entry, paths: Sequence[Path]) -> bool:
        if home := self._home(entry):
            return any(home.is_relative_to(path.resolve()) for path in paths)
        return not paths or any(path.is_dir() for path in paths)

    def _home(self, entry: Entry) -> Path | None:
        return Path(os.path.realpath(self.path.parent / entry.file)) if entry.file else None

    def _relative(self, path: Path | None) -> str | None:
        if path is None or path.resolve().is_relative_to(bundled.CASES):
            return None
        try:
            return Path(os.path.relpath(path.resolve(), self.path.parent.resolve())).as_posix()
        except ValueError:  # on another drive
            return path.resolve().as_posix()


def _lacked(outcome: Outcome) -> tuple[str, ...]:
    """An audit's scenarios are not loaded cases, so nothing would show their cards to be gained."""
    return (*outcome.lacks_cards, *outcome.lacks_features) if outcome.card is None else ()


def _shown_to_have(outcomes: Iterable[Outcome], loaded: Sequence[Case]) -> set[str]:
    played = {each.id: each for each in outcomes if each.verdict not in ("unsupported", "error")}
    return {name for case in loaded if case.id in played for name in _needs(case, played[case.id])}


def _needs(case: Case, outcome: Outcome) -> set[str]:
    """What the engine must have had to come to this outcome."""
    spared = {*outcome.substitutes, *OF_INVENTED_CARDS} if outcome.substitutes else set()
    return {*case.card_names, *case.features} - spared


@cache
def _library() -> dict[str, Path]:
    """A library case's file is named for its id."""
    return {path.stem: path.resolve() for path in case_files([])}
