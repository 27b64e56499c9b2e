"""From text to parse trees, and what is known while they are read."""
