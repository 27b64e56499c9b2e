"""The calls to one adapter during one game, each recorded and checked."""

from collections.abc import Callable, Collection

from mtg_conformance.cases.board import Board, Unreported
from mtg_conformance.cases.model import ACTIONS, Case, Step, written
from mtg_conformance.cases.references import Unresolved
from mtg_conformance.playing.answers import Attempt, Choices, need_details, question_in_words
from mtg_conformance.playing.declarations import STEP_OF, Declaration
from mtg_conformance.playing.placement import copy_to_send, hold_against
from mtg_conformance.playing.replies import checked_observation, checked_question
from mtg_conformance.playing.transcript import (
    Asked,
    Exchange,
    Halt,
    PlayedStep,
    Transcript,
    adapter_error,
    failure,
    lacking,
)
from mtg_conformance.protocol import Abort, Action, Adapter, Answer, Observation, Question, Refused

MOST_QUESTIONS = 5000  # in one step of the script


class Table:
    def __init__(
        self,
        case: Case,
        adapter: Adapter,
        features: Collection[str],
        transcript: Transcript,
        on_the_oracle: Callable[[], Transcript | None] = lambda: None,
    ) -> None:
        self._on_the_oracle = on_the_oracle
        self.board = Board(case.position, case.labels, case.unnamed)
        self.features = features
        self.declaration: Declaration | None = None
        self._adapter = adapter
        self._transcript = transcript
        self._players = frozenset(self.board.players.values())
        self._choices = Choices(case.steps[0], self.board, case.steps, on_the_oracle)
        self._script = case.steps
        self._questions = 0
        self._attempts: dict[str, list[Attempt]] = {}  # by kind: the one last sent, then those to follow
        self._reports_priority = False
        self._halt: Exception | None = None

    def place(self) -> None:
        position = self._transcript.position
        reply = self._adapter.place(copy_to_send(position))
        self._transcript.placed = checked_observation(reply, self._players, None)
        self.board.see(self._transcript.placed)
        hold_against(position, self.board)

    def begin_step(self, step: Step) -> PlayedStep:
        self._transcript.steps.append(played := PlayedStep(step))
        self._choices, self.declaration = self._for_step(step)
        self._questions = 0
        return played

    def _for_step(self, step: Step) -> tuple[Choices, Declaration | None]:
        declaration = Declaration(step, self.board) if step.verb in ("attack", "block") else None
        return Choices(step, self.board, self._script, self._on_the_oracle), declaration

    def end_step(self, played: PlayedStep) -> None:
        # An engine may refuse an illegal action before it asks what the action would have needed.
        if not played.step.body.get("illegal"):
            self._choices.check_all_asked()
        played.observation = self.board.observation

    def act(self, action: Action) -> Refused | None:
        """Take an action, answering what it asks. The board then shows the game after it.

        An engine may turn down an illegal answer by reversing the action, which is then taken again (733.1).
        """
        step = self._transcript.steps[-1].step
        while (refused := self._try(action)) and step.verb in ACTIONS and not step.body.get("illegal"):
            offered = [each[0] for each in self._attempts.values() if each and each[0].origin == "refusal"]
            if not offered:
                break
            self._choices.start_over(without=offered[-1])
        return refused

    def _try(self, action: Action) -> Refused | None:
        before = self.board.observation
        self._transcript.steps[-1].exchanges.append(exchange := Exchange(action))
        self._attempts = {}
        try:
            reply = self._adapter.act(action.copy(), self._ask)
        except Abort:
            raise self._halt or adapter_error("the adapter raised Abort, which only `ask` may do") from None
        if self._halt:
            raise self._halt
        if isinstance(reply, Refused):
            exchange.refused = str(reply.reason or "")
            self.board.see(before)
            return reply
        exchange.observation = checked_observation(reply, self._players, before)
        self.board.see(exchange.observation)
        self._reports_priority |= exchange.observation.get("priority") is not None
        if not self._reports_priority and not self.board.is_over:
            exchange.observation.pop("priority", None)  # null for what is left out
        if accepted := self._accepted_refusal(self._attempts):
            raise accepted
        return None

    def _ask(self, question: Question) -> Answer:
        if self._halt is None:
            try:
                return self._answer(checked_question(question, self._players))
            except (Halt, Unreported, Unresolved) as halt:
                # Once an illegal answer is accepted, whatever else goes wrong follows from that.
                broken = isinstance(halt, Halt) and halt.finding.verdict == "error"
                self._halt = halt if broken else self._accepted_refusal(self._attempts) or halt
        raise Abort

    def _answer(self, question: Question) -> Answer:
        self._questions += 1
        if self._questions > MOST_QUESTIONS:
            raise adapter_error(f"the engine asked more than {MOST_QUESTIONS:,} questions in one step")
        if "board" in question:
            question["board"] = checked_observation(
                question["board"], self._players, self.board.observation, asking=True
            )
            shown: Observation = {**self.board.observation, **question["board"]}
            self.board.see(shown)
        return self._respond(question)

    def _respond(self, question: Question) -> Answer:
        self._transcript.steps[-1].exchanges[-1].asked.append(asked := Asked(question))
        kind = question["kind"]
        if question.get("refused"):
            self._drop_refused(question)
            if kind in STEP_OF:
                self._choices.rewind()
        elif accepted := self._accepted_refusal([kind]):
            raise accepted
        elif self.declaration and self.declaration.kind == kind:
            self._attempts[kind] = self.declaration.attempts(question)
            self._choices.mark()
        elif kind in ("attack", "block"):
            self._attempts[kind] = [Attempt([], "runner")]
        else:
            self._attempts[kind] = self._choices.attempts(question)
        attempt = self._attempts[kind][0]
        asked.answer, asked.scripted = attempt.answer, attempt.origin != "runner"
        asked.keys = attempt.keys
        return attempt.answer

    def _drop_refused(self, question: Question) -> None:
        kind = question["kind"]
        if not self._attempts.get(kind):
            raise adapter_error(f"the adapter marked a {kind} question as refused before any answer to it")
        attempt = self._attempts[kind].pop(0)
        if attempt.is_guess:
            need_details(question)
        if attempt.origin == "script":
            message = f"the engine refused the legal answer {written({kind: attempt.wording})}"
            raise failure("refused-legal", message, *attempt.keys, expected="accepted", actual="refused")
        if attempt.origin == "runner":
            asked = question_in_words(question, self.board)
            answer = (
                f"that nobody {kind}s" if kind in ("attack", "block") else "what looked like the only answer"
            )
            message = f"the engine asks {written(asked)} and refuses {answer}; the script has no other"
            raise failure("unscripted", message, expected="accepted", actual="refused")

    def _accepted_refusal(self, kinds: Collection[str]) -> Halt | None:
        for kind in kinds:
            if (attempts := self._attempts.get(kind)) and attempts[0].origin == "refusal":
                message = f"the engine accepted the illegal answer {written({kind: attempts[0].wording})}"
                return failure(
                    "accepted-illegal", message, *attempts[0].keys, expected="refused", actual="accepted"
                )
        return None

    def require(self, feature: str) -> None:
        if feature not in self.features:
            raise lacking(feature, f"the engine lacks the feature {feature}")
