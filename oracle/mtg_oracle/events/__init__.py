"""Everything that happens: replaced, performed, then seen by triggers."""
