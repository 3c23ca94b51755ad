"""Blossoms, the goals that earn them, and the keepsake that the first one brings."""

from collections.abc import Collection, Mapping
from functools import partial

import pygame
from pygame import FRect, Surface

from tienlen.features.journey.route import Keepsake, Stop
from tienlen.features.journey.stage import goal_height
from tienlen.features.journey.words import goal_texts
from tienlen.storage.journey import Blossom
from tienlen.ui.art.backs import card_back
from tienlen.ui.art.felt import felt
from tienlen.ui.art.festival import blossom
from tienlen.ui.art.stock import CARD_ASPECT
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, Point, centred
from tienlen.ui.language import _, sentences

_GOAL_BLOSSOM = 22


def _unearned(side: int) -> Surface:
    """A flat silhouette, so that an unearned blossom differs by more than its colour."""
    shadow = blossom(side, 0)
    shadow.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    shadow.fill((255, 255, 255, 56), special_flags=pygame.BLEND_RGBA_MULT)
    return shadow


def draw_blossom(canvas: Canvas, centre: Point, size: float, is_earned: bool) -> None:
    side = canvas.px(size)
    draw = partial(blossom, side, 0) if is_earned else partial(_unearned, side)
    canvas.image(canvas.cached(("blossom earned", side, is_earned), draw), centre)


def draw_goals(
    canvas: Canvas, room: FRect, stop: Stop, earned: Collection[Blossom], notes: Mapping[Blossom, str]
) -> None:
    size = canvas.grown(_GOAL_BLOSSOM)
    for at, (each, text) in enumerate(goal_texts(stop).items()):
        y, left = room.y + (at + 0.5) * goal_height(canvas), room.x + size + gaps.MEDIUM
        draw_blossom(canvas, (room.x + size / 2, y), size, each in earned)
        colour = theme.GOLD if each in earned else theme.SOFT
        note = canvas.text(notes.get(each, ""), (room.right, y), styles.CAPTION, colour, align="right")
        canvas.text(text, (left, y), styles.BODY, width=note.left - left - gaps.SMALL)
        goal = _("Blossom earned: {goal}") if each in earned else _("Goal: {goal}")
        row = centred(room.centerx, y, room.w, goal_height(canvas))
        canvas.describe(sentences(goal.format(goal=text), notes.get(each, "")), row)


def draw_keepsake(canvas: Canvas, keepsake: Keepsake, centre: Point, height: float) -> None:
    rect = centred(*centre, height * CARD_ASPECT, height)
    size, draw = (canvas.px(rect.w), canvas.px(rect.h)), felt if keepsake.setting == "felt" else card_back
    canvas.image(canvas.cached((keepsake, size), partial(draw, size, keepsake.value)), centre)
    if keepsake.setting == "felt":
        canvas.box(rect.inflate(gaps.TIGHT, gaps.TIGHT), theme.CLEAR, gaps.TIGHT, theme.GOLD, gaps.HAIR)
