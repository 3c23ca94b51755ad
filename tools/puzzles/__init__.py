"""Building, judging and proving the puzzles in assets/puzzles.json."""
