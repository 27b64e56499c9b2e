"""The record of one case played on one engine."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from mtg_conformance.cases.model import Labels, Step
from mtg_conformance.files.reading import KeyPath
from mtg_conformance.protocol import Action, Answer, Observation, Position, Question, Shortcuts

if TYPE_CHECKING:
    from mtg_conformance.playing.shortcuts import Shortcut

Reason = Literal["mismatch", "refused-legal", "accepted-illegal", "unscripted", "unasked", "off-script"]


@dataclass(slots=True)
class Asked:
    question: Question
    answer: Answer | None = None  # None if the runner aborted
    scripted: bool = False  # False if the runner answered by itself
    keys: KeyPath = ()  # where in the step a scripted answer is


@dataclass(slots=True)
class Exchange:
    """One call of `act`. It has neither an observation nor a refusal if it was cut short."""

    action: Action
    asked: list[Asked] = field(default_factory=list)
    observation: Observation | None = None
    refused: str | None = None  # the engine's reason, which may be ""


@dataclass(slots=True)
class PlayedStep:
    step: Step
    exchanges: list[Exchange] = field(default_factory=list)
    observation: Observation | None = None  # the game when the step ended; None if it never did
    labels: Labels = field(default_factory=dict)  # those that the step gave


@dataclass(frozen=True)
class Finding:
    """Why a case does not pass."""

    verdict: Literal["fail", "unsupported", "error"]
    message: str
    reason: Reason | None = None
    keys: KeyPath = ()  # where in the step's mapping
    expected: Any = None
    actual: Any = None
    missing: str | None = None


@dataclass(frozen=True)
class UntoldOrder:
    """An order of triggers that the oracle asks for, and the engine takes by itself."""

    step: Step
    asked: Asked
    since: int  # the step from which the engine's game may differ for it


@dataclass(slots=True)
class Skipped:
    """What an engine's declared shortcuts did to a game."""

    shortcuts: Shortcuts
    oracles: "Transcript | None" = None  # the same game on the oracle, if that can play the case
    model: "Transcript | None" = None  # that game, seen only where the engine stopped
    ends: "dict[int, Shortcut]" = field(default_factory=dict)  # the steps at whose end it did not stop
    orders: list[UntoldOrder] = field(default_factory=list)
    doubts: list[tuple[Step, Finding]] = field(default_factory=list)  # what could not be checked in play


@dataclass(slots=True)
class Transcript:
    edition: str
    position: Position
    keywords: frozenset[str] | None = None  # those that the engine can report; None for all
    placed: Observation | None = None
    steps: list[PlayedStep] = field(default_factory=list)  # those begun, from the start (step 0) on
    stop: Finding | None = None  # what ended the play early, in the last of those steps if there is one
    seconds: float = 0.0
    features: Collection[str] = ()  # those that the engine declares
    skipped: Skipped | None = None  # if it declares shortcuts


class Halt(Exception):
    """Ends the play."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding.message)
        self.finding = finding


def failure(reason: Reason, message: str, *keys: str | int, expected: Any = None, actual: Any = None) -> Halt:
    return Halt(Finding("fail", message, reason, keys, expected, actual))


def adapter_error(message: str) -> Halt:
    return Halt(Finding("error", message))


def lacking(missing: str, message: str, *keys: str | int) -> Halt:
    return Halt(Finding("unsupported", message, keys=keys, missing=missing))
