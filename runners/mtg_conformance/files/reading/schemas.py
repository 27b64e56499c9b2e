"""Holding a document against a JSON Schema, and saying in plain words what is wrong."""

import json
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.reading.document import Document, KeyPath
from mtg_conformance.files.reading.hints import did_you_mean, shown
from mtg_conformance.files.reading.tidying import Notes, Tidier

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

_MOST_ERRORS = 20
_KINDS = {
    "object": "a mapping",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "null": "nothing",
}
_UNITS = {"Length": "characters", "Items": "entries", "Properties": "entries"}
_COMMA = "if it is part of a name with a comma, put the whole name in quotes"


class Schema:
    """A JSON Schema (2020-12). The `title` of a part is what messages call such a value."""

    def __init__(self, schema: Path | dict[str, Any]) -> None:
        self.schema: dict[str, Any] = json.loads(schema.read_bytes()) if isinstance(schema, Path) else schema
        self._tidy = Tidier(self.schema).tidy

    def check(self, document: Document, *, thorough: bool = False) -> Document:
        """A valid copy in the usual spellings, or InvalidInput.

        jsonschema decides whenever the quick pass has a doubt, and always if `thorough`.
        """
        notes = Notes()
        tidied = Document(self._tidy(document.data, notes), document.path, document.lines)
        if (notes.doubtful or thorough) and (problems := self._problems(tidied)):
            raise InvalidInput(problems)
        return tidied

    @cached_property
    def _validator(self) -> "Validator":
        from jsonschema import Draft202012Validator

        return Draft202012Validator(self.schema)

    def _problems(self, document: Document) -> list[Problem]:
        errors = []
        for error in islice(self._validator.iter_errors(document.data), _MOST_ERRORS):
            errors.append(error)
            if error.validator in ("maxItems", "maxProperties"):
                break  # What is too long would be slow to go through.
        # One cause is reported once: a misspelled verb is not also a missing one.
        causes: dict[KeyPath, tuple[int, list[tuple[KeyPath, str]]]] = {}
        for error in sorted(errors, key=_rank):
            rank, found = causes.setdefault(tuple(error.absolute_path), (_rank(error), []))
            if rank == _rank(error):
                found += _explain(error)
        problems = {
            document.problem(message, *keys, *inner): None
            for keys, (_, found) in causes.items()
            for inner, message in islice(found, _MOST_ERRORS)
        }
        return sorted(problems, key=lambda problem: problem.line or 0)


def _rank(error: "ValidationError") -> int:
    order = ("type", "additionalProperties", "oneOf")
    return order.index(str(error.validator)) if error.validator in order else len(order)


def _explain(error: "ValidationError") -> Iterator[tuple[KeyPath, str]]:
    """Messages, each with the keys that lead from the faulty value to the faulty part."""
    schema: Any = error.schema
    given: Any = error.validator_value
    value: Any = error.instance
    keys = list(error.absolute_path)
    key = next((key for key in reversed(keys) if isinstance(key, str)), None)
    what = "this" if key is None else f"an entry of {shown(key)}" if key != keys[-1] else shown(key)
    trail = list(error.absolute_schema_path)
    if error.validator == "additionalProperties":
        known = schema.get("properties", {})
        for unknown in islice((key for key in value if key not in known), _MOST_ERRORS):
            yield (unknown,), _unknown_key(unknown, value, list(known))
    elif trail[-2:] == ["propertyNames", "enum"]:
        if trail[-4:-3] == ["dependentSchemas"]:
            message = (
                f"{shown(value)} does not go with {shown(trail[-3])}, which takes: {', '.join(given[1:])}"
            )
            yield (value,), message
        else:
            yield (value,), _unknown_word(value, schema, "key")
    else:
        yield (
            (),
            _message(str(error.validator), given, value, schema, what) or f"{what}: {error.message[:200]}",
        )


def _message(keyword: str, given: Any, value: Any, schema: dict[str, Any], what: str) -> str | None:
    match keyword:
        case "type":
            return _wrong_type([given] if isinstance(given, str) else given, value, schema, what)
        case "enum":
            return _unknown_word(value, schema, f"value of {what}")
        case "required":
            return f"{what} needs the key {' and '.join(shown(key) for key in given if key not in value)}"
        case "oneOf" if all(list(part) == ["required"] for part in given) and isinstance(value, dict):
            keys = [part["required"][0] for part in given]
            if present := [shown(key) for key in keys if key in value]:
                return f"{what} has both {' and '.join(present)}; make each an entry of its own"
            return f"{what} needs one of these keys: {', '.join(keys)}"
        case "pattern" if "title" in schema:
            return f"{what} must be {schema['title']}, not {shown(value)}"
        case "minimum":
            return f"{what} must be at least {given:,}, not {value:,}"
        case "maximum":
            return f"{what} is {value:,}, past the limit of {given:,}"
    if unit := _UNITS.get(keyword[3:]):
        if keyword.startswith("max"):
            return f"{what} is past the limit of {given:,} {unit}; shorten it"
        return (
            f"{what} is empty; fill it in or remove it"
            if given == 1
            else f"{what} needs {given} {unit} or more"
        )
    return None


def _unknown_key(key: str, mapping: dict[str, Any], known: list[str]) -> str:
    if near := did_you_mean(key, known) if mapping[key] is not None or " " not in key else "":
        return f"unknown key {shown(key)}{near}"
    if mapping[key] is None and len(mapping) > 1:
        return f"unknown key {shown(key)}; {_COMMA}"
    if len(mapping) == 1 and key[:1].isupper() and isinstance(mapping[key], str):
        return (
            f"unknown key {shown(key)}; put a name with a colon in quotes: {shown(f'{key}: {mapping[key]}')}"
        )
    return f"unknown key {shown(key)}; the keys here are: {', '.join(known)}"


def _unknown_word(word: Any, schema: dict[str, Any], kind: str) -> str:
    known = list(dict.fromkeys(map(str, schema["enum"])))
    near = did_you_mean(str(word), known) if not str(word).isdigit() else ""
    listed = f"{' It' if near else '; it'} must be one of: {', '.join(known)}"
    return (
        f"unknown {schema.get('title', kind)} {shown(word)}{near}{'' if near and len(known) > 12 else listed}"
    )


def _wrong_type(names: list[str], value: Any, schema: dict[str, Any], what: str) -> str:
    if isinstance(value, dict) and list(value.values()) == [None]:
        symbol = shown(f"{{{next(iter(value))}}}")
        return f"{what} was read as a mapping, because of its braces; put it in quotes, as in {symbol}"
    kinds = [_KINDS[name] for name in (names[:1] if names[0] == "string" else names) if name != "null"]
    wanted = schema["title"] if "title" in schema and "enum" not in schema else " or ".join(kinds)
    if value is None:
        return f"{what} has no value, and must be {wanted}" + (f"; {_COMMA}" if what[1:2].isupper() else "")
    if names[0] == "array" and not isinstance(value, dict):
        return f"{what} must be {wanted}, not {shown(value)}; put it in square brackets"
    if names[0] == "array":
        return f"{what} must be {wanted}, not a mapping; start each entry with `- `, or use square brackets"
    return f"{what} must be {wanted}, not {shown(value)}"
