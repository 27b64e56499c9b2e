"""Cards as phase.rs builds them from rules text, each parsed once."""

import json
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import phase

from mtg_conformance.cards import CardSource, card_from_definition, face_names, find_corpus
from mtg_conformance.errors import CannotStart
from mtg_conformance.protocol import Card, Face, Unsupported
from mtg_conformance.terms import COLORS

_NO_TEXT = (
    "phase.rs builds its cards from rules text, and there is none here. Download AtomicCards.json.gz from "
    "mtgjson.com, or Oracle Cards from scryfall.com, and give it with --cards FILE."
)
_UNREAD = re.compile(r'(?:"type": |"mode": \{)"(Unimplemented|Unrecognized|Unknown)"')
_OF_CREATURE_TYPES = re.compile("creature type|changeling", re.IGNORECASE)
_LETTERS = dict(zip(COLORS, "WUBRG", strict=True))
# In these the second face's text counts only if that face is cast, so the first can be played without it.
_CAST_APART = ("split", "aftermath", "adventure", "modal_dfc")


@dataclass(frozen=True)
class Entry:
    name: str  # what the engine's decks call it
    faces: dict[str, Any]  # as the engine's database has them
    halves: list[str]  # the names of the faces that have their text, in order
    needs_creature_types: bool


class Database:
    def __init__(self, cards: Path | None) -> None:
        self._sources = [CardSource(path) for path in (cards, find_corpus()) if path]
        if not self._sources:
            raise CannotStart(_NO_TEXT)
        self._entries: dict[str, Entry] = {}

    def entry(self, card: Card, token: bool) -> Entry:
        key = json.dumps([card, token])
        if key not in self._entries:
            self._entries[key] = self._token(card) if token else self._card(card)
        return self._entries[key]

    @cached_property
    def every_creature_type(self) -> Entry:
        """The engine learns the creature types from its database, which holds only a position's cards."""
        faces = (face for source in self._sources for card in source.file_cards() for face in card["faces"])
        card = card_from_definition({"name": "Every Creature Type", "type": "Creature"})
        types = {subtype for face in faces if face["types"] == ["Creature"] for subtype in face["subtypes"]}
        card["faces"][0]["subtypes"] = sorted(types)
        return _parsed(card)

    def _token(self, card: Card) -> Entry:
        """Tokens of one name may differ, so each kind is filed under a name of its own."""
        face = card["faces"][0].copy()
        face["name"] = f"Token {len(self._entries)}"
        return _parsed(Card(name=face["name"], layout="normal", faces=[face], invented=True))

    def _card(self, card: Card) -> Entry:
        name = card["name"]
        if not card.get("invented"):
            card = self._with_text(card)
        known = [face for face in card["faces"] if "text" in face]
        needed = 1 if card["layout"] in _CAST_APART else len(face_names(card["name"]))
        if len(known) < needed or known[0]["name"] != face_names(card["name"])[0]:
            raise Unsupported(f"there is no rules text for {name}; give a card file that has it", name)
        if any("meld them into" in face["text"] for face in known):
            raise Unsupported(f"phase.rs is not given the card that {name} melds into", name)
        entry = _parsed(card)
        if mark := _UNREAD.search(json.dumps(entry.faces)):
            raise Unsupported(f"phase.rs marks part of {name} as {mark[1].lower()}", name)
        return entry

    def _with_text(self, card: Card) -> Card:
        """Add the text, and the card file's keywords, without which the engine drops abilities."""
        found = next(filter(None, (source.find_in_file(card["name"]) for source in self._sources)), None)
        if found is None or not card["faces"]:
            return found or card
        in_file = {face["name"]: face for face in found["faces"]}
        faces = [face.copy() for face in card["faces"]]
        for face in faces:
            if other := in_file.get(face["name"]):
                face.setdefault("text", other["text"])
                face["keywords"] = other["keywords"]
        return Card(name=card["name"], layout=card["layout"], faces=faces)


def _parsed(card: Card) -> Entry:
    several = len(card["faces"]) > 1
    layout = "split" if card["layout"] == "aftermath" else card["layout"]  # as the engine's database has it
    # The second builder finds keywords in the text, where the first needs a card file's list of them.
    build = phase.build_oracle_face_multi if several or card.get("invented") else phase.build_oracle_face
    faces = {}
    for index, face in enumerate(card["faces"]):
        record = _as_mtgjson(face) | {"layout": layout if several else "normal"}
        if several:
            record |= {"name": card["name"], "faceName": face["name"], "side": "abcde"[index]}
        built = build(record, card["name"] if several else None)
        faces[face["name"].lower()] = built | ({"layout": layout, "face_index": index} if several else {})
    halves = [face["name"] for face in card["faces"] if "text" in face]
    texts = " ".join(face.get("text", "") for face in card["faces"])
    return Entry(halves[0], faces, halves, bool(_OF_CREATURE_TYPES.search(texts)))


def _as_mtgjson(face: Face) -> dict[str, Any]:
    colors = [_LETTERS[color] for color in face["colors"]]
    symbols = re.findall(r"\{(\d+|[^X}])[^}]*\}", face["cost"])
    type_line = " ".join(face["supertypes"] + face["types"])
    return {
        "name": face["name"],
        "manaCost": face["cost"] or None,
        "manaValue": sum(int(symbol) if symbol.isdigit() else 1 for symbol in symbols),
        "colors": colors,
        "colorIdentity": colors,
        "type": f"{type_line} — {' '.join(face['subtypes'])}" if face["subtypes"] else type_line,
        "text": face.get("text") or None,
        "identifiers": {},
        # Given one of these, which no card file has, the engine drops the protection.
        "keywords": [keyword for keyword in face["keywords"] if not keyword.startswith("protection from")],
        **{key: face.get(key) for key in ("supertypes", "types", "subtypes")},
        **{key: face.get(key) for key in ("power", "toughness", "loyalty", "defense")},
    }
