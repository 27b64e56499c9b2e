"""Differential fuzzing: random games on the oracle and an engine, and their differences shrunk to cases."""
