"""Advice, grades, luck, lessons and puzzles. docs/coach.md explains the methods."""
