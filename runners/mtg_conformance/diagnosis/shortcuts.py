"""Noticing the shortcuts that an engine takes, in a few games that have no other point."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, partial
from typing import Any

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import case_from_mapping
from mtg_conformance.playing.course import is_over
from mtg_conformance.playing.replies import checked_observation, checked_question
from mtg_conformance.playing.shortcuts import ORDERS_TRIGGERS_ITSELF, PASSES_WHEN_IDLE, RESOLVES_AT_ONCE
from mtg_conformance.playing.transcript import Halt
from mtg_conformance.protocol import (
    Abort,
    Action,
    Adapter,
    Answer,
    Id,
    Observation,
    Question,
    Refused,
    Shortcuts,
    Unsupported,
)
from mtg_conformance.terms import STEPS
from mtg_conformance.wire import AdapterFault

_BY_KEY = {
    "passes_when_idle": PASSES_WHEN_IDLE,
    "resolves_at_once": RESOLVES_AT_ONCE,
    "orders_triggers_itself": ORDERS_TRIGGERS_ITSELF,
}
_PLAYERS = _ALICE, _BOB = ("p1", "p2")
_MOST_PASSES = 60
_BEARS = "Grizzly Bears"
# A player with one of these, and its land, can always do something.
_INSTANTS = {"Lightning Bolt": "Mountain", "Shock": "Mountain", "Giant Growth": "Forest"}
# Each triggers as it enters, along with Soul Warden.
_ARRIVALS = {"Elvish Visionary": "2 Forest", "Wall of Omens": "2 Plains", "Venerable Monk": "3 Plains"}
_IN_EVERY_TURN = ("upkeep", "draw", "main1", "begin_combat", "end_combat", "main2", "end")
_AFTER_AN_ATTACK = ("declare_attackers", "declare_blockers", "combat_damage")


class _Game:
    """Alice casts her first card if asked to, and attacks with her first permanent. Otherwise all pass."""

    def __init__(self, adapter: Adapter, edition: str, alice: dict[str, Any], bob: dict[str, Any]) -> None:
        draft = {"editions": {"from": edition, "until": edition}, "players": {"alice": alice, "bob": bob}}
        position = case_from_mapping(draft, CardSource(None), need_expectation=False).position
        self._adapter = adapter
        self._first = {
            each["zone"]: each["id"] for each in position["objects"][::-1] if each["owner"] == _ALICE
        }
        self.asked: set[str] = set()
        self.stops: list[Observation] = []
        adapter.place(position)
        self._act({"kind": "begin"})

    def cast(self) -> str | None:
        """The zone that the card is in afterwards."""
        card = self._first["hand"]
        self._act({"kind": "cast", "player": _ALICE, "object": card})
        return next((each["zone"] for each in self.stops[-1]["objects"] if each["id"] == card), None)

    def pass_until(self, done: Callable[[Observation], bool]) -> None:
        for _ in range(_MOST_PASSES):
            if is_over(seen := self.stops[-1]) or done(seen):
                return
            if (holder := seen.get("priority")) is None:
                break
            self._act({"kind": "pass", "player": holder})
        raise Unsupported("the game does not go on")

    def windows(self) -> set[tuple[str, Id | None]]:
        """Who gets priority in which step, until bob's first main phase."""
        if not {"step", "active"} <= self.stops[-1].keys():
            raise Unsupported("the engine does not report the turn")
        self.pass_until(lambda seen: seen["active"] == _BOB and seen["step"] not in STEPS[:2])
        return {(each["step"], each.get("priority")) for each in self.stops if not each.get("stack")}

    def _act(self, action: Action) -> None:
        if isinstance(reply := self._adapter.act(action, self._answer), Refused):
            raise Unsupported(reply.reason)
        self.stops.append(checked_observation(reply, _PLAYERS, None))

    def _answer(self, asked: Question) -> Answer:
        question = checked_question(asked, _PLAYERS)
        kind, options = question["kind"], question.get("options", [])
        is_first = kind not in self.asked
        self.asked.add(kind)
        if question.get("refused") or kind not in ("attack", "block", "bands", "order", "pick"):
            raise Abort
        if kind == "attack" and is_first and question["by"] == _ALICE:
            return [[self._first["battlefield"], _BOB]]
        return options if kind == "order" else options[: question.get("min", 1)] if kind == "pick" else []


class ShortcutFinder:
    def __init__(self, adapter: Adapter, edition: str, features: list[str]) -> None:
        self._game = partial(_Game, adapter, edition)
        self._features = frozenset(features)
        self._taken = Shortcuts()

    def taken(self) -> Shortcuts:
        """Those that can be seen. Whatever goes wrong on the way is left to the other checks."""
        looks = (self._at_the_turn, self._at_a_spell, self._at_triggers)
        with suppress(AdapterFault, Halt):
            for look in looks if "pass" in self._features else ():
                with suppress(Unsupported, Abort):
                    look()
        return self._taken

    @cached_property
    def _instant(self) -> str | None:
        return self._first_known(_INSTANTS)

    def _first_known(self, cards: Iterable[str]) -> str | None:
        for card in cards:
            with suppress(Unsupported):
                self._game({"hand": [card]}, {})
                return card
        return None

    def _ready(self, battlefield: list[str], hand: list[str]) -> dict[str, Any]:
        """A player who is never idle, if the engine has an instant."""
        if self._instant is None:
            return {"battlefield": battlefield, "hand": hand}
        return {"battlefield": [*battlefield, _INSTANTS[self._instant]], "hand": [*hand, self._instant]}

    def _at_the_turn(self) -> None:
        idle, ready = {"battlefield": [_BEARS]}, self._ready([_BEARS], [])
        when_idle = self._game(idle, idle).windows()
        when_ready = (game := self._game(ready, ready)).windows()
        if when_ready - when_idle or (self._instant is None and ("main1", _BOB) not in when_idle):
            self._taken["passes_when_idle"] = True
            if self._instant is None:
                return
        has_fought = "attack" in game.asked and "block" in self._features
        due = {*_IN_EVERY_TURN, *(_AFTER_AN_ATTACK if has_fought else ())}
        skipped = due.difference(step for step, _ in when_ready)
        if "combat_damage" in skipped:
            skipped.add("first_strike_damage")
        if skipped:
            self._taken["no_priority_in"] = [each for each in STEPS if each in skipped]

    def _at_a_spell(self) -> None:
        if "cast" in self._features and (self._instant or not self._taken.get("passes_when_idle")):
            game = self._game(self._ready(["2 Forest"], [_BEARS]), self._ready([_BEARS], []))
            if game.cast() == "battlefield":
                self._taken["resolves_at_once"] = True

    def _at_triggers(self) -> None:
        if {"cast", "choices"} <= self._features and (arrival := self._first_known(_ARRIVALS)):
            game = self._game({"battlefield": ["Soul Warden", _ARRIVALS[arrival]], "hand": [arrival]}, {})
            game.cast()
            game.pass_until(lambda seen: not seen.get("stack"))
            has_gained = any(each.get("life", 20) > 20 for each in game.stops[-1]["players"])
            if has_gained and "order" not in game.asked:
                self._taken["orders_triggers_itself"] = True


def combined(declared: Shortcuts, taken: Shortcuts) -> Shortcuts:
    both = declared | taken
    if "no_priority_in" in taken:
        steps = {*declared.get("no_priority_in", ()), *taken["no_priority_in"]}
        both["no_priority_in"] = [each for each in STEPS if each in steps]
    return both


def undeclared(declared: Shortcuts, taken: Shortcuts) -> list[str]:
    """In words, each to follow "The engine"."""
    steps = [
        each for each in taken.get("no_priority_in", ()) if each not in declared.get("no_priority_in", ())
    ]
    others = [each.habit for key, each in _BY_KEY.items() if taken.get(key) and not declared.get(key)]
    return [f"gives no priority in {', '.join(steps)}"] * bool(steps) + others
