"""Terms from plain data. A term of a keyword's own is found by its `kind`, and its file imported then."""

from collections.abc import Callable, Collection
from functools import cache
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import defined_at, index
from mtg_oracle.errors import NotSupported

R = TypeVar("R", bound=v.Record)
_Decoder = Callable[[Any, str], Any]  # gets a value and its path


def decode(record: type[R], data: object) -> R:
    """Raises NotSupported."""
    decoded: R = _decoder(record)(data, "$")
    return decoded


def alternatives(annotation: Any) -> tuple[Any, ...]:
    return get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)


def words_in(annotation: Any) -> Collection[str]:
    """The words that a type allows, if it is a list of words."""
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    if annotation is v.KeywordEvent:
        return index().events
    return index().designations if annotation is v.Designation else ()


def _refused(what: str, path: str) -> NotSupported:
    return NotSupported(f"its definition is not in the card schema: {what} - at `{path}`")


@cache
def _decoder(annotation: Any) -> _Decoder:
    parts = alternatives(annotation)
    words = {word for part in parts for word in words_in(part)}
    records = tuple(part for part in parts if isinstance(part, type) and issubclass(part, v.Record))
    items = next((get_args(part) for part in parts if get_origin(part) is tuple), None)

    def decoded(value: Any, path: str) -> Any:
        if type(value) in parts or (isinstance(value, str) and value in words):
            return value
        if records and isinstance(value, dict):
            return _record(records, value, path)
        if items and isinstance(value, list | tuple) and (items[-1] is ... or len(items) == len(value)):
            item = _decoder(items[0])
            return tuple(item(each, f"{path}[{n}]") for n, each in enumerate(value))
        raise _refused(f"{value!r:.60} cannot stand here", path)

    return decoded


def _record(sorts: tuple[type[v.Record], ...], data: dict[str, Any], path: str) -> v.Record:
    record, given = sorts[0], dict(data)
    if issubclass(record, v.Node) and ("kind" in given or _is_base(record)):
        kind = given.pop("kind", None)
        term = _term(sorts, kind) if isinstance(kind, str) else None
        if term is None:
            raise _refused(f"the kind {kind!r:.60} cannot stand here" if kind else "it has no kind", path)
        record = term
    decoders, required = _fields(record)
    if unknown := given.keys() - decoders.keys():
        raise _refused(f"the field {min(map(str, unknown))!r:.60} is not known", path)
    if missing := required - given.keys():
        raise _refused(f"the field {min(missing)!r} is missing", path)
    return record(**{name: decoders[name](value, f"{path}.{name}") for name, value in given.items()})


@cache
def _is_base(sort: type[v.Node]) -> bool:
    return sort not in v.terms_of(sort).values()


@cache
def _term(sorts: tuple[type[v.Node], ...], kind: str) -> type[v.Node] | None:
    if kind in index().terms:
        defined_at(index().terms[kind])
    return next((terms[kind] for terms in map(v.terms_of, sorts) if kind in terms), None)


@cache
def _fields(record: type[v.Record]) -> tuple[dict[str, _Decoder], set[str]]:
    fields = msgspec.structs.fields(record)
    return {each.name: _decoder(each.type) for each in fields}, {
        each.name for each in fields if each.required
    }
