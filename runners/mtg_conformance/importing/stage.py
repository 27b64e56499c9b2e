"""What a game on the oracle and a game on paper have in common."""

import re
from collections.abc import Collection, Sequence
from copy import deepcopy

from mtg_conformance.cards import CardSource
from mtg_conformance.cases import Step, case_from_mapping
from mtg_conformance.cases.board import Board
from mtg_conformance.cases.references import object_acted_on
from mtg_conformance.importing.announcing import Aim
from mtg_conformance.importing.left_out import LeftOut
from mtg_conformance.importing.naming import Naming
from mtg_conformance.importing.plays import Play
from mtg_conformance.importing.position import Opening
from mtg_conformance.importing.scenario import Body, Moment, Scenario
from mtg_conformance.importing.script import Script
from mtg_conformance.protocol import Id

UNFOUND = "a command names a card or an ability that is not found"


class Stage:
    """One attempt at a test's script. It uses up its own copy of the answers and declarations."""

    def __init__(
        self, scenario: Scenario, opening: Opening, cards: CardSource, labelled: Collection[int]
    ) -> None:
        self.scenario = scenario
        self.opening = opening
        self.draft = opening.draft(labelled)
        case = case_from_mapping(self.draft, cards, need_expectation=False)
        self.position = case.position
        self.board = Board(case.position, case.labels)
        self.naming = Naming(self.board, cards)
        self.seats = deepcopy(scenario.seats)
        self.declarations = [each for each in scenario.commands if each.kind in ("attack", "block")]
        self.script = Script(Moment.of(1, case.position["step"]))

    def places_of(self, things: Collection[Id]) -> set[int]:
        """Where placed cards are among the opening's entries."""
        by_zone: dict[tuple[str, str], list[Id]] = {}
        for each in self.position["objects"]:
            by_zone.setdefault((self.board.names[each["owner"]], each["zone"]), []).append(each["id"])
        ids = [by_zone[entry.player, entry.zone].pop(0) for entry in self.opening.entries]
        return {place for place, each in enumerate(ids) if each in things}

    def action(self, player: str, play: Play) -> Body:
        """The step for a play, but for its targets."""
        board, keys = self.board, dict(play.keys)
        if board.holder(play.thing) != board.players[player] or self._has_rival(play.thing):
            keys["by"] = player
        verb = "activate" if play.verb == "special" else play.verb
        [reference] = self.naming.found_by(
            [play.thing], lambda given: [object_acted_on(board, Step(0, verb, {verb: given[0]} | keys, ()))]
        )
        if play.verb == "special":
            return {"special": keys.pop("special"), "card": reference} | keys
        return {play.verb: reference} | keys

    def _has_rival(self, thing: Id) -> bool:
        """Whether another player has a card of that name."""
        board = self.board
        namesakes = [each for each in board.matches(board.names.get(thing, "")) if board.zone(each) != "gone"]
        return len({board.holder(each) for each in namesakes if board.zone(each) != "library"}) > 1

    def aimed(self, aim: Aim, targets: Sequence[Id]) -> Body:
        if not targets:
            return {}
        divided = {"divide": list(aim.shares)} if aim.shares else {}
        return {"targets": self.naming.references(targets)} | divided

    def default_defender(self, attacker: str) -> str:
        remaining = [self.board.names[each] for each in self.board.remaining_players()]
        if len(remaining) > 2 and not self.scenario.attacks_left:
            raise LeftOut("an attack among several players names no defender")
        return remaining[(remaining.index(attacker) + 1) % len(remaining)]


def indexed(name: str) -> tuple[str, int]:
    """`Grizzly Bears:1` is the second of that name."""
    numbered = re.fullmatch(r"(.+):(\d+)", name)
    return (numbered[1], int(numbered[2])) if numbered else (name, 0)
