"""Collecting the library, and the case files that pytest comes across, as an item per case and edition."""

import warnings
from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

from mtg_conformance.cases import Case, distinct_warnings, load_cases
from mtg_conformance.errors import CannotStart, InvalidInput
from mtg_conformance.files.text import one_line, printable
from mtg_conformance.pytest_plugin import CASE_KEYWORD, FIXTURE, LIBRARY, is_library_id
from mtg_conformance.pytest_plugin.finding import is_case_file
from mtg_conformance.pytest_plugin.playing import KnownFailure, NotConforming, Tester
from mtg_conformance.pytest_plugin.settings import Settings
from mtg_conformance.running.plan import editions_to_play
from mtg_conformance.running.verdict import nothing_to_play
from mtg_conformance.terms import EDITIONS


class Collection:
    """The hooks that are added once cases are asked for."""

    def __init__(self) -> None:
        self._fixture_files: set[Path] = set()
        self._library_parent: pytest.Collector | None = None
        self._loaded: list[Case] = []
        self._cannot_start = False
        self._library_ids: set[str] = set()  # those given on the command line
        self._only_library = False

    def note_fixture(self, plugin: object) -> None:
        self._fixture_files.add(Path(getattr(plugin, "__file__", "")))

    def pytest_configure(self, config: pytest.Config) -> None:
        try:
            self._settings = Settings.of(config)
        except InvalidInput as error:
            raise pytest.UsageError(printable(str(error))) from None
        self._tester = Tester(self._settings)
        config.add_cleanup(self._tester.close)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> None:
        """The library's ids name no file, so pytest must not look for one."""
        config = session.config
        self._library_ids = {each.partition("::")[2] for each in config.args if is_library_id(each)}
        config.args = [each for each in config.args if not is_library_id(each)]
        self._only_library = not config.args and bool(self._library_ids)
        if self._only_library and not self._fixture_files and not self._settings.engine_is_named:
            config.args = [str(config.rootpath)]  # to find the fixture

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if file_path in self._fixture_files and self._library_parent is None:
            self._library_parent = parent  # from where the library's items can see the fixture
        if is_case_file(file_path, named=parent.session.isinitpath(file_path)):
            return CaseFile.from_parent(parent, path=file_path, collection=self)
        return None

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(
        self, session: pytest.Session, items: list[pytest.Item]
    ) -> Generator[None, None, None]:
        """The library lies outside the project, so it is added here, before -k and --lf choose."""
        if self._only_library:
            items.clear()
        if self._settings.library or self._library_ids:
            items += self._library(session)
        some_collected = any(isinstance(item, CaseItem) for item in items)
        yield
        deselected = some_collected and not any(isinstance(item, CaseItem) for item in items)
        if not deselected and not self._cannot_start and (problems := "\n".join(self._problems())):
            items.append(CaseItem.from_parent(session, name="mtg-problems", callobj=_failing(problems)))

    def _library(self, session: pytest.Session) -> list[pytest.Item]:
        if not (self._settings.library or self._settings.engine_is_named or self._fixture_files):
            raise pytest.UsageError("name the engine with --mtg-engine or --mtg-command")
        parent = self._library_parent or session
        library = Library.from_parent(parent, name=LIBRARY, nodeid=LIBRARY, collection=self)
        items = list(session.genitems(library))
        if items and (unknown := self._library_ids - {"", *(item.name for item in items)}):
            raise pytest.UsageError(printable(f"not found: {LIBRARY}::{min(unknown)}"))
        whole = self._settings.library or "" in self._library_ids
        return [item for item in items if whole or item.name in self._library_ids]

    def _problems(self) -> list[str]:
        if not self._loaded:
            return self._settings.standard.problems(EDITIONS, [])
        unplayable = nothing_to_play(self._loaded, self._editions(), self._settings.edition)
        return unplayable + self._settings.standard.problems(self._editions(), self._loaded)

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
        return list(EDITIONS) if self._by_fixture else self._tester.editions()

    def _item(self, parent: pytest.Collector, case: Case, edition: str) -> pytest.Item:
        def test(request: pytest.FixtureRequest) -> None:
            if self._by_fixture:
                self._tester.use(request.getfixturevalue(FIXTURE))
            self._tester.check(case, edition, request.session)

        # Not id[edition]: --lf cannot find a name with brackets that no parametrization gave.
        item = CaseItem.from_parent(parent, name=f"{one_line(case.id)}-{edition}", callobj=test)
        item.case = case
        item.add_marker("mtg")
        item.keywords[CASE_KEYWORD] = True
        item.extra_keyword_matches.update(case.tags, case.claims, case.rules)
        if (known := self._settings.standard.known) and known.listed(case.id, edition) == "fail":
            reason = one_line(known.entries[case.id].note) or "a known failure"
            item.add_marker(pytest.mark.xfail(reason=reason, raises=KnownFailure))
        return item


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
