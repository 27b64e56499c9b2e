"""Playing a case as a test, on the one engine that a pytest process keeps running."""

import pickle
from dataclasses import replace
from typing import Any

import pytest

from mtg_conformance.cases import Case
from mtg_conformance.engines import Engine
from mtg_conformance.errors import CannotStart, InvalidInput
from mtg_conformance.pytest_plugin.settings import Settings
from mtg_conformance.reports import CaseSummary, Outcome, wording
from mtg_conformance.running.run import InThisProcess, Player, player_for
from mtg_conformance.running.substitution import Recaster
from mtg_conformance.running.verdict import ErrorStreak


class NotConforming(Exception):
    """Fails a test. The message is the whole report."""


class KnownFailure(NotConforming):
    """The only failure that a known-failures file excuses."""


class Tester:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._fixture_value: object = None
        self._player = self._player_for(settings.engine)
        self._editions: list[str] | None = None
        self._recaster: Recaster | None = None
        self._streak = ErrorStreak(settings.max_errors)

    def editions(self) -> list[str]:
        if self._editions is None:
            self._editions = self._player.describe()["editions"]
        return self._editions

    def use(self, fixture_value: object) -> None:
        if fixture_value is None:
            raise NotConforming("The fixture mtg_engine must return an adapter class, or a name for one.")
        if fixture_value != self._fixture_value:
            self.close()
            self._player = self._player_for(_engine(self._settings.engine, fixture_value))
            self._fixture_value, self._editions, self._recaster = fixture_value, None, None

    def check(self, case: Case, edition: str, pytest_session: pytest.Session) -> None:
        standard = self._settings.standard
        try:
            if not self._settings.edition and edition not in self.editions():
                if standard.known and (lost := standard.known.lost_editions(self.editions()).get(edition)):
                    raise NotConforming(str(lost))
                pytest.skip(f"the engine lacks the edition {edition}")
            outcome = self._outcome(case, edition)
        except (CannotStart, InvalidInput) as error:
            pytest_session.shouldfail = "the engine cannot start"
            raise NotConforming(str(error)) from None
        if errors := self._streak.ends_with(outcome):
            pytest_session.shouldfail = f"stopped, with {errors}. To play on, give --mtg-max-errors 0"
        _conclude(standard.hold(outcome, case), case)

    def close(self) -> None:
        self._player.close()

    def _outcome(self, case: Case, edition: str) -> Outcome:
        if self._settings.substitution is None:
            return self._player.outcome(case, edition)
        self._recaster = self._recaster or Recaster(self._settings.substitution, self._player.describe())
        case = self._recaster.recast(case)
        return self._recaster.marked(
            self._recaster.unplayable(case, edition) or self._player.outcome(case, edition)
        )

    def _player_for(self, engine: Engine) -> Player:
        """A live adapter or a closure cannot leave this process, and a debugger cannot follow one."""
        try:
            pickle.dumps(engine)
        except (pickle.PicklingError, AttributeError, TypeError):
            return InThisProcess(engine)
        return InThisProcess(engine) if self._settings.debugging else player_for(engine)


def _conclude(outcome: Outcome, case: Case) -> None:
    if outcome.fails_run or outcome.verdict == "known-failure":
        kind = NotConforming if outcome.fails_run else KnownFailure
        details = wording.details(outcome, CaseSummary.of(case))
        raise kind(f"{outcome.verdict}: {wording.headline(outcome)}\n\n{details}")
    if not outcome.passed:
        pytest.skip(f"unsupported: {wording.headline(outcome)}")


def _engine(settings: Engine, fixture_value: Any) -> Engine:
    if isinstance(fixture_value, str):
        return replace(settings, name=fixture_value)
    if callable(fixture_value):
        return replace(settings, name="mtg_engine", factory=fixture_value)
    return replace(settings, name="mtg_engine", factory=lambda: _Borrowed(fixture_value))


class _Borrowed:
    """An adapter that its fixture made and will close, and that cannot be restarted from here."""

    def __init__(self, adapter: Any) -> None:
        self.describe, self.place, self.act = adapter.describe, adapter.place, adapter.act

    def close(self) -> None:
        pass
