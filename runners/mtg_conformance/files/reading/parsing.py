"""From text to data. PyYAML parses; the data is built here, to keep lines and to stop at the limits."""

import json
import re
import sys
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, NoReturn

import yaml
from yaml.events import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    StreamEndEvent,
)

from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.reading.document import Document, KeyPath, Limits
from mtg_conformance.files.reading.hints import duplicate_key, shown, syntax_mend

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_INTEGER = re.compile(r"-?[1-9][0-9]{0,17}|0")
_WORDS = {
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    **dict.fromkeys(("null", "Null", "NULL", "~", "")),
}
_TAG = "tag:yaml.org,2002:"
_PLAIN_TAGS = {"!", *(_TAG + name for name in ("str", "int", "float", "bool", "null", "seq", "map"))}
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_BLANK_LINE = re.compile(r"^[ \t]+(?=\r?$)", re.MULTILINE)
_JSON_ESCAPE = re.compile(r"\\\\|(\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})")


def parse_documents(text: str, path: Path | None = None, limits: Limits | None = None) -> list[Document]:
    """Every document of a YAML or JSON text that is not empty."""
    text = without_litter(text)
    if path is not None and path.suffix.lower() == ".json":
        text = _json_as_yaml(text)
    if found := _UNPRINTABLE.search(text):
        message = f"the control character U+{ord(found[0]):04X} cannot stand in a text file; remove it"
        raise InvalidInput(Problem(message, path, text.count("\n", 0, found.start()) + 1))
    limits = limits or Limits()
    try:
        return _Builder(_Parser(text).get_event, path, limits).documents()
    except yaml.MarkedYAMLError as error:
        raise InvalidInput(_syntax_problem(error, text, path, limits)) from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise InvalidInput(Problem(f"this is not YAML: {shown(str(error))}", path)) from None


def without_litter(text: str) -> str:
    """The text without what means nothing and cannot be seen, but would stop the parser."""
    # Files joined end to end keep their byte order marks, and old tools end a file with Ctrl-Z.
    text = text.replace("\n\ufeff", "\n").lstrip("\ufeff").rstrip("\x1a")
    return _BLANK_LINE.sub("", text) if "\t" in text else text


def _json_as_yaml(text: str) -> str:
    """JSON is YAML, but for tabs and for characters escaped in two halves."""
    joined = _JSON_ESCAPE.sub(lambda found: json.loads(f'"{found[1]}"') if found[1] else found[0], text)
    return joined.replace("\t", " ")


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, path: Path | None, limits: Limits) -> Problem:
    lines = text.splitlines() or [""]
    numbers = [min(mark.line, len(lines) - 1) for mark in (error.problem_mark, error.context_mark) if mark]
    context = error.context or ""
    if "nesting depth" in str(error.problem):  # the parser's own limit, which it meets while looking ahead
        return Problem(f"the nesting is past the limit of {limits.depth} levels", path, numbers[0] + 1)
    message = f"{error.problem} {context}".strip()
    if len(set(numbers)) > 1:
        if "simple key" in context or "quoted" in context:
            numbers.reverse()  # the parser only notices these further down
        else:
            message += f" that begins on line {numbers[1] + 1}"
    # A key without its colon and space is only noticed on the next line.
    above = [numbers[0] - 1] if numbers and numbers[0] and "mapping values" in message else []
    mend = syntax_mend([lines[number] for number in (*numbers, *above)])
    return Problem(f"{message}; {mend}", path, numbers[0] + 1 if numbers else None)


@lru_cache(maxsize=8192)
def _longer(keys: KeyPath, key: str | int) -> KeyPath:
    """Files have most of their paths in common, and sharing those saves much memory."""
    return (*keys, key)


class _Builder:
    def __init__(self, next_event: Callable[[], Any], path: Path | None, limits: Limits) -> None:
        self.next_event = next_event
        self.path = path
        self.limits = limits
        self.values = 0
        self.most_values = limits.values
        self.deepest = 0
        self.lines: dict[KeyPath, int] = {}
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, how many it holds, and how deep

    def documents(self) -> list[Document]:
        documents = []
        while not isinstance(event := self.next_event(), StreamEndEvent):
            if isinstance(event, DocumentStartEvent):
                first = self.next_event()
                self.begin_part()
                self.lines, self.anchors = {(): first.start_mark.line + 1}, {}
                if (data := self.value(first, ())) is not None:
                    documents.append(Document(data, self.path, self.lines))
        return documents

    def begin_part(self) -> None:
        if self.limits.values_in_part is not None:
            self.most_values = min(self.limits.values, self.values + self.limits.values_in_part)

    def refuse(self, message: str, event: Any) -> NoReturn:
        raise InvalidInput(Problem(message, self.path, event.start_mark.line + 1))

    def count(self, values: int, depth: int, event: Any) -> None:
        self.values += values
        if self.values > self.most_values:
            whole = self.most_values == self.limits.values
            what, limit = ("the file", self.limits.values) if whole else ("this", self.limits.values_in_part)
            cause = f"with any aliases expanded, {what} is past the limit of {limit:,} values"
            self.refuse(f"{cause}; split it or trim it", event)
        if depth > self.deepest:
            self.deepest = depth
            if depth > self.limits.depth:
                self.refuse(f"the nesting is past the limit of {self.limits.depth} levels", event)

    def value(self, event: Any, keys: KeyPath) -> Any:
        if event.anchor is None:
            return self.written(event, keys)
        if isinstance(event, AliasEvent):
            if event.anchor not in self.anchors:
                alias = shown(f"*{event.anchor}")
                self.refuse(
                    f"the alias {alias} has no finished anchor above it; if it is text, quote it", event
                )
            value, values, height = self.anchors[event.anchor]
            self.count(values, len(keys) + height, event)
            return value
        before, deepest, self.deepest = self.values, self.deepest, 0
        value = self.written(event, keys)
        self.anchors[event.anchor] = (value, self.values - before, max(self.deepest - len(keys), 0))
        self.deepest = max(self.deepest, deepest)
        return value

    def written(self, event: Any, keys: KeyPath) -> Any:
        if event.tag is not None and event.tag not in _PLAIN_TAGS:
            self.refuse(f"the tag {shown(event.tag)} has no meaning here; if it is text, quote it", event)
        if type(event) is ScalarEvent:
            text = event.value
            # Long text counts for more, or aliases of it could fill the memory of whoever copies them.
            self.count(1 + len(text) // 100, len(keys), event)
            if event.style or event.tag == _TAG + "str":
                return text
            if text in _WORDS:
                return _WORDS[text]
            return int(text) if _INTEGER.fullmatch(text) else sys.intern(text)
        self.count(1, len(keys), event)
        return self.mapping(keys) if type(event) is MappingStartEvent else self.sequence(keys)

    def sequence(self, keys: KeyPath) -> list[Any]:
        items: list[Any] = []
        while type(event := self.next_event()) is not SequenceEndEvent:
            if not keys:
                self.begin_part()
            inner = _longer(keys, len(items))
            self.lines[inner] = event.start_mark.line + 1
            items.append(self.value(event, inner))
        return items

    def mapping(self, keys: KeyPath) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while type(event := self.next_event()) is not MappingEndEvent:
            key = event.value if type(event) is ScalarEvent and not event.anchor else self.key(event, keys)
            inner = _longer(keys, key := sys.intern(key))
            if inner in self.lines:
                self.refuse(duplicate_key(key, self.lines[inner]), event)
            self.lines[inner] = event.start_mark.line + 1
            value = self.value(self.next_event(), inner)
            if key == "<<":
                sources = value if isinstance(value, list) else [value]
                if not all(isinstance(source, dict) for source in sources):
                    self.refuse("`<<` merges mappings only; give it an alias of one", event)
                for source in sources:
                    merged.update({name: item for name, item in source.items() if name not in merged})
            else:
                entries[key] = value
        return merged | entries if merged else entries

    def key(self, event: Any, keys: KeyPath) -> str:
        """A key that is more than plain text: it has an anchor, or is an alias."""
        key = self.value(event, keys) if isinstance(event, ScalarEvent | AliasEvent) else []
        if isinstance(key, list | dict):
            mend = "quote a mana symbol, and give a selector a name with a `label` step"
            self.refuse(f"a key must be plain text, not a list or a mapping; {mend}", event)
        return str(key)
