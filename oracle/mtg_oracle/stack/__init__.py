"""Putting spells and abilities on the stack, and paying for them (601 to 606)."""
