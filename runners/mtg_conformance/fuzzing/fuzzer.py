"""One engine beside the oracle: play a numbered game, or shrink it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, TypeVar

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import Case, case_from_mapping
from mtg_conformance.causes import Diagnosis, diagnose
from mtg_conformance.engines import Engine, described
from mtg_conformance.errors import CannotStart
from mtg_conformance.files.text import counted
from mtg_conformance.fuzzing.deck import Deck
from mtg_conformance.fuzzing.divergence import Divergence, first_divergence
from mtg_conformance.fuzzing.findings import Finding, card_names, finding
from mtg_conformance.fuzzing.improvising import Game, checked
from mtg_conformance.fuzzing.plays import random_game
from mtg_conformance.fuzzing.positions import Draft
from mtg_conformance.fuzzing.shrinking import Shrinker
from mtg_conformance.judging import Result, judge
from mtg_conformance.playing import Transcript
from mtg_conformance.running.session import Session
from mtg_conformance.terms import EDITIONS

T = TypeVar("T")
_DEALS = 20  # before a game is given up as impossible to deal


@dataclass(frozen=True)
class Settings:
    engine: Engine
    seed: int = 0
    edition: str | None = None
    without: tuple[str, ...] = ()
    focus: tuple[str, ...] = ()
    max_hangs: int = 0  # in a row; 0 for no limit
    known_causes: frozenset[str] = frozenset()


class Hangs:
    """A crash is a finding, and soon over. An engine that hangs again and again would take hours."""

    def __init__(self, limit: int) -> None:
        self._limit, self._in_a_row = limit, 0

    def note(self, ending: str) -> None:
        """Of each game. Raises CannotStart once there are too many."""
        self._in_a_row = self._in_a_row + 1 if "timed out" in ending else 0
        if 0 < self._limit <= self._in_a_row:
            games = counted(self._in_a_row, "game")
            raise CannotStart(f"Stopped, since {games} in a row {ending}\nTo play on, give --max-hangs 0.")


@dataclass(frozen=True)
class Trial:
    """How one game went. It is inconclusive if the engine stopped early for no fault of its own."""

    number: int
    outcome: Literal["agreed", "diverged", "known", "inconclusive", "own fault"]
    kind: str = ""
    cards: frozenset[str] = frozenset()
    moment: str = ""  # the step's verb and the step of the turn


def _guarded(work: Callable[[int], T], number: int) -> T | Trial:
    """An engine's exceptions end its transcript. Any other is ours, and must not pass for its crash."""
    try:
        return work(number)
    except CannotStart:
        raise
    except Exception as error:
        return Trial(number, "own fault", described(error))


class Fuzzer:
    """`announce` is told each script before the engine plays it, in case the process does not survive."""

    def __init__(
        self, settings: Settings, session: Session, announce: Callable[[Draft], None] | None = None
    ) -> None:
        self._settings, self._session, self._announce = settings, session, announce
        self._hangs = Hangs(settings.max_hangs)
        description = session.describe()
        self._features = frozenset(description["features"])
        self._shortcuts = description.get("shortcuts", {})
        self._editions = [
            each for each in EDITIONS if each in description["editions"] and settings.edition in (None, each)
        ]
        if not self._editions:
            raise CannotStart(f"The engine lacks the edition {settings.edition or 'of any known rules'}.")
        self._cards = CardSource(settings.engine.cards)
        self._deck = Deck(self._cards, self._engine_knows, settings.without, settings.focus)

    def game(self, number: int) -> Game | None:
        chance = Random(f"{self._settings.seed}/{number}")
        edition = chance.choice(self._editions)
        games = (
            random_game(chance, self._deck, edition, self._features, self._shortcuts) for _ in range(_DEALS)
        )
        return next(filter(None, games), None)

    def trial(self, number: int) -> Trial:
        return _guarded(self._trial, number)

    def shrunk(self, number: int) -> Finding | Trial | None:
        """None if it does not diverge again, or no case can state it; a trial if known or our fault."""
        return _guarded(self._shrunk, number)

    def _trial(self, number: int) -> Trial:
        game = self.game(number)
        if game is None:
            return Trial(number, "inconclusive")
        theirs = self._played(game.case, game.draft)
        self._hangs.note(theirs.stop.message if theirs.stop else "")
        if (found := first_divergence(game, theirs)) and not game.replayed:
            game = checked(game.draft, self._cards)  # the written script may mean something a little else
            found = first_divergence(game, theirs) if game else None
        if game is None or found is None:
            is_whole = game and not theirs.stop and not (theirs.skipped and theirs.skipped.orders)
            return Trial(number, "agreed" if is_whole else "inconclusive")
        if (
            self._settings.known_causes
            and self._diagnosis(game, theirs, found).cause in self._settings.known_causes
        ):
            return Trial(number, "known")
        played = game.transcript.steps[found.step]
        moment = f"{played.step.verb} {played.observation and played.observation['step']}"
        return Trial(number, "diverged", found.kind, frozenset(card_names(game.draft)), moment)

    def _shrunk(self, number: int) -> Finding | Trial | None:
        game = self.game(number)
        game = game and checked(game.draft, self._cards)
        if game is None or (found := self._divergence(game)) is None:
            return None
        shrinker = Shrinker(game, found, self._deck, self._divergence)
        shrinker.shrink()
        draft = shrinker.game.draft
        shown = finding(
            draft, shrinker.divergence, self._deck, lambda case: judge(case, self._played(case, draft))
        )
        if shown is None:
            return None
        case = case_from_mapping(shown.case, self._cards)
        result = judge(case, theirs := self._played(case, draft))
        diagnosis = diagnose(case, theirs, result) if result.verdict == "fail" else None
        if diagnosis and diagnosis.cause in self._settings.known_causes:
            return Trial(number, "known")
        return replace(shown, diagnosis=diagnosis)

    def _diagnosis(self, game: Game, theirs: Transcript, found: Divergence) -> Diagnosis:
        reason = theirs.stop.reason if theirs.stop and found.step == len(theirs.steps) - 1 else "mismatch"
        result = Result(game.case.id, theirs.edition, "fail", reason=reason, step=found.step)
        return diagnose(game.case, theirs, result, None if found.call is None else found.call + 1)

    def _divergence(self, game: Game) -> Divergence | None:
        return first_divergence(game, self._played(game.case, game.draft))

    def _played(self, case: Case, draft: Draft) -> Transcript:
        if self._announce:
            self._announce(draft)
        transcript = self._session.transcript(case, case.editions[-1])
        if transcript.stop and transcript.stop.verdict == "error":
            self._session.close()
        return transcript

    def _engine_knows(self, name: str) -> bool:
        edition = self._editions[-1]
        players = {"alice": {"hand": [{"card": name}]}, "bob": {}}
        draft = {"editions": {"from": edition, "until": edition}, "players": players}
        stop = self._played(case_from_mapping(draft, self._cards, need_expectation=False), draft).stop
        self._hangs.note(stop.message if stop else "")
        return stop is None or stop.verdict != "unsupported"
