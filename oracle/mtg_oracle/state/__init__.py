"""The state of a game, and how it asks a player."""
