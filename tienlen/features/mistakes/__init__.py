"""Practice on the player's own mistakes."""
