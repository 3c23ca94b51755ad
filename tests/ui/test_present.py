"""What keeps a frame cheap to paint and to show."""

import random
import time
from types import SimpleNamespace

import pygame
import pytest

from tienlen.storage.settings import Settings
from tienlen.ui.art import svg
from tienlen.ui.card_images import CardImages, Picture
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.system import sdl
from tienlen.ui.system.present import present


def test_a_drawing_has_the_byte_order_that_paints_quickly():
    drawing = svg.render('<rect width="2" height="2" fill="#102030"/>', (2, 2))
    assert drawing.get_masks() == pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()
    assert drawing.get_at((0, 0)) == (16, 32, 48, 255)


@pytest.mark.parametrize(("status", "flips"), [(0, 0), (-1, 1)])
def test_only_the_changes_are_sent_unless_the_system_refuses(monkeypatch, status, flips):
    sent, flipped = [], []

    def update(_window, sides, count):
        sent.append((list(sides), count))
        return status

    monkeypatch.setattr(sdl, "core", lambda: SimpleNamespace(SDL_UpdateWindowSurfaceRects=update))
    monkeypatch.setattr(sdl, "handle", id)
    window = SimpleNamespace(get_surface=lambda: pygame.Surface((100, 50)), flip=lambda: flipped.append(1))
    present(window, [pygame.Rect(90, -5, 20, 20), pygame.Rect(200, 0, 5, 5), pygame.Rect(1, 2, 3, 4)])
    assert (sent, len(flipped)) == ([([90, 0, 10, 15, 1, 2, 3, 4], 2)], flips)


def test_painting_in_slices_gives_the_same_picture_as_one_pass():
    canvas, noise = Canvas((700, 500)), random.Random(1)
    layers = [
        (pygame.image.frombytes(noise.randbytes(400 * 300 * 4), (400, 300), "BGRA"), corner)
        for corner in ((0, 0), (150, 101), (330, 250))
    ]
    for layer in layers:
        canvas.add(layer)
    sliced, whole = pygame.Surface((700, 500)), pygame.Surface((700, 500))
    canvas.paint(sliced, everything=True)
    whole.fblits(layers)
    assert pygame.image.tobytes(sliced, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_a_new_card_picture_waits_out_a_large_repaint_but_no_longer():
    images, picture = CardImages(Canvas((1280, 720)), Settings()), Picture(None, 100)
    for _ in range(2):
        images.begin_frame(time.perf_counter(), 3840 * 2160)
        assert images.get_if_time(picture) is None
    images.begin_frame(0, 0)  # a frame that is long overdue
    assert images.get_if_time(picture)
