"""The oracle, behind the same interface as any other engine."""

from mtg_conformance.adapters.oracle.adapter import OracleAdapter
from mtg_conformance.adapters.oracle.cards import oracle_card

__all__ = ["OracleAdapter", "oracle_card"]
