"""One quick pass over data, led by a JSON Schema.

It turns each tolerated spelling into the usual one ("20" into 20, `yes` into true, an empty zone into a
list), and notes whether anything is in doubt. Data without a doubt is valid, which spares most files the
far slower jsonschema. A keyword that this pass does not know is a doubt.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

_NUMBER = re.compile(r"\s*([-+]?[0-9]{1,18})(\.0+)?\s*")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_TYPES: dict[str, tuple[type, ...]] = {
    "object": (dict,),
    "array": (list,),
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "null": (type(None),),
}
# Annotations, and keywords that are handled along with another.
_PASSIVE = {
    "$schema",
    "$id",
    "$defs",
    "$comment",
    "title",
    "description",
    "default",
    "examples",
    "then",
    "else",
}


@dataclass(slots=True)
class Notes:
    doubtful: bool = False


Tidy = Callable[[Any, Notes], Any]


class Tidier:
    """Compiles each part of a schema into a function from a value to its tidied copy."""

    def __init__(self, schema: dict[str, Any]) -> None:
        self._definitions = schema.get("$defs", {})
        self._compiled: dict[str, Tidy] = {}
        self.tidy = self._compile(schema)

    def _compile(self, schema: dict[str, Any] | bool) -> Tidy:
        if isinstance(schema, bool):
            return _require(lambda value: schema)
        stages = [_typed(schema)] if "type" in schema else []
        if "properties" in schema or "additionalProperties" in schema:
            stages.append(self._entries(schema))
        handled = _PASSIVE | {"type", "properties", "additionalProperties"}
        stages += [self._keyword(word, schema) for word in schema if word not in handled]
        return _in_turn(stages)

    def _keyword(self, word: str, schema: dict[str, Any]) -> Tidy:
        given = schema[word]
        match word:
            case "$ref" if given.removeprefix("#/$defs/") in self._definitions:
                return self._reference(given.removeprefix("#/$defs/"))
            case "items" if "prefixItems" not in schema:
                return _items(self._compile(given), schema.get("maxItems"))
            case "enum" if all(type(each) in (str, int) for each in given):
                return _word(given)
            case "if":
                holds = self._test(given)
                then, otherwise = (self._compile(schema.get(branch, {})) for branch in ("then", "else"))
                return lambda value, notes: (then if holds(value) else otherwise)(value, notes)
            case "allOf":
                return _in_turn([self._compile(part) for part in given])
            case "dependentSchemas":
                return _dependent({key: self._compile(part) for key, part in given.items()})
        return _require(self._condition(word, given))

    def _condition(self, word: str, given: Any) -> Callable[[Any], object]:
        match word:
            case "not":
                holds = self._test(given)
                return lambda value: not holds(value)
            case "anyOf":
                tests = [self._test(part) for part in given]
                return lambda value: any(test(value) for test in tests)
            case "const":
                return lambda value: type(value) is type(given) and value == given
            case "properties":
                parts = {key: self._test(part) for key, part in given.items()}
                return lambda value: (
                    type(value) is not dict or all(parts[key](value[key]) for key in parts if key in value)
                )
            case "oneOf" if all(list(part) == ["required"] and len(part["required"]) == 1 for part in given):
                keys = {part["required"][0] for part in given}
                return lambda value: type(value) is dict and len(keys.intersection(value)) == 1
            case "propertyNames" if set(given) - _PASSIVE == {"enum"}:
                names = set(given["enum"])
                return lambda value: type(value) is not dict or names.issuperset(value)
            case "required":
                return lambda value: type(value) is not dict or all(key in value for key in given)
            case "pattern":
                search = re.compile(given).search
                return lambda value: type(value) is not str or search(value)
            case "minimum":
                return lambda value: type(value) not in (int, float) or value >= given
            case "maximum":
                return lambda value: type(value) not in (int, float) or value <= given
        kind = {"Length": str, "Items": list, "Properties": dict}.get(word[3:])
        if kind and word.startswith("min"):
            return lambda value: type(value) is not kind or len(value) >= given
        if kind and word.startswith("max"):
            return lambda value: type(value) is not kind or len(value) <= given
        return lambda value: False

    def _test(self, schema: dict[str, Any]) -> Callable[[Any], bool]:
        """Whether a value meets a schema as it stands. A schema used so must be one that this pass knows."""
        types = _python_types(schema) if "type" in schema else None
        rest = [self._condition(word, given) for word, given in schema.items() if word != "type"]
        if types is not None and not rest:
            return lambda value: type(value) in types
        return lambda value: (types is None or type(value) in types) and all(holds(value) for holds in rest)

    def _reference(self, name: str) -> Tidy:
        compiled = self._compiled
        if name not in compiled:
            # A definition may refer to itself, so it stands in for itself until it is compiled.
            compiled[name] = lambda value, notes: compiled[name](value, notes)
            compiled[name] = self._compile(self._definitions[name])
        return compiled[name]

    def _entries(self, schema: dict[str, Any]) -> Tidy:
        known = {key: self._compile(part) for key, part in schema.get("properties", {}).items()}
        other = self._compile(schema.get("additionalProperties", {}))

        def entries(value: Any, notes: Notes) -> Any:
            if type(value) is not dict:
                return value
            return {key: known.get(key, other)(item, notes) for key, item in value.items()}

        return entries


def _in_turn(stages: list[Tidy]) -> Tidy:
    def in_turn(value: Any, notes: Notes) -> Any:
        for stage in stages:
            value = stage(value, notes)
        return value

    return stages[0] if len(stages) == 1 else in_turn


def _require(holds: Callable[[Any], object]) -> Tidy:
    def require(value: Any, notes: Notes) -> Any:
        if not holds(value):
            notes.doubtful = True
        return value

    return require


def _type_names(schema: dict[str, Any]) -> list[str]:
    return [schema["type"]] if isinstance(schema["type"], str) else list(schema["type"])


def _python_types(schema: dict[str, Any]) -> frozenset[type]:
    return frozenset(kind for name in _type_names(schema) for kind in _TYPES[name])


def _typed(schema: dict[str, Any]) -> Tidy:
    """The first type that a schema lists is the usual one."""
    names, allowed = _type_names(schema), _python_types(schema)
    usual = _TYPES[names[0]][0]

    def typed(value: Any, notes: Notes) -> Any:
        kind = type(value)
        if kind is usual:
            return value
        if value is None:
            if kind in allowed:
                return usual() if usual in (list, dict) else schema.get("default")
        elif usual is str and kind in (int, float, bool):
            return str(value).lower()
        elif kind in (str, float) and kind not in allowed:
            if int in allowed and (number := _NUMBER.fullmatch(str(value))):
                return int(number[1])
            if bool in allowed and (truth := _TRUTHS.get(str(value).strip().lower())) is not None:
                return truth
        notes.doubtful |= kind not in allowed
        return value

    return typed


def _word(words: list[str | int]) -> Tidy:
    spellings = {word.lower(): word for word in words if isinstance(word, str)}

    def word(value: Any, notes: Notes) -> Any:
        if type(value) is str and (usual := spellings.get(" ".join(value.lower().split()))) is not None:
            return usual
        notes.doubtful |= type(value) is not int or value not in words
        return value

    return word


def _items(item: Tidy, most: int | None) -> Tidy:
    def items(value: Any, notes: Notes) -> Any:
        if type(value) is not list:
            return value
        # A list that is too long will be refused, and one entry too many is enough for that.
        kept = value if most is None else value[: most + 1]
        return [item(each, notes) for each in kept]

    return items


def _dependent(parts: dict[str, Tidy]) -> Tidy:
    def dependent(value: Any, notes: Notes) -> Any:
        if type(value) is dict:
            for key in [key for key in value if key in parts]:
                value = parts[key](value, notes)
        return value

    return dependent
