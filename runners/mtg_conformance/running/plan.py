"""Which cases are played, in which editions, and by which shard."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

from mtg_conformance.cases import Case
from mtg_conformance.reports import Shard


class Task(NamedTuple):
    case: int  # its place in the run's list of cases
    edition: str


def editions_to_play(case: Case, engine_editions: Sequence[str], wanted: str | None) -> list[str]:
    """An edition that was asked for is played even if the engine lacks it, to be reported as unsupported."""
    allowed = [wanted] if wanted else engine_editions
    return [edition for edition in case.editions if edition in allowed]


def plan(cases: Sequence[Case], engine_editions: Sequence[str], wanted: str | None) -> list[list[Task]]:
    """The tasks of each case that has any."""
    tasks = (
        [Task(number, edition) for edition in editions_to_play(case, engine_editions, wanted)]
        for number, case in enumerate(cases)
    )
    return list(filter(None, tasks))


def share(planned: list[list[Task]], shard: Shard | None) -> list[Task]:
    """Cases are dealt out in turn, which spreads a slow topic over the shards."""
    dealt = planned[shard.number - 1 :: shard.of] if shard else planned
    return [task for tasks in dealt for task in tasks]


def digest(cases: Sequence[Case], planned: list[list[Task]]) -> str:
    listing = ascii([(cases[task.case].id, task.edition) for task in share(planned, None)])
    return f"{zlib.crc32(listing.encode()):08x}"
