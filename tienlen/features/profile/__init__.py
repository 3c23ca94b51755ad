"""The player's own face and name."""
