"""The position that XMage's harness sets up."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from mtg_conformance.cards import CardSource, fold
from mtg_conformance.importing import wording
from mtg_conformance.importing.harness import DEFAULT_DECK
from mtg_conformance.importing.left_out import LeftOut
from mtg_conformance.importing.scenario import Added, Body, Moment, Scenario, Seat
from mtg_conformance.protocol import Card, Face

_DEFAULT_LIBRARY = ["Mountain"] * 71
_SHORT_LIBRARY = 20
_DIGS = re.compile(
    r"\bmills?\b|\buntil (you|they|that player) (reveal|exile)|cascade|discover"
    r"|\bdraws? (?!a |an |two |three )|draws? [^.]*for each|whenever [^,]* draws?"
    r"|(in|any number of [^.]*|all [^.]*|half [^.]*) (your|their) library"
    r"|library for (any number|all|up to x)|top (x|\w+teen|twenty|ten|half)"
)
_BASIC_LANDS = ("Plains", "Island", "Swamp", "Mountain", "Forest")
_AMOUNTS = {"a": 1, "an": 1} | {
    word: number for number, word in enumerate("two three four five six seven eight nine ten".split(), 2)
}
_COUNTERS_OF_KEYWORD = {"modular": "+1/+1", "graft": "+1/+1", "fading": "fade", "vanishing": "time"}
_ASKS_ON_ENTERING = re.compile(
    r"^(as ~ enters|you may have ~ enter|if ~ would enter"
    r"|(echo|devour|amplify|tribute|riot|unleash|read ahead)\b)"
)
_BEFORE_THE_MAIN_PHASE = re.compile(r"upkeep|draw step|(first|precombat|each of your) main phase|phasing")
_NOTICES_COUNTERS = re.compile(
    r"counters? (is|are|would be|can't be) put|(you|would|player) puts? [^.,]*counters"
)
_DEPENDS_ON_AGE = re.compile(r"\b(loses?|base power|are|is an?|have|has|can't have)\b")


@dataclass
class Entry:
    """One card of the position."""

    player: str
    zone: str
    card: Card
    label: str | None
    state: Body
    is_filler: bool = False  # one of the deck's basic lands


class Opening:
    """The cards and the start of a test. `folder` is its Java file's: the deck lists are in one above."""

    def __init__(self, scenario: Scenario, cards: CardSource, folder: Path) -> None:
        self._scenario = scenario
        self._cards = cards
        self._folder = folder
        self.entries = [
            entry for player, seat in scenario.seats.items() for entry in self._entries(player, seat)
        ]
        self.cards = {entry.card["name"]: entry.card for entry in self.entries}
        self.text = "\n".join(map(wording.whole_text, self.cards.values()))
        self._shorten_libraries()
        self.start = self._start()
        self._add_counters()
        self._date_permanents()

    def draft(self, labelled: Collection[int] = ()) -> Body:
        """The top of the case, with a label for each of the entries at those places."""
        scenario = self._scenario
        players: Body = {name: {} for name in scenario.turn_order}
        for name, seat in scenario.seats.items():
            players[name] = ({} if seat.life == 20 else {"life": seat.life}) | {"library": []}
        written = [
            (entry.player, entry.zone, self._written(place, place in labelled))
            for place, entry in enumerate(self.entries)
        ]
        for (player, zone, mapping), run in groupby(written):
            count = len(list(run))
            if mapping.keys() == {"card"}:
                line = mapping["card"] if count == 1 else f"{count} {mapping['card']}"
            else:
                line = mapping | ({"count": count} if count > 1 else {})
            players[player].setdefault(zone, []).append(line)
        for zones in players.values():
            zones["library"] = zones.pop("library")
        options = {
            "variant": "commander" if scenario.commander else None,
            "range_of_influence": scenario.range_of_influence,
            "start": dict(self.start),
        }
        return {key: value for key, value in options.items() if value} | {"players": players}

    def _written(self, place: int, labelled: bool) -> Body:
        entry = self.entries[place]
        label = entry.label or (self.label(place) if labelled else None)
        return {"card": entry.card["name"]} | ({"as": label} if label else {}) | entry.state

    def label(self, place: int) -> str:
        name = self.entries[place].card["name"]
        number = sum(entry.card["name"] == name for entry in self.entries[: place + 1])
        return f"{'-'.join(re.findall('[a-z0-9]+', fold(name))[:2])}-{number}"

    # Cards

    def _entries(self, player: str, seat: Seat) -> list[Entry]:
        deck, commanders = self._deck(seat)
        on_top = [each for each in reversed(seat.cards) if each.zone == "library"]
        filler = [Added(name, "library", is_filler=name in _BASIC_LANDS) for name in deck]
        # A test with a shuffled library holds in any order. The likeliest draws are from the deck.
        library = filler + on_top if self._scenario.shuffled else on_top + filler
        others = [each for each in seat.cards if each.zone != "library"]
        everything = [*others, *(Added(name, "command") for name in commanders), *library]
        return [self._entry(player, each) for each in everything]

    def _deck(self, seat: Seat) -> tuple[list[str], list[str]]:
        """The library, and the commanders."""
        if seat.deck == DEFAULT_DECK:
            return _DEFAULT_LIBRARY * seat.has_deck, []
        paths = (folder / seat.deck for folder in (self._folder, *self._folder.resolve().parents))
        if (path := next(filter(Path.is_file, paths), None)) is None:
            raise LeftOut("its deck list is not in the checkout", seat.deck)
        listed = re.findall(r"(?m)^(SB: *)?(\d{1,3}) +\[.*?\] *(.+?)\s*$", path.read_text("utf-8", "replace"))
        deck = [name for aside, count, name in listed if not aside for _ in range(int(count) * seat.has_deck)]
        commanders = [name for aside, _, name in listed if aside and self._scenario.commander]
        lands = Counter(name for name in deck if name in _BASIC_LANDS).most_common(1) or [("Mountain", 0)]
        # The order of a deck is chance, so the cards that the test never names cannot matter to it.
        named = [name for name in deck if name in self._scenario.words]
        return [lands[0][0]] * (len(deck) - len(named)) + named, commanders

    def _entry(self, player: str, added: Added) -> Entry:
        name = added.name
        if not self._cards.find(name):
            name = re.sub(r"^[A-Z0-9]{2,5}[-:]", "", name)  # a printing
        card = self._cards.find(name)
        if card is None or not (name in _BASIC_LANDS or all("text" in face for face in card["faces"])):
            raise LeftOut("a card is not in the card file", name)
        state: Body = {"commander": True} if added.zone == "command" else {}
        if added.zone == "hand" and "opening hand" in wording.whole_text(card):
            raise LeftOut("a card acts before the game begins", name)
        if added.zone == "battlefield":
            if fold(name) not in (fold(card["name"]), fold(card["faces"][0]["name"])):
                if card["layout"] != "transform":
                    raise LeftOut("a permanent starts with its back face up", name)
                state = {"designations": {"transformed": True}}
                if (loyalty := card["faces"][-1].get("loyalty", "")).isdecimal():
                    state["counters"] = {"loyalty": int(loyalty)}
            state |= self._on_entering(player, card["faces"][-1 if state else 0]) | (
                {"tapped": True} if added.tapped else {}
            )
        return Entry(player, added.zone, card, added.label, state, added.is_filler)

    def _on_entering(self, player: str, face: Face) -> Body:
        """XMage applies the replacement effects of entering to a permanent that it sets up."""
        state: Body = {}
        if {"Instant", "Sorcery"} & {*face["types"]} or "Saga" in face["subtypes"]:
            raise LeftOut("a permanent is set up in a way that no position states", face["name"])
        if "Battle" in face["types"] and len(self._scenario.seats) == 2:
            state["protector"] = next(each for each in self._scenario.seats if each != player)
        goes_first = player == self._scenario.turn_order[0]
        for line in wording.paragraphs(face):
            counters = re.fullmatch(r"~ enters (?:tapped )?with (\w+) (\S+) counters? on it\.", line)
            keyword = re.fullmatch(r"(\w+) (\d+)", line)
            if line.startswith("~ enters tapped") and ("unless" not in line or goes_first):
                state["tapped"] = True
            if counters and counters[1] in _AMOUNTS:
                state["counters"] = {counters[2]: _AMOUNTS[counters[1]]}
            elif keyword and keyword[1] in _COUNTERS_OF_KEYWORD:
                state["counters"] = {_COUNTERS_OF_KEYWORD[keyword[1]]: int(keyword[2])}
            elif (
                goes_first
                and re.search(r"(it|~) enters tapped", line)
                and "counter" not in line
                and "may" not in line
            ):
                continue
            elif _ASKS_ON_ENTERING.match(line) or re.match(
                r"~ enters (with(?! x| .* if )|tapped (unless|with))", line
            ):
                raise LeftOut("a permanent is set up in a way that no position states", face["name"])
        return state

    def _shorten_libraries(self) -> None:
        """Engines take much longer over a case with full decks, whose depths few tests can reach or see."""
        scenario = self._scenario
        asserted = [
            *(it.expectations for it in scenario.stops),
            *(it.expectations for it in scenario.commands),
        ]
        if _DIGS.search(self.text) or "library" in str(asserted) or scenario.stops[-1].moment.turn > 8:
            return
        for player in scenario.seats:
            deck = [each for each in self.entries if each.player == player and each.is_filler]
            unseen = set(map(id, deck[_SHORT_LIBRARY:]))
            self.entries = [each for each in self.entries if id(each) not in unseen]

    # The start

    def _start(self) -> Body:
        scenario, first = self._scenario, self._scenario.turn_order[0]
        self._check_replacements()
        in_play = {it.card["name"]: it.card for it in self.entries if it.zone not in ("library", "hand")}
        text = "\n".join(map(wording.whole_text, in_play.values()))
        text = re.sub(r".*upkeep, if [^,]*last turn.*", "", text)  # to XMage, never so in the first turn
        tapped = [entry for entry in self.entries if entry.player == first and "tapped" in entry.state]
        early = min([scenario.stops[0].moment, *(each.moment for each in scenario.commands)]) < Moment.of(
            1, "main1"
        )
        start: Body = {"time": "day"} if "daybound" in text else {}
        if (
            early
            or _BEFORE_THE_MAIN_PHASE.search(text)
            or (tapped and re.search(r"untap step|untapped,", text))
        ):
            return start | {"first_turn": True}
        for entry in tapped:
            del entry.state["tapped"]
        # Only in a game of two does the first player not draw (103.8).
        return start | ({"step": "upkeep"} if len(scenario.seats) > 2 else {})

    def _check_replacements(self) -> None:
        """A permanent that is set up earlier changes how the later ones enter."""
        permanents = [entry for entry in self.entries if entry.zone == "battlefield"]
        for place, entry in enumerate(permanents):
            for line in wording.paragraphs(entry.card["faces"][0]):
                for later in permanents[place + 1 :] if not line.startswith("~ enters") else ():
                    if _changes_entering(line, later, self._scenario.turn_order[0]):
                        raise LeftOut(
                            "a permanent is set up in a way that no position states", later.card["name"]
                        )

    def _add_counters(self) -> None:
        """Those that the test puts on before anything else happens, if nothing can notice that."""
        for name, kind, count in self._scenario.counters:
            permanents = (each for each in self.entries if each.zone == "battlefield")
            entry = next((it for it in permanents if it.card["faces"][0]["name"] == name), None)
            if entry is None or "first_turn" in self.start or _NOTICES_COUNTERS.search(self.text):
                raise LeftOut("changes the game by fiat", "addCounters")
            loyalty = entry.card["faces"][0].get("loyalty", "")
            counters = entry.state.setdefault(
                "counters", {"loyalty": int(loyalty)} if loyalty.isdecimal() else {}
            )
            counters[kind] = counters.get(kind, 0) + count

    def _date_permanents(self) -> None:
        """Only those whose age might decide something get a timestamp."""
        dated = [
            entry
            for entry in self.entries
            if entry.zone == "battlefield"
            and any(
                _DEPENDS_ON_AGE.search(line)
                and not (wording.is_triggered(line) or wording.is_activated(line))
                for line in wording.paragraphs(entry.card["faces"][0])
            )
        ]
        if len({entry.card["name"] for entry in dated}) > 1:
            for age, entry in enumerate(dated, 1):
                entry.state["timestamp"] = age


def _changes_entering(line: str, later: Entry, first_player: str) -> bool:
    face = later.card["faces"][0]
    if wording.is_triggered(line) or wording.is_activated(line):
        return False
    if re.search(r"would (put|be put).* counters|counters would be put", line):
        return "counters" in later.state or ("loyalty" in face and "+1/+1" not in line)
    kinds = any(kind.lower() in line for kind in (*face["types"], *face["subtypes"], "permanent"))
    tapped = re.search(r"enters? tapped", line) and later.player != first_player
    return kinds and bool(tapped or re.search(r"enters? with .* counters?", line))
