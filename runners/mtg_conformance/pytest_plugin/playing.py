"""Playing a case as a test, on the one engine that a pytest process keeps running."""

from dataclasses import replace
from typing import Any

import pytest

from mtg_conformance.cases import Case
from mtg_conformance.engines import Engine
from mtg_conformance.errors import CannotStart
from mtg_conformance.protocol import Description
from mtg_conformance.pytest_plugin.settings import Settings
from mtg_conformance.reports import CaseSummary, wording
from mtg_conformance.running.session import Session


class NotConforming(Exception):
    """Fails a test. The message is the whole report."""


class KnownFailure(NotConforming):
    """The only failure that a known-failures file excuses."""


class Player:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._fixture_value: object = None
        self._session = Session(settings.engine)

    def describe(self) -> Description:
        return self._session.describe()

    def use(self, fixture_value: object) -> None:
        if fixture_value != self._fixture_value:
            self.close()
            self._session = Session(_engine(self._settings.engine, fixture_value))
            self._fixture_value = fixture_value
        elif fixture_value is None:
            raise NotConforming("The fixture mtg_engine must return an adapter class, or a name for one.")

    def check(self, case: Case, edition: str, pytest_session: pytest.Session) -> None:
        try:
            if not self._settings.edition and edition not in self.describe()["editions"]:
                pytest.skip(f"the engine lacks the edition {edition}")
            outcome = self._session.outcome(case, edition)
        except CannotStart as error:
            pytest_session.shouldfail = "the engine cannot start"
            raise NotConforming(str(error)) from None
        if known := self._settings.known:
            if outcome.passed and known.listed(case.id, edition) == "fail":
                return  # pytest reports the unexpected pass
            outcome = known.hold(outcome)
        if self._settings.strict:
            outcome = outcome.strictly()
        if outcome.fails_run or outcome.verdict == "known-failure":
            kind = NotConforming if outcome.fails_run else KnownFailure
            details = wording.details(outcome, CaseSummary.of(case))
            raise kind(f"{outcome.verdict}: {wording.headline(outcome)}\n\n{details}")
        if not outcome.passed:
            pytest.skip(f"unsupported: {wording.headline(outcome)}")

    def close(self) -> None:
        self._session.close()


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
