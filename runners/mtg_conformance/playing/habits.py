"""Questions that the rules let an engine ask, and that no case answers since the oracle does not ask them.

The oracle's own game of the case shows that the answer is free, and gives one that fits the script.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from mtg_conformance.cases.board import Board
from mtg_conformance.cases.model import ACTIONS, Step
from mtg_conformance.playing.transcript import Asked, Exchange, Transcript, lacking
from mtg_conformance.protocol import Answer, Id, Observation, Question


class Habits:
    """Of one step of the script."""

    def __init__(self, step: Step, board: Board, on_the_oracle: Callable[[], Transcript | None]) -> None:
        self._step, self._board, self._on_the_oracle = step, board, on_the_oracle
        self._given: list[Id] = []

    @cached_property
    def _calls(self) -> list[Exchange]:
        oracles = self._on_the_oracle()
        return oracles.steps[self._step.number].exchanges if oracles else []

    def _asked(self, kind: str, player: Id) -> list[Asked]:
        questions = (each for call in self._calls for each in call.asked)
        return [each for each in questions if (each.question["kind"], each.question["by"]) == (kind, player)]

    def answer(self, question: Question) -> Answer | None:
        options: Any = question.get("options")
        if question["kind"] == "order" and options and "abilities" not in question:
            return self._graveyard_order(options, question["by"])
        if question["kind"] == "pick" and options:
            return self._part_of_forced_pick(options, question) or self._payment(options, question)
        return None

    def may_pick_nothing(self, player: Id) -> bool:
        """An engine may then ask whether to pick at all."""
        asked = (*self._asked("pick", player), *self._asked("targets", player))
        return any(each.question.get("min") == 0 for each in asked)

    def _graveyard_order(self, options: list[Id], player: Id) -> list[Id] | None:
        """Their owner arranges cards that go there together (404.3).

        If the same cards trigger, nothing tells the two questions apart, so both get the triggers' order.
        """
        if len(set(options)) < len(options):
            return None
        for asked in self._asked("order", player):
            order: Any = asked.answer
            if not asked.question.get("refused") and set(order) == set(options):
                return list(order)
        after = next((each.observation for each in self._calls[::-1] if each.observation), None)
        seen = (*self._board.observation["objects"], *(after["objects"] if after else ()))
        buried = {each["id"] for each in seen if each["zone"] == "graveyard"}
        return (
            options if all(each in buried and self._board.owner(each) == player for each in options) else None
        )

    def _part_of_forced_pick(self, options: list[Id], question: Question) -> list[Id] | None:
        """One at a time, of things that must all be picked or that look alike."""
        size = question.get("max", 1)
        for asked in self._asked("pick", question["by"]):
            whole: Any = asked.answer
            left = [each for each in whole if each in options and each not in self._given]
            if not asked.scripted and len(whole) > size and len(left) >= size:
                self._given += left[:size]
                return left[:size]
        return None

    def _payment(self, options: list[Id], question: Question) -> list[Id] | None:
        """Which mana sources to tap (601.2g): those that the oracle taps."""
        board = self._board
        theirs = all(
            board.zone(each) == "battlefield" and board.holder(each) == question["by"] for each in options
        )
        if not theirs or not any(map(self._is_land, options)):
            return None
        if self._on_the_oracle() is None:
            if self._step.verb in ACTIONS and "source" not in question:
                raise lacking("pay", "the engine seems to ask which lands to tap, and the oracle cannot tell")
            return None
        paying = [each for each in dict.fromkeys(self._used_up()) if each in options]
        if self._step.has_refusal:  # what is to be refused must get its chance
            paying += [each for each in options if each not in paying]
        if not paying:
            return None
        if len(paying) < question.get("min", 1):
            raise lacking("pay", "the engine asks for more mana sources than the oracle taps")
        paying.sort(key=self._given.__contains__)
        self._given += (chosen := paying[: question.get("max", len(paying))])
        return chosen

    def _used_up(self) -> Iterator[Id]:
        """The permanents that the oracle taps in this step, or that leave, as a Treasure does."""
        before = self._untapped_at_first()
        for call in self._calls:
            after = _untapped(call.observation) if call.observation else before
            yield from call.action.get("pay", [each for each in before if each not in after])
            before = after

    def _untapped_at_first(self) -> list[Id]:
        oracles, number = self._on_the_oracle(), self._step.number
        seen = oracles and (oracles.steps[number - 1].observation if number else oracles.placed)
        return _untapped(seen) if seen else []

    def _is_land(self, permanent: Id) -> bool:
        faces = self._board.placed[permanent]["card"]["faces"] if permanent in self._board.placed else []
        return "Land" in self._board.objects[permanent].get("types", faces[0]["types"] if faces else ())


def _untapped(seen: Observation) -> list[Id]:
    return [each["id"] for each in seen["objects"] if each["zone"] == "battlefield" and not each["tapped"]]
