"""A whole run: from cases and an engine to a report."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from mtg_conformance.cases import Case
from mtg_conformance.engines import ORACLE, Engine
from mtg_conformance.errors import CannotStart, InvalidInput
from mtg_conformance.protocol import Description
from mtg_conformance.reports import CaseSummary, Outcome, Report, Shard
from mtg_conformance.reports.progress import Progress
from mtg_conformance.running import plan
from mtg_conformance.running.plan import Task
from mtg_conformance.running.session import Session


@dataclass
class Run:
    report: Report
    description: Description
    left_out: int  # cases that share no edition with the engine
    stopped_by: KeyboardInterrupt | CannotStart | InvalidInput | None = None


class _Player(Protocol):
    def describe(self) -> Description: ...

    def outcomes(self, tasks: Sequence[Task]) -> Iterator[tuple[Task, Outcome]]: ...

    def close(self) -> None: ...


class _InThisProcess(Session):
    def __init__(self, engine: Engine, cases: Sequence[Case], record: Path | None) -> None:
        super().__init__(engine, record)
        self._cases = cases

    def outcomes(self, tasks: Sequence[Task]) -> Iterator[tuple[Task, Outcome]]:
        return ((task, self.outcome(self._cases[task.case], task.edition)) for task in tasks)


def run(
    cases: Sequence[Case],
    engine: Engine,
    edition: str | None = None,
    shard: Shard | None = None,
    jobs: int = 1,
    record: Path | None = None,
) -> Run:
    """Raises CannotStart if the engine never starts. A run that ends early later on keeps its results."""
    player = _player(cases, engine, min(jobs, sum(len(case.editions) for case in cases)), record)
    with closing(player):
        description = player.describe()
        planned = plan.plan(cases, description["editions"], edition)
        tasks = plan.share(planned, shard)
        report = Report(description["name"], description["version"], shard=shard)
        report.selection = plan.digest(cases, planned)
        played = Run(report, description, left_out=len(cases) - len(planned))
        done: dict[Task, Outcome] = {}
        try:
            with Progress(len(tasks)) as progress:
                for task, outcome in player.outcomes(tasks):
                    done[task] = outcome
                    progress.advance(outcome.verdict)
            player.close()
        except (KeyboardInterrupt, CannotStart, InvalidInput) as error:
            played.stopped_by = error
            cause = "interrupted" if isinstance(error, KeyboardInterrupt) else "stopped"
            report.unfinished = f"{cause} after {len(done)} of {len(tasks)} results"
    report.results = [done[task] for task in tasks if task in done]
    report.cases = {
        cases[number].id: CaseSummary.of(cases[number]) for number in sorted({t.case for t in done})
    }
    return played


def _player(cases: Sequence[Case], engine: Engine, jobs: int, record: Path | None) -> _Player:
    # Any other Python adapter may crash or hang in native code, so even one job gets a worker.
    if jobs <= 1 and (engine.command is not None or engine.name == ORACLE):
        return _InThisProcess(engine, cases, record)
    from mtg_conformance.running.workers import Workers

    return Workers(engine, cases, max(jobs, 1), record)
