"""The adapter for XMage: a bridge in Java, compiled on first use against the user's installation."""

from mtg_conformance.adapters.xmage.adapter import XMageAdapter

__all__ = ["XMageAdapter"]
