"""Finding where a case hangs on an order of one source's triggers that it does not state.

Its player may choose any order (603.3b), so an engine that takes another than the oracle's is not wrong.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice, permutations
from typing import Any

from mtg_conformance.cases.model import Case, Step
from mtg_conformance.playing import Transcript, play
from mtg_conformance.playing.case import new_oracle
from mtg_conformance.playing.orders import in_printed_order, places_by_source
from mtg_conformance.protocol import Action, Adapter, Answer, Ask, Id, Observation, Question, Refused

_MOST_QUESTIONS = 10
_MOST_ORDERS = 5  # all the other orders of three triggers


@dataclass(frozen=True)
class UnstatedOrder:
    step: Step
    source: str  # its name
    can_be_stated: bool  # false if one ability triggered twice
    is_printed: bool  # the oracle takes the printed order, as does any engine with `trigger-order`

    def __str__(self) -> str:
        return f"the outcome depends on the order of the triggers of {self.source}, which is left open"


def takes_printed_order(transcript: Transcript) -> bool:
    """Whether the engine could tell one source's triggers apart wherever the case left their order open."""
    told_apart = ("abilities" in question for _, question in _open_questions(transcript))
    return "trigger-order" in transcript.features and all(told_apart)


def may_have_own_order(transcript: Transcript) -> bool:
    return "trigger-order" not in transcript.features or any(_open_questions(transcript))


def on_the_oracle(case: Case, edition: str) -> Transcript:
    return play(case, new_oracle(), edition)


def deciding_orders(
    case: Case, transcript: Transcript, passes: Callable[[Case, Transcript], bool]
) -> Iterator[UnstatedOrder]:
    """Those with which the case passes on the oracle, and with another order would not."""
    questions = list(islice(_open_questions(transcript), _MOST_QUESTIONS))
    for step, question in questions if questions and passes(case, transcript) else ():
        for source, places in places_by_source(question).items():
            others = islice(permutations(places[::-1]), _MOST_ORDERS + 1)
            oracles = (
                _Reordering(new_oracle(), question, partial(_with_order, question, source, each))
                for each in others
                if list(each) != places
            )
            if not all(passes(case, play(case, oracle, transcript.edition)) for oracle in oracles):
                distinct = len({question["abilities"][place - 1] for place in places}) == len(places)
                printed = distinct and places == in_printed_order(places, question)
                yield UnstatedOrder(step, _name(source, transcript), distinct, printed)


def order_decides(
    case: Case, edition: str, question: Question, passes: Callable[[Case, Transcript], bool]
) -> bool:
    """Whether the case fails on the oracle with some order of all the triggers in one of its questions."""
    places = list(range(1, len(question["options"]) + 1))
    rotations = [places[start:] + places[:start] for start in range(len(places))]
    orders = [*rotations, *(each[::-1] for each in rotations)] if len(places) > 4 else permutations(places)
    oracles = (_Reordering(new_oracle(), question, partial(_fixed, list(each))) for each in orders)
    return not all(passes(case, play(case, oracle, edition)) for oracle in oracles)


def _open_questions(transcript: Transcript) -> Iterator[tuple[Step, Question]]:
    """Orders with a repeated source that were answered by source alone."""
    for played in transcript.steps:
        for asked in (each for exchange in played.exchanges for each in exchange.asked):
            answer: Any = asked.answer
            if asked.question["kind"] == "order" and answer and len(set(answer)) < len(answer):
                yield played.step, asked.question


class _Reordering:
    """An engine that takes triggers in another order when it comes to one question."""

    def __init__(self, engine: Adapter, question: Question, change: Callable[[Answer], Answer]) -> None:
        self.describe, self.place, self.close = engine.describe, engine.place, engine.close
        self._engine, self._question, self._change = engine, question, change

    def act(self, action: Action, ask: Ask) -> Observation | Refused:
        def reordered(question: Question) -> Answer:
            return self._change(ask(question)) if question == self._question else ask(question)

        return self._engine.act(action, reordered)


def _fixed(places: list[int], _: Answer) -> Answer:
    return places


def _with_order(question: Question, source: Id, order: Sequence[int], answer: Answer) -> Answer:
    sources: Any = answer
    if Counter(sources) != Counter(question["options"]):
        return answer
    left = places_by_source(question) | {source: list(order)}
    return [left[each].pop(0) for each in sources]


def _name(source: Id, transcript: Transcript) -> str:
    names = (each["card"]["name"] for each in transcript.position["objects"] if each["id"] == source)
    return next(names, "one source")
