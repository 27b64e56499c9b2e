"""Playing a script on an engine with shortcuts, which may go through several of its steps in one call.

The oracle plays the case first. After each call the engine is looked for in that game, and the steps that
it has left behind are not played again. It need not take a shortcut that it declares.
"""

from collections.abc import Iterator
from contextlib import suppress

from mtg_conformance.cases.board import Board
from mtg_conformance.cases.model import Case, Step
from mtg_conformance.cases.references import Unresolved
from mtg_conformance.playing.answers import Choices
from mtg_conformance.playing.course import Course
from mtg_conformance.playing.declarations import STEP_OF, Declaration
from mtg_conformance.playing.game import ScriptedGame
from mtg_conformance.playing.priority import Priority
from mtg_conformance.playing.shortcuts import Shortcut
from mtg_conformance.playing.table import Table
from mtg_conformance.playing.transcript import (
    Asked,
    Finding,
    Halt,
    PlayedStep,
    Skipped,
    Transcript,
    UntoldOrder,
)
from mtg_conformance.protocol import Action, Adapter, Answer, Observation, Question, Refused
from mtg_conformance.terms import STEPS

_IN_COMBAT = STEPS[STEPS.index("declare_attackers") : STEPS.index("main2")]


class _LeftBehind(Exception):
    """The engine has gone through the rest of the step by itself."""


class SkippingTable(Table):
    """It answers a question from the step of the script in which the oracle asks it."""

    def __init__(self, case: Case, adapter: Adapter, transcript: Transcript, course: Course) -> None:
        super().__init__(case, adapter, transcript.features, transcript, lambda: course.oracles)
        self.at = -1  # the window that the engine has reached
        self.has_skipped = False  # in getting there
        self._case, self._course = case, course
        self._answers: dict[int, tuple[Choices, Declaration | None]] = {}
        self._goal = 0  # the window to which the script would now take the game
        self._answered: set[tuple[int, int]] = set()  # the oracle's questions, by window and place
        self._reached: dict[int, int] = {}  # for each window, the first step that could lead to it
        self._asking_step: dict[str, int] = {}  # by kind of question
        self._is_expected = False  # the last question

    def _for_step(self, step: Step) -> tuple[Choices, Declaration | None]:
        if step.number not in self._answers:
            self._answers[step.number] = super()._for_step(step)
        return self._answers[step.number]

    def end_step(self, played: PlayedStep) -> None:
        if self._course.shortcuts.get("orders_triggers_itself"):
            calls = self._course.oracles.steps[played.step.number].exchanges
            self._choices.waive([each.keys for call in calls for each in call.asked if _is_of_triggers(each)])
        super().end_step(played)

    def untold_orders(self) -> Iterator[UntoldOrder]:
        """Those that the oracle asks for within the engine's reach, and the engine did not."""
        course = self._course
        for index, since in self._reached.items() if course.shortcuts.get("orders_triggers_itself") else ():
            window = course.windows[index]
            for place, asked in enumerate(window.exchange.asked if window.step < len(course.ends) else ()):
                is_open = (index, place) not in self._answered and not asked.question.get("refused")
                if is_open and _is_of_triggers(asked):
                    yield UntoldOrder(self._script[window.step], asked, since)

    def act(self, action: Action) -> Refused | None:
        step, course = self._transcript.steps[-1].step, self._course
        is_pass = action["kind"] == "pass"
        if not is_pass:
            self.at = max(self.at, course.ends[step.number] - 1)
        self._goal = course.before_acting(step.number) if is_pass else course.ends[step.number]
        self.has_skipped = False
        if not is_pass and step.body.get("illegal"):
            return super().act(action)
        for index in range(self.at + 1, course.reach(self._goal) + 1):
            self._reached.setdefault(index, step.number)
        before = self.board.observation
        try:
            refused = super().act(action)
        except (Halt, Unresolved) as halt:
            if not self._is_expected and (isinstance(halt, Unresolved) or halt.finding.verdict == "fail"):
                shown = self.board.observation
                self._stop_if_off_course(None if shown is before else shown)
            raise
        if not refused:
            self._follow(step)
        return refused

    def _follow(self, step: Step) -> None:
        course, seen = self._course, self.board.observation
        first = min(self.at + 1, self._goal)
        found, is_exact = course.find(seen, first, course.reach(self._goal))
        if not is_exact:
            self._stop_if_off_course(seen)
        if found is None or (found <= self._goal and not is_exact):
            return
        self.has_skipped = found > self._goal or (
            found > first and all(map(course.shortcut, range(first, found)))
        )
        self.at = found
        if self.has_skipped and found >= course.ends[step.number]:
            raise _LeftBehind

    def _stop_if_off_course(self, seen: Observation | None) -> None:
        """Where the engine may have gone by the point at which the script does something else than pass."""
        course = self._course
        last = course.reach(self._goal)
        if (shortcut := course.shortcut(last)) and not (seen and course.is_before(seen, last)):
            if course.next_action(last):
                need = f"{self._script[course.windows[last + 1].step]} needs priority"
            else:
                need = "the game must stop here"
                shortcut = course.shortcut(self._goal) or shortcut
            raise Halt(shortcut.in_the_way(self._case, need))

    def _respond(self, question: Question) -> Answer:
        if not question.get("refused") or question["kind"] not in self._asking_step:
            self._asking_step[question["kind"]] = self._step_of(question)
        own = self._choices, self.declaration
        step = self._course.oracles.steps[self._asking_step[question["kind"]]].step
        self._choices, self.declaration = self._for_step(step)
        try:
            return super()._respond(question)
        except (Halt, Unresolved) as halt:
            is_unresolved = isinstance(halt, Unresolved) or halt.finding.reason == "off-script"
            if (
                is_unresolved
                and self._choices is not own[0]
                and (shortcut := self._course.shortcut(self._goal))
            ):
                raise Halt(Finding("unsupported", f"{step}: {halt}", missing=shortcut.missing)) from None
            raise
        finally:
            self._choices, self.declaration = own

    def _step_of(self, question: Question) -> int:
        course, kind = self._course, question["kind"]
        ahead = range(self.at + 1, course.reach(self._goal) + 1)
        self._is_expected = True
        for index in ahead:
            for place, asked in enumerate(course.windows[index].exchange.asked):
                is_open = (index, place) not in self._answered and not asked.question.get("refused")
                if is_open and _is_same(question, asked.question, self.board):
                    self._answered.add((index, place))
                    return course.windows[index].step
        self._is_expected = False
        for number in dict.fromkeys(course.windows[index].step for index in ahead):
            if self._has_answer(number, question):
                return number
        # The step after the script's last declares nothing.
        return len(course.ends) if kind in STEP_OF else self._transcript.steps[-1].step.number

    def _has_answer(self, number: int, question: Question) -> bool:
        choices, declaration = self._for_step(self._course.oracles.steps[number].step)
        if declaration is None or declaration.kind != question["kind"]:
            return choices.knows(question)
        then = self._course.windows[self._course.ends[number]].seen
        is_their_part = (question["by"] == then["active"]) == (declaration.kind == "attack")
        return is_their_part and question["by"] not in declaration.asked and _is_in_turn(question, then)


def _is_of_triggers(asked: Asked) -> bool:
    return "abilities" in asked.question


def _is_in_turn(question: Question, seen: Observation) -> bool:
    return "board" not in question or question["board"].get("turn") in (None, seen["turn"])


def _is_same(theirs: Question, oracles: Question, board: Board) -> bool:
    """Only the ids of what was placed mean the same on both engines."""
    if (theirs["kind"], theirs["by"]) != (oracles["kind"], oracles["by"]):
        return False
    sources = {theirs.get("source"), oracles.get("source")}
    if not _is_in_turn(theirs, oracles["board"]) or (len(sources) > 1 and sources <= board.placed.keys()):
        return False
    if theirs.get("options") == []:
        return not oracles.get("options")
    first, second = (board.placed.keys() & each.get("options", ()) for each in (theirs, oracles))
    return not (first and second and first.isdisjoint(second))


class SkippingGame(ScriptedGame):
    _table: SkippingTable

    def __init__(
        self, case: Case, adapter: Adapter, transcript: Transcript, course: Course, skipped: Skipped
    ) -> None:
        super().__init__(SkippingTable(case, adapter, transcript, course))
        self._course, self._skipped = course, skipped
        self._stops: list[int] = []

    def play(self, case: Case, trial: Step | None = None) -> None:
        try:
            super().play(case, trial)
        finally:
            self._skipped.orders = list(self._table.untold_orders())
            self._skipped.oracles = self._course.oracles
            self._skipped.model = self._course.seen_at(self._stops)

    def take(self, step: Step, *, trying: bool = False) -> None:
        table, end = self._table, self._course.ends[step.number]
        super().take(step, trying=trying)
        table.at = max(table.at, end)
        self._stops.append(table.at)
        if shortcut := self._gone_by(step):
            self._skipped.ends[step.number] = shortcut

    def _gone_by(self, step: Step) -> Shortcut | None:
        """The shortcut by which the engine is past the end of the step."""
        end = self._course.ends[step.number]
        return self._course.shortcut(end) if self._table.at > end else None

    def _begin(self) -> None:
        with suppress(_LeftBehind):
            super()._begin()

    def _move(self, step: Step) -> None:
        table = self._table
        if not table.has_skipped or table.at < self._course.ends[step.number]:
            try:
                super()._move(step)
            except _LeftBehind:
                self._priority = Priority(table)
            else:
                return
        if table.declaration:
            self._check_declared(table.declaration, step)

    def _check_declared(self, declaration: Declaration, step: Step) -> None:
        shortcut, seen = self._gone_by(step), self._board.observation
        same_turn = seen.get("active") == self._course.windows[self._course.ends[step.number]].seen["active"]
        if not self._board.is_over and (shortcut is None or (same_turn and seen.get("step") in _IN_COMBAT)):
            declaration.check_unasked()
        elif shortcut and not declaration.asked and (step.value or step.has_refusal):
            message = f"the engine neither asked for the {step.verb} nor stopped to show it"
            self._skipped.doubts.append((step, Finding("unsupported", message, missing=shortcut.missing)))

    def _label(self, played: PlayedStep) -> None:
        """A reference may mean something else once the game has moved on."""
        if shortcut := self._gone_by(played.step):
            course = self._course
            labelled = {
                each for ids in course.oracles.steps[played.step.number].labels.values() for each in ids
            }
            then, now = (
                {each["id"]: each["zone"] for each in course.windows[index].seen["objects"]}
                for index in (course.ends[played.step.number], self._table.at)
            )
            if all(each in then and then[each] == now.get(each) for each in labelled):
                with suppress(Unresolved):
                    return super()._label(played)
            message = f"the label needs the game as it was, and the engine {shortcut.habit}"
            raise Halt(Finding("unsupported", message, missing=shortcut.missing))
        return super()._label(played)
