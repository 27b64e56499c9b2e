"""From a definition, as the card schema has it, to the card that an adapter is sent."""

from collections.abc import Mapping
from typing import Any

from mtg_conformance.cards import facts
from mtg_conformance.protocol import Card, Face


def card_from_definition(definition: Mapping[str, Any], *, invented: bool = True) -> Card:
    """The card that a valid definition describes. Only an invented card takes its abilities along."""
    faces = [_face(face, invented) for face in definition.get("faces") or [definition]]
    card = Card(
        name=str(definition.get("name") or " // ".join(face["name"] for face in faces)),
        layout=definition.get("layout") or ("split" if len(faces) > 1 else "normal"),
        faces=faces,
    )
    if invented:
        card["invented"] = True
    return card


def _face(definition: Mapping[str, Any], invented: bool) -> Face:
    cost = facts.braced(_printed(definition, "cost"))
    supertypes, types, subtypes = facts.split_type_line(_printed(definition, "type"))
    colors = definition.get("colors")
    text = _printed(definition, "text").strip()
    keywords = [str(keyword).lower() for keyword in definition.get("keywords") or ()]
    face = Face(
        name=_printed(definition, "name"),
        cost=cost,
        colors=facts.symbol_colors(cost) if colors is None else facts.color_words(colors),
        supertypes=supertypes,
        types=types,
        subtypes=subtypes,
        keywords=list(dict.fromkeys(keywords + facts.keywords_in(text))),
    )
    if pt := _printed(definition, "pt"):
        power, _, toughness = pt.partition("/")
        face["power"], face["toughness"] = power.strip(), toughness.strip()
    if loyalty := _printed(definition, "loyalty"):
        face["loyalty"] = loyalty
    if defense := _printed(definition, "defense"):
        face["defense"] = defense
    if invented and definition.get("abilities"):
        face["abilities"] = list(definition["abilities"])
    # A face with neither text nor abilities has just its keywords, which any engine can read as text.
    if invented and (text or "abilities" not in face):
        lines = [word.capitalize() for word in keywords if word not in facts.keywords_in(text)]
        face["text"] = "\n".join([*lines, text]).strip()
    return face


def _printed(definition: Mapping[str, Any], key: str) -> str:
    value = definition.get(key)
    return "" if value is None else str(value)
