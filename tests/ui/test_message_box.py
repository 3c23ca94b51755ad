import pygame
import pytest
from pygame import Event

from tienlen.ui import message_box
from tienlen.ui.kit import theme


@pytest.mark.parametrize("way", ["Enter", "the button", "the window's cross"])
def test_on_x11_the_game_draws_the_message_itself_and_waits_to_be_closed(way, monkeypatch):
    windows, ignored = [], [Event(pygame.KEYDOWN, key=pygame.K_a), Event(pygame.MOUSEBUTTONUP, pos=(1, 1))]

    def window(*arguments, real=pygame.Window):
        windows.append(real(*arguments))
        return windows[-1]

    def next_event():
        surface = windows[0].get_surface()
        assert pygame.mask.from_threshold(surface, theme.TEXT, (9, 9, 9)).count() > 100
        button = pygame.mask.from_threshold(surface, theme.GOLD, (2, 2, 2)).centroid()
        closing = {
            "Enter": Event(pygame.KEYDOWN, key=pygame.K_RETURN),
            "the button": Event(pygame.MOUSEBUTTONUP, pos=button),
            "the window's cross": Event(pygame.WINDOWCLOSE),
        }
        return ignored.pop() if ignored else closing[way]

    monkeypatch.setattr(message_box, "start_video", pygame.display.init)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(pygame, "Window", window)
    monkeypatch.setattr(pygame.event, "wait", next_event)
    message_box.show_message("Trò chơi đang mở rồi.", "info")
    assert (len(windows), ignored) == (1, [])
