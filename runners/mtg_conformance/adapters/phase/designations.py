"""Designations, emblems, and day and night, as the engine keeps them."""

import re
from typing import Any

from mtg_conformance.adapters.phase.game import Data, Game
from mtg_conformance.protocol import Designations, PlacedObject, Unsupported
from mtg_conformance.terms import held

_FLAGS = {"monstrous": "monstrous", "renowned": "is_renowned", "harnessed": "harnessed"}
# The engine does more than set these, so they can be read but not placed.
_READ_ONLY = {
    "transformed": "transformed",
    "flipped": "flipped",
    "suspected": "is_suspected",
    "saddled": "is_saddled",
    "goaded": "goaded_by",
    "paired": "paired_with",
}
REPORTED = (
    "monarch",
    "initiative",
    "city's blessing",
    "ring",
    *_FLAGS,
    *_READ_ONLY,
    "solved",
    "level",
    "unlocked",
)
# What players hold is only in the whole state, which is slow to export. It is read if a card speaks of it.
IN_THE_WHOLE_STATE = re.compile(
    r"monarch|initiative|ascend|blessing|the ring|emblem|\bday|night", re.IGNORECASE
)


def of_player(state: Data, seat: int) -> Designations:
    return held(
        {
            "monarch": state.get("monarch") == seat,
            "initiative": state.get("initiative") == seat,
            "city's blessing": seat in state.get("city_blessing", ()),
            "ring": state.get("ring_level", {}).get(str(seat), 0),
        }
    )


def emblems(state: Data, seat: int) -> list[str]:
    command = (state["objects"][str(number)] for number in state.get("command_zone", ()))
    own = (each for each in command if each.get("is_emblem") and each["owner"] == seat)
    return [each.get("emblem_source", {}).get("name", "") for each in own]


def of_permanent(game: Game, data: Data) -> Designations:
    found: dict[str, Any] = {name: bool(data.get(field)) for name, field in (_FLAGS | _READ_ONLY).items()}
    found |= {"solved": (data.get("case_state") or {}).get("is_solved"), "level": data.get("class_level")}
    if doors := data.get("room_unlocks"):
        sides = zip(game.halves.get(data["id"], ()), ("left", "right"), strict=False)
        found["unlocked"] = [name for name, side in sides if doors[f"{side}_unlocked"]]
    return held(found)


def place_player(state: Data, seat: int, given: Designations) -> None:
    for name, value in given.items():
        if name == "city's blessing":
            state.setdefault("city_blessing", []).append(seat)
        elif name == "ring":
            state["ring_level"][str(seat)] = value
        else:
            state[name] = seat


def place_permanent(data: Data, placed: PlacedObject) -> None:
    if "Room" in data["card_types"]["subtypes"]:
        raise Unsupported(
            "in phase.rs a Room gets its doors as it enters, so none can be placed", "a placed Room"
        )
    given: dict[str, Any] = placed.get("designations", {})
    for name, value in given.items():
        if name in _FLAGS:
            data[_FLAGS[name]] = True
        elif name == "level":
            data["class_level"] = value
        else:
            raise Unsupported(f"the adapter cannot place the designation {name} in phase.rs", name)
