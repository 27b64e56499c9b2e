"""The standing checks: what a case does not state must not have changed much."""

from collections.abc import Iterator
from typing import Any

from mtg_conformance.cases.board import COUNT_SELECTOR_KEYS, Board, Unreported
from mtg_conformance.judging.expectations import mismatch, result_in_words
from mtg_conformance.playing.transcript import Finding
from mtg_conformance.protocol import Id, Position

_AS_LAST_STATED = " as last stated"


def _has_left(stated: dict[str, Any]) -> bool:
    return bool(stated.get("lost") or stated.get("drew"))


class Standing:
    def __init__(self, position: Position, board: Board) -> None:
        self._board = board
        self._on = True
        self.result: Any = "ongoing"  # as last stated
        self._totals = {
            (player["id"], field): total
            for player in position["players"]
            for field, total in (("life", player["life"]), ("poison", player["poison"]))
        }
        # For each permanent not yet accounted for: who it was listed under, and who controlled it last.
        self._controllers = {
            each["id"]: (each["controller"], each["controller"])
            for each in position["objects"]
            if each["zone"] == "battlefield"
        }

    def follow(self) -> None:
        """Note who controls what, after each observation."""
        objects = self._board.objects
        for permanent, (listed, last) in self._controllers.items():
            observed = objects.get(permanent)
            if observed and observed["zone"] == "battlefield" and observed.get("controller", last) != last:
                self._controllers[permanent] = (listed, observed["controller"])

    def take_in(self, expectation: dict[str, Any]) -> None:
        """Note what an expectation states, before anything is compared."""
        board = self._board
        self._on = self._on and "others" not in expectation
        self.result = expectation.get("result", self.result)
        stated: dict[Id | None, dict[str, Any]] = {}
        for name, fields in expectation.get("players", {}).items():
            stated.setdefault(player := board.player(name), {}).update(fields)
            self._totals |= {(str(player), key): fields[key] for key in ("life", "poison") if key in fields}
        if left := [each for each in self._controllers if board.zone(each) != "battlefield"]:
            named = self._with_stated_zone(expectation)
            for permanent in left:
                zone, by_owner = board.zone(permanent), stated.get(board.owner(permanent), {})
                by_controller = any(
                    "battlefield" in stated.get(each, ()) for each in self._controllers[permanent]
                )
                left_with_owner = zone == "gone" and _has_left(by_owner)  # 800.4a
                counted = any(self._accounts_for(each, permanent) for each in expectation.get("count", ()))
                if permanent in named or zone in by_owner or by_controller or left_with_owner or counted:
                    del self._controllers[permanent]

    def _accounts_for(self, count: dict[str, Any], permanent: Id) -> bool:
        """Whether it is a count of where the permanent was or is, by no more than its name and players."""
        board, zone = self._board, count.get("zone")
        if zone not in ("battlefield", board.zone(permanent)) or count.keys() - {
            *COUNT_SELECTOR_KEYS,
            "is",
            "at_least",
        }:
            return False
        if zone == "battlefield" and "at_least" in count:
            return False
        owner, name = board.owner(permanent), count.get("name")
        whose = {
            "owner": [owner],
            "controller": self._controllers[permanent] if zone == "battlefield" else [owner],
        }
        if any(board.player(count[key]) not in whose[key] for key in whose if key in count):
            return False
        return name is None or (
            bool(board.is_name(name) or board.label(name)) and permanent in board.matches(name)
        )

    def _with_stated_zone(self, expectation: dict[str, Any]) -> set[Id]:
        named: set[Id] = set()
        for reference, fields in expectation.get("objects", {}).items():
            if "zone" in fields and (self._board.is_name(reference) or self._board.label(reference)):
                named.update(self._board.matches(reference))
        return named

    def unexpected_end(self, expectation: dict[str, Any]) -> Iterator[Finding]:
        """With the checks off, an end still fails a case that it would leave with nothing to compare."""
        players = expectation.get("players", {}).values()
        void = expectation.keys() != {"others"} and not any(
            "life" in each or _has_left(each) for each in players
        )
        if self.result == "ongoing" and self._board.is_over and (self._on or void):
            try:
                yield mismatch(("result",), "ongoing", result_in_words(self._board))
            except Unreported:
                return

    def findings(self, *, over: bool) -> Iterator[Finding]:
        if not self._on:
            return
        board = self._board
        for (player, field), total in self._totals.items():
            actual = board.player_state(player).get(field, total)
            if actual != total and (field == "life" or not over):
                yield mismatch(("players", board.names[player], field), total, actual, _AS_LAST_STATED)
        for permanent in () if over else self._controllers:
            if (zone := board.zone(permanent)) != "battlefield":
                keys = ("objects", board.spelled(permanent), "zone")
                yield mismatch(keys, "battlefield", zone, " since nothing accounts for its leaving")
