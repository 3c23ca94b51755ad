"""The house rules, and How to play."""
