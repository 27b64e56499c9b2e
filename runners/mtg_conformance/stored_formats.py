"""Checking a report or a known-failures file: first its format number, then its schema."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import islice

from jsonschema import Draft202012Validator, ValidationError

from mtg_conformance import bundled
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.reading import Document, did_you_mean, shown

_MOST_PROBLEMS = 20
_KINDS = {"object": "a mapping", "array": "a list", "string": "text", "integer": "a whole number"}


def check_format(document: Document, name: str, newest: int) -> None:
    """Raises InvalidInput unless `schema/<name>.schema.json` holds."""
    number = document.data.get("format") if isinstance(document.data, dict) else None
    if isinstance(number, int) and number > newest:
        message = f"this is format {number}, and this release reads up to {newest}; upgrade mtg-conformance"
        raise InvalidInput(document.problem(message, "format"))
    errors = _validator(name).iter_errors(document.data)
    if problems := list(
        islice((each for error in errors for each in _problems(document, error)), _MOST_PROBLEMS)
    ):
        raise InvalidInput(sorted(dict.fromkeys(problems), key=lambda problem: problem.line or 0))


@cache
def _validator(name: str) -> Draft202012Validator:
    return Draft202012Validator(json.loads((bundled.SCHEMAS / f"{name}.schema.json").read_bytes()))


def _problems(document: Document, error: ValidationError) -> Iterator[Problem]:
    keys = tuple(error.absolute_path)
    place = ".".join(map(str, keys)) or "the file"
    schema = error.schema if isinstance(error.schema, dict) else {}
    if error.validator == "additionalProperties" and isinstance(error.instance, dict):
        known = schema["properties"]
        for key in error.instance:
            if key not in known:
                mend = did_you_mean(key, known) or f"; the keys here are {', '.join(known)}"
                yield document.problem(f"unknown key {shown(key)}{mend}", *keys, key)
    elif error.validator == "required" and isinstance(error.instance, dict):
        absent = [key for key in schema["required"] if key not in error.instance]
        yield document.problem(f"{place} lacks {', '.join(f'`{key}`' for key in absent)}", *keys)
    elif error.validator == "enum":
        allowed = ", ".join(dict.fromkeys(str(each) for each in schema["enum"] if each is not None))
        yield document.problem(f"{place} is {shown(error.instance)}; give one of {allowed}", *keys)
    elif error.validator == "type":
        kind = schema["type"] if isinstance(schema["type"], str) else schema["type"][0]
        message = f"{place} must be {_KINDS.get(kind, f'a {kind}')}, not {shown(error.instance)}"
        yield document.problem(message, *keys)
    else:
        yield document.problem(f"{place} cannot be {shown(error.instance)}", *keys)
