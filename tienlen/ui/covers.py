"""Covers: a small picture and one line, which stand for a way to play on a tile."""

from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from tienlen.engine.deal import Cards
from tienlen.ui.art.cards import card_face
from tienlen.ui.art.scenery.backdrops import postcard
from tienlen.ui.art.stock import CARD_ASPECT, padded
from tienlen.ui.kit import shapes
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.portraits import Expression, bust
from tienlen.ui.scenery import Scenery

# Shares of the picture's height.
_CARD_HEIGHT, _CARD_STEP, _CARD_MIDDLE, _CARD_DROP = 0.8, 0.24, 0.6, 0.018
_BUST_HEIGHT, _BUST_STEP = 1.12, 0.66
_CARD_TURN = 7  # degrees between the cards of a fan
_OPAQUE = (255, 255, 255, 255)


class Illustration(NamedTuple):
    """A place, with any people and a fan of cards in front of it."""

    place: str
    people: tuple[tuple[str, Expression], ...] = ()
    cards: Cards = ()


class Cover(NamedTuple):
    illustration: Illustration
    line: str  # where the player stands


def draw_illustration(
    canvas: Canvas, scenery: Scenery, illustration: Illustration, rect: FRect, radius: float
) -> None:
    """Fill `rect`, with round top corners. Nothing shows until the thread has painted it."""
    left, top = canvas.px(rect.left), canvas.px(rect.top)
    size = canvas.px(rect.right) - left, canvas.px(rect.bottom) - top
    if picture := scenery.small_picture(canvas, _paint, illustration, size, canvas.px(radius)):
        canvas.add((picture, (left, top)))


def _paint(illustration: Illustration, size: tuple[int, int], radius: int) -> Surface:
    place, people, cards = illustration
    picture, (width, height) = postcard(place, size), size
    # People and cards share the width when there are both.
    apart = min(width / 5, height / 2) if people and cards else 0
    for at, (id, expression) in enumerate(people):
        offset = at - (len(people) - 1) / 2
        person = bust(id, expression, round(height * _BUST_HEIGHT), mirrored=offset > 0)
        picture.blit(person, person.get_rect(midtop=(width / 2 - apart + offset * height * _BUST_STEP, 0)))
    card_size = round(height * _CARD_HEIGHT * CARD_ASPECT), round(height * _CARD_HEIGHT)
    for at, card in enumerate(cards):
        offset = at - (len(cards) - 1) / 2
        face = pygame.transform.rotozoom(padded(card_face(card, card_size, False)), -offset * _CARD_TURN, 1)
        x, y = offset * _CARD_STEP, _CARD_MIDDLE + offset**2 * _CARD_DROP
        picture.blit(face, face.get_rect(center=(width / 2 + apart + x * height, y * height)))
    return rounded(picture, radius, has_square_foot=True)


def rounded(picture: Surface, radius: int, has_square_foot: bool = False) -> Surface:
    """A copy of the picture with round corners."""
    size = picture.width, picture.height + radius * has_square_foot
    copy = picture.convert(Surface((1, 1), pygame.SRCALPHA))
    copy.blit(shapes.rounded_box(size, radius, _OPAQUE, None, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return copy
