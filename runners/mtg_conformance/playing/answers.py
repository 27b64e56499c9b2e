"""Answering what the game asks during one step of the script."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from mtg_conformance.cards import fold
from mtg_conformance.cases.board import Board
from mtg_conformance.cases.model import CHANCE_KINDS, Step, kind_of, written
from mtg_conformance.cases.references import (
    Unresolved,
    are_alike,
    as_target,
    flattened,
    in_view,
    resolve,
)
from mtg_conformance.files.reading import KeyPath
from mtg_conformance.playing.habits import Habits
from mtg_conformance.playing.orders import order_answer
from mtg_conformance.playing.transcript import Transcript, failure, lacking
from mtg_conformance.protocol import Answer, Id, Question

_OF_OBJECTS = ("targets", "keep", "pick", "order", "random")
_OF_WORDS = ("color", "type", "name", "option", "coin")
_DETAILS = {
    **dict.fromkeys(("targets", "keep", "pick", "modes"), ("options", "min", "max")),
    **dict.fromkeys(("order", "color"), ("options",)),
    "assign": ("options", "amount"),
    "number": ("min", "max"),
}


@dataclass(frozen=True, slots=True)
class Attempt:
    """One answer to send. A question gets the script's refusals in turn, and then a legal answer."""

    answer: Answer
    origin: Literal["refusal", "script", "runner"]
    wording: Any = None  # as the case has it
    keys: KeyPath = ()
    is_guess: bool = False  # more details in the question might have led to another answer


@dataclass(slots=True)
class _Scripted:
    choice: dict[str, Any]
    kind: str
    keys: KeyPath
    used: int = 0
    rest: tuple[Id, ...] = ()  # of a pick that the engine asks for in parts

    @property
    def left(self) -> int:
        return int(self.choice.get("times", 1)) - self.used


class Choices:
    """A step's `choices`, each used as often as it says."""

    def __init__(
        self, step: Step, board: Board, script: Sequence[Step], on_the_oracle: Callable[[], Transcript | None]
    ) -> None:
        self._habits = Habits(step, board, on_the_oracle)
        self._on_the_oracle = on_the_oracle
        self._split: list[_Scripted] = []  # the picks that were asked for in parts
        self._marked: list[int] | None = None
        self._board = board
        self._rest = script[step.number :]
        self._scripted = [
            _Scripted(choice, kind_of(choice), ("choices", index))
            for index, choice in enumerate(step.choices)
        ]
        self._turned_down: set[KeyPath] = set()

    def start_over(self, *, without: Attempt) -> None:
        """For an action that was reversed for one of the refusals."""
        self._turned_down.add(without.keys)
        for each in self._scripted:
            each.used, each.rest = 0, ()

    def mark(self) -> None:
        self._marked = [each.used for each in self._scripted]

    def rewind(self) -> None:
        """To the mark, for a declaration that was reversed after its costs were asked about (733.1)."""
        for each, used in zip(self._scripted, self._marked or (), strict=False):
            each.used, each.rest = used, ()

    def waive(self, keys: Collection[KeyPath]) -> None:
        """These answers need not be asked for."""
        self._scripted = [each for each in self._scripted if each.keys not in keys]

    def knows(self, question: Question) -> bool:
        return self._next_for(question, must_fit=True) is not None

    @cached_property
    def _labels_in_use(self) -> set[str]:
        """Those that this step or a later one mentions."""
        words = {word for step in self._rest for word in _words_in(step.body)} if self._board.labels else ()
        folded = set(map(fold, words))
        return {label for label in self._board.labels if fold(label) in folded}

    def attempts(self, question: Question) -> list[Attempt]:
        if part := self._part_of_pick(question):
            return [part]
        if self._stands_for_may(question):
            if whether := self._next_for({**question, "kind": "may"}, must_fit=False):
                whether.used += 1
                if not whether.choice["may"]:
                    return [Attempt([], "script", [], whether.keys)]
            question = {**question, "min": 1}
        own = own_answer(question, self._board, self._labels_in_use)
        scripted = self._next_for(question, must_fit=own is not None)
        if own is None and not (scripted and self._fits(scripted, question)):
            own = (
                self._whether_to_pick(question)
                if question["kind"] == "may"
                else self._habits.answer(question)
            )
            scripted = scripted if own is None else self._next_for(question, must_fit=True)
        if question["kind"] == "option" and not (
            self._fits(scripted, question) if scripted else own is not None
        ):
            asked = written(question_in_words(question, self._board))
            raise lacking(
                "the engine's options", f"the engine asks {asked}, in words that the case does not have"
            )
        if scripted is None:
            if own is None and question["kind"] in CHANCE_KINDS:
                own = _unscripted_chance(question)
            if own is None:
                raise self._unscripted(question)
            return [Attempt(own, "runner", is_guess=True)]
        refusals = [] if scripted.used else scripted.choice.get("refuse", [])
        scripted.used += 1
        planned: list[tuple[Any, Literal["refusal", "script"], KeyPath]] = [
            (each, "refusal", (*scripted.keys, "refuse", index)) for index, each in enumerate(refusals)
        ]
        planned.append((scripted.choice[scripted.kind], "script", scripted.keys))
        try:
            return [
                Attempt(self._answer(each, question), origin, each, keys, self._is_guess(each, question))
                for each, origin, keys in planned
                if keys not in self._turned_down
            ]
        except Unresolved as error:
            self._need_board(question)
            if error.candidates:
                need_details(question)
            raise failure("off-script", str(error), *scripted.keys) from None

    def _part_of_pick(self, question: Question) -> Attempt | None:
        """An engine may ask for the things of one pick one after another."""
        most = question.get("max", 0)
        if question["kind"] != "pick" or "default" in question or not most:
            return None
        begun = next((each for each in self._scripted if each.rest), None)
        if begun is None and self._next_for(question, must_fit=True) is None:
            whole = question | {"min": most + 1, "max": len(question.get("options", ()))}
            if begun := self._next_for(whole, must_fit=True):
                picked: Any = self._answer(begun.choice["pick"], whole)
                begun.used, begun.rest = begun.used + 1, tuple(picked)
                self._split.append(begun)
        if begun is None or not set(begun.rest[:most]) <= set(question.get("options", ())):
            return None
        part, begun.rest = begun.rest[:most], begun.rest[most:]
        return Attempt(list(part), "script", begun.choice["pick"], begun.keys)

    def _stands_for_may(self, question: Question) -> bool:
        """For "you may" and then a pick, an engine may offer a pick of nothing."""
        optional = question["kind"] == "pick" and question.get("min") == 0 and question.get("options")
        if not optional or "default" in question or all(each.kind != "may" for each in self._scripted):
            return False
        if (scripted := self._next_for(question, must_fit=False)) and not scripted.choice["pick"]:
            return False  # the case picks nothing itself, and its `may` is left for another question
        return self._on_the_oracle() is not None and not self._habits.may_pick_nothing(question["by"])

    def _whether_to_pick(self, question: Question) -> bool | None:
        """Where picking nothing is allowed, an engine may first ask whether to pick."""
        if not self._habits.may_pick_nothing(question["by"]):
            return None
        for kind in ("pick", "targets"):
            about: Question = {**question, "kind": kind}
            if scripted := self._next_for(about, must_fit=False):
                picks = bool(scripted.choice[kind] or scripted.choice.get("refuse"))
                scripted.used += not picks
                return picks
        return None

    def _is_guess(self, wording: Any, question: Question) -> bool:
        """Without options, a name that several objects have may be taken for the wrong one."""
        if "options" in question or question["kind"] not in _OF_OBJECTS:
            return False
        references = flattened(wording if isinstance(wording, list) else [wording])
        return any(len(self._board.matches(each, unnamed=True)) > 1 for each in references)

    def check_all_asked(self) -> None:
        for each in self._split:
            wording = {"pick": each.choice["pick"]}
            if each.rest:
                message = f"only a part of the answer {written(wording)} was asked for"
                raise failure("unasked", message, *each.keys, expected=wording, actual="not asked")
            if each.choice.get("refuse"):
                message = "the engine asks for a pick in parts, so a wrong one cannot be offered whole"
                raise lacking("a pick as one question", message, *each.keys)
        for each in self._scripted:
            if each.left and not each.choice.get("optional"):
                wording = {each.kind: each.choice[each.kind]}
                if each.kind == "random":
                    raise lacking("chance", "the engine did not ask how the random choice falls", *each.keys)
                how_often = f"asked for only {each.used} of {each.used + each.left} times"
                message = f"the answer {written(wording)} was {how_often if each.used else 'never asked for'}"
                raise failure("unasked", message, *each.keys, expected=wording, actual="not asked")

    def _next_for(self, question: Question, *, must_fit: bool) -> _Scripted | None:
        """The first answer left for this question. One that is optional and does not fit is passed over."""
        board = self._board
        matching = [
            each
            for each in self._scripted
            if each.left
            and each.kind == question["kind"]
            and ("by" not in each.choice or board.player(each.choice["by"]) == question["by"])
        ]
        if (source := question.get("source")) is not None and board.knows(source):
            matching = [each for each in matching if self._comes_from(each, source)]
        else:
            # With no source to go by, an answer that names one must at least fit the options.
            matching = [
                each for each in matching if "source" not in each.choice or self._fits(each, question)
            ]
        for each in matching:
            if not (must_fit or each.choice.get("optional")) or self._fits(each, question):
                return each
            if not each.choice.get("optional"):
                return None
        return matching[0] if matching and not must_fit else None

    def _comes_from(self, scripted: _Scripted, source: Id) -> bool:
        if (reference := scripted.choice.get("source")) is None:
            return True
        while isinstance(reference, dict) and (inner := reference.get("ability") or reference.get("copy")):
            reference = inner
        return source in self._board.matches(reference, unnamed=True)

    def _fits(self, scripted: _Scripted, question: Question) -> bool:
        try:
            answer = self._answer(scripted.choice[scripted.kind], question)
        except Unresolved:
            return False
        options: Any = question.get("options")
        if isinstance(answer, bool):
            return True
        if isinstance(answer, int):
            return question.get("min", answer) <= answer <= question.get("max", answer)
        if scripted.kind == "bands":
            return True
        if scripted.kind == "order" and all(
            isinstance(each, int) for each in answer
        ):  # places in the options
            return options is None or len(answer) == len(options)
        named: Any = [answer] if isinstance(answer, str) else answer
        if options is not None and not set(named) <= set(options):
            return False
        if isinstance(answer, dict):
            return question.get("amount") in (None, sum(answer.values()))
        if scripted.kind == "order":
            return options is None or sorted(named) == sorted(options)
        return question.get("min", 0) <= len(named) <= question.get("max", len(named))

    def _answer(self, wording: Any, question: Question) -> Answer:
        """A scripted answer in the protocol's terms."""
        kind = question["kind"]
        options: Any = question.get("options", [])
        if kind == "order":
            return order_answer(self._board, wording if isinstance(wording, list) else [wording], question)
        if kind in _OF_OBJECTS:
            return self._objects(flattened(wording if isinstance(wording, list) else [wording]), question)
        if kind == "bands":
            members = iter(self._objects(flattened(wording), question))
            return [[next(members) for _ in band] for band in wording]
        if kind == "assign":
            amounts = zip(self._objects(list(wording), question), wording.values(), strict=True)
            return {each: amount for each, amount in amounts if amount or each in options}
        if kind in _OF_WORDS:
            word = " ".join(wording.split())
            usual = word[:1].upper() + word[1:] if kind == "type" else word
            return str(next((each for each in options if fold(each) == fold(word)), usual))
        answer: Answer = list(wording) if kind == "modes" else wording
        return answer

    def _objects(self, references: list[Any], question: Question) -> list[Id]:
        board = self._board
        options: Any = question.get("options", [])
        found = resolve(board, references, in_view(board), options=options)
        spells = question["kind"] == "targets"
        offered = set(options)
        return [
            target
            if each not in offered and ((target := as_target(board, each)) in offered or spells)
            else each
            for each in found
        ]

    def _need_board(self, question: Question) -> None:
        options: Any = question.get("options", []) if question["kind"] in (*_OF_OBJECTS, "assign") else []
        if "board" not in question and not all(map(self._board.knows, options)):
            message = "the engine asks about objects that it has not shown, and its question has no board"
            raise lacking("board", message)

    def _unscripted(self, question: Question) -> Exception:
        self._need_board(question)
        need_details(question)
        asked = question_in_words(question, self._board)
        message = f"the engine asks {written(asked)}, and the step's `choices` have no answer to that"
        return failure("unscripted", message, expected="no such question", actual=asked)


def need_details(question: Question) -> None:
    """Without them nobody can tell whether there is a choice at all."""
    for detail in _DETAILS.get(question["kind"], ()):
        if detail not in question and not (question["kind"] == "number" and "options" in question):
            raise lacking(
                f"a question's {detail}", f"the engine's {question['kind']} question has no `{detail}`"
            )


def _words_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from _words_in(part)


def own_answer(question: Question, board: Board, labels: Collection[str]) -> Answer | None:
    """The answer when no choice remains, or when nothing observable tells the options apart."""
    if "default" in question:
        return question["default"]
    kind = question["kind"]
    options: Any = question.get("options")
    least, most = question.get("min", 1), question.get("max", 1)
    if kind == "bands":
        return []
    if kind == "number":
        only = least if "min" in question and "max" in question and least == most else None
        return options[0] if options and len(options) == 1 else only
    if kind == "may" or options is None:
        return None
    if kind in _OF_WORDS:
        return options[0] if len(options) == 1 else None
    if kind == "assign":
        amount = question.get("amount")
        if (
            amount
            and options
            and (len(options) == 1 or (amount == 1 and _interchangeable(options, board, labels)))
        ):
            return {options[0]: amount}
        return {} if amount == 0 else None
    if not options or (most == 0 and kind != "order"):
        return []
    if kind == "order":
        return list(options) if are_alike(board, options) else None
    # The order of several targets is a choice even when all must be named.
    if least >= len(options) and (kind != "targets" or len(options) == 1):
        return list(options)
    if kind != "modes" and least == most <= len(options) and _interchangeable(options, board, labels):
        return list(options[:least])
    return None


def _unscripted_chance(question: Question) -> Answer:
    """A case that is silent must hold however it falls, so it falls the first way."""
    options: Any = question.get("options", [])
    if question["kind"] == "die":
        return question.get("min", 1)
    answer: Answer = (
        options[: question.get("min", 1)] if question["kind"] == "random" else [*options, "win"][0]
    )
    return answer


def _interchangeable(options: list[Id], board: Board, labels: Collection[str]) -> bool:
    """A label that is still used lets the case see which one was chosen, so it tells an option apart."""
    marks = {tuple(label for label in labels if each in board.labels[label]) for each in options}
    return (len(marks) == 1 or len(set(options)) == 1) and are_alike(board, options)


def question_in_words(question: Question, board: Board) -> dict[str, Any]:
    words: dict[str, Any] = {"kind": question["kind"], "by": board.spelled(question["by"])}
    if "source" in question:
        words["source"] = board.spelled(question["source"])
    if options := question.get("options"):
        words["options"] = [board.spelled(each) if isinstance(each, str) else each for each in options[:20]]
    return words
