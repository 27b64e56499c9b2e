"""From sentences to abilities, and from abilities to a face."""
