"""A conformance suite for Magic: The Gathering rules engines."""
