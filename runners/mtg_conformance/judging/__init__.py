"""Holding a transcript against a case's expectations."""

from mtg_conformance.judging.result import Result, Verdict
from mtg_conformance.judging.verdicts import judge

__all__ = ["Result", "Verdict", "judge"]
