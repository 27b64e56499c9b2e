"""Playing a scenario on the engine, with allowance for what a right engine may ask."""

from dataclasses import replace

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.auditing.findings import Document, steps_of, with_edition, with_steps
from mtg_conformance.cards import CardSource
from mtg_conformance.cases import Case, case_from_mapping
from mtg_conformance.cases.references import IS_AMBIGUOUS
from mtg_conformance.errors import InvalidInput
from mtg_conformance.judging import judge
from mtg_conformance.playing import play
from mtg_conformance.reports import Outcome
from mtg_conformance.running.session import Session

# An engine may ask about these where the oracle sees no real choice.
_FREE_QUESTIONS = ("order", "color", "type", "number", "modes", "assign")
_MOST_MAYS = 3
_IN_PART = "only a part of the answer"
# A fault in the rules of combat (510.4), which any first striker would be blamed for.
_NO_SECOND_DAMAGE_STEP = ("off-script", "combat_damage", "end_combat")
_NOTHING = {"pick": [], "optional": True}


class Trials:
    def __init__(self, session: Session, cards: CardSource, edition: str) -> None:
        self._session, self._cards, self.edition = session, cards, edition
        self._oracle = OracleAdapter()
        self._oracle_description = self._oracle.describe()

    def case(self, document: Document) -> Case | None:
        try:
            return case_from_mapping(with_edition(document, self.edition), self._cards)
        except InvalidInput:
            return None

    def is_sound(self, document: Document) -> bool:
        """Whether the oracle passes the case as it is written."""
        case = self.case(document)
        return bool(
            case and judge(case, play(case, self._oracle, self.edition, self._oracle_description)).passed
        )

    def outcome(self, document: Document) -> Outcome:
        if (case := self.case(document)) is None:
            return self._unsound(document)
        return self._session.outcome(case, self.edition)

    def verdict(self, document: Document) -> tuple[Outcome, Document]:
        """With the case as it was played in the end. A failure is one that the oracle does not have."""
        outcome = self.outcome(document)
        if outcome.verdict in ("pass", "unsupported"):
            return outcome, document
        if not self.is_sound(document):
            return self._unsound(document), document
        joined = with_steps(document, list(map(_with_one_pick, steps_of(document))))
        if joined != document and self.outcome(joined).passed:
            return unjudged(outcome, "untested: the engine asks for several picks as one"), document
        turned = with_steps(document, list(map(_with_top_card_last, steps_of(document))))
        if turned != document and self.outcome(turned).passed:
            return unjudged(outcome, "untested: the engine takes the order from the picks"), document
        step = steps_of(document)[outcome.step - 1] if outcome.step else {}
        if outcome.reason == "refused-legal" and outcome.step and self._by_zones(document, outcome.step - 1):
            return unjudged(outcome, "untested: the engine asks for one pick as several"), document
        asked = (
            outcome.actual.get("kind")
            if outcome.reason == "unscripted" and isinstance(outcome.actual, dict)
            else None
        )
        tried_both_ways = any(each.get("times") for each in step.get("choices", ()))
        if asked == "may" and outcome.step and not tried_both_ways:
            return self._either_way(document, outcome.step - 1)
        if asked == "pick" and outcome.step and _declines(step):
            steps = steps_of(document)
            steps[outcome.step - 1] = step | {"choices": [*step["choices"], _NOTHING]}
            return self.verdict(with_steps(document, steps))
        if (outcome.reason, outcome.expected, outcome.actual) == _NO_SECOND_DAMAGE_STEP:
            return unjudged(outcome, f"untested: a step is skipped: {outcome.message}"), document
        # On the way to refusing an action, an engine may ask for anything, and refuse the answer.
        on_the_way = step.get("illegal") and (asked or outcome.reason == "refused-legal")
        in_turn = tried_both_ways and _IN_PART in outcome.message  # it offers the cards one by one
        if asked in _FREE_QUESTIONS or on_the_way or in_turn or IS_AMBIGUOUS in outcome.message:
            return unjudged(outcome, f"the scenario does not fit this engine: {outcome.message}"), document
        return outcome, document

    def _by_zones(self, document: Document, place: int) -> bool:
        """Whether all goes right once nothing is taken from the other zones that a search looks in first."""
        steps = steps_of(document)
        step, choices = steps[place], steps[place].get("choices", ())
        for zones in (1, 2) if any("pick" in each for each in choices) else ():
            steps[place] = step | {"choices": [*[_NOTHING] * zones, *choices]}
            if self.outcome(with_steps(document, steps)).passed:
                return True
        return False

    def _either_way(self, document: Document, place: int) -> tuple[Outcome, Document]:
        """The engine asks yes or no, and the oracle does not. That may be its way into a choice that the step
        has; otherwise neither answer may change anything."""
        steps, tried = steps_of(document), []
        choices = steps[place].get("choices", [])
        chooses = steps[place].get("illegal") or any(
            "targets" not in each or not each["targets"] for each in choices
        )
        yes, no = ({"may": answer, "times": _MOST_MAYS, "optional": True} for answer in (True, False))
        just_one = [yes | {"times": 1}, no]  # of "any number", when each is offered in turn
        for answers in ([yes], [no], just_one)[: 3 if chooses else 2]:
            step = steps[place] | {"choices": [*choices, *answers]}
            tried.append(self.verdict(with_steps(document, [*steps[:place], step, *steps[place + 1 :]])))
        best_first = sorted(
            tried, key=lambda each: ("pass", "unsupported", "fail", "error").index(each[0].verdict)
        )
        return best_first[0 if chooses else -1]

    def _unsound(self, document: Document) -> Outcome:
        message = "untested: the scenario cannot be written as a case"
        return Outcome(document.get("id", ""), self.edition, "unsupported", message)


def _with_one_pick(step: Document) -> Document:
    """As for "a white card and a blue card", which is one search or two."""
    picks = [each for each in step.get("choices", ()) if "pick" in each]
    if len(picks) < 2 or any(each.get("by") != picks[0].get("by") for each in picks):
        return step
    joined = {"pick": [card for each in picks for card in each["pick"]]}
    return step | {"choices": [joined, *(each for each in step["choices"] if "pick" not in each)]}


def _with_top_card_last(step: Document) -> Document:
    """Cards that are picked and then put in order may be put on a library one by one."""
    choices = step.get("choices", ())
    orders = [each["order"] for each in choices if "order" in each]
    turned = [each | {"pick": each["pick"][::-1]} if each.get("pick") in orders else each for each in choices]
    return step | {"choices": turned} if orders else step


def _declines(step: Document) -> bool:
    """An engine may offer "you may choose one" as a choice of one or none."""
    choices = step.get("choices", ())
    return _NOTHING not in choices and any(each.get("may") is False for each in choices)


def unjudged(outcome: Outcome, message: str, lacks: tuple[str, ...] = ()) -> Outcome:
    return replace(Outcome(outcome.id, outcome.edition, "unsupported", message, outcome.seconds), lacks=lacks)
