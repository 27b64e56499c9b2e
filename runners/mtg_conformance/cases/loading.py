"""Finding case files, and loading them with every problem listed."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from mtg_conformance.cards import CardSource, fold
from mtg_conformance.cases.building import build_case
from mtg_conformance.cases.model import Case
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files import bundled
from mtg_conformance.files.reading import Document, Limits, did_you_mean, parse_documents, read_text, shown
from mtg_conformance.files.text import counted

SUFFIXES = (".yaml", ".yml", ".json")
_LIMITS = Limits(values_in_part=20_000)
_MOST_PROBLEMS_IN_A_FILE = 50
_MOST_OBJECTS_IN_A_FILE = 100_000
_FILES_WORTH_A_PROCESS = 200

PathLike = str | os.PathLike[str]
_Loaded = tuple[list[Case], list[Problem]]


def load_cases(
    paths: Iterable[PathLike] | PathLike = (),
    cards: CardSource | None = None,
    *,
    strict: bool = False,
    need_expectation: bool = True,
    mentioning: str | Iterable[str] | None = None,
    jobs: int = 1,
) -> list[Case]:
    """The cases in these files and folders; with none, the bundled library.

    Raises InvalidInput with the problems of every file. With `strict`, an unknown card is one of them.
    `mentioning` spares reading the library's files that hold none of the given texts, in any letter case.
    Up to `jobs` processes read the files, if they are many.
    """
    given = [Path(paths)] if isinstance(paths, str | os.PathLike) else [Path(path) for path in paths]
    texts = [mentioning] if isinstance(mentioning, str) else list(mentioning or ())
    cards = cards or CardSource(None)
    problems: list[Problem] = []
    files = list(_files(given, problems, cards.path))
    build = partial(build_case, cards=cards, strict=strict, need_expectation=need_expectation)
    load = partial(_load_file, build=build, named=set(given), texts=[] if given else texts)
    cases: dict[str, Case] = {}
    for built, found in _load_all(load, files, jobs):
        for case in built:
            if (first := cases.setdefault(case.id, case)) is not case:
                found.append(_duplicate(case, first))
        problems += found[:_MOST_PROBLEMS_IN_A_FILE]
    if problems:
        raise InvalidInput(problems)
    return list(cases.values())


def _load_all(load: Callable[[Path], _Loaded], files: list[Path], jobs: int) -> Iterable[_Loaded]:
    jobs = min(jobs, len(files) // _FILES_WORTH_A_PROCESS, os.cpu_count() or 1)
    if jobs < 2 or sys.platform != "linux":  # a worker that is not forked costs more than it saves
        return map(load, files)
    from mtg_conformance.processes.pool import parallel_map

    return parallel_map(load, files, jobs)


def _load_file(path: Path, build: Callable[[Document], Case], named: set[Path], texts: list[str]) -> _Loaded:
    try:
        text = read_text(path, _LIMITS.size)
        if texts and not _mentions(f"{path.stem} {text}", texts):
            return [], []
        documents = _case_documents(text, path, named=path in named)
    except InvalidInput as error:
        return [], list(error.problems)
    cases: list[Case] = []
    problems: list[Problem] = []
    room = _MOST_OBJECTS_IN_A_FILE
    for document in documents:
        try:
            cases.append(build(document))
        except InvalidInput as error:
            problems += error.problems
        else:
            room -= _objects_named(cases[-1]) if len(documents) > 1 else 0
        if room < 0:
            limit = f"the limit of {_MOST_OBJECTS_IN_A_FILE:,} objects in one file"
            problems.append(document.problem(f"these cases are past {limit}; split it into several"))
        if room < 0 or len(problems) >= _MOST_PROBLEMS_IN_A_FILE:
            break
    return cases, problems


def find_case(id_or_path: PathLike, cards: CardSource | None = None) -> Case:
    """The one case in a file, or the library's case with this id. It need not have an expectation."""
    wanted = os.fspath(id_or_path)
    if os.path.isfile(wanted) or wanted.lower().endswith(SUFFIXES):
        first, *others = load_cases([wanted], cards, need_expectation=False)
        if others:
            message = f"holds {len(others) + 1} cases; put the one that is meant in a file of its own"
            raise InvalidInput(Problem(message, Path(wanted)))
        return first
    for case in load_cases((), cards, need_expectation=False, mentioning=wanted):
        if wanted in (case.id, case.path and case.path.stem):
            return case
    near = did_you_mean(wanted, (path.stem for path in case_files())) or "; `list` shows the ids"
    raise InvalidInput(Problem(f"{shown(wanted)} is neither a file nor a case of the library{near}"))


def case_from_mapping(
    data: Mapping[str, Any], cards: CardSource | None = None, *, need_expectation: bool = True
) -> Case:
    """A case from the data that its file would hold. Raises InvalidInput."""
    try:
        plain = json.loads(json.dumps(dict(data), allow_nan=False))
    except (TypeError, ValueError, RecursionError) as error:
        raise InvalidInput(Problem(f"a case must be plain JSON data: {error}")) from None
    source = cards or CardSource(None)
    return build_case(Document(plain), source, strict=False, need_expectation=need_expectation)


def distinct_warnings(cases: Iterable[Case]) -> Iterator[str]:
    """One for each unknown card, at the first place that names it."""
    by_card: dict[str, list[Problem]] = {}
    for problem in (problem for case in cases for problem in case.warnings):
        by_card.setdefault(fold(problem.message.partition('"; ')[0].rstrip('"')), []).append(problem)
    for first, *others in by_card.values():
        yield f"{first} (also in {counted(len(others), 'other case')})" if others else str(first)


def case_files(paths: Iterable[PathLike] = ()) -> list[Path]:
    """The case files among these files and folders, each once; with none, those of the library."""
    problems: list[Problem] = []
    files = list(_files([Path(path) for path in paths], problems, None))
    if problems:
        raise InvalidInput(problems)
    return files


def _files(paths: list[Path], problems: list[Problem], card_file: Path | None) -> Iterator[Path]:
    seen: set[object] = set() if card_file is None else {_identity(card_file)}
    for path in paths or [bundled.CASES]:
        if os.path.isdir(path):
            files = list(_walk(path, set(), problems))
            if not files:
                problems.append(Problem(f"this folder holds no case file ({', '.join(SUFFIXES)})", path))
        else:
            files = [path]
        for file in files:
            if (identity := _identity(file)) not in seen:
                seen.add(identity)
                yield file


def _identity(path: Path) -> object:
    """The same for every way to spell a path."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return path
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)


def _walk(folder: Path, above: set[object], problems: list[Problem]) -> Iterator[Path]:
    if (identity := _identity(folder)) in above:
        return  # a link back up
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        problems.append(Problem(f"cannot be read: {error.strerror}", folder))
        return
    for entry in entries:
        if entry.name.startswith(".") or entry.name == "claims.yaml":
            continue
        if os.path.isdir(entry):
            if not entry.name.startswith("_"):
                yield from _walk(folder / entry.name, above | {identity}, problems)
        elif entry.name.lower().endswith(SUFFIXES) and (entry.is_symlink() or entry.is_file()):
            yield folder / entry.name


def _mentions(text: str, wanted: list[str]) -> bool:
    """Whether a file may hold one of the texts, though quoting or folding can break one up."""
    folded = text.casefold()
    return any(all(word in folded for word in _words(each)) for each in wanted)


def _words(text: str) -> list[str]:
    return text.casefold().replace("'", " ").replace('"', " ").split()


def _case_documents(text: str, path: Path, *, named: bool) -> list[Document]:
    documents = parse_documents(text, path, _LIMITS)
    if not named and len(documents) == 1 and _is_our_output(documents[0].data):
        return []
    cases = [case for each in documents for case in (each.items() if isinstance(each.data, list) else [each])]
    if not cases:
        raise InvalidInput(Problem("the file holds no case; write one, or remove the file", path, 1))
    return cases


def _objects_named(case: Case) -> int:
    """A line as short as `2000 Forest` stands for many, in the position or in a step."""
    return len(case.position["objects"]) - len(case.unnamed) + _entries([step.body for step in case.steps])


def _entries(value: Any) -> int:
    if isinstance(value, dict):
        return sum(map(_entries, value.values()))
    return len(value) + sum(map(_entries, value)) if isinstance(value, list) else 0


def _is_our_output(data: Any) -> bool:
    """A report or a known-failures file, which may well lie in a folder of cases."""
    return isinstance(data, dict) and "engine" in data and "format" in data and "players" not in data


def _duplicate(case: Case, first: Case) -> Problem:
    message = f"duplicate id {shown(case.id)}, also at {first.path}:{first.document.line('id')}"
    return case.document.problem(f"{message}; give each case an `id` of its own", "id")
