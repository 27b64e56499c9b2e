"""A game of phase.rs: its moves, their undoing, and its numbers beside the protocol's ids."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import phase

from mtg_conformance.protocol import Id, Unsupported

Data = dict[str, Any]  # the engine's own JSON

STEPS = {
    "upkeep": "Upkeep",
    "draw": "Draw",
    "main1": "PreCombatMain",
    "begin_combat": "BeginCombat",
    "declare_attackers": "DeclareAttackers",
    "declare_blockers": "DeclareBlockers",
    "combat_damage": "CombatDamage",
    "end_combat": "EndCombat",
    "main2": "PostCombatMain",
    "end": "End",
    "cleanup": "Cleanup",
}
MANA = {"W": "White", "U": "Blue", "B": "Black", "R": "Red", "G": "Green", "C": "Colorless"}
COUNTERS = {"+1/+1": "P1P1", "-1/-1": "M1M1"}
MOST_MOVES = 400  # each costs more than the last, and an endless loop would run for many minutes
FIRST_TURN = 10  # the engine's number for the position's turn: well past the start of the game


class Rejected(Exception):
    """The engine turned a move down, its options exclude it, or it recorded something else."""


class Game:
    def __init__(self, engine: phase.Engine, start: Data, players: list[Id], placed: dict[int, Id]) -> None:
        self._engine = engine
        self._start = start
        self._moves: list[tuple[int, phase.GameAction]] = []
        self.live = engine.load_game(start)
        self.players = players
        self.ids = dict(placed)
        self.halves: dict[int, list[str]] = {}  # the faces of each card that can be cast
        self.texts: dict[int, list[str]] = {}  # of each placed card's faces
        self.reads_whole_state = False  # in every observation
        self.names: dict[int, str] = {}  # kept, since a token that has died cannot be looked up
        self.originals: dict[int, int] = {}  # of the copies of spells
        self.active: int = start["state"]["active_player"]
        self.resolving: int | None = None  # the source of what was on top when a player last passed
        self._numbers = {each: number for number, each in placed.items()}

    def prompt(self) -> tuple[str, Data]:
        waiting = self.live.waiting_for()
        return waiting["type"], waiting.get("data", {})

    def move(self, seat: int, kind: str, **data: object) -> list[Data]:
        """Make one move and return its events. Raises Rejected."""
        if len(self._moves) >= MOST_MOVES:
            raise Unsupported(f"phase.rs is too slow for a game of over {MOST_MOVES} moves")
        # Built first: the engine raises the same class for a malformed move as for an illegal one.
        action = phase.GameAction.from_dict({"type": kind, "data": data} if data else {"type": kind})
        try:
            events: list[Data] = self.live.apply(seat, action).events
        except ValueError as error:
            raise Rejected(str(error)) from None
        self._moves.append((seat, action))
        for event in events:
            if event["type"] == "TurnStarted":
                self.active = event["data"]["player_id"]
            elif event["type"] == "SpellCopied":
                self.originals[event["data"]["object_id"]] = event["data"]["original_id"]
        return events

    @contextmanager
    def undone_if_rejected(self) -> Iterator[None]:
        """A cast takes several moves. Games are deterministic, so playing up to before them undoes them."""
        count = len(self._moves)
        notes = self.active, self.resolving, dict(self.ids), dict(self.originals)
        try:
            yield
        except Rejected:
            self.active, self.resolving, self.ids, self.originals = notes
            if len(self._moves) > count:
                del self._moves[count:]
                self.live = self._engine.load_game(self._start)
                for seat, action in self._moves:
                    self.live.apply(seat, action)
            raise

    def find(self, number: int) -> Data | None:
        try:
            found: Data | None = self.live.object(number)
        except (KeyError, ValueError):
            return None
        return found

    def check_payment_is_automatic(self, seat: int) -> None:
        """Paying by itself, the engine uses only sources that tap. Its failure to pay then proves nothing."""
        own = (each for each in self.live.battlefield() if each["controller"] == seat)
        costs = (
            each["cost"] for source in own for each in source["abilities"] if each.get("is_mana_ability")
        )
        if any("'Tap'" not in str(cost) for cost in costs):
            raise Unsupported("phase.rs does not pay by itself with a mana ability that needs no tapping")

    def says(self, number: int, words: str) -> bool:
        """Whether a placed card has these words, given in lower case, in its text."""
        return any(words in text.lower() for text in self.texts.get(number, ()))

    def seat(self, player: Id) -> int:
        return self.players.index(player)

    def object_id(self, number: int) -> Id:
        if number not in self.ids:
            self.ids[number] = f"t{number}"
            self._numbers[f"t{number}"] = number
        return self.ids[number]

    def entry_id(self, number: int) -> Id:
        """A spell has its card's number. Its incarnation tells one casting from the next."""
        card = self.find(number)
        entry = f"s{number}.{card.get('incarnation', 0)}" if card else f"s{number}"
        self._numbers[entry] = number
        return entry

    def number(self, name: Id) -> int:
        if name not in self._numbers:
            raise Rejected(f"{name} is not an object")
        return self._numbers[name]

    def target(self, name: Id) -> Data:
        return {"Player": self.seat(name)} if name in self.players else {"Object": self.number(name)}

    def target_id(self, target: Data) -> Id:
        if "Player" in target:
            return self.players[int(target["Player"])]
        number = target["Object"]
        found = self.find(number)
        on_stack = found["zone"] == "Stack" if found else number not in self.ids
        return self.entry_id(number) if on_stack else self.object_id(number)


def recorded_targets(entry: Data) -> list[Data]:
    """A stack entry's targets, which the engine spreads over a chain of abilities."""
    targets = []
    ability = entry["kind"]["data"].get("ability")
    while ability:
        targets += [target for target in ability.get("targets", []) if target not in targets]
        ability = ability.get("sub_ability")
    return targets
