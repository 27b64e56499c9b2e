"""What a run found, and the forms in which it is shown. Each form is a module, imported when wanted."""

from mtg_conformance.reports.model import CaseSummary, Outcome, Report, Shard

__all__ = ["CaseSummary", "Outcome", "Report", "Shard"]
