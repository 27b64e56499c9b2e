"""Continuous effects and how they interact (611, 613)."""
