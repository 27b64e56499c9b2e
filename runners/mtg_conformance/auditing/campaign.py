"""A whole audit: which cards, in which workers, and the report that comes of it."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from mtg_conformance.auditing import findings
from mtg_conformance.auditing.auditor import Audit, Auditor
from mtg_conformance.cards import CardSource, slug
from mtg_conformance.engines import ORACLE, Engine
from mtg_conformance.errors import CannotStart
from mtg_conformance.files.text import counted
from mtg_conformance.known_failures import KnownFailures
from mtg_conformance.processes.pool import Lost
from mtg_conformance.protocol import Description
from mtg_conformance.reports import Outcome, Report, Shard
from mtg_conformance.reports.spool import Spool
from mtg_conformance.running.run import Run
from mtg_conformance.running.session import Session
from mtg_conformance.running.time_limit import HAS_ALARM
from mtg_conformance.running.workers import engine_pool
from mtg_conformance.terms import EDITIONS

Mapper = Callable[[Sequence[str | None]], Iterator[tuple[Any, Any]]]


@dataclass(frozen=True)
class Settings:
    engine: Engine
    names: tuple[str, ...] = ()  # in full; none for all that the engine has
    have: tuple[str, ...] | None = None  # likewise
    edition: str | None = None
    known: KnownFailures | None = None
    updating: bool = False  # so that every finding is about to be known

    def is_known(self, finding: Outcome) -> bool:
        return self.updating or bool(self.known and self.known.hold(finding).verdict == "known-failure")


@dataclass
class Tally:
    cards: int = 0
    abilities: int = 0
    tested: int = 0
    unknown: int = 0
    wrong: list[str] = field(default_factory=list)


def _edition(settings: Settings, description: Description) -> str:
    known = [
        each for each in EDITIONS if each in description["editions"] and settings.edition in (None, each)
    ]
    if not known:
        raise CannotStart(f"The engine lacks the edition {settings.edition or 'of any known rules'}.")
    return known[-1]


def _listed(settings: Settings, description: Description) -> Sequence[str] | None:
    return description.get("cards") if settings.have is None else settings.have


def _set_up(settings: Settings, session: Session, _: object = None) -> Callable[[str | None], object]:
    description = session.describe()
    listed = _listed(settings, description)
    have = None if listed is None else frozenset(map(slug, listed))
    cards, edition = CardSource(settings.engine.cards), _edition(settings, description)
    auditor = Auditor(session, cards, edition, have, settings.is_known)
    return lambda name: auditor.audit(name) if name else description


@contextmanager
def _workers(settings: Settings, jobs: int, record: Path | None) -> Iterator[Mapper]:
    engine = settings.engine
    # As in a run, only a Python adapter other than the oracle can take this process down.
    if jobs == 1 and (engine.command is not None or (engine.name == ORACLE and HAS_ALARM)):
        with closing(Session(engine, record)) as session:
            work = _set_up(settings, session)
            yield lambda tasks: ((task, work(task)) for task in tasks)
    else:
        with engine_pool(engine, partial(_set_up, settings), jobs, record=record) as pool:
            yield partial(pool.map, ordered=True)


def _chosen(settings: Settings, description: Description, cards: CardSource) -> list[str]:
    """In full and in alphabetical order. An engine may know a card by its front face."""
    names = settings.names or _listed(settings, description)
    if names is None:
        names = cards.names()
    elif not settings.names and settings.have is None:
        full = {slug(name.partition(" // ")[0]): name for name in cards.names()}
        full |= {slug(name): name for name in full.values()}
        names = [full.get(slug(name), name) for name in names]
    return [name for _, name in sorted({slug(name): name for name in names if slug(name)}.items())]


def audit(
    settings: Settings,
    cards: CardSource,
    *,
    shard: Shard | None = None,
    jobs: int = 1,
    record: Path | None = None,
    max_errors: int = 0,
    on_finding: Callable[[Outcome, Report], None] = lambda *_: None,
) -> tuple[Run, list[str]]:
    """With the cards that were played to the end. Raises CannotStart if the engine never starts."""
    with _workers(settings, min(jobs, len(settings.names) or jobs), record) as each_of:
        description = next(each_of([None]))[1]
        if isinstance(description, Lost):
            raise CannotStart(f"Engine {str(settings.engine)!r} cannot start: {description.cause}")
        chosen, edition = _chosen(settings, description, cards), _edition(settings, description)
        names = chosen[shard.number - 1 :: shard.of] if shard else chosen
        report = Report(description["name"], description["version"], Spool(), shard=shard)
        report.selection = f"{zlib.crc32(ascii((chosen, edition)).encode()):08x}"
        played, tally = Run(report, description), Tally()
        # A wrong helper that is audited anyway is reported in its own turn.
        in_turn, reported = set(chosen), set[str]()
        asked_for = bool(settings.names) or settings.have is not None

        def take(name: str, audit: Audit | Lost) -> Outcome:
            """Gives what stands for the card in the progress line, and in a run of errors."""
            if isinstance(audit, Lost):
                audit = Audit(
                    [Outcome(findings.id_of(name, "crash"), edition, "error", audit.cause, card=name)]
                )
            aside = [each for each in audit.aside if each.card not in in_turn and each.id not in reported]
            reported.update(each.id for each in aside)
            results = [*audit.results, *{each.id: each for each in aside}.values()]
            for outcome in results if asked_for or not audit.unknown else ():
                report.results.append(outcome)
                if outcome.id in audit.cases:
                    report.cases[outcome.id] = audit.cases[outcome.id]
                    on_finding(outcome, report)
            _count(tally, audit, results)
            return next((each for each in audit.results if each.fails_run), _FINE)

        done = played.gather(((name, take(name, it)) for name, it in each_of(names)), len(names), max_errors)
    played.notices += _summary(tally, cards)
    return played, list(done)


_FINE = Outcome("", "", "pass")


def _count(tally: Tally, audit: Audit, results: list[Outcome]) -> None:
    tally.unknown += audit.unknown
    tally.cards += not audit.unknown
    tally.abilities += audit.abilities
    tally.tested += audit.tested
    tally.wrong += dict.fromkeys(each.card for each in results if each.card and each.fails_run)


def _summary(tally: Tally, cards: CardSource) -> list[str]:
    lines = [
        f"Audited {counted(tally.cards, 'card')}: {tally.tested} of {tally.abilities} abilities tested, "
        f"{counted(len(tally.wrong), 'card')} found wrong."
    ]
    if tally.unknown:
        advice = "" if cards.path else " For cards that are not bundled, give --cards FILE."
        lines.append(
            f"Left out: {counted(tally.unknown, 'card')} that the oracle or the engine cannot play.{advice}"
        )
    return lines
