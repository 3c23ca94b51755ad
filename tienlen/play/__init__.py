"""A game in progress, without pygame: turns, undo, results, saving and the thinking process."""
