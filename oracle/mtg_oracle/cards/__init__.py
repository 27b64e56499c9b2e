"""Cards as data: definitions, characteristics and keywords."""
