"""The verdict on one case in one edition."""

from dataclasses import dataclass
from typing import Any, Literal

from mtg_conformance.playing.transcript import Reason

# The judge gives the first four; a known-failures file turns some into the last two.
Verdict = Literal["pass", "fail", "unsupported", "error", "known-failure", "unexpected-pass"]


@dataclass(frozen=True)
class Result:
    id: str
    edition: str
    verdict: Verdict
    message: str = ""  # whole by itself: where, and what went wrong
    seconds: float = 0.0  # set-up and play
    reason: Reason | None = None  # of a failure
    step: int | None = None  # 0 is the start, 1 the script's first step; the final expectation comes last
    line: int | None = None  # in the case's file
    path: str | None = None  # within the step or expectation: "objects.Grizzly Bears.zone"
    expected: Any = None  # JSON data, in the case's own words
    actual: Any = None
    missing: str | None = None  # the card, feature or field that an unsupported case needs

    @property
    def passed(self) -> bool:
        return self.verdict == "pass"
