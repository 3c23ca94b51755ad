"""The way in to the puzzles: the one that suits the player, a run, or a choice by theme."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from tienlen.features.puzzles.activity import open_puzzle
from tienlen.features.puzzles.cover import PLACE
from tienlen.features.puzzles.progress import Mark, Marks, next_puzzle, puzzle_rating
from tienlen.features.puzzles.puzzle import load_puzzles
from tienlen.features.puzzles.run import run_under_way
from tienlen.features.puzzles.run_activity import open_run
from tienlen.features.puzzles.screen import PuzzleList
from tienlen.features.puzzles.words import run_text
from tienlen.storage.save import Save
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button, button_height
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.stage import StageSheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import StagePanel
from tienlen.ui.services import Services


class _Way(NamedTuple):
    heading: str
    figure: int
    text: str
    button: Button


class PuzzleMenu(StagePanel):
    place = PLACE

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._read(services.save)

    def _read(self, save: Save) -> None:
        self._save, self._next, self._rating = save, next_puzzle(save, load_puzzles()), puzzle_rating(save)
        self._solved = Marks(save).count(load_puzzles(), Mark.SOLVED)

    def _ways(self) -> list[_Way]:
        services, run = self.services, run_under_way(self._save)
        start = partial(open_puzzle, services, self._next) if self._next else None
        suits = _("The next puzzle is chosen to suit it.") if start else _("You have done them all.")
        return [
            _Way(
                _("Your puzzle rating"),
                self._rating,
                suits,
                Button("start", _("Next puzzle"), start, "gold", pygame.K_RETURN),
            ),
            _Way(
                _("Your best run"),
                self._save.puzzles.best_run,
                run_text(run) if run else _("Harder and harder, until your third miss. There is no clock."),
                Button(
                    "run", _("Go on with the run") if run else _("Start a run"), partial(open_run, services)
                ),
            ),
            _Way(
                _("Puzzles solved"),
                self._solved,
                _("There are {count}, in five themes.").format(count=len(load_puzzles())),
                Button("themes", _("Choose by theme"), lambda: self.nav.push(PuzzleList(services))),
            ),
        ]

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        if self.services.save is not self._save:
            self._read(self.services.save)
        line, ways = _("Every hand is face up. Find the sure way to play all your cards first."), self._ways()
        with StageSheet(ui, _("Puzzles"), line) as sheet:
            width = sheet.width / len(ways) - gaps.LARGE - 2 * gaps.WIDE
            words = max(canvas.paragraph_height(way.text, width) for way in ways)
            height = canvas.line_height(styles.HEADING) + canvas.line_height(styles.DISPLAY) + words
            row = sheet.space(height + gaps.LARGE + button_height(canvas) + 2 * gaps.WIDE)
            for way, tile in zip(ways, cells(ui, row, *[None] * len(ways)), strict=True):
                _draw_way(ui, tile, way)
            sheet.footer([self.back_button()])


def _draw_way(ui: Widgets, tile: FRect, way: _Way) -> None:
    canvas, inner = ui.canvas, tile.inflate(-2 * gaps.WIDE, -2 * gaps.WIDE)
    canvas.box(tile, theme.PANEL, gaps.CARD_CORNER, theme.HAIRLINE)
    flow = Flow(ui, inner.x, inner.y, inner.w)
    with canvas.read_together():
        flow.text(way.heading, styles.HEADING, theme.GOLD, "centre")
        flow.text(str(way.figure), styles.DISPLAY, align="centre")
        flow.text(way.text, colour=theme.SOFT, align="centre")
    ui.button(
        way.button, FRect(inner.x, inner.bottom - button_height(canvas), inner.w, button_height(canvas))
    )
