"""Playing a case on an engine."""

from mtg_conformance.playing.case import play
from mtg_conformance.playing.transcript import Asked, Exchange, Finding, PlayedStep, Transcript

__all__ = ["Asked", "Exchange", "Finding", "PlayedStep", "Transcript", "play"]
