"""The adapter for phase.rs, through the package phase-python."""

from importlib.util import find_spec

from mtg_conformance.errors import CannotStart

if find_spec("phase") is None:
    raise CannotStart("The phase engine is not installed. Run: pip install 'mtg-conformance[phase]'")

from mtg_conformance.adapters.phase.adapter import PhaseAdapter

__all__ = ["PhaseAdapter"]
