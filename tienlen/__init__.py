"""Tiến Lên (Thirteen), the Vietnamese card game."""

__version__ = "1.2.0"
