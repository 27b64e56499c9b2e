"""Playing a script on the oracle, and writing down an answer for each question as it comes."""

from collections import Counter
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from random import Random
from typing import Any

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cards import CardSource
from mtg_conformance.cases import Case, Step, case_from_mapping
from mtg_conformance.cases.board import Board, Unreported
from mtg_conformance.cases.model import VERBS, Reference
from mtg_conformance.cases.references import Unresolved, are_alike
from mtg_conformance.errors import InvalidInput
from mtg_conformance.fuzzing.positions import Draft
from mtg_conformance.playing import Transcript, play
from mtg_conformance.playing.game import ScriptedGame
from mtg_conformance.playing.table import Table
from mtg_conformance.playing.transcript import Halt
from mtg_conformance.protocol import Answer, Id, Question, Unsupported
from mtg_conformance.terms import FEATURES

Body = dict[str, Any]  # a step's mapping
STUCK = (Halt, Unresolved, Unreported, Unsupported)
_MOST_REFUSALS = 40
_REFUSALS_KEPT = 2


def reference(board: Board, thing: Id) -> Reference:
    """How a case can name something that it did not place with a label."""
    name: Reference = board.spelled(thing)
    if not isinstance(name, str) or board.label(name) or name in board.players:
        return name
    zone = board.zone(thing)
    namesakes = list(board.matches({"name": name, "zone": zone}))
    if thing not in namesakes or are_alike(
        board, [thing, *(each for each in board.matches(name) if each in board.objects)]
    ):
        return name
    return {"name": name, "zone": zone, "nth": namesakes.index(thing) + 1}


def wording(board: Board, kind: str, answer: Any) -> Any:
    """An answer as a case has it."""
    if kind == "assign":
        return {board.spelled(each): amount for each, amount in answer.items()}
    if kind == "attack":
        return [
            reference(board, one)
            if other in board.players.values()
            else {board.spelled(one): board.spelled(other)}
            for one, other in answer
        ]
    if kind == "block":
        blocks: dict[str, list[Reference]] = {}
        for blocker, attacker in answer:
            blocks.setdefault(board.spelled(blocker), []).append(reference(board, attacker))
        return {blocker: blocked[0] if len(blocked) == 1 else blocked for blocker, blocked in blocks.items()}
    if kind in ("targets", "keep", "pick", "random", "order"):
        named = [reference(board, each) for each in answer]
        return named[0] if kind == "keep" else named
    return answer


def random_answer(chance: Random, question: Question) -> Answer:
    kind = question["kind"]
    options: Any = question.get("options", [])
    if kind == "may":
        return chance.random() < 0.75
    if kind == "number":
        return chance.randint(0, 3)
    if kind == "die":
        return chance.randint(question["min"], question["max"])
    if kind == "name":
        return chance.choice(["Lightning Bolt", "Grizzly Bears", "Forest"])
    if kind in ("color", "type", "coin", "option"):
        return str(chance.choice(options or ["Elf", "Goblin", "Wall"]))
    if kind == "assign":
        shares = Counter(
            chance.choices(options, [chance.random() ** 2 + 0.01 for _ in options], k=question["amount"])
        )
        return dict(shares)
    size = chance.randint(min(question["min"], len(options)), min(question["max"], len(options)))
    chosen: list[Id] = chance.sample(options, size)
    return sorted(chosen) if kind == "modes" else chosen


class ImprovisingTable(Table):
    """Where the script has no answer, or is told to declare freely, it makes one up."""

    declare: Callable[[Question], Answer] | None = None

    def __init__(self, case: Case, chance: Random) -> None:
        self.oracle = OracleAdapter()
        self.transcript = Transcript(case.editions[-1], case.position)
        super().__init__(case, self.oracle, FEATURES, self.transcript)
        self._chance = chance
        self._written: list[Body] = []
        self._made_up = 0  # how many answers to this question so far

    def begin_step(self, step: Step) -> Any:
        self._written = []
        return super().begin_step(step)

    def as_played(self, body: Body) -> Body:
        """The step with the answers that it took. An engine need not ask for any."""
        played = {key: value for key, value in body.items() if key != "choices"}
        choices = []
        for choice in self._written:
            if choice.keys() & body.keys() & {"attack", "block"}:
                played |= {
                    key: value for key, value in choice.items() if key in ("attack", "block", "refuse")
                }
            elif not choice.keys() & {"attack", "block"}:
                choices.append(choice | {"optional": True})
        return played | ({"choices": choices} if choices and not body.get("illegal") else {})

    def _answer(self, question: Question) -> Answer:
        kind, refused = question["kind"], question.get("refused", False)
        self._made_up = self._made_up if refused else 0
        free = self.declare is not None and self.declaration is not None and self.declaration.kind == kind
        if self._made_up or free:
            answer = self._make_up(question)
        else:
            try:
                answer = super()._answer(question)
                # The runner's pick among look-alikes is written down too, since labels are compared.
                no_choice = kind in ("attack", "block") or ("default" in question and kind != "assign")
                if no_choice and not self.transcript.steps[-1].exchanges[-1].asked[-1].scripted:
                    return answer
            except Halt as halt:
                if halt.finding.reason not in ("unscripted", "off-script") or kind in ("attack", "block"):
                    raise
                answer = self._make_up(question)
        self._write(question, wording(self.board, kind, answer))
        return answer

    def _make_up(self, question: Question) -> Answer:
        self._made_up += 1
        if self._made_up > _MOST_REFUSALS:
            raise Unresolved("no legal answer was found")
        self.board.see({**self.board.observation, **question["board"]})
        if self.declare and self.declaration and question["kind"] == self.declaration.kind:
            self.declaration.asked.add(question["by"])
            return self.declare(question)
        return random_answer(self._chance, question)

    def _write(self, question: Question, words: Any) -> None:
        kind = question["kind"]
        choice: Body = {kind: words}
        if (source := question.get("source")) and isinstance(name := self.board.spelled(source), str):
            choice["source"] = name
        elif kind not in ("attack", "block"):
            choice["by"] = self.board.spelled(question["by"])
        if question.get("refused") and self._written:
            earlier = self._written.pop()
            refusals = [*earlier.get("refuse", []), earlier[kind]][:_REFUSALS_KEPT]
            if kind in ("attack", "block", "assign") and (
                refusals := [each for each in refusals if each != words]
            ):
                choice["refuse"] = refusals
        self._written.append(choice)


class Stage:
    """One game on the oracle, to which steps are added."""

    def __init__(self, draft: Draft, cards: CardSource, chance: Random) -> None:
        """Raises InvalidInput, or one of STUCK."""
        self._draft = {**draft, "start": {key: it for key, it in draft["start"].items() if key != "choices"}}
        self.table = ImprovisingTable(
            case_from_mapping({**self._draft, "script": []}, cards, need_expectation=False), chance
        )
        self.board = self.table.board
        self.script: list[Body] = []
        self._game = ScriptedGame(self.table)
        self.table.place()
        self._game.take(Step(0, "start", draft["start"], ()))
        self._draft["start"] = self.table.as_played(draft["start"])

    def take(self, body: Body) -> None:
        """Raises one of STUCK."""
        verb = next(verb for verb in VERBS if verb in body)
        self._game.take(Step(len(self.script) + 1, verb, body, ("script", len(self.script))))
        self.script.append(self.table.as_played(body))

    def as_game(self, cards: CardSource) -> "Game | None":
        """Without playing it again, if each step that was tried was kept."""
        transcript, draft = self.table.transcript, self.draft
        verbs = [next(verb for verb in VERBS if verb in body) for body in self.script]
        if (
            verbs != [played.step.verb for played in transcript.steps[1:]]
            or not transcript.steps[-1].observation
        ):
            return None
        try:
            case = case_from_mapping(draft, cards, need_expectation=False)
        except InvalidInput:
            return None
        for played, step in zip(transcript.steps, case.steps, strict=False):
            played.step = step
        return Game(draft, case, transcript, replayed=False)

    @property
    def draft(self) -> Draft:
        return {**self._draft, "script": list(self.script)}


@dataclass(frozen=True)
class Game:
    """A script that is legal on the oracle from start to end, and how it goes there."""

    draft: Draft
    case: Case
    transcript: Transcript
    replayed: bool = True  # from the script as written, and not only as it was made up


def checked(draft: Draft, cards: CardSource) -> Game | None:
    """Played just as a case would be. An exception of the oracle's is raised again."""
    try:
        case = case_from_mapping(draft, cards, need_expectation=False)
    except InvalidInput:
        return None
    transcript = play(case, OracleAdapter())
    if transcript.stop and transcript.stop.verdict == "error":
        raise RuntimeError(transcript.stop.message)
    return None if transcript.stop else Game(draft, case, transcript)


def rehearsed(draft: Draft, cards: CardSource) -> Game | None:
    """A script that has been cut or changed, with its answers brought up to date."""
    try:
        stage = Stage(deepcopy(draft), cards, Random(0))
        for body in draft["script"]:
            stage.take(body)
    except (InvalidInput, *STUCK):
        return None
    return stage.as_game(cards)
