"""The kinds of file that the commands write. An existing file is replaced only by one of its own kind."""

import re
from collections.abc import Callable
from typing import NamedTuple

import msgspec


class FileKind(NamedTuple):
    name: str
    fits: Callable[[bytes], bool]


def json_with(name: str, *keys: str) -> FileKind:
    """An object with these keys, or a list of such objects."""

    def fits(content: bytes) -> bool:
        try:
            data = msgspec.json.decode(content, type=dict[str, msgspec.Raw] | list[dict[str, msgspec.Raw]])
        except (ValueError, RecursionError, msgspec.DecodeError):
            return False
        return all(each.keys() >= set(keys) for each in (data if isinstance(data, list) else [data]))

    return FileKind(name, fits)


def beginning_with(name: str, pattern: bytes) -> FileKind:
    return FileKind(name, lambda content: bool(re.match(pattern, content, re.DOTALL)))


REPORT = json_with("a JSON report", "format", "engine", "results")
JUNIT = beginning_with("a JUnit report", rb"\s*(<\?xml[^>]*>\s*)?<testsuite")
PAGE = beginning_with("a page of results", rb"<!doctype html>.*\| mtg-conformance</title>")
TABLES = beginning_with("a comparison in Markdown", rb"### (Totals|Got worse)")
RECORDING = beginning_with("a recording", rb'\{"format": ?\d+\}\s*\{"runner"')
FINDING = beginning_with("a finding of an audit", rb"id: audit\..*oracle-derived")
SUBSTITUTE = beginning_with("a substituted case", rb"# With substitutes: ")
CARD = beginning_with("a card", rb"(?!.*\nplayers:)\{?name: ")
