"""Collecting the library, and the case files that pytest comes across, as an item per case and edition."""

import re
import warnings
from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

from mtg_conformance.cases import Case, distinct_warnings, load_cases
from mtg_conformance.errors import CannotStart, InvalidInput
from mtg_conformance.files.reading import decode
from mtg_conformance.files.text import one_line, printable
from mtg_conformance.pytest_plugin import FIXTURE
from mtg_conformance.pytest_plugin.playing import KnownFailure, NotConforming, Player
from mtg_conformance.pytest_plugin.settings import Settings
from mtg_conformance.running.plan import editions_to_play
from mtg_conformance.terms import EDITIONS

# Any one of a case's main keys, so that a case with a misspelled key is reported and not passed over.
_CASE_KEY = re.compile(
    r"""(?:^|[{,]\s*|^\s*- )["']?players["']?\s*:|^(?:expect|editions)\s*:""", re.MULTILINE
)
_SNIFFED_BYTES = 2**20


class Collection:
    """The hooks that are added once cases are asked for."""

    def __init__(self) -> None:
        self._fixture_files: set[Path] = set()
        self._library_parent: pytest.Collector | None = None
        self._loaded: list[Case] = []
        self._cannot_start = False

    def note_fixture(self, plugin: object) -> None:
        self._fixture_files.add(Path(getattr(plugin, "__file__", "")))

    def pytest_configure(self, config: pytest.Config) -> None:
        try:
            self._settings = Settings.of(config)
        except InvalidInput as error:
            raise pytest.UsageError(printable(str(error))) from None
        self._player = Player(self._settings)
        config.add_cleanup(self._player.close)

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if file_path in self._fixture_files and self._library_parent is None:
            self._library_parent = parent  # from where the library's items can see the fixture
        if _is_case_file(file_path, parent.session):
            return CaseFile.from_parent(parent, path=file_path, collection=self)
        return None

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(
        self, session: pytest.Session, items: list[pytest.Item]
    ) -> Generator[None, None, None]:
        """The library lies outside the project, so it is added here, before -k and --lf choose."""
        if self._settings.library:
            parent = self._library_parent or session
            library = Library.from_parent(parent, name="mtg-library", nodeid="mtg-library", collection=self)
            items += session.genitems(library)
        if (known := self._settings.known) and not self._cannot_start:
            problems = "\n".join(map(str, known.problems(self._editions_or_all(), self._loaded)))
            if problems:
                items.append(
                    CaseItem.from_parent(session, name="mtg-known-failures", callobj=_failing(problems))
                )
        return (yield)

    def items(self, parent: pytest.Collector, paths: list[Path]) -> Iterator[pytest.Item]:
        if self._cannot_start:
            return
        try:
            cases = load_cases(paths, self._settings.cards)
            editions = self._editions() if cases else []
        except (InvalidInput, CannotStart) as error:
            self._cannot_start = isinstance(error, CannotStart)
            raise pytest.Collector.CollectError(printable(str(error))) from None
        self._loaded += cases
        for warning in distinct_warnings(cases):
            warnings.warn(printable(warning), stacklevel=1)
        for case in cases:
            for edition in editions_to_play(case, editions, self._settings.edition):
                yield self._item(parent, case, edition)

    @property
    def _by_fixture(self) -> bool:
        return bool(self._fixture_files) and not self._settings.engine_is_named

    def _editions(self) -> list[str]:
        """A fixture's engine does not exist yet, so its tests in other editions are skipped later."""
        return list(EDITIONS) if self._by_fixture else self._player.describe()["editions"]

    def _editions_or_all(self) -> list[str]:
        return self._editions() if self._loaded else list(EDITIONS)

    def _item(self, parent: pytest.Collector, case: Case, edition: str) -> pytest.Item:
        def test(request: pytest.FixtureRequest) -> None:
            if self._by_fixture:
                self._player.use(request.getfixturevalue(FIXTURE))
            self._player.check(case, edition, request.session)

        # Not id[edition]: --lf cannot find a name with brackets that no parametrization gave.
        item = CaseItem.from_parent(parent, name=f"{one_line(case.id)}-{edition}", callobj=test)
        item.case = case
        item.add_marker("mtg")
        item.extra_keyword_matches.update(case.tags, case.claims, case.rules)
        if (known := self._settings.known) and known.listed(case.id, edition) == "fail":
            reason = one_line(known.entries[case.id].note) or "a known failure"
            item.add_marker(pytest.mark.xfail(reason=reason, raises=KnownFailure, strict=True))
        return item


def _is_case_file(path: Path, session: pytest.Session) -> bool:
    if path.suffix.lower() not in (".yaml", ".yml", ".json"):
        return False
    if session.isinitpath(path):
        return True
    try:
        with path.open("rb") as file:
            text = decode(file.read(_SNIFFED_BYTES))
    except (OSError, InvalidInput):
        return False
    # A JSON report holds cases too, and an engine's saved games have players.
    return path.suffix.lower() != ".json" and bool(_CASE_KEY.search(text))


def _failing(message: str) -> Callable[[], None]:
    def test() -> None:
        raise NotConforming(printable(message))

    return test


class _Cases(pytest.Collector):
    def __init__(self, *, collection: Collection, **node: Any) -> None:
        super().__init__(**node)
        self.collection = collection


class Library(_Cases):
    def collect(self) -> Iterator[pytest.Item]:
        return self.collection.items(self, [])


class CaseFile(_Cases, pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        return self.collection.items(self, [self.path])


class CaseItem(pytest.Function):
    case: Case | None = None

    def reportinfo(self) -> tuple[Path, int, str]:
        if self.case and self.case.path:
            return self.case.path, (self.case.line or 1) - 1, self.name
        return self.path, 0, self.name

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException]) -> Any:  # type: ignore[override]
        return (
            str(excinfo.value) if isinstance(excinfo.value, NotConforming) else super().repr_failure(excinfo)
        )
