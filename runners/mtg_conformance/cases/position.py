"""From a case's players and zones to the position that an adapter is sent."""

import sys
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from mtg_conformance.cards import CardSource, fold
from mtg_conformance.cases import variants
from mtg_conformance.cases.board import Board
from mtg_conformance.cases.catalog import Catalog, named_only, token_card
from mtg_conformance.cases.model import PLAYER_ZONES, Labels, Reference
from mtg_conformance.cases.references import Unresolved, in_view, resolve
from mtg_conformance.cases.spellings import (
    counter_counts,
    counter_faults,
    decklist_line,
    mana_letters,
    player_counter_faults,
)
from mtg_conformance.errors import InvalidInput, Problem
from mtg_conformance.files.reading import Document, KeyPath, did_you_mean, shown
from mtg_conformance.protocol import (
    Card,
    Designations,
    Id,
    Observation,
    PlacedObject,
    PlacedPlayer,
    Position,
    Sticker,
)
from mtg_conformance.terms import held

MOST_OBJECTS = 5000
_MOST_HINTS = 5  # finding the nearest names in a whole card file is slow
_DEFAULT_LIBRARY = 10
_ONLY_PERMANENTS = ("tapped", "damage", "summoning_sick", "attached_to", "protector")
_ZONE_OF_DESIGNATION = {"foretold": "exile", "plotted": "exile", "companion": "sideboard"}


class PositionBuilder:
    """Collects its `problems` and `warnings`, so that one reading reports them all."""

    def __init__(self, document: Document, cards: CardSource, edition: str) -> None:
        self.document = document
        self.catalog = Catalog(cards)
        self._cards = cards
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.labels: Labels = {}
        self.unnamed: set[Id] = set()
        self._unknown: set[str] = set()
        self._entries: list[tuple[dict[str, Any], KeyPath, list[PlacedObject]]] = []
        data = document.data
        self._players = {name: f"p{number}" for number, name in enumerate(data["players"], 1)}
        start = data.get("start", {})
        self.position = Position(
            edition=edition,
            step=start.get("step", "main1"),
            active=self._player(start["active"], "start", "active") if "active" in start else "p1",
            players=[],
            objects=[],
        )
        if start.get("first_turn"):
            self.position["step"], self.position["first_turn"] = "upkeep", True
            if "step" in start:
                self._refuse("the first turn starts with its untap step; remove `step`", "start", "step")
        if "time" in start:
            self.position["time"] = start["time"]
        self.problems += variants.set_options(self.position, document)

    def build(self) -> Position:
        for index, definition in enumerate(self.document.data.get("cards", ())):
            if not self.catalog.invent(definition):
                self._refuse(f"{shown(definition['name'])} is invented twice; rename one", "cards", index)
        for name, player in self.document.data["players"].items():
            self._add_player(name, player)
        self._number_timestamps()
        if not self.problems:
            self._tie_together()
        return self.position

    def _refuse(self, message: str, *keys: str | int) -> None:
        self.problems.append(self.document.problem(message, *keys))

    def _player(self, name: str, *keys: str | int) -> Id:
        player = self._players.get(name)
        player = player or next(
            (each for known, each in self._players.items() if fold(known) == fold(name)), None
        )
        if player is None:
            self._refuse(unknown_player(name, list(self._players)), *keys)
        return player or "p1"

    def _add_player(self, name: str, given: dict[str, Any]) -> None:
        player = PlacedPlayer(
            id=self._players[name],
            name=name,
            life=given.get("life", 20),
            poison=given.get("poison", 0),
            mana=mana_letters(given.get("mana", "")),
        )
        for kind, fault in player_counter_faults(given.get("counters", ())):
            self._refuse(fault, "players", name, "counters", kind)
        if counters := counter_counts(given.get("counters", {})):
            player["counters"] = counters
        if given.get("speed"):
            player["speed"] = given["speed"]
        if designations := held(given.get("designations", {})):
            player["designations"] = designations
            self._check_designations(designations, ("players", name, "designations"))
        for entry, keys in self._read_entries(given.get("emblems", ()), ("players", name, "emblems")):
            self._check_room(entry["count"], keys)
            player.setdefault("emblems", []).extend([self._card(entry["card"], keys)] * entry["count"])
        self.position["players"].append(player)
        for zone in PLAYER_ZONES:
            for entry, keys in self._read_entries(given.get(zone, ()), ("players", name, zone)):
                self._add_entry(entry, keys, zone, player["id"])
        if "library" not in given:
            objects = self.position["objects"]
            self._check_room(_DEFAULT_LIBRARY, ("players", name))
            objects += _default_library(self._cards, player["id"], len(objects) + 1)
            self.unnamed.update(each["id"] for each in objects[-_DEFAULT_LIBRARY:])

    def _check_designations(self, designations: Designations, keys: KeyPath) -> None:
        for name in designations.keys() & {"monarch", "initiative"}:  # 725.3, 726.3
            if any(name in other.get("designations", ()) for other in self.position["players"]):
                self._refuse(f"only one player at a time has {shown(name)}; remove one", *keys, name)
        if ("dungeon" in designations) != ("room" in designations):
            self._refuse('a player in a dungeon needs both "dungeon" and "room"', *keys)

    def _read_entries(self, entries: list[Any], keys: KeyPath) -> Iterator[tuple[dict[str, Any], KeyPath]]:
        """Each entry of a zone as a mapping."""
        skip = 0
        for index, entry in enumerate(entries):
            if skip:
                skip -= 1
            elif isinstance(entry, dict):
                yield entry, (*keys, index)
            else:
                line = decklist_line(entry)
                count, name = line if line and not self.catalog.find(entry) else (1, entry)
                skip = self._broken_at_comma(name, entries[index + 1 : index + 3], (*keys, index))
                if count == 0:
                    self._refuse(f"{shown(entry)} places nothing; remove it", *keys, index)
                elif not skip:
                    yield {"card": name, "count": count}, (*keys, index)

    def _broken_at_comma(self, name: str, following: list[Any], keys: KeyPath) -> int:
        """How many of the following entries are really the rest of this name."""
        parts = [name]
        for part in following:
            if not isinstance(part, str):
                break
            parts.append(part)
            if self.catalog.find(name) and self.catalog.find((decklist_line(part) or (1, part))[1]):
                break
            # Even where the whole is no known card, "the Mind Sculptor" is no card of its own.
            rest_of_title = len(parts) == 2 and part.startswith("the ") and not part.islower()
            if self.catalog.find(", ".join(parts)) or (rest_of_title and not self.catalog.find(part)):
                self._refuse(comma_in_name(parts), *keys)
                return len(parts) - 1
        return 0

    def _card(self, name: str, keys: KeyPath) -> Card:
        if card := self.catalog.find(name):
            return card
        if fold(name) not in self._unknown:
            self._unknown.add(fold(name))
            mend = self.catalog.mend(name) if len(self._unknown) <= _MOST_HINTS else ""
            self.warnings.append(self.document.problem(f"unknown card {shown(name)}{mend}", *keys, "card"))
        return named_only(name)

    def _add_entry(self, entry: dict[str, Any], keys: KeyPath, zone: str, player: Id) -> None:
        card = token_card(entry["token"]) if "token" in entry else self._card(entry["card"], keys)
        model = _blank(card, zone, player)
        model["counters"] = _counters(entry, card, zone)
        if not entry.keys() <= {"card", "count"}:
            self._set_state(model, entry, keys)
        for key, fault in variants.set_state(model, entry, self.position.get("variant")):
            self._refuse(fault, *keys, key)
        placed = self._place(entry.get("count", 1), model, keys)
        self._entries.append((entry, keys, placed))
        if (label := entry.get("as")) is not None:
            if label in self.labels or label in self._players:
                self._refuse(label_in_use(label), *keys, "as")
            self.labels[label] = tuple(each["id"] for each in placed)

    def _set_state(self, model: PlacedObject, entry: dict[str, Any], keys: KeyPath) -> None:
        zone = model["zone"]
        for key in _ONLY_PERMANENTS if zone != "battlefield" else ():
            if entry.get(key):
                self._refuse(f"{shown(key)} is for permanents, and this is in {zone}; remove it", *keys, key)
        for kind, fault in counter_faults(entry.get("counters", {})):
            self._refuse(fault, *keys, "counters", kind)
        model["token"] = "token" in entry
        model["tapped"] = entry.get("tapped", False)
        model["damage"] = entry.get("damage", 0)
        model["summoning_sick"] = entry.get("summoning_sick", False)
        if model["token"] and "Creature" in entry["token"]["types"] and "pt" not in entry["token"]:
            self._refuse('a creature token needs the key "pt"', *keys, "token")
        if "owner" in entry:
            model["owner"] = self._player(entry["owner"], *keys, "owner")
            if (
                zone in ("hand", "graveyard", "library", "sideboard")
                and model["owner"] != model["controller"]
            ):
                self._refuse(f"a card is only ever in its owner's {zone}; list it there", *keys, "owner")
            if zone != "battlefield":
                model["controller"] = model["owner"]
        if "protector" in entry:
            model["protector"] = self._player(entry["protector"], *keys, "protector")
        if entry.get("stickers"):
            model["stickers"] = list(map(_sticker, entry["stickers"]))
            if {"keywords": []} in model["stickers"]:
                self._refuse("a sticker needs a keyword, or `pt` instead", *keys, "stickers")
            if zone in ("hand", "library"):  # 123.5
                self._refuse(f"a card in a {zone} has no stickers; remove them", *keys, "stickers")
        if designations := held(entry.get("designations", {})):
            model["designations"] = designations
            for name in designations:
                if (home := _ZONE_OF_DESIGNATION.get(name, "battlefield")) != zone:
                    message = f"{shown(name)} is for what is in {home}, and this is in {zone}; remove it"
                    self._refuse(message, *keys, "designations", name)
        if "chosen_name" in entry:
            model["chosen_name"] = self._card(entry["chosen_name"], (*keys, "chosen_name"))["name"]

    def _check_room(self, count: int, keys: KeyPath) -> None:
        if len(self.position["objects"]) + count > MOST_OBJECTS:
            message = f"the position is past the limit of {MOST_OBJECTS:,} objects; use fewer"
            raise InvalidInput(self.document.problem(message, *keys))

    def _place(self, count: int, model: PlacedObject, keys: KeyPath) -> list[PlacedObject]:
        self._check_room(count, keys)
        objects = self.position["objects"]
        placed = [model.copy() for _ in range(count)]
        for each in placed:
            objects.append(each)
            each["id"] = sys.intern(f"c{len(objects)}")
        return placed

    def _number_timestamps(self) -> None:
        """Adapters get 0 for "none given", so the case's own numbers must lie above it."""
        given = [(entry["timestamp"], placed) for entry, _, placed in self._entries if "timestamp" in entry]
        shift = max([0, *(1 - timestamp for timestamp, _ in given)])
        for timestamp, placed in given:
            for each in placed:
                each["timestamp"] = timestamp + shift

    def _tie_together(self) -> None:
        """Resolve the references within the position."""
        attached = [each for each in self._entries if each[0].get("attached_to") is not None]
        players = list(zip(self.position["players"], self.document.data["players"].values(), strict=True))
        if not attached and not any(given.get("commander_damage") for _, given in players):
            return
        board = Board(self.position, self.labels, self.unnamed)
        board.see(as_observed(self.position))
        places = in_view(board)
        for entry, keys, placed in attached:
            others = places[0] if len(placed) > 1 else set(places[0]) - {placed[0]["id"]}
            host = self._resolve(board, entry["attached_to"], [others, *places], (*keys, "attached_to"))
            for each in placed:
                each["attached_to"] = host
        commanders = {each["id"] for each in self.position["objects"] if each.get("commander")}
        for player, given in players:
            for reference, amount in given.get("commander_damage", {}).items():
                keys = ("players", player["name"], "commander_damage", reference)
                if (commander := self._resolve(board, reference, [commanders], keys)) in commanders:
                    player.setdefault("commander_damage", {})[commander] = amount
                elif commander is not None:
                    self._refuse(f"{shown(reference)} is no commander; give it `commander: true`", *keys)

    def _resolve(self, board: Board, reference: Reference, places: list[Any], keys: KeyPath) -> Id | None:
        try:
            return resolve(board, [reference], places)[0]
        except Unresolved as error:
            known = [*board.labels, *board.names.values()]
            near = "" if error.candidates else did_you_mean(str(reference), known) or "; name or label a card"
            self._refuse(f"{error}{near}", *keys)
            return None


def _blank(card: Card, zone: str, player: Id) -> PlacedObject:
    return {
        "id": "",
        "card": card,
        "token": False,
        "zone": zone,
        "owner": player,
        "controller": player,
        "tapped": False,
        "damage": 0,
        "summoning_sick": False,
        "counters": {},
        "attached_to": None,
        "timestamp": 0,
    }


@lru_cache(maxsize=256)
def _default_library(cards: CardSource, player: Id, first: int) -> list[PlacedObject]:
    """Shared between cases, of whose objects these are the most."""
    model = _blank(cards.find("Plains") or named_only("Plains"), "library", player)
    return [{**model, "id": f"c{first + place}"} for place in range(_DEFAULT_LIBRARY)]


def _counters(entry: dict[str, Any], card: Card, zone: str) -> dict[str, int]:
    if "counters" in entry:
        return counter_counts(entry["counters"])
    up = -1 if entry.get("designations", {}).get("transformed") else 0
    front: Any = card["faces"][up] if card["faces"] and zone == "battlefield" else {}
    printed = {kind: front[kind] for kind in ("loyalty", "defense") if kind in front}
    return {kind: int(number) for kind, number in printed.items() if number.isdecimal() and int(number)}


def _sticker(given: dict[str, Any]) -> Sticker:
    if "pt" not in given:
        return Sticker(keywords=given["keywords"])
    power, toughness = map(int, given["pt"].split("/"))
    return Sticker(power=power, toughness=toughness)


def as_observed(position: Position) -> Observation:
    """The position as an engine that applies no rule would report it."""
    fields = ("id", "zone", "owner", "controller", "token", "tapped", "damage", "counters", "attached_to")
    objects: Any = [{field: each[field] for field in fields} for each in position["objects"]]  # type: ignore[literal-required]
    return {
        "active": position["active"],
        "players": [{"id": player["id"]} for player in position["players"]],
        "objects": objects,
        "stack": [],
    }


def unknown_player(name: str, players: list[str]) -> str:
    mend = did_you_mean(name, players) or f"; the players are {', '.join(map(shown, players))}"
    return f"unknown player {shown(name)}{mend}"


def label_in_use(label: str) -> str:
    return f"the label {shown(label)} is already a label or a player's name; choose another"


def comma_in_name(parts: list[str]) -> str:
    return f"a comma splits {shown(', '.join(parts))} into separate entries; put the whole name in quotes"
