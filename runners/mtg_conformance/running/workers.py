"""Playing in worker processes: to use several cores, and to outlive an engine that takes its process down."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from mtg_conformance.cases import Case
from mtg_conformance.engines import Engine
from mtg_conformance.errors import CannotStart
from mtg_conformance.processes.pool import Lost, Pool
from mtg_conformance.processes.worker import Link
from mtg_conformance.protocol import Description
from mtg_conformance.reports import Outcome
from mtg_conformance.running.plan import Task
from mtg_conformance.running.session import Session
from mtg_conformance.running.time_limit import no_reply

# Called once in each worker, it gives the function that carries out a task. It must pickle.
SetUp = Callable[[Session, Link], Callable[[Any], Any]]

_BATCH = 256  # Neighbours go together, since they use the same cards and each worker reads its own.


def engine_pool(
    engine: Engine, set_up: SetUp, jobs: int, *, batch: int = 1, record: Path | None = None
) -> Pool:
    """A pool in which each worker has the engine started, and is ended if a reply is overdue."""
    job = partial(_with_session, engine, record, set_up)
    return Pool(job, jobs, batch=batch, name=f"Engine {str(engine)!r}", overdue=no_reply(engine.timeout))


@contextmanager
def _with_session(
    engine: Engine, record: Path | None, set_up: SetUp, link: Link
) -> Iterator[Callable[[Any], Any]]:
    with closing(Session(engine, record, link.deadline)) as session:
        session.describe()
        yield set_up(session, link)


class Workers:
    def __init__(self, engine: Engine, cases: Sequence[Case], jobs: int, record: Path | None) -> None:
        self._engine = engine
        self._cases = cases
        self._pool = engine_pool(engine, partial(_playing, cases), jobs, batch=_BATCH, record=record)

    def describe(self) -> Description:
        description: Description | Lost = next(self._pool.map([None]))[1]
        if isinstance(description, Lost):
            raise CannotStart(f"Engine {str(self._engine)!r} cannot start: {description.cause}")
        return description

    def outcome(self, case: Case, edition: str) -> Outcome:
        """For a case that the workers were not started with."""
        [(_, result)] = self._pool.map([(case, edition)])
        return _outcome(result, case, edition)

    def outcomes(self, tasks: Sequence[Task], cases: Sequence[Case]) -> Iterator[tuple[Task, Outcome]]:
        """In the order in which they come. A case is sent only if it is not the one that the workers have."""
        changed = {case.id: number for number, case in enumerate(cases) if case is not self._cases[number]}
        sent = ((cases[case] if cases[case].id in changed else case, edition) for case, edition in tasks)
        for (case, edition), result in self._pool.map(sent, ordered=False):
            number = case if isinstance(case, int) else changed[case.id]
            yield Task(number, edition), _outcome(result, cases[number], edition)

    def close(self) -> None:
        self._pool.close()


def _outcome(result: Outcome | Lost, case: Case, edition: str) -> Outcome:
    return Outcome(case.id, edition, "error", result.cause) if isinstance(result, Lost) else result


def _playing(cases: Sequence[Case], session: Session, link: Link) -> Callable[[Any], object]:
    def carry_out(task: tuple[int | Case, str] | None) -> object:
        if task is None:
            return session.describe()
        case, edition = task
        return session.outcome(cases[case] if isinstance(case, int) else case, edition)

    return carry_out
