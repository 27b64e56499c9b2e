"""Playing many cases on an engine that may crash or hang."""
