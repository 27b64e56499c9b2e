"""What an engine is known to fail or not to support, so that only a change fails its run."""

from mtg_conformance.known_failures.file import read, render, update
from mtg_conformance.known_failures.ledger import Entry, KnownFailures

__all__ = ["Entry", "KnownFailures", "read", "render", "update"]
