"""The characters' table talk. Each language has its own, in assets/talk, and none is a translation."""

import tomllib
from functools import cache

from tienlen.resources import asset_bytes


@cache
def voices(language: str) -> dict[str, dict[str, list[str]]]:
    """Each character's lines, by event."""
    return tomllib.loads(asset_bytes("talk", f"{language}.toml").decode())


def talk_line(language: str, character: str, event: str, number: int) -> str:
    """The lines go round, so any two numbers running give different ones."""
    lines = voices(language)[character][event]
    return lines[number % len(lines)]
