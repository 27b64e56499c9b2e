"""From XMage's names to objects, and from objects to references."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress

from mtg_conformance.cards import CardSource, face_names, fold
from mtg_conformance.cases.board import Board, name_key
from mtg_conformance.cases.model import Reference
from mtg_conformance.cases.references import Unresolved, in_view, resolve
from mtg_conformance.importing import wording
from mtg_conformance.importing.left_out import LeftOut
from mtg_conformance.importing.scenario import label_for
from mtg_conformance.protocol import Card, Face, Id, StackEntry

Finder = Callable[[list[Reference]], list[Id]]


class Naming:
    def __init__(self, board: Board, cards: CardSource) -> None:
        self.board = board
        self.cards = cards
        self.unlabelled: set[Id] = set()  # cards that turned out to need a label
        self.moved: set[Id] = set()  # in a game that nobody plays, cards that may be anywhere by now

    # What XMage means

    def name(self, thing: Id) -> str:
        """Its name now."""
        entry = self._entry(thing)
        known, printed = self.board.objects.get(thing) or entry, self.board.names.get(thing, "")
        return known.get("name", printed) if known else printed

    def card(self, thing: Id) -> Card | None:
        name = self.name(thing)
        placed = self.board.placed.get(thing)
        if placed and (not name or fold(name) in map(fold, face_names(placed["card"]["name"]))):
            return placed["card"]
        return self.cards.find(name) if name else None

    def face(self, thing: Id) -> Face | None:
        """The one that is up; None for a face-down permanent, or a token that copies no card."""
        card, name = self.card(thing), self.name(thing)
        if card is None or not name:
            return None
        return next((face for face in card["faces"] if fold(face["name"]) == fold(name)), card["faces"][0])

    def text(self, thing: Id | None) -> str:
        card = self.card(thing) if thing else None
        return wording.whole_text(card) if card else ""

    def _entry(self, thing: Id) -> StackEntry | None:
        return next((each for each in self.board.observation.get("stack", ()) if each["id"] == thing), None)

    def meant(self, name: str, among: Iterable[Id]) -> list[Id]:
        """Those that one of XMage's names fits, oldest first."""
        found = [each for each in dict.fromkeys(among) if self._fits(name, each)]
        # A permanent's age is that of its arrival, which may be after a token's.
        in_order = (
            dict.fromkeys([*self.board.in_zones("battlefield"), *self.board.names]) if found[1:] else {}
        )
        ages = {each: age for age, each in enumerate(in_order)}
        return sorted(found, key=lambda each: ages.get(each, len(ages)))

    def _fits(self, name: str, thing: Id) -> bool:
        board, entry = self.board, self._entry(thing)
        if thing in board.players.values():
            return board.names[thing] == name
        if mark := re.search(r"\[(no|only) copy\]$", name):
            return self._is_copy(thing) == (mark[1] == "only") and self._fits(name[: mark.start()], thing)
        if name.startswith("@"):
            return (entry["source"] if entry else thing) in board.labels.get(label_for(name), ())
        if entry and entry["kind"] == "ability":
            start = wording.plain(
                name.removeprefix("stack ability").lstrip(" (").rstrip(")"), entry.get("name", "")
            )
            return start != "~" and start in self.text(entry.get("source"))
        own = self.name(thing)
        if entry:
            return bool(name) and own.startswith(name.removeprefix("Cast "))
        if board.zone(thing) != "battlefield" and own and (card := self.card(thing)):
            return name_key(name) in map(name_key, (card["name"], *face_names(card["name"])))
        return name_key(name) == name_key(own)

    def _is_copy(self, thing: Id) -> bool:
        if entry := self._entry(thing):
            return entry["kind"] == "copy"
        placed = self.board.placed.get(thing)
        return not placed or self.card(thing) is not placed["card"]

    # What a case says

    def references(self, things: Sequence[Id], options: Collection[Id] = ()) -> list[Reference]:
        return self.found_by(
            things, lambda given: resolve(self.board, given, in_view(self.board), options=options)
        )

    def found_by(self, things: Sequence[Id], find: Finder, as_keys: bool = False) -> list[Reference]:
        """The plainest references by which the runner, looking as `find` does, comes to these very things."""
        wanted = list(map(self._card_of, things))
        spellings = [
            [each for each in self._spellings(thing) if isinstance(each, str) or not as_keys]
            for thing in wanted
        ]
        for level in range(3):
            given = [each[min(level, len(each) - 1)] for each in spellings]
            with suppress(Unresolved):
                if list(map(self._card_of, find(given))) == wanted:
                    return given
        self.unlabelled.update(each for each in wanted if each in self.board.placed and not self._label(each))
        return [each[-1] for each in spellings]

    def keys(self, things: Sequence[Id], options: Collection[Id]) -> list[Reference]:
        """For a mapping, in which no name can stand twice."""
        board = self.board
        found = self.found_by(
            things, lambda given: resolve(board, given, in_view(board), options=options), as_keys=True
        )
        twice = {thing for thing, key in zip(things, found, strict=True) if found.count(key) > 1}
        if not twice <= board.placed.keys():
            raise LeftOut("tells tokens of one name apart")
        self.unlabelled |= twice
        return found

    def _card_of(self, thing: Id) -> Id:
        entry = self._entry(thing)
        return str(entry["source"]) if entry and entry["kind"] == "spell" else thing

    def _label(self, thing: Id) -> str | None:
        return next((label for label, named in self.board.labels.items() if named == (thing,)), None)

    def _spellings(self, thing: Id) -> Iterator[Reference]:
        """From the plainest to the most exact."""
        board = self.board
        if label := self._label(thing):
            yield label
        elif entry := self._entry(thing):
            source = entry.get("source")
            kind: dict[str, object] = {entry["kind"]: board.names.get(source or "", entry.get("name", ""))}
            yield kind
            with suppress(ValueError):
                yield kind | {"nth": list(board.matches(kind)).index(thing) + 1}
        elif (
            name := board.names.get(thing, self.name(thing))
        ) in board.players or thing not in board.objects:
            yield name
        else:
            yield name
            zone = board.zone(thing)
            whose = "controller" if zone in ("battlefield", "stack") else "owner"
            selector = {"name": name, "zone": zone, whose: board.names[board.controller(thing)]}
            yield selector
            if thing not in board.placed and thing in (namesakes := list(board.matches(selector))):
                yield selector | {"nth": namesakes.index(thing) + 1}
