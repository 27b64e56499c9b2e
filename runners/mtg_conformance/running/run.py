"""A whole run: from cases and an engine to a report."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

from mtg_conformance.cases import Case
from mtg_conformance.engines import ORACLE, Engine
from mtg_conformance.errors import CannotStart, InvalidInput
from mtg_conformance.files.text import counted
from mtg_conformance.protocol import Description
from mtg_conformance.reports import CaseSummary, Outcome, Report, Shard
from mtg_conformance.reports.progress import Progress
from mtg_conformance.running import plan
from mtg_conformance.running.plan import Task
from mtg_conformance.running.session import Session
from mtg_conformance.running.substitution import Recaster, Substitution
from mtg_conformance.running.time_limit import HAS_ALARM
from mtg_conformance.running.verdict import DEFAULT_MAX_ERRORS, ErrorStreak, listed, nothing_to_play

if TYPE_CHECKING:
    from mtg_conformance.substituting import Substitute

Key = TypeVar("Key")


@dataclass
class Run:
    report: Report
    description: Description
    notices: list[str] = field(default_factory=list)
    substitutes: list["Substitute"] = field(default_factory=list)
    stopped_by: KeyboardInterrupt | CannotStart | InvalidInput | None = None

    def gather(
        self, outcomes: Iterable[tuple[Key, Outcome]], total: int, max_errors: int
    ) -> dict[Key, Outcome]:
        """Takes outcomes as they come, and shows progress. If it ends early, the report says why."""
        done: dict[Key, Outcome] = {}
        streak, ending, cause = ErrorStreak(max_errors), None, ""
        try:
            with Progress(total) as progress:
                for key, outcome in outcomes:
                    done[key] = outcome
                    progress.advance(outcome.verdict)
                    if (errors := streak.ends_with(outcome)) and len(done) < total:
                        ending, cause = "stopped", f", with {errors}. To play on, give --max-errors 0"
                        break
        except (KeyboardInterrupt, CannotStart, InvalidInput) as error:
            self.stopped_by = error
            ending = "interrupted" if isinstance(error, KeyboardInterrupt) else "stopped"
        if ending:
            self.report.unfinished = f"{ending} after {len(done)} of {total} results{cause}"
        return done


class Player(Protocol):
    def describe(self) -> Description: ...

    def outcome(self, case: Case, edition: str) -> Outcome: ...

    def outcomes(self, tasks: Sequence[Task], cases: Sequence[Case]) -> Iterator[tuple[Task, Outcome]]: ...

    def close(self) -> None: ...


class InThisProcess(Session):
    def outcomes(self, tasks: Sequence[Task], cases: Sequence[Case]) -> Iterator[tuple[Task, Outcome]]:
        return ((task, self.outcome(cases[task.case], task.edition)) for task in tasks)


def run(
    cases: Sequence[Case],
    engine: Engine,
    edition: str | None = None,
    shard: Shard | None = None,
    jobs: int = 1,
    record: Path | None = None,
    max_errors: int = DEFAULT_MAX_ERRORS,
    substitution: Substitution | None = None,
) -> Run:
    """Raises CannotStart if the engine never starts. A run that ends early later on keeps its results."""
    player = player_for(engine, cases, min(jobs, sum(len(case.editions) for case in cases)), record)
    with closing(player):
        description = player.describe()
        planned = plan.plan(cases, description["editions"], edition)
        tasks = plan.share(planned, shard)
        report = Report(description["name"], description["version"], shard=shard)
        report.selection = plan.digest(cases, planned)
        report.problems += nothing_to_play(cases, description["editions"], edition)
        played = Run(report, description)
        if planned and (left_out := len(cases) - len(planned)):
            editions = listed(description["editions"])
            played.notices.append(
                f"Left out: {counted(left_out, 'case')} for none of the engine's editions ({editions})."
            )
        if substitution is None:
            outcomes = player.outcomes(tasks, cases)
        else:
            recaster, due = Recaster(substitution, description), {task.case for task in tasks}
            cases = [recaster.recast(case) if number in due else case for number, case in enumerate(cases)]
            played.substitutes = list(filter(None, recaster.substitutes.values()))
            outcomes = _recast_outcomes(player, recaster, tasks, cases)
        done = played.gather(outcomes, len(tasks), max_errors)
        with suppress(KeyboardInterrupt):  # an engine that is slow to close must not cost the results
            player.close()
    report.results = [done[task] for task in tasks if task in done]
    report.cases = {
        cases[number].id: CaseSummary.of(cases[number]) for number in sorted({t.case for t in done})
    }
    return played


def _recast_outcomes(
    player: Player, recaster: Recaster, tasks: Sequence[Task], cases: Sequence[Case]
) -> Iterator[tuple[Task, Outcome]]:
    settled = {task: recaster.unplayable(cases[task.case], task.edition) for task in tasks}
    yield from ((task, outcome) for task, outcome in settled.items() if outcome)
    for task, outcome in player.outcomes([task for task in tasks if not settled[task]], cases):
        yield task, recaster.marked(outcome)


def player_for(
    engine: Engine, cases: Sequence[Case] = (), jobs: int = 1, record: Path | None = None
) -> Player:
    # Any other Python adapter may crash or hang in native code, so even one job gets a worker.
    # So does the oracle where no alarm signal can end a wait.
    if jobs <= 1 and (engine.command is not None or (engine.name == ORACLE and HAS_ALARM)):
        return InThisProcess(engine, record)
    from mtg_conformance.running.workers import Workers

    return Workers(engine, cases, max(jobs, 1), record)
