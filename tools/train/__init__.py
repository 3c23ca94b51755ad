"""Trains the bots' evaluator by self-play. See docs/bots.md."""
