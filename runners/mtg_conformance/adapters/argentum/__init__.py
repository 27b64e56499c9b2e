"""The adapter for Argentum: a bridge in Java, compiled on first use against the user's build."""

from mtg_conformance.adapters.argentum.adapter import ArgentumAdapter

__all__ = ["ArgentumAdapter"]
