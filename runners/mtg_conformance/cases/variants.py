"""What a variant or a multiplayer option adds to a position."""

from collections.abc import Iterator
from typing import Any

from mtg_conformance.errors import Problem
from mtg_conformance.files.reading import Document, shown
from mtg_conformance.protocol import PlacedObject, Position

Fault = tuple[str, str]  # a key of the entry, and what is wrong with it


def set_options(position: Position, document: Document) -> list[Problem]:
    data = document.data
    if "variant" in data:
        position["variant"] = data["variant"]
    if "range_of_influence" in data:
        position["range_of_influence"] = data["range_of_influence"]
    if data.get("attack_multiple_players", True) or len(data["players"]) == 2:
        return []
    position["attack_multiple_players"] = False
    if position["step"] != "begin_combat":
        return []
    message = "the defending player is chosen as combat begins, which is behind this start; start in main1"
    return [document.problem(message, "start", "step")]


def set_state(model: PlacedObject, entry: dict[str, Any], variant: str | None) -> Iterator[Fault]:
    if entry.get("commander"):
        model["commander"] = True
        yield from _needs("commander", variant, "commander")
    if "chosen_name" in entry:
        yield from _needs("conspiracy", variant, "chosen_name")
    if variant in ("vanguard", "conspiracy") and model["zone"] == "command":
        yield from _set_from_the_start(model, entry, variant)
    elif "face_up" in entry and model["zone"] != "command":
        yield "face_up", '"face_up" is for schemes and conspiracies; a face-down permanent is cast that way'
    elif entry.get("face_up"):
        model["face_up"] = True
        yield from _needs("archenemy", variant, "face_up")
    elif "chosen_name" in entry and variant == "conspiracy":
        yield "chosen_name", '"chosen_name" is for a conspiracy, in `command`; remove it'


def _set_from_the_start(model: PlacedObject, entry: dict[str, Any], variant: str) -> Iterator[Fault]:
    """A card that has been in the command zone since the game began (313.2, 315.2)."""
    if "timestamp" in entry:
        yield "timestamp", f"a {variant} is older than all else; remove its timestamp"
    if variant == "conspiracy":
        model["face_up"] = entry.get("face_up", True)
        faces = model["card"]["faces"]
        hidden = not model["face_up"] or any("hidden agenda" in face["keywords"] for face in faces)
        if hidden and "chosen_name" not in entry:
            yield "card", 'a hidden agenda needs the key "chosen_name"'
    elif not entry.get("face_up", True):
        yield "face_up", "a vanguard is always face up; remove the key"


def _needs(needed: str, variant: str | None, key: str) -> Iterator[Fault]:
    if variant != needed:
        yield key, f"{shown(key)} needs `variant: {needed}` at the top of the case"
