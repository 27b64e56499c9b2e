"""Playing a case with an engine's own cards in place of those that it lacks."""

from mtg_conformance.substituting.search import Substitute, Substituter

__all__ = ["Substitute", "Substituter"]
