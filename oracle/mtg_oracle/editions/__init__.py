"""The editions of the rules: their switches and their rule numbers."""
