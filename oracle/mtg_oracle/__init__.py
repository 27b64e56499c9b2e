"""The reference engine: an executable reading of the Comprehensive Rules."""
