"""The keys that work a control, and their names."""

from dataclasses import dataclass

import pygame

from tienlen.ui.system.keyboard import command_key_name

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_NAMES = {pygame.K_RETURN: "Enter", pygame.K_ESCAPE: "Esc"}


@dataclass(frozen=True)
class Ctrl:
    """A key held with Ctrl, or with Cmd."""

    key: int


Key = int | Ctrl
Keys = Key | tuple[Key, ...]


def all_keys(keys: Keys) -> tuple[Key, ...]:
    keys = keys if isinstance(keys, tuple) else (keys,)
    return (*keys, pygame.K_KP_ENTER) if pygame.K_RETURN in keys else keys


def pressed_key(key: int, mod: int) -> Key | None:
    """None with Alt, which belongs to the system."""
    if mod & pygame.KMOD_ALT:
        return None
    return Ctrl(key) if mod & (pygame.KMOD_CTRL | pygame.KMOD_META) else key


def key_name(key: Key) -> str:
    if isinstance(key, Ctrl):
        return f"{command_key_name()}+{key_name(key.key)}"
    return _NAMES.get(key) or pygame.key.name(key).title()
