"""Easy, Normal and hand planning: plain Python, so that they start without numpy."""
