"""XMage's own tests as cases."""
