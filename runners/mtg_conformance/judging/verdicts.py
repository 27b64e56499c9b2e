"""From a transcript to a verdict."""

from collections.abc import Iterator, Sequence
from itertools import chain

from mtg_conformance.cases.board import Board
from mtg_conformance.cases.model import Case, Step
from mtg_conformance.judging.expectations import Comparison, Rounds
from mtg_conformance.judging.result import Result
from mtg_conformance.judging.shortcuts import allowing_for_shortcuts, unforeseen
from mtg_conformance.judging.standing import Standing
from mtg_conformance.judging.trigger_orders import (
    UnstatedOrder,
    deciding_orders,
    may_have_own_order,
    on_the_oracle,
    takes_printed_order,
)
from mtg_conformance.playing.transcript import Finding, PlayedStep, Transcript


def judge(case: Case, transcript: Transcript) -> Result:
    """The verdict on a transcript of the case."""
    result = _as_played(case, transcript)
    if result.verdict == "fail" and (doubt := unforeseen(transcript)):
        return _result(case, transcript, case.steps[result.step or 0], doubt)
    if result.verdict == "fail" and may_have_own_order(transcript):
        for order in unstated_orders(case, on_the_oracle(case, transcript.edition)):
            told = takes_printed_order(transcript) and order.is_printed
            if not told and order.step.number <= (result.step or 0):
                message = f"{order}, and the engine cannot be told that order"
                finding = Finding("unsupported", message, missing="trigger-order")
                return _result(case, transcript, order.step, finding)
    return result


def unstated_orders(case: Case, oracles: Transcript) -> Iterator[UnstatedOrder]:
    """From the oracle's transcript: the orders of one source's triggers that are left open, and decide."""
    return deciding_orders(case, oracles, _passes)


def first_unchecked(case: Case, transcript: Transcript) -> Result | None:
    """The first thing that could not be checked, even in a case that fails."""
    stopped_in = transcript.steps[-1].step if transcript.steps else None
    stop = [(stopped_in, transcript.stop)] if transcript.stop else []
    findings = chain(_findings(case, transcript), stop)
    return next((_result(case, transcript, *each) for each in findings if each[1].verdict != "fail"), None)


def _passes(case: Case, transcript: Transcript) -> bool:
    return _as_played(case, transcript).passed


def _as_played(case: Case, transcript: Transcript) -> Result:
    """An error in play goes first, then the first failure or misspelling, then what could not be checked."""
    stop = transcript.stop
    stopped_in = transcript.steps[-1].step if transcript.steps else None
    if stop is not None and stop.verdict == "error":
        return _result(case, transcript, stopped_in, stop)
    unsupported = None
    findings = chain(_findings(case, transcript), [(stopped_in, stop)] if stop else [])
    for step, finding in allowing_for_shortcuts(case, transcript, findings, _findings, _passes):
        if finding.verdict != "unsupported":
            return _result(case, transcript, step, finding)
        unsupported = unsupported or _result(case, transcript, step, finding)
    if unsupported is None and len(transcript.steps) < len(case.steps):
        return _result(case, transcript, None, Finding("error", "the transcript is not one of this case"))
    return unsupported or Result(case.id, transcript.edition, "pass", seconds=transcript.seconds)


def _findings(case: Case, transcript: Transcript) -> Iterator[tuple[Step | None, Finding]]:
    board = Board(case.position, case.labels, case.unnamed)
    standing = Standing(case.position, board)
    if transcript.placed is not None:
        board.see(transcript.placed)
        standing.follow()
    for step, played in zip(case.steps, transcript.steps, strict=False):
        if played.observation is None:
            return
        for exchange in played.exchanges:
            if exchange.observation is not None:
                changed = exchange.observation["objects"] is not board.observation["objects"]
                board.see(exchange.observation)
                if changed:
                    standing.follow()
        board.labels.update(played.labels)
        if step.verb == "expect":
            standing.take_in(step.value)
            over = board.is_over or ("result" not in board.observation and standing.result != "ongoing")
            rounds = _rounds(step, transcript.steps) if "sba_rounds" in step.value else None
            stated = Comparison(board, transcript.keywords, rounds).findings(step.value, over=over)
            for finding in chain(standing.unexpected_end(step.value), stated, standing.findings(over=over)):
                yield step, finding


def _rounds(step: Step, played: Sequence[PlayedStep]) -> Rounds | None:
    """The rounds of state-based actions since the previous step began; None if the engine reports none."""
    observations = [[each.observation for each in one.exchanges if each.observation] for one in played]
    if not any("sba_rounds" in each for some in observations for each in some):
        return None
    previous = step.number - 1
    # Nothing happens in a checkpoint, a label or a trial, so a list of rounds is about the step before those.
    while step.value["sba_rounds"] and _does_nothing(played[previous].step):
        previous -= 1
    return [round for each in observations[previous] for round in each.get("sba_rounds", ()) if round]


def _does_nothing(step: Step) -> bool:
    return step.verb in ("expect", "label") or step.is_trial


def _result(case: Case, transcript: Transcript, step: Step | None, finding: Finding) -> Result:
    keys = finding.keys[1:] if finding.keys[:1] == ("expect",) else finding.keys
    located = step is not None and (finding.verdict != "unsupported" or step.verb != "start")
    return Result(
        id=case.id,
        edition=transcript.edition,
        verdict=finding.verdict,
        message=f"{step}: {finding.message}" if located else finding.message,
        seconds=transcript.seconds,
        reason=finding.reason,
        step=step.number if step else None,
        line=case.document.line(*step.keys, *finding.keys) if step else case.line,
        path=".".join(map(str, keys)) or (step.verb if step and finding.reason else None),
        expected=finding.expected,
        actual=finding.actual,
        missing=finding.missing,
    )
