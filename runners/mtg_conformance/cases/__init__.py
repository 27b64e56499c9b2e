"""Reading cases from files and mappings."""

from mtg_conformance.cases.loading import (
    case_files,
    case_from_mapping,
    distinct_warnings,
    find_case,
    load_cases,
)
from mtg_conformance.cases.model import Case, Step, written

__all__ = [
    "Case",
    "Step",
    "case_files",
    "case_from_mapping",
    "distinct_warnings",
    "find_case",
    "load_cases",
    "written",
]
