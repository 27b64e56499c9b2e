"""The adapter interface as JSON lines on a process's standard input and output."""

from mtg_conformance.wire.client import WireAdapter
from mtg_conformance.wire.faults import AdapterFault

__all__ = ["AdapterFault", "WireAdapter"]
