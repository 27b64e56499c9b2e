"""A case's game on the oracle, told so that a player can follow it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby, islice
from typing import NamedTuple

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases import Case, Step
from mtg_conformance.explaining.narrator import Narrator
from mtg_conformance.judging import judge
from mtg_conformance.playing import Transcript, play
from mtg_conformance.protocol import Action, Ask, Observation, Position, Refused

__all__ = ["Line", "explain", "tell"]


class Line(NamedTuple):
    text: str
    step: int | None = None  # of the script, for a line about what happens
    call: int | None = None  # of `act`, from 0


class _NarratedOracle(OracleAdapter):
    """Keeps what is told during each call apart."""

    def __init__(self, case: Case) -> None:
        super().__init__()
        self._labels = case.labels
        self.opening: list[str] = []
        self.calls: list[list[str]] = []

    def place(self, position: Position) -> Observation:
        self.calls = []  # each `legal` step has had a game of its own
        self.narrator = self.listener = Narrator(self._labels)
        observation = super().place(position)
        self.opening = self.narrator.board(self.game)
        return observation

    def act(self, action: Action, ask: Ask) -> Observation | Refused:
        lines: list[str] = []
        self.calls.append(lines)
        self.narrator.lines = lines
        outcome = super().act(action, ask)
        if isinstance(outcome, Refused):
            lines.append(f"That is illegal, so nothing happens: {outcome.reason}.")
        return outcome


def explain(case: Case, edition: str | None = None, calls: int | None = None) -> list[str]:
    """The lines of the telling, or of its first `calls`. The edition may lie outside the case's range."""
    return [line.text for line in tell(case, edition, calls)]


def tell(case: Case, edition: str | None = None, calls: int | None = None) -> list[Line]:
    edition = edition or case.position["edition"]
    at_home = edition in case.editions
    oracle = _NarratedOracle(case)
    transcript = play(case if at_home else _tolerant(case), oracle, edition)
    lines = [Line(f"{case.title or case.id} (rules of {edition})")]
    if not at_home:
        span = " to ".join(dict.fromkeys((case.editions[0], case.editions[-1])))
        lines.append(Line(f"The case itself is for {span}."))
    lines += _section("The position", map(Line, oracle.opening))
    rest = enumerate(oracle.calls[:calls])
    for played in transcript.steps:
        own = islice(rest, len(played.exchanges))
        told = [Line(text, played.step.number, call) for call, texts in own for text in texts]
        if played.step.is_trial and played.observation:
            told = [Line("That is legal. The game goes on as if it had not been tried.", played.step.number)]
        heading = str(played.step)
        lines += _section(heading[0].upper() + heading[1:], _condensed(told))
    if calls is not None:
        return lines
    if oracle.opening:
        lines += _section("In the end", map(Line, oracle.narrator.board(oracle.game)))
    return [*lines, *map(Line, _verdict(case, transcript))]


def _tolerant(case: Case) -> Case:
    """Under other rules, a scripted answer may never be asked for."""

    def eased(step: Step) -> Step:
        choices = [choice | {"optional": True} for choice in step.choices]
        return replace(step, body=step.body | {"choices": choices}) if choices else step

    return replace(case, steps=tuple(map(eased, case.steps)))


def _section(heading: str, lines: Iterable[Line]) -> list[Line]:
    indented = [line._replace(text=f"  {line.text}") for line in lines]
    return [Line(""), Line(heading), *indented] if indented else []


def _condensed(lines: list[Line]) -> Iterator[Line]:
    for text, run in groupby(lines, lambda line: line.text):
        *others, last = run
        yield last._replace(text=f"{text} ({len(others) + 1} times)") if others else last


def _verdict(case: Case, transcript: Transcript) -> list[str]:
    if transcript.stop:
        where = transcript.steps[-1].step if transcript.steps else "the position"
        return ["", f"The play stops at {where}: {transcript.stop.message}."]
    if not any(
        (step.verb == "expect" and step.value) or step.has_refusal or step.is_trial for step in case.steps
    ):
        return []
    result = judge(case, transcript)
    if result.verdict == "pass":
        return ["", f"This is what the case expects. {case.why}".strip()]
    return ["", f"This is not what the case expects: {result.message}."]
