"""The turn, priority, state-based actions and resolution."""
