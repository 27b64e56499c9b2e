"""Reading cases from files and mappings."""

from mtg_conformance.cases.model import Case, Step

__all__ = ["Case", "Step"]
