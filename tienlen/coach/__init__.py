"""Advice, grades and luck. docs/coach.md explains the methods."""
