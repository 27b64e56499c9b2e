"""A case as the page draws it: its position as a board, and its script line by line."""

from collections import Counter
from itertools import groupby
from typing import Any, NamedTuple

from mtg_conformance.cases import Case, Step
from mtg_conformance.cases.model import written
from mtg_conformance.protocol import Designations, Face, Id, PlacedObject, PlacedPlayer, Position, Sticker
from mtg_conformance.terms import ZONES


class _Drawn(NamedTuple):
    """All that is drawn of a card. Cards that are alike in it are drawn as one pile."""

    name: str
    cost: str
    type: str
    corner: str  # power and toughness
    frame: str
    tapped: bool
    marks: tuple[str, ...]


def board(case: Case) -> dict[str, Any]:
    position = case.position
    names = {player["id"]: player["name"] for player in position["players"]}
    names |= {placed["id"]: placed["card"]["name"] for placed in position["objects"]}
    labels = {id: label for label, ids in case.labels.items() for id in ids}
    players = [
        {
            "name": player["name"],
            "active": player["id"] == position["active"],
            "facts": _facts(player, names) + _options(position),
            "zones": _zones(case, player["id"], names | labels, labels),
        }
        for player in position["players"]
    ]
    return {"step": position["step"], "players": players, "invented": _invented(case)}


def _invented(case: Case) -> list[tuple[str, str]]:
    """The name of each face that the case makes up, and what it does."""
    cards = case.document.data.get("cards", ())
    faces = ((card, face) for card in cards for face in card.get("faces", [card]))
    return [((card | face)["name"], _what_it_does(face)) for card, face in faces]


def _what_it_does(face: dict[str, Any]) -> str:
    return face.get("text") or (written(face["abilities"]) if face.get("abilities") else "No abilities.")


def _facts(player: PlacedPlayer, names: dict[Id, str]) -> list[str]:
    facts = [f"{player['life']} life"]
    facts += [f"{value} {key}" for key in ("poison", "mana", "speed") if (value := player.get(key))]
    facts += [f"{count} {kind}" for kind, count in player.get("counters", {}).items()]
    facts += _designations(player.get("designations", {}))
    facts += [f"emblem of {card['name']}" for card in player.get("emblems", ())]
    return facts + [f"{n} damage from {names[id]}" for id, n in player.get("commander_damage", {}).items()]


def _options(position: Position) -> list[str]:
    facts = [f"range of influence {seats}"] if (seats := position.get("range_of_influence")) else []
    facts += [position["time"]] if "time" in position else []
    return facts + ["attacks one player"] * ("attack_multiple_players" in position)


def _zones(case: Case, player: Id, names: dict[Id, str], labels: dict[Id, str]) -> list[Any]:
    own = [each for each in case.position["objects"] if each["controller"] == player]
    zones = []
    for zone in ZONES:
        drawn = [_drawn(o, names, labels) for o in own if o["zone"] == zone and o["id"] not in case.unnamed]
        if drawn:
            piles = _runs(drawn) if zone in ("library", "command") else list(Counter(drawn).items())
            zones.append([zone, [[*card, count] for card, count in piles]])
    return zones


def _runs(cards: list[_Drawn]) -> list[tuple[_Drawn, int]]:
    """Piles that keep the order, for a zone in which it matters."""
    return [(card, len(list(alike))) for card, alike in groupby(cards)]


def _drawn(placed: PlacedObject, names: dict[Id, str], labels: dict[Id, str]) -> _Drawn:
    name, marks = placed["card"]["name"], _marks(placed, names, labels)
    if not placed["card"]["faces"]:
        return _Drawn(name, "", "", "", "colorless", placed["tapped"], marks)
    face = placed["card"]["faces"][0]
    types = " ".join((*face["supertypes"], *face["types"]))
    return _Drawn(
        name,
        face["cost"],
        f"{types} — {' '.join(face['subtypes'])}" if face["subtypes"] else types,
        f"{face['power']}/{face.get('toughness')}" if "power" in face else "",
        _frame(face),
        placed["tapped"],
        marks,
    )


def _frame(face: Face) -> str:
    if len(face["colors"]) > 1:
        return "gold"
    return face["colors"][0] if face["colors"] else "land" if "Land" in face["types"] else "colorless"


def _marks(placed: PlacedObject, names: dict[Id, str], labels: dict[Id, str]) -> tuple[str, ...]:
    host, protector = placed["attached_to"], placed.get("protector")
    marks = [
        placed["id"] in labels and f"“{labels[placed['id']]}”",
        placed["token"] and "token",
        placed.get("commander") and "commander",
        placed["tapped"] and "tapped",
        placed["summoning_sick"] and "summoning sick",
        placed.get("face_up") and "face up",
        placed.get("face_up") is False and "face down",
        "chosen_name" in placed and f"naming {placed['chosen_name']}",
        *(f"sticker: {_sticker(each)}" for each in placed.get("stickers", ())),
        *_designations(placed.get("designations", {})),
        placed["damage"] and f"{placed['damage']} damage",
        *(f"{count} × {kind}" for kind, count in placed["counters"].items()),
        host and f"on {names[host]}",
        protector and f"protected by {names[protector]}",
        placed["owner"] != placed["controller"] and f"owned by {names[placed['owner']]}",
        placed["timestamp"] and f"timestamp {placed['timestamp']}",
    ]
    return tuple(str(mark) for mark in marks if mark)


def _designations(held: Designations) -> list[str]:
    return [name if value is True else f"{name}: {written(value)}" for name, value in held.items()]


def _sticker(sticker: Sticker) -> str:
    return ", ".join(sticker.get("keywords", ())) or f"{sticker['power']}/{sticker['toughness']}"


def script(case: Case) -> list[list[Any]]:
    """For each step: its number, its verb, what the verb is given, and a line for each further key."""
    return [[step.number, step.verb, *_step(step)] for step in case.steps if step.number or _step(step)[1]]


def _step(step: Step) -> tuple[str, list[str]]:
    if step.verb == "expect":
        return "", _expectation(step.value)
    given = "" if step.verb == "start" else written(step.value)
    shown = ("choices",) if step.verb == "start" else step.body.keys() - {step.verb}
    return given, [f"{key}: {written(value)}" for key, value in step.body.items() if key in shown]


def _expectation(expected: dict[str, Any]) -> list[str]:
    lines = []
    for key, value in expected.items():
        stated = value if key in ("objects", "players") else {key: value}
        lines += [f"{name}: {written(state)}" for name, state in stated.items()]
    return lines
