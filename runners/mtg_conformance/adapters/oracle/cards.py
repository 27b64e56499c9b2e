"""From a card as the runner sends it to the card that the oracle plays."""

from functools import lru_cache
from typing import Any

import msgspec

from mtg_conformance.cards import bundled_definition, fold, is_whole
from mtg_conformance.protocol import Card, Face
from mtg_oracle import vocabulary
from mtg_oracle.cards.definitions import load_card
from mtg_oracle.cards.keyword_index import keyword_named
from mtg_oracle.cards.layouts import LAYOUTS
from mtg_oracle.errors import NotSupported
from mtg_oracle.vocabulary.mana import parse_cost

# Whatever sets these apart is in the type line or the text.
_LAYOUTS_OF_ONE_FACE = (
    "normal", "token", "saga", "scheme", "vanguard", "case", "class", "leveler", "mutate", "prototype",
)  # fmt: skip
_LAYOUTS_OF_TWO_FACES = [name for name, layout in LAYOUTS.items() if layout.faces == 2]


def oracle_card(card: Card, *, bundled: bool = True) -> vocabulary.Card:
    """By its bundled definition if it has one, or else by its abilities or text. Raises NotSupported.

    Without `bundled`, neither the pool nor the user's cache is asked.
    """
    if bundled and not card.get("invented") and (known := _bundled(card["name"], not card["faces"])):
        return known
    return _compiled(msgspec.json.encode(card), bundled and not card.get("invented"))


@lru_cache(maxsize=4096)
def _bundled(name: str, by_any_face: bool) -> vocabulary.Card | None:
    definition = bundled_definition(name)
    if definition is None or not (by_any_face or fold(definition["name"]) == fold(name)):
        return None
    return load_card(definition)


@lru_cache(maxsize=4096)
def _compiled(encoded: bytes, keep: bool) -> vocabulary.Card:
    card: Card = msgspec.json.decode(encoded)
    faces = card["faces"]
    if not faces:
        raise NotSupported("it is not a bundled card, and no card file has it")
    if not is_whole(card):
        raise NotSupported("the card file lacks one of its faces")
    melds = card["layout"] == "meld" and len(faces) == 1
    if melds and not faces[0]["cost"] and "Land" not in faces[0]["types"]:
        raise NotSupported("a melded permanent is no card")
    if not melds and card["layout"] not in (
        _LAYOUTS_OF_TWO_FACES if len(faces) > 1 else _LAYOUTS_OF_ONE_FACE
    ):
        raise NotSupported(f"the layout {card['layout']!r} is not known")
    whole = {"name": card["name"], "layout": card["layout"] if len(faces) > 1 else "normal"}
    if all("abilities" in face or _has_only_keywords(face) for face in faces):
        return load_card({**whole, "faces": [_printed(face) | _abilities(face) for face in faces]})
    if not all("text" in face for face in faces):
        raise NotSupported("its rules text is not given")
    if keep:
        from mtg_conformance.adapters.oracle.readings import kept_reading

        return kept_reading(encoded, lambda: _read(whole, faces))
    return _read(whole, faces)


def _read(whole: dict[str, str], faces: list[Face]) -> vocabulary.Card:
    from mtg_oracle import grammar

    try:
        blank = msgspec.convert({**whole, "faces": list(map(_printed, faces))}, vocabulary.Card)
    except msgspec.ValidationError as error:
        raise NotSupported(f"its printed facts are not understood: {error}") from None
    return grammar.read_card(blank, [face["text"] for face in faces])


def _has_only_keywords(face: Face) -> bool:
    """As tokens have. Such a face is read without loading the grammar."""
    if "text" not in face or face["text"].lower().splitlines() != face["keywords"]:
        return False
    try:
        return all(map(keyword_named, face["keywords"]))
    except NotSupported:
        return False


def _abilities(face: Face) -> dict[str, Any]:
    return {"keywords": face["keywords"], "abilities": face.get("abilities", [])}


def _printed(face: Face) -> dict[str, Any]:
    type_line = " ".join(face["supertypes"] + face["types"])
    facts: dict[str, Any] = {
        "name": face["name"],
        "type": f"{type_line} - {' '.join(face['subtypes'])}" if face["subtypes"] else type_line,
        "cost": face["cost"],
    }
    if set(face["colors"]) != parse_cost(face["cost"]).colors:
        facts["colors"] = face["colors"]
    if "power" in face:
        facts["pt"] = f"{face['power']}/{face.get('toughness', '')}"
    for key, number in (("loyalty", face.get("loyalty")), ("defense", face.get("defense"))):
        if number is not None:
            if not number.isdecimal():
                raise NotSupported(f"the {key} {number!r} is not understood")
            facts[key] = int(number)
    return facts
