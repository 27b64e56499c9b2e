"""The known-failures file, which `schema/known-failures.schema.json` describes. People edit it too."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from mtg_conformance.cards.names import fold
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.reading import Document, Limits, parse_documents, read_text, without_litter
from mtg_conformance.files.stored_formats import checked
from mtg_conformance.files.writing import locked, write_atomically
from mtg_conformance.known_failures.ledger import LISTED, Entry, KnownFailures

FORMAT = 1
_LIMITS = Limits(size=16 * 2**20)
_HEADER = [
    "# Known failures. `mtg-conformance run --update-known-failures` rewrites this file,",
    "# and keeps comments and each entry's `note`, `rule` and `fault`.",
]


def read(path: Path, may_be_new: bool = False) -> KnownFailures:
    if not path.exists():
        if may_be_new:
            return KnownFailures(path, comments=list(_HEADER))
        mend = "`run` and `audit` write it if you add --update-known-failures"
        raise InvalidInput(Problem(f"there is no such file; {mend}", path))
    text = read_text(path, _LIMITS.size)
    documents = parse_documents(text, path, _LIMITS)
    if len(documents) > 1:
        raise InvalidInput(documents[1].problem("a second document begins here; remove the `---` above"))
    known = _from_document(documents[0], path) if documents else KnownFailures(path)
    if "#" in text and path.suffix.lower() != ".json":
        _attach_comments(known, text)
    return known


def update(known: KnownFailures, change: Callable[[], None]) -> bool:
    """Whether the file changed. It is read anew, to keep what other shards and people wrote meanwhile."""
    with locked(known.path):
        vars(known).update(vars(read(known.path, may_be_new=True)))
        before = render(known)
        change()
        if (after := render(known)) != before:
            write_atomically(known.path, after)
    return after != before


def _from_document(document: Document, path: Path) -> KnownFailures:
    document = checked(document, "known-failures", FORMAT)
    engine = document.data.get("engine") or {}
    known = KnownFailures(path, engine.get("name", ""), engine.get("version", ""))
    known.editions = _editions(engine.get("editions"))
    known.lacks = {fold(name): name for name in map(str, document.data.get("lacks") or ())}
    problems = []
    for id, data in (document.data.get("cases") or {}).items():
        failing, unsupported = (_editions(data.get(verdict)) for verdict in LISTED)
        if both := sorted({*failing} & {*unsupported}):
            message = f"{both[0]} is under both `fail` and `unsupported`; keep one"
            problems.append(document.problem(message, "cases", id))
        elif not failing and not unsupported:
            message = "this entry lists no edition; add `fail: [2026]` or `unsupported: [2026]`"
            problems.append(document.problem(message, "cases", id))
        known.entries[id] = Entry(
            verdicts=dict.fromkeys(failing, "fail") | dict.fromkeys(unsupported, "unsupported"),
            file=data.get("file"),
            seen=data.get("seen") or "",
            cause=data.get("cause"),
            rule=data.get("rule"),
            fault=data.get("fault"),
            note=data.get("note") or "",
            line=document.line("cases", id),
        )
    if problems:
        raise InvalidInput(problems)
    return known


def _editions(value: Any) -> list[str]:
    return value if isinstance(value, list) else [value] if value else []


def _attach_comments(known: KnownFailures, text: str) -> None:
    """Each comment goes to the entry that it stands in or directly above; the others go to the top."""
    text = without_litter(text)
    lines = text.splitlines()
    ends: dict[int, int] = {}  # by line, the column from which there is nothing but a comment
    for token in yaml.scan(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
        start, end = token.start_mark, token.end_mark
        ends.update({number: len(lines[number]) for number in range(start.line, min(end.line, len(lines)))})
        ends[end.line] = max(ends.get(end.line, 0), end.column)
    starts = {entry.line: entry for entry in known.entries.values()}
    owner, waiting = known.comments, []
    for number, line in enumerate(lines):
        column = ends.get(number, 0)
        if "#" in line[column:]:
            waiting.append(line[line.index("#", column) :].rstrip())
        if line[:column].strip():
            owner = starts[number + 1].comments if number + 1 in starts else owner
            owner += waiting
            waiting = []
    owner += waiting


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        lines = data.removesuffix("\n").split("\n")
        as_block = lines[0] and lines[-1] and all(map(str.isprintable, lines))
        style = None if data.isprintable() else "|" if as_block else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=True)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(list, _Dumper.represent_list)


def render(known: KnownFailures) -> str:
    """Sorted by id, with nothing that changes from run to run."""
    engine = {"name": known.engine, "version": known.version, "editions": _years(known.editions)}
    head = {"format": FORMAT, "engine": engine}
    lacks = {"lacks": sorted(known.lacks.values())} if known.lacks else {}
    cases = {id: _mapping(known.entries[id]) for id in sorted(known.entries)}
    if known.path.suffix.lower() == ".json":
        import json

        return json.dumps(head | lacks | {"cases": cases}, indent=2) + "\n"
    lines = [*known.comments, *_lines(head), *_block(lacks), "cases:" if cases else "cases: {}"]
    for id, mapping in cases.items():
        lines += [
            f"  {line}" if line else "" for line in (*known.entries[id].comments, *_lines({id: mapping}))
        ]
    return "\n".join(lines) + "\n"


def _lines(data: dict[str, Any]) -> list[str]:
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=math.inf)
    return text.splitlines()


def _block(data: dict[str, Any]) -> list[str]:
    """An item a line, so that a change diffs well."""
    return yaml.safe_dump(data, allow_unicode=True, width=math.inf).splitlines() if data else []


def _years(editions: list[str]) -> list[int | str]:
    """A bare year is written without quotes."""
    return [int(edition) if edition.isdigit() else edition for edition in sorted(editions)]


def _mapping(entry: Entry) -> dict[str, Any]:
    mapping: dict[str, Any] = {
        verdict: _years([edition for edition, listed in entry.verdicts.items() if listed == verdict])
        for verdict in LISTED
    }
    mapping |= {
        "file": entry.file,
        "seen": entry.seen,
        "cause": entry.cause,
        "rule": entry.rule,
        "fault": entry.fault,
    }
    return {key: value for key, value in mapping.items() if value} | {"note": entry.note}
