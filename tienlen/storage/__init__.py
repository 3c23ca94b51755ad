"""The save file: settings, the win count, statistics and the games in progress."""
