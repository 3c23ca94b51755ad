"""The people beyond the table, from the chest up."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Surface

from tienlen.play.worker import Job, Worker
from tienlen.ui.art.table import Oval, cut_at_rim
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.portraits import BUST_ASPECT, Expression, bust
from tienlen.ui.table.layout import Chair


class SeatFace(NamedTuple):
    id: str
    expression: Expression = "calm"
    is_frozen: bool = False


class _Sitting(NamedTuple):
    """All that a bust's picture depends on, in pixels."""

    face: SeatFace
    corner: tuple[int, int]
    height: int
    oval: Oval


_KEPT_EACH = 3  # pictures; at 1920 by 1080 each takes a third of a megabyte


def _draw(sitting: _Sitting) -> Surface:
    face, corner, height, oval = sitting
    is_at_right = corner[0] + height * BUST_ASPECT / 2 > oval.middle + height / 4
    picture = cut_at_rim(bust(face.id, face.expression, height, mirrored=is_at_right), corner, oval)
    if face.is_frozen:
        picture.fill((120, 170, 225), special_flags=pygame.BLEND_RGB_MULT)
        picture.fill((36, 58, 76), special_flags=pygame.BLEND_RGB_ADD)
    return picture


class People:
    """A new look is drawn in a thread, and the last one stays until it is ready."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._pictures: dict[int, dict[_Sitting, Surface]] = {}  # by chair, the one on show last
        self._jobs: dict[int, tuple[_Sitting, Job[Surface]]] = {}

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def draw(self, canvas: Canvas, oval: Oval, seated: Iterable[tuple[Chair, SeatFace]]) -> None:
        edge = oval.scaled(canvas.scale)
        for at, (chair, face) in enumerate(seated):
            corner = canvas.px(chair.bust.x), canvas.px(chair.bust.y)
            canvas.add((self._picture(at, _Sitting(face, corner, canvas.px(chair.bust.h), edge)), corner))

    def _picture(self, at: int, wanted: _Sitting) -> Surface:
        kept = self._pictures.get(at)
        if not kept or next(iter(kept))[1:] != wanted[1:]:  # nothing drawn so far fits this chair
            kept = self._pictures[at] = {wanted: _draw(wanted)}
        if at in self._jobs and self._jobs[at][1].done:
            sitting, job = self._jobs.pop(at)
            if job.result and sitting[1:] == wanted[1:]:
                kept[sitting] = job.result
        if wanted in kept:
            kept[wanted] = kept.pop(wanted)
        elif at not in self._jobs:
            self._jobs[at] = wanted, self._worker.submit_light(partial(_draw, wanted))
        if len(kept) > _KEPT_EACH:
            del kept[next(iter(kept))]
        return next(reversed(kept.values()))
