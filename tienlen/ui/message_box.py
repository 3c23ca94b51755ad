"""A message in a small window of its own, for when the game's window is not there to show it."""

from contextlib import suppress
from io import BytesIO
from typing import Literal

import pygame

from tienlen.resources import asset_bytes
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.keys import ENTER
from tienlen.ui.window import TITLE, NoDisplay, start_video

_TEXT_WIDTH, _BUTTON = 640, (120, 44)


def show_message(message: str, kind: Literal["info", "error"]) -> None:
    """Wait until the player has closed it. With no display, do nothing."""
    with suppress(pygame.error, NoDisplay):
        start_video()
        if pygame.display.get_driver() == "x11":
            _show_in_own_font(message)  # X11's message box garbles Vietnamese
        elif pygame.display.get_driver() != "dummy":
            pygame.display.message_box(TITLE, message, message_type=kind)


def _show_in_own_font(message: str) -> None:
    pygame.font.init()
    font = pygame.Font(BytesIO(asset_bytes("fonts", "BeVietnamPro-Regular.ttf")), round(styles.LEAD.size))
    text = font.render(message.encode(errors="replace").decode(), True, theme.TEXT, wraplength=_TEXT_WIDTH)
    label = font.render("OK", True, theme.INK)
    window = pygame.Window(TITLE, (text.width + 2 * gaps.WIDE, text.height + _BUTTON[1] + 3 * gaps.WIDE))
    button = pygame.Rect((0, 0), _BUTTON).move_to(midbottom=(window.size[0] // 2, window.size[1] - gaps.WIDE))
    pygame.event.clear()
    while True:
        surface = window.get_surface()
        surface.fill(theme.PANEL)
        surface.blit(text, (gaps.WIDE, gaps.WIDE))
        pygame.draw.rect(surface, theme.GOLD, button, border_radius=gaps.CORNER)
        surface.blit(label, label.get_rect(center=button.center))
        window.flip()
        if _closes(pygame.event.wait(), button):
            break
    window.destroy()


def _closes(event: pygame.Event, button: pygame.Rect) -> bool:
    if event.type == pygame.KEYDOWN:
        return event.key in (*ENTER, pygame.K_ESCAPE, pygame.K_SPACE)
    if event.type == pygame.MOUSEBUTTONUP:
        return button.collidepoint(event.pos)
    return event.type in (pygame.QUIT, pygame.WINDOWCLOSE)
