"""Short scripted deals that teach the game."""
