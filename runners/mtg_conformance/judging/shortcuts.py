"""Judging an engine that declares shortcuts. What it skips is never a pass."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from mtg_conformance.cases.model import Case, Step
from mtg_conformance.judging.trigger_orders import order_decides
from mtg_conformance.playing.priority import steps_entered
from mtg_conformance.playing.shortcuts import ORDERS_TRIGGERS_ITSELF
from mtg_conformance.playing.transcript import Finding, Transcript, UntoldOrder

Found = tuple[Step | None, Finding]


def allowing_for_shortcuts(
    case: Case,
    transcript: Transcript,
    findings: Iterable[Found],
    findings_of: Callable[[Case, Transcript], Iterable[Found]],
    passes: Callable[[Case, Transcript], bool],
) -> Iterator[Found]:
    """The findings, less those that a right engine with the same shortcuts would have too."""
    skipped = transcript.skipped
    if skipped is None or skipped.model is None or skipped.oracles is None:
        yield from findings
        return
    deciding = (
        each
        for each in skipped.orders
        if order_decides(case, transcript.edition, each.asked.question, passes)
    )
    order = next(deciding, None)
    horizon = order.since if order else len(case.steps)  # from here on it is another game
    lapsed = {(step.number, each.keys): each for step, each in findings_of(case, skipped.model) if step}
    for step, each in findings_of(case, skipped.oracles) if lapsed else ():
        if step and step.number not in skipped.ends:  # the case and the oracle disagree anyway
            lapsed.pop((step.number, each.keys), None)
    for step, finding in findings:
        number = step.number if step else 0
        if finding.verdict == "error" or (number < horizon and (number, finding.keys) not in lapsed):
            yield step, finding
        elif number < horizon and number not in skipped.ends:
            message = f"{_stated(finding)} cannot be seen from where the engine stops"
            yield step, Finding("unsupported", message, keys=finding.keys, missing="every priority")
    if order:
        yield order.step, _of_order(case, order)
    for (number, keys), finding in lapsed.items():
        if number < horizon and number in skipped.ends:
            need = f"{_stated(finding)} must be seen before the game goes on"
            yield case.steps[number], skipped.ends[number].in_the_way(case, need, keys)
    yield from skipped.doubts


def _stated(finding: Finding) -> str:
    return ".".join(map(str, finding.keys[1:]))


def _of_order(case: Case, order: UntoldOrder) -> Finding:
    need = "the outcome depends on the order of triggers"
    if order.asked.scripted:
        return ORDERS_TRIGGERS_ITSELF.in_the_way(case, need, order.asked.keys)
    return Finding("unsupported", f"{need}, which is left open", missing=ORDERS_TRIGGERS_ITSELF.missing)


def unforeseen(transcript: Transcript) -> Finding | None:
    """For a failure in a case that the oracle cannot play: whether a shortcut may be the cause."""
    skipped = transcript.skipped
    if skipped is None or skipped.model is not None:
        return None
    calls = [each for played in transcript.steps for each in played.exchanges]
    seen = [each for each in (transcript.placed, *(call.observation for call in calls)) if each]
    entered = {transcript.position["step"]}.union(
        *(steps_entered(*pair, all_passed=False) for pair in pairwise(seen))
    )
    steps = skipped.shortcuts.get("no_priority_in", ())
    others = any(value is True for value in skipped.shortcuts.values())
    if entered.isdisjoint(steps) and not others:
        return None
    message = "it does not pass, and the oracle cannot play it to tell whether a shortcut is the cause"
    return Finding("unsupported", message, missing="every priority")
