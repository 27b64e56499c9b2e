"""Answering the oracle's questions in a rehearsal, and writing the answers down as a case has them."""

import re
from collections.abc import Iterator
from typing import Any

from mtg_conformance.importing import combat
from mtg_conformance.importing.answers import Queues
from mtg_conformance.importing.computer import Computer, guesses
from mtg_conformance.importing.scenario import Body
from mtg_conformance.importing.script import FORCED
from mtg_conformance.importing.stage import Stage
from mtg_conformance.playing.answers import own_answer
from mtg_conformance.playing.declarations import declared
from mtg_conformance.playing.orders import in_printed_order, places_by_source
from mtg_conformance.protocol import Abort, Answer, Question


class Prompts:
    def __init__(self, stage: Stage, computer: Computer) -> None:
        self.choices: list[Body] = []  # since they were last taken
        self.attack: Body | None = None
        self.blocks: list[tuple[list[Body], ...]] = []  # each defender's, and what was refused
        self.given: list[Answer] = []  # every answer, refused ones too
        self.is_idle = False  # the test is over or only tries an action, so that any answer will do
        self.is_announcing = False
        self.last_turn: int | None = None  # after which it is over
        self.color: str | None = None  # of the mana that the command asks for
        self._stage = stage
        self._computer = computer
        self._queues = {
            stage.board.players[name]: Queues(it, stage.naming) for name, it in stage.seats.items()
        }
        self._attempts: Iterator[Answer] = iter(())
        self._mark = (0, 0)

    def take_choices(self) -> list[Body]:
        choices, self.choices = self.choices, []
        return choices

    def __call__(self, question: Question) -> Answer:
        """Raises Abort if the oracle refuses the test's answer, which then stands in the script."""
        board = self._stage.board
        board.see({**board.observation, **question.get("board", {})})
        if not question.get("refused"):
            self._mark = len(self.choices), len(self.blocks)
            kind = question["kind"]
            self._attempts = (
                self._declarations(question) if kind in ("attack", "block") else self._answers(question)
            )
        if (answer := next(self._attempts, None)) is None:
            raise Abort
        self.given.append(answer)
        return answer

    def _answers(self, question: Question) -> Iterator[Answer]:
        stage = self._stage
        is_idle = self.is_idle or (
            self.last_turn is not None and stage.board.observation["turn"] >= self.last_turn
        )
        queues = self._queues[question["by"]]
        before = queues.picks_by_yes_or_no
        if question["kind"] == "color" and self.color:
            queued: Answer | None = self.color
        else:
            queued = None if is_idle else queues.answer(question)
        own = own_answer(question, stage.board, stage.board.labels)
        implied = None if is_idle or own is not None else queues.implied(question)
        if queued is None and implied is not None:
            self._write(question, implied, optional=True)
            yield implied
        elif queued is not None:
            self._write(question, queued, optional=own is not None or queues.picks_by_yes_or_no > before)
            yield queued
        elif own is not None and self._is_worth_stating(question):
            self._write(question, own, optional=True)
            yield own
        elif own is not None:
            self.choices.append({FORCED: question["kind"]})
            yield own
        else:
            for guess in (
                guesses(question, stage.naming) if is_idle else self._computer.answers(question, stage.naming)
            ):
                self._write(question, guess, optional=True)
                yield guess

    def _is_worth_stating(self, question: Question) -> bool:
        """Where the oracle knows that all answers but one are illegal, or the same, others may still ask."""
        several = len(set(question.get("options", ()))) > 1 and "default" in question
        if question["kind"] == "targets":
            return several and self.is_announcing
        return several and question["kind"] == "pick" and "source" not in question

    def _write(self, question: Question, answer: Any, optional: bool) -> None:
        board, naming, kind = self._stage.board, self._stage.naming, str(question["kind"])
        options: Any = question.get("options", ())
        if kind == "assign":
            answer = dict(zip(naming.keys(list(answer), options), answer.values(), strict=True))
        elif kind == "order" and "abilities" in question:
            answer = self._triggers(question, answer)
        elif kind == "bands":
            answer = [naming.references(band, options) for band in answer]
        elif kind in ("targets", "pick", "keep", "order", "random"):
            answer = naming.references(answer, options)
        choice = {kind: answer[0] if kind == "keep" else answer, "by": board.names[question["by"]]}
        self.choices[self._mark[0] :] = [choice | ({"optional": True} if optional else {})]

    def _triggers(self, question: Question, places: list[int]) -> list[Any]:
        options: Any = question["options"]
        sources = [options[place - 1] for place in places]
        distinct = list(dict.fromkeys(sources))
        names = dict(zip(distinct, self._stage.naming.references(distinct, distinct), strict=True))
        written = []
        for place, source in zip(places, sources, strict=True):
            own = in_printed_order(places_by_source(question)[source], question)
            several = len({question["abilities"][each - 1] for each in own}) > 1
            written.append(
                {"ability": names[source], "nth": own.index(place) + 1} if several else names[source]
            )
        return written

    def _declarations(self, question: Question) -> Iterator[Answer]:
        stage, kind = self._stage, question["kind"]
        board = stage.board
        able: Any = question.get("options", ())
        player = board.names[question["by"]]
        commands = combat.due(stage, kind, board.observation["turn"] + 1, player)
        is_illegal = kind == "block" and not all(each.holds for each in commands)
        if kind == "attack":
            pairs = combat.attackers(stage, [each for each in commands if each.holds], able)
            others = [each for each in board.remaining_players() if each != question["by"]]
        else:
            others = sorted(declared(board, "attack"))
            pairs = combat.blockers(stage, commands, others)
        if re.search(f"can't [a-z ]*{kind}[^.]* unless [^.]*pays?", stage.opening.text):
            pairs = [each for each in pairs if self._queues[question["by"]].pays()]
        is_required = re.search(r"if able|able to block|goad", stage.opening.text)
        for attempt in combat.attempts(pairs, able if is_required else (), others):
            if is_illegal and attempt == pairs:
                continue  # the test says so, whatever the oracle would say
            refused = [] if all(pair in attempt for pair in pairs) else pairs
            if kind == "attack":
                self.attack = combat.attack_step(stage, attempt, able) if attempt or refused else None
                if self.attack and refused:
                    self.attack["refuse"] = [combat.attack_step(stage, refused, able)["attack"]]
            else:
                entries = (combat.block_entries(stage, each, able, others) for each in (attempt, refused))
                self.blocks[self._mark[1] :] = [tuple(entries)] if attempt or refused else []
            yield attempt
