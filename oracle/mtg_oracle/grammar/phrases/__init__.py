"""The meaning of each kind of phrase, up to a sentence."""
