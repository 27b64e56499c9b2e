"""The game as the runner has seen it, and what each reference may mean in it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from mtg_conformance.cards import face_names, fold
from mtg_conformance.cases.model import Labels, Reference
from mtg_conformance.protocol import Id, Observation, ObservedObject, ObservedPlayer, Position, StackEntry

# What is on the stack in the old editions without being a spell or an ability.
SOURCELESS = {"combat damage": "combat_damage", "draw": "draw"}
COUNT_SELECTOR_KEYS = ("name", "zone", "controller", "owner")


class Unreported(Exception):
    """Something is needed that the engine's observations leave out."""

    def __init__(self, field: str) -> None:
        super().__init__(f"the engine does not report {field}")
        self.field = field


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What all spellings of a card or token name have in common."""
    return fold(name).removesuffix(" token").removesuffix(" role")


def reported(record: Any, field: str) -> Any:
    """A field of an observation, or of a player or object in one."""
    try:
        return record[field]
    except KeyError:
        raise Unreported(field) from None


class Board:
    """A card goes by its printed names whatever it copies; a token by the names it has been seen with."""

    def __init__(self, position: Position, labels: Labels, unnamed: Iterable[Id] = ()) -> None:
        self.labels = dict(labels)
        self.placed = {each["id"]: each for each in position["objects"]}
        self.players = {player["name"]: player["id"] for player in position["players"]}
        self.observation: Observation = {"players": [], "objects": []}
        self.objects: dict[Id, ObservedObject] = {}
        self.names = {player: name for name, player in self.players.items()}  # of all ever seen, oldest first
        self._named: dict[str, list[Id]] = {}
        self._unnamed = set(unnamed)
        self._entries: dict[Id, StackEntry] = {}  # all that has been on the stack
        for each in position["objects"]:
            self._name(each["id"], each["card"]["name"])

    def see(self, observation: Observation) -> None:
        if observation["objects"] is not self.observation["objects"]:
            self.objects = {each["id"]: each for each in observation["objects"]}
            self._unnamed = {each for each in self._unnamed if self.zone(each) == "library"}
            for each in observation["objects"]:
                # A copy of a spell shares its card's name, but only `{copy: REF}` refers to it.
                made = each["id"] not in self.placed and "name" in each
                if made and (
                    each["zone"] == "battlefield" or (each.get("token") and each["zone"] != "stack")
                ):
                    self._name(each["id"], each["name"])
        for entry in observation.get("stack", ()):
            self._entries[entry["id"]] = entry
            if entry["kind"] == "ability" and "name" in entry and (source := entry.get("source")):
                self._name_source(source, entry["name"])
        self.observation = observation

    def _name(self, object_id: Id, name: str) -> None:
        if self.names.get(object_id) != name:
            self.names[object_id] = name
            for spelling in {name, *face_names(name)} if "/" in name else (name,):
                same = self._named.setdefault(name_key(spelling), [])
                if object_id in self.placed or object_id not in same:
                    same.append(object_id)

    def _name_source(self, source: Id, name: str) -> None:
        """A token that came and went between two observations is known only by its ability."""
        if source not in self.names:
            self._name(source, name)

    # The state of the game

    @property
    def is_over(self) -> bool:
        if "result" in self.observation:
            return self.observation["result"] != "ongoing"
        return len(self.remaining_players()) < 2

    @property
    def stack(self) -> list[StackEntry]:
        entries: list[StackEntry] = reported(self.observation, "stack")
        return entries

    def player_state(self, player: Id) -> ObservedPlayer:
        states = (each for each in self.observation["players"] if each["id"] == player)
        return next(states, ObservedPlayer(id=player))

    def remaining_players(self) -> list[Id]:
        """Those still in the game, in turn order."""
        players = self.observation["players"]
        playing = {each["id"] for each in players if not (each.get("lost") or each.get("drew"))}
        return [player for player in self.players.values() if player in playing]

    def zone(self, object_id: Id) -> str:
        return self.objects[object_id]["zone"] if object_id in self.objects else "gone"

    def in_zones(self, *zones: str) -> list[Id]:
        return [each["id"] for each in self.observation["objects"] if each["zone"] in zones]

    def owner(self, object_id: Id) -> Id:
        known: Any = self.objects.get(object_id, {})
        owner: Id = reported(known if "owner" in known else self.placed.get(object_id, {}), "owner")
        return owner

    def controller(self, object_id: Id) -> Id:
        """Who controls a permanent or what is on the stack; for anything else, its owner."""
        entry = self.spell(object_id) if object_id in self.objects else self._entries.get(object_id)
        if entry is not None and (controller := entry.get("controller")):
            return controller
        if entry is None and self.zone(object_id) not in ("battlefield", "stack"):
            return self.owner(object_id)
        return str(reported(self.objects.get(object_id, {}), "controller"))

    def holder(self, object_id: Id) -> Id | None:
        """The controller, or from an engine that reports none, the one that the position gave."""
        try:
            return self.controller(object_id)
        except Unreported:
            return self.placed[object_id]["controller"] if object_id in self.placed else None

    def spell(self, card: Id) -> StackEntry | None:
        """The stack entry of a card that is on the stack."""
        stack = self.observation.get("stack", ()) if self.zone(card) == "stack" else ()
        return next((each for each in stack if each["kind"] == "spell" and each.get("source") == card), None)

    def knows(self, anything: Id) -> bool:
        return anything in self.names or anything in self.objects or anything in self._entries

    # References

    def player(self, name: str) -> Id | None:
        if name in self.players:
            return self.players[name]
        return next((player for known, player in self.players.items() if fold(known) == fold(name)), None)

    def label(self, name: str) -> str | None:
        """The label that a reference is. In another letter case than its own, a card's name goes first."""
        if name in self.labels:
            return name
        if name in self.players or name_key(name) in self._named:
            return None
        return next((label for label in self.labels if fold(label) == fold(name)), None)

    def is_name(self, name: str) -> bool:
        return name_key(name) in self._named

    def matches(self, reference: Reference, *, unnamed: bool = False) -> Sequence[Id]:
        """All that a reference fits, gone or not; with `unnamed`, the cards of a default library too."""
        if isinstance(reference, dict):
            return self._selected(reference, unnamed)
        if (label := self.label(reference)) is not None:
            return self.labels[label]
        if reference not in self.players and (named := self._named.get(name_key(reference))):
            return named if unnamed else [each for each in named if each not in self._unnamed]
        if (player := self.player(reference)) is not None:
            return [player]
        if kind := SOURCELESS.get(name_key(reference)):
            return [entry["id"] for entry in self.stack if entry["kind"] == kind]
        self._need_names()
        return []

    def counted(self, selector: dict[str, Any]) -> list[Id]:
        """What a `count` takes by its name, zone and players. What is gone counts only in the zone `gone`."""
        if selector.get("zone", "battlefield") == "battlefield":
            self._need_names()
        given = {key: selector[key] for key in COUNT_SELECTOR_KEYS if key in selector}
        return [each for each in self._selected(given, False) if "zone" in given or each in self.objects]

    def _need_names(self) -> None:
        """A name that fits nothing proves little while something on the battlefield has none."""
        if any(each not in self.names for each in self.in_zones("battlefield")):
            raise Unreported("name")

    def _selected(self, selector: dict[str, Any], unnamed: bool) -> Sequence[Id]:
        zone = selector.get("zone")
        if kind := next((kind for kind in ("ability", "copy") if kind in selector), None):
            found = self._from_source(kind, selector[kind], present="nth" in selector)
        else:
            found = self._called(selector.get("name"), unnamed or zone == "library")
            if zone is not None:
                found = [each for each in found if self.zone(each) == zone]
            elif selector.keys() != {"name"}:
                found = [each for each in found if each in self.objects]
        for key, whose in (("controller", self.controller), ("owner", self.owner)):
            if key in selector:
                player = self.player(selector[key])
                found = [each for each in found if whose(each) == player]
        return found[selector["nth"] - 1 : selector["nth"]] if "nth" in selector else found

    def _called(self, name: str | None, unnamed: bool) -> list[Id]:
        if name is None:
            found = [each for each in self.names if each not in self.players.values()]
        elif name_key(name) in self._named:
            found = self._named[name_key(name)]
        else:
            found = list(self.matches(name)) if self.label(name) else []
            self._need_names()
        return [each for each in found if unnamed or each not in self._unnamed]

    def _from_source(self, kind: str, source: Reference, *, present: bool) -> list[Id]:
        """Stack entries, top first; then, unless only those `present` are wanted, those that have left."""
        sources = set(self.matches(source))
        entries = {entry["id"]: entry for entry in self.stack} | ({} if present else self._entries)
        return [
            each["id"]
            for each in entries.values()
            if each["kind"] == kind and reported(each, "source") in sources
        ]

    def spelled(self, anything: Id | None) -> Any:
        """A player, object or stack entry as a case would refer to it."""
        if anything is None:
            return None
        if label := next((label for label, named in self.labels.items() if named == (anything,)), None):
            return label
        if anything in self.names:
            return self.names[anything]
        if (entry := self._entries.get(anything)) is None:
            return self.objects[anything].get("name", anything) if anything in self.objects else anything
        if entry["kind"] in SOURCELESS.values():
            return entry["kind"].replace("_", " ")
        source = entry.get("source")
        name = self.spelled(source) if source in self.names else entry.get("name", source)
        return name if entry["kind"] == "spell" else {entry["kind"]: name}
