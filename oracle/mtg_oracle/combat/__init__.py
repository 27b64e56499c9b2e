"""The combat phase (506 to 511)."""
