"""Holding a transcript against a case's expectations."""

from mtg_conformance.judging.verdicts import judge
from mtg_conformance.judging.result import Result, Verdict

__all__ = ["Result", "Verdict", "judge"]
