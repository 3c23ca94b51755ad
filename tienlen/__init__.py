"""Tiến Lên (Thirteen), the Vietnamese card game."""

__version__ = "1.0.0"
