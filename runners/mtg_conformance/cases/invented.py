"""The sense of the cards that a case invents."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from mtg_conformance.cards import facts
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files import bundled
from mtg_conformance.files.reading import Document, KeyPath, Schema, did_you_mean, shown


def check_invented(document: Document, card_types: list[str]) -> None:
    """Raises InvalidInput. Abilities are left in their usual spellings."""
    problems: list[Problem] = []
    for face, keys in _faces(document):
        problems += _printed_facts(face, document, keys, card_types)
        if face.get("abilities"):
            try:
                face["abilities"] = _abilities_schema().check(document.part(*keys, "abilities")).data
            except InvalidInput as error:
                problems += error.problems
    if problems:
        raise InvalidInput(problems)


@cache
def _abilities_schema() -> Schema:
    definitions = json.loads((bundled.SCHEMAS / "card.schema.json").read_bytes())["$defs"]
    return Schema({**definitions["Face"]["properties"]["abilities"], "$defs": definitions})


def _faces(document: Document) -> Iterator[tuple[dict[str, Any], KeyPath]]:
    for index, card in enumerate(document.data.get("cards", ())):
        if "faces" in card:
            yield from ((face, ("cards", index, "faces", place)) for place, face in enumerate(card["faces"]))
        else:
            yield card, ("cards", index)


def _printed_facts(
    face: dict[str, Any], document: Document, keys: KeyPath, card_types: list[str]
) -> Iterator[Problem]:
    types = facts.split_type_line(face["type"])[1]
    for word in types:
        if word not in card_types:
            mend = did_you_mean(word, [*card_types, *facts.SUPERTYPES], likeness=0.75)
            mend = mend or "; subtypes go after a dash, as in `Creature - Bear`"
            yield document.problem(f"unknown card type {shown(word)}{mend}", *keys, "type")
    if not types:
        yield document.problem('"type" needs a card type, such as Creature', *keys, "type")
    if "Creature" in types and "pt" not in face:
        yield document.problem('a creature needs the key "pt"', *keys)
