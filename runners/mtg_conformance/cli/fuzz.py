"""`fuzz`: random games on the oracle and an engine, with each difference shrunk to a case."""

import sys
import time
from contextlib import closing
from pathlib import Path

import click

from mtg_conformance.cards import CardSource, slug
from mtg_conformance.cli.options import engine_options
from mtg_conformance.engines import Engine
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.text import counted, printable
from mtg_conformance.files.writing import check_writable, write_atomically
from mtg_conformance.fuzzing.campaign import Campaign
from mtg_conformance.fuzzing.deck import Deck
from mtg_conformance.fuzzing.findings import Finding
from mtg_conformance.fuzzing.fuzzer import Settings
from mtg_conformance.fuzzing.workers import FuzzerPool
from mtg_conformance.known_failures import read
from mtg_conformance.running.verdict import DEFAULT_MAX_ERRORS
from mtg_conformance.terms import EDITIONS

_DEFAULT_COUNT = 1000
_LOG_INTERVAL = 30.0


@click.command()
@engine_options
@click.option(
    "--seed", type=int, default=0, show_default=True, metavar="N", help="The same seed gives the same games."
)
@click.option(
    "--count", type=click.IntRange(1), metavar="N", help=f"How many games.  [default: {_DEFAULT_COUNT}]"
)
@click.option(
    "--seconds",
    type=click.FloatRange(0, min_open=True),
    metavar="S",
    help="Start no more games after this long.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="findings",
    show_default=True,
    metavar="DIR",
    help="The folder for the findings.",
)
@click.option(
    "--jobs", type=click.IntRange(1, 256), default=1, metavar="N", help="How many engines to run at once."
)
@click.option("--shrink", type=click.IntRange(0), metavar="N", help="Shrink at most N games; count the rest.")
@click.option(
    "--max-hangs",
    type=click.IntRange(0),
    default=DEFAULT_MAX_ERRORS,
    show_default=True,
    metavar="N",
    help="Stop once the engine has hung in N games in a row; 0 for never.",
)
@click.option("--edition", type=click.Choice(EDITIONS), help="Only this edition of the rules.")
@click.option("--without", multiple=True, metavar="CARD", help="Never deal this card.")
@click.option("--focus", multiple=True, metavar="CARD", help="Deal this card in every game; of many, two.")
@click.option(
    "--known-failures",
    "known_file",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Look past the causes that this file lists, and deal none of its faulty cards.",
)
def command(
    engine: Engine,
    seed: int,
    count: int | None,
    seconds: float | None,
    out: Path,
    jobs: int,
    shrink: int | None,
    max_hangs: int,
    edition: str | None,
    without: tuple[str, ...],
    focus: tuple[str, ...],
    known_file: Path | None,
) -> None:
    """Play random games on the oracle and an engine, and write each kind of difference as a small case.

    Exits with 1 if anything was found, or if no game could be compared.
    """
    check_writable(out / "finding.yaml")
    cards = CardSource(engine.cards)
    without, focus = _card_names(cards, without, focus)
    known = read(known_file).causes if known_file else frozenset()
    if faulty := {word for cause in known for word in cause.split(".")}:
        without += tuple(name for name in cards.names() if slug(name) in faulty and name not in focus)
    settings = Settings(engine, seed, edition, without, focus, max_hangs, known)
    progress = _Progress(count or (None if seconds else _DEFAULT_COUNT))

    def write(finding: Finding) -> None:
        if not (path := _path(out, finding)).exists():  # its name holds a checksum, and it may be edited
            write_atomically(path, finding.text)
        progress.clear()
        click.echo(printable(f"{path}\n  {finding.message}"))

    campaign = Campaign(write, progress.show, shrink)
    try:
        with closing(FuzzerPool(settings, jobs)) as pool:
            campaign.run(pool, progress.total, seconds)
    finally:
        progress.clear()
        if campaign.outcomes:
            _summarise(campaign, out)
    if campaign.outcomes["diverged"] or campaign.own_faults or not campaign.outcomes["agreed"]:
        raise SystemExit(1)


def _card_names(cards: CardSource, without: tuple[str, ...], focus: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Both lists, as the cards spell themselves."""
    problems = []
    for name in (*without, *focus):
        if cards.find(name) is None:
            nearest = " or ".join(map(repr, cards.nearest(name)))
            problems.append(
                Problem(f"no card is named {name!r}{f'; did you mean {nearest}?' if nearest else ''}")
            )
        elif name in focus and Deck.read(cards, name) is None:
            problems.append(Problem(f"the oracle cannot play {name!r}; the command `cards` says why"))
    if problems:
        raise InvalidInput(problems)
    return [tuple(card["name"] for name in names if (card := cards.find(name))) for names in (without, focus)]


def _path(out: Path, finding: Finding) -> Path:
    return out / f"{finding.case['id']}.yaml"


def _tally(campaign: Campaign) -> str:
    outcomes = ", ".join(
        f"{campaign.outcomes[each]} {each}"
        for each in ("agreed", "diverged", "known", "inconclusive")
        if each != "known" or campaign.outcomes[each]
    )
    games, findings = counted(campaign.outcomes.total(), "game"), counted(len(campaign.groups), "finding")
    return f"{games}: {outcomes}; {findings}"


def _summarise(campaign: Campaign, out: Path) -> None:
    if campaign.groups:
        click.echo("\nGames by finding:")
    for group in sorted(campaign.groups, key=lambda group: -group.games):
        click.echo(printable(f"{group.games:6}  {_path(out, group.finding)}"))
        if found := group.finding.diagnosis:
            click.echo(printable(f"{'':6}  the engine {found.fault} [{', '.join(found.broken_rules)}]"))
    if campaign.unstated:
        click.echo(f"{campaign.unstated:6}  did not come again, or could not be written as a case")
    if campaign.unshrunk:
        click.echo(f"{campaign.unshrunk:6}  were not shrunk")
    for trial in campaign.own_faults:
        click.echo(printable(f"Game {trial.number} met a fault of the fuzzer or the oracle: {trial.kind}"))
    click.echo(_tally(campaign))


class _Progress:
    """One line that changes on a terminal, and now and then a new one in a log."""

    def __init__(self, total: int | None) -> None:
        self.total = total
        self._on_terminal = sys.stderr.isatty()
        self._due = time.monotonic() + (0 if self._on_terminal else _LOG_INTERVAL)

    def show(self, campaign: Campaign) -> None:
        if time.monotonic() >= self._due:
            self.clear()
            click.echo(_tally(campaign), err=True, nl=not self._on_terminal)
            self._due = time.monotonic() + (0.1 if self._on_terminal else _LOG_INTERVAL)

    def clear(self) -> None:
        if self._on_terminal:
            click.echo("\r\x1b[K", err=True, nl=False)
