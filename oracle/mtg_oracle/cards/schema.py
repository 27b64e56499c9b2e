"""The card schema, derived from the vocabulary. Run this module to print it."""

import ast
import inspect
import io
import json
import tokenize
from functools import cache
from types import NoneType
from typing import Any, Literal, get_args, get_origin

import msgspec

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.decoding import alternatives, words_in
from mtg_oracle.cards.keyword_index import defined_at, index

Schema = dict[str, Any]

_SORTS: dict[str, tuple[Any, str]] = {
    "ability": (v.Ability, "An ability."),
    "effect": (v.Effect, "An instruction of a spell or ability."),
    "change": (v.Change, "What a continuous effect changes."),
    "ref": (v.Ref, "Objects or players: a pronoun such as self, you or host, or a phrase."),
    "amount": (v.Amount, "A number, a named value such as x, or a way to work one out."),
    "condition": (v.Condition, "Something that holds or does not."),
    "duration": (v.Duration, "How long an effect lasts."),
}
_PLAIN: dict[object, str] = {str: "string", int: "integer", bool: "boolean", NoneType: "null"}


def card_schema() -> Schema:
    for source in index().terms.values():
        defined_at(source)
    definitions: Schema = {}
    face, card = (_of_type(record, definitions) for record in (v.Face, v.Card))
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "mtg-conformance card",
        "description": "A card as data: its printed facts, and abilities built from a closed vocabulary.",
        "if": {"type": "object", "required": ["faces"]},
        "then": card,
        "else": face,
        "$defs": dict(sorted(definitions.items())),
    }


def _of_type(annotation: Any, definitions: Schema) -> Schema:
    members = alternatives(annotation)
    if all(get_origin(each) is Literal or each in (v.KeywordEvent, v.Designation) for each in members):
        return {"enum": [word for each in members for word in words_in(each)]}
    if len(members) > 1 or annotation in (v.Ability, v.Effect, v.Change):
        return _of_union(list(members), definitions)
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is tuple:
        size = {} if parts[-1] is ... else {"minItems": len(parts), "maxItems": len(parts)}
        return {"type": "array", "items": _of_type(parts[0], definitions), **size}
    if annotation in _PLAIN:
        return {"type": _PLAIN[annotation]}
    if annotation.__name__ not in definitions:
        definitions[annotation.__name__] = {}  # terms contain one another
        definitions[annotation.__name__] = _of_record(annotation, definitions)
    return {"$ref": f"#/$defs/{annotation.__name__}"}


def _of_union(parts: list[Any], definitions: Schema) -> Schema:
    for name, (sort, description) in _SORTS.items():
        members = alternatives(sort)
        if all(member in parts for member in members):
            if name not in definitions:
                definitions[name] = {}
                definitions[name] = {"description": description, **_by_kind(members, definitions)}
            named = {"$ref": f"#/$defs/{name}"}
            return _either([_of_type(part, definitions) for part in parts if part not in members], named)
    usual, *others = (_of_type(part, definitions) for part in parts)
    return _either(others, usual)


def _either(exceptions: list[Schema], usual: Schema) -> Schema:
    """Unlike anyOf, this lets a validator say what is wrong within the usual form."""
    return {"if": {"anyOf": exceptions}, "else": usual} if exceptions else usual


def _by_kind(members: tuple[Any, ...], definitions: Schema) -> Schema:
    bases = [each for each in members if isinstance(each, type) and issubclass(each, v.Node)]
    records = dict(sorted(pair for base in bases for pair in v.terms_of(base).items()))
    plain = [_of_type(each, definitions) for each in members if each not in bases]
    by_kind = {
        "type": "object",
        "required": ["kind"],
        "properties": {"kind": {"description": "Which term this is.", "enum": list(records)}},
        "allOf": [
            {
                "if": {"required": ["kind"], "properties": {"kind": {"const": kind}}},
                "then": _of_type(record, definitions),
            }
            for kind, record in records.items()
        ],
    }
    if not plain:
        return by_kind
    return {"if": {"type": "object"}, "then": by_kind, "else": _either(plain[:-1], plain[-1])}


def _of_record(record: type[msgspec.Struct], definitions: Schema) -> Schema:
    said = {name: text for base in reversed(record.__mro__) for name, text in _comments(base).items()}
    fields = msgspec.structs.fields(record)
    properties = {
        field.name: {"description": _sentence(said[field.name]), **_of_type(field.type, definitions)}
        for field in fields
    }
    if tag := record.__struct_config__.tag:
        properties = {"kind": {"description": "Which term this is.", "const": tag}, **properties}
    return {
        "description": " ".join((record.__doc__ or "").split()),
        "type": "object",
        "properties": properties,
        "required": [field.name for field in fields if field.required],
        "additionalProperties": False,
    }


@cache
def _comments(record: type) -> dict[str, str]:
    """The comment at the end of each field."""
    if not issubclass(record, v.Record):
        return {}
    source = inspect.getsource(record)
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    by_line = {token.start[0]: token.string for token in tokens if token.type == tokenize.COMMENT}
    return {
        ast.unparse(node.target): by_line[node.end_lineno or 0].split("#")[1].strip()
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.AnnAssign)
    }


def _sentence(comment: str) -> str:
    return f"{comment[:1].upper()}{comment[1:]}."


if __name__ == "__main__":
    print(json.dumps(card_schema(), indent=1))
