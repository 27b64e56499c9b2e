"""Playing a case's script, step by step."""

from itertools import chain

from mtg_conformance.cases.board import reported
from mtg_conformance.cases.model import ACTIONS, Case, Step
from mtg_conformance.cases.references import in_view, resolve
from mtg_conformance.playing.actions import action_for
from mtg_conformance.playing.declarations import STEP_OF, Declaration
from mtg_conformance.playing.priority import Priority
from mtg_conformance.playing.table import Table
from mtg_conformance.playing.transcript import (
    PlayedStep,
    adapter_error,
    failure,
)
from mtg_conformance.terms import STEPS


class ScriptedGame:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._board = table.board
        self._priority = Priority(table)

    def play(self, case: Case, trial: Step | None = None) -> None:
        """The whole script, or the steps before a `trial` and then its action."""
        self._table.place()
        for step in case.steps[: trial.number] if trial else case.steps:
            self.take(step)
        if trial:
            self.take(trial, trying=True)

    def take(self, step: Step, *, trying: bool = False) -> None:
        """A step with `legal: true` does nothing, unless `trying`."""
        played = self._table.begin_step(step)
        if step.is_trial and not trying:
            played.observation = self._board.observation
            return
        if step.verb == "start":
            self._begin()
        elif step.verb == "label":
            self._label(played)
        elif step.verb != "expect":
            self._move(step)
        self._table.end_step(played)

    def _begin(self) -> None:
        if self._table.act({"kind": "begin"}):
            raise adapter_error("the adapter refused `begin`, which is never illegal")

    def _move(self, step: Step) -> None:
        if self._board.is_over:
            message = "the game is over before this step"
            raise failure("off-script", message, step.verb, expected="ongoing", actual="over")
        if step.verb in ACTIONS:
            self._take_action(step)
        elif step.verb == "concede":
            self._priority.act({"kind": "concede", "player": str(self._board.player(step.value))}, step.verb)
        elif step.verb == "pass":
            self._pass(step)
        elif step.verb == "resolve":
            self._resolve(step)
        elif step.verb == "advance" and "turn" in step.body:
            self._advance_to_turn(step.body["turn"], step.value)
        elif step.verb == "advance":
            self._advance(step)
        elif self._table.declaration:
            self._declare(self._table.declaration, step)

    def _label(self, played: PlayedStep) -> None:
        labels = played.step.value
        things = resolve(self._board, list(labels.values()), in_view(self._board))
        played.labels = {label: (thing,) for label, thing in zip(labels, things, strict=True)}
        self._board.labels.update(played.labels)

    def _take_action(self, step: Step) -> None:
        action = action_for(step, self._board)
        if not step.body.get("without_priority"):
            self._priority.hand_to(action["player"], step.verb)
        if not step.body.get("illegal"):
            self._priority.act(action, step.verb)
        elif not self._table.act(action):
            message = f"the engine accepted an illegal {step.verb.replace('_', ' ')}"
            raise failure("accepted-illegal", message, "illegal", expected="refused", actual="accepted")

    def _pass(self, step: Step) -> None:
        if (holder := self._priority.holder) != self._board.player(step.value):
            actual = self._board.spelled(holder)
            message = f"{actual} has priority, not {step.value}"
            raise failure("off-script", message, "pass", expected=step.value, actual=actual)
        self._priority.pass_once("pass")

    def _resolve(self, step: Step) -> None:
        board = self._board
        if not board.stack:
            if step.value == "top":
                raise failure("off-script", "the stack is empty", "resolve", expected="an entry", actual=[])
            return
        top = board.stack[0]["id"]
        for _ in self._priority.passes("resolve"):
            if not board.stack or (step.value == "top" and all(each["id"] != top for each in board.stack)):
                return

    def _advance(self, step: Step) -> None:
        reported(self._board.observation, "step")
        for _ in self._priority.passes("advance"):
            if step.value in self._priority.entered[:-1]:
                actual = self._priority.entered[-1]
                message = f"{step.value} went by without priority, and the game is in {actual}"
                raise failure("off-script", message, "advance", expected=step.value, actual=actual)
            if step.value in self._priority.entered:
                return

    def _advance_to_turn(self, turn: int, wanted: str) -> None:
        board = self._board
        for _ in chain([None], self._priority.passes("advance")):  # the game may be there already
            now, step = reported(board.observation, "turn"), reported(board.observation, "step")
            if (now, step) == (turn, wanted):
                return
            skipped = wanted in self._priority.entered[:-1] and STEPS.index(wanted) < STEPS.index(step)
            if now > turn or (now == turn and skipped):
                expected, actual = f"{wanted} of turn {turn}", f"{step} of turn {now}"
                message = f"{expected} went by without priority, and the game is in {actual}"
                raise failure("off-script", message, "advance", expected=expected, actual=actual)

    def _declare(self, declaration: Declaration, step: Step) -> None:
        reported(self._board.observation, "step")
        wanted = STEP_OF[step.verb]
        # In the old editions, a combat without attackers has already gone past the blockers.
        if not (step.verb == "block" and wanted in self._priority.entered[:-1]):
            for _ in self._priority.passes(step.verb):
                if declaration.asked or wanted in self._priority.entered:
                    break
        if not self._board.is_over:
            declaration.check_unasked()
        elif step.value and not declaration.asked:
            message = f"the game was over before the {step.verb}"
            raise failure("off-script", message, step.verb, expected="ongoing", actual="over")
