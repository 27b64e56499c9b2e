"""What every term of the vocabulary is made from, and how to walk or reword one."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, ClassVar, NewType, TypeVar

import msgspec

T = TypeVar("T")
R = TypeVar("R", bound=msgspec.Struct)


class Record(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """Plain data. The comment beside each field is its description in the card schema."""


def _kind(class_name: str) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"_\1", class_name).lower()


class Node(Record, frozen=True, tag_field="kind", tag=_kind):
    """A record that stands among alternatives, and so is written with its `kind`."""


class Effect(Node, frozen=True):
    """An instruction of a spell or ability."""

    scales: ClassVar[bool] = False  # "for each" multiplies its `amount`
    reports: ClassVar[bool] = False  # it records whether it was carried out, for "if you do"


class Change(Node, frozen=True):
    """What a continuous effect changes."""


class Ability(Node, frozen=True):
    """An ability."""


class RefTerm(Node, frozen=True):
    """A phrase that names objects or players."""


class AmountTerm(Node, frozen=True):
    """A way to work out a number."""


class ConditionTerm(Node, frozen=True):
    """Something that holds or does not."""


# Words that a keyword's file adds to the vocabulary.
KeywordEvent = NewType("KeywordEvent", str)
Designation = NewType("Designation", str)


# Subclasses elsewhere are the oracle's working forms, and stand on no card.
_HOMES = ("mtg_oracle.vocabulary.", "mtg_oracle.keywords.")


def terms_of(sort: type[Node]) -> dict[str, type[Node]]:
    """By their `kind`, the terms defined so far that have this base. A base is no term itself."""
    below = [each for each in sort.__subclasses__() if each.__module__.startswith(_HOMES)]
    if not below:
        return {str(sort.__struct_config__.tag): sort}
    return {kind: term for each in below for kind, term in terms_of(each).items()}


def walk(value: object) -> Iterator[object]:
    """Every record and plain value within `value`, itself included. Empty parts are left out."""
    waiting = [value]
    while waiting:
        yield (value := waiting.pop())
        if isinstance(value, tuple):
            waiting += filter(None, value[::-1])
        elif isinstance(value, Record):
            waiting += filter(None, msgspec.structs.astuple(value)[::-1])


def reword(value: T, words: Mapping[str, str]) -> T:
    """Replace whole words throughout. Names are left alone (612.2)."""
    changed: Any = value
    if isinstance(value, str):
        changed = words.get(value, value)
    elif isinstance(value, tuple):
        changed = tuple(reword(part, words) for part in value)
    elif isinstance(value, Record):
        fields = (field for field in value.__struct_fields__ if field not in ("name", "named"))
        changed = msgspec.structs.replace(value, **{f: reword(getattr(value, f), words) for f in fields})
    result: T = changed
    return result


def rewrite(value: T, change: Callable[[Any], object]) -> T:
    """Give every record within `value` the chance to be replaced, the innermost first."""
    rewritten: Any = value
    if isinstance(value, tuple):
        rewritten = tuple(rewrite(part, change) for part in value)
    elif isinstance(value, Record):
        fields = {name: rewrite(getattr(value, name), change) for name in value.__struct_fields__}
        rewritten = change(msgspec.structs.replace(value, **fields))
    result: T = rewritten
    return result


def changed(record: R, **fields: object) -> R:
    """A record like this one, but for some fields."""
    return msgspec.structs.replace(record, **fields)
