"""The game as a screen reader meets it. docs/access.md has the design."""
