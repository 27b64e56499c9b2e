"""Playing a case on an engine."""

from mtg_conformance.playing.game import play
from mtg_conformance.playing.transcript import Asked, Exchange, Finding, PlayedStep, Transcript

__all__ = ["Asked", "Exchange", "Finding", "PlayedStep", "Transcript", "play"]
