"""What Java expressions come to, and the operators on them."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mtg_conformance.importing.left_out import LeftOut

_LONGEST_STRING = 10_000


@dataclass(frozen=True)
class Term:
    """Something of XMage's, known only by how it was got: `Zone.HAND`, or `playerA.getHand().size()`.

    `arguments` holds those of all the calls in `path`, from left to right.
    """

    path: str
    arguments: tuple[Any, ...] = ()

    def then(self, member: str, *arguments: Any) -> "Term":
        return Term(f"{self.path}.{member}", (*self.arguments, *arguments))


@dataclass(frozen=True)
class Call:
    """A call that leaves the test's own code. An assignment to the harness's field `x` is the call `x=`."""

    name: str
    arguments: tuple[Any, ...]


_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "s": " "}
_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: int(left / right),
    "%": lambda left, right: left - right * int(left / right),
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def unescaped(literal: str) -> str:
    def character(match: re.Match[str]) -> str:
        return chr(int(match[1], 16)) if match[1] else _ESCAPES.get(match[2], match[2])

    return re.sub(r"\\(?:u([0-9a-fA-F]{4})|(.))", character, literal[1:-1])


def as_string(value: Any) -> str:
    if isinstance(value, Term | list):
        # Harmless in a message. Anywhere else it names nothing, which leaves the test out.
        return "<object>"
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def is_constant(value: Any) -> bool:
    return not isinstance(value, Term) or not re.search(r"\(|^currentGame", value.path)


def operate(sign: str, left: Any, right: Any) -> Any:
    if sign == "+" and (isinstance(left, str) or isinstance(right, str)):
        if len(joined := as_string(left) + as_string(right)) > _LONGEST_STRING:
            raise LeftOut("Java that is not understood", "a string of no end")
        return joined
    if sign in ("==", "!="):
        if is_constant(left) and is_constant(right):
            return (left == right) == (sign == "==")
        if right is None and isinstance(left, Term) and left.path == "getPermanent()":
            return sign == "!="  # the harness has asserted that there is one
        return Term(sign, (left, right))
    if sign in _OPERATORS and type(left) is type(right) is int and (right or sign not in "/%"):
        result = _OPERATORS[sign](left, right)
        return result if isinstance(result, bool) else (result + 2**31) % 2**32 - 2**31
    raise LeftOut("computes with XMage's own objects", sign)


def library_method(receiver: Any, name: str, arguments: list[Any]) -> Any:
    """The few methods of Java's strings and lists that tests use to write their scripts."""
    match receiver, name, arguments:
        case Term("String"), "format", [str(pattern), *values] if pattern.count("%") == len(values):
            rest = iter(values)
            return re.sub("%[sd]", lambda _: as_string(next(rest)), pattern)
        case Term("String"), "join", [str(between), *values]:
            listed = values[0] if values and isinstance(values[0], list) else values
            return between.join(map(as_string, listed))
        case Term("String" | "Integer"), "valueOf" | "toString", [int(value)]:
            return as_string(value)
        case Term("Arrays" | "List" | "Collections"), "asList" | "of" | "singletonList", values:
            return list(values[0] if values and isinstance(values[0], list) else values)
        case Term("Objects"), "equals", [left, right]:
            return operate("==", left, right)
        case str(), "equals", [str(other)]:
            return receiver == other
        case str() | list(), "isEmpty", []:
            return not receiver
        case list(), "size", []:
            return len(receiver)
        case list(), "get", [int(index)] if 0 <= index < len(receiver):
            return receiver[index]
        case list(), "add", [value]:
            receiver.append(value)
            return True
    return NotImplemented
