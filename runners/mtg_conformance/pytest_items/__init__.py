"""Cases as pytest items. The plugin imports this only when it is asked for them."""
