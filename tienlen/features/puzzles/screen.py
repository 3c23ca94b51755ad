"""Choosing a puzzle. A shelf holds the puzzles of one theme and difficulty."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from tienlen.features.puzzles.activity import open_puzzle
from tienlen.features.puzzles.cover import PLACE
from tienlen.features.puzzles.end import draw_mark
from tienlen.features.puzzles.progress import Mark, Marks, next_puzzle
from tienlen.features.puzzles.puzzle import DIFFICULTIES, Game, Puzzle, Theme, load_puzzles, shelf
from tienlen.features.puzzles.words import difficulty_names, game_title, mark_names, theme_words
from tienlen.storage.save import Save
from tienlen.ui.kit import gaps, styles
from tienlen.ui.kit import theme as colours
from tienlen.ui.kit.buttons import Button, Entry
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.marks import meter
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.stage import StageSheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel, StagePanel
from tienlen.ui.services import Services

_COLUMNS = 370, *[None] * len(DIFFICULTIES)  # the theme, and its shelves
_SHELF_HEIGHT, _METER = 46, 8
_SHEET_WIDTH, _ACROSS, _TILE_WIDTH, _TILE_HEIGHT = 800, 8, 76, 42


class _PuzzlePanel(Panel):
    def __init__(self, services: Services, puzzles: Sequence[Puzzle]) -> None:
        super().__init__(services)
        self._puzzles = puzzles
        self._read(services.save)

    def _read(self, save: Save) -> None:
        self._save, self._marks, self._next = save, Marks(save), next_puzzle(save, self._puzzles)

    def _keep_up(self) -> None:
        if self.services.save is not self._save:
            self._read(self.services.save)

    def _progress(self, puzzles: Sequence[Puzzle]) -> str:
        solved = self._marks.count(puzzles, Mark.SOLVED)
        return _("{done} of {count} solved").format(done=solved, count=len(puzzles))

    def _open(self, puzzle: Puzzle) -> None:
        open_puzzle(self.services, puzzle, self._puzzles)

    def _footer(self, sheet: Sheet) -> None:
        onward: list[Entry] = []
        if puzzle := self._next:
            start = Button("start", _("Next puzzle"), partial(self._open, puzzle), "gold", pygame.K_RETURN)
            number = _("Puzzle {count}").format(count=puzzle.number)
            onward = [number + " · " + difficulty_names()[puzzle.difficulty], start]
        sheet.footer([self.back_button()], onward)


def _write_key(flow: Flow, marks: Sequence[Mark]) -> None:
    canvas, line = flow.canvas, flow.row(gaps.WIDE)
    canvas.describe("", line)  # a reader is given the marks in words
    x = line.x
    for mark in marks:
        draw_mark(canvas, (x + canvas.grown(gaps.SMALL), line.centery), mark)
        x = (
            canvas.text(
                mark_names()[mark], (x + canvas.grown(gaps.WIDE), line.centery), styles.CAPTION, colours.SOFT
            ).right
            + gaps.WIDE
        )


class PuzzleList(_PuzzlePanel, StagePanel):
    place = PLACE

    def __init__(self, services: Services) -> None:
        super().__init__(services, load_puzzles())

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        if not self.is_on_top:
            return  # a shelf's sheet is smaller, and this one would show round it
        self._keep_up()
        with StageSheet(ui, _("Puzzles"), _("Choose by theme")) as sheet:
            count, *heads = cells(ui, sheet.row(gaps.WIDE), *_COLUMNS, gap=gaps.SMALL)
            canvas.text(self._progress(self._puzzles), count.midleft, styles.STRONG, colours.GOLD)
            sheet.space(gaps.TIGHT)
            canvas.describe("", heads[0].unionall(heads))
            for head, name in zip(heads, difficulty_names().values(), strict=True):
                canvas.text(name, head.center, styles.STRONG, colours.GOLD, align="centre")
            for theme, (name, summary) in theme_words().items():
                label, *columns = sheet.split(*_COLUMNS, gap=gaps.SMALL)
                with canvas.read_together(is_news=False):
                    label.text(name, styles.STRONG)
                    label.note(summary)
                for difficulty, column in zip(DIFFICULTIES, columns, strict=True):
                    self._draw_shelf(ui, column.row(_SHELF_HEIGHT), theme, difficulty)
                sheet.space(gaps.SMALL)
            if self._marks.count(self._puzzles, Mark.CLEAN):
                _write_key(sheet, [Mark.CLEAN])
            self._footer(sheet)

    def _draw_shelf(self, ui: Widgets, tile: FRect, theme: Theme, difficulty: int) -> None:
        canvas, puzzles = ui.canvas, shelf(theme, difficulty)
        solved, clean = (self._marks.count(puzzles, mark) for mark in (Mark.SOLVED, Mark.CLEAN))
        state = ControlState(value=f"{self._progress(puzzles)}. {mark_names()[Mark.CLEAN]}: {clean}")
        ink = ui.surface(
            Control(
                f"{theme}{difficulty}",
                tile,
                Role.BUTTON,
                _shelf_title(theme, difficulty),
                state,
                lambda: self.nav.push(PuzzleShelf(self.services, theme, difficulty)),
            ),
            "chosen" if solved == len(puzzles) else "plain",
        )
        inner, y = tile.inflate(-2 * gaps.MEDIUM, -2 * gaps.SMALL), tile.centery - _METER + gaps.HAIR
        canvas.text(f"{solved}/{len(puzzles)}", (inner.x, y), styles.STRONG, ink)
        if clean:
            count = canvas.text(str(clean), (inner.right, y), styles.CAPTION, colours.SOFT, align="right")
            draw_mark(canvas, (count.left - canvas.grown(gaps.MEDIUM), y), Mark.CLEAN)
        meter(
            canvas, FRect(inner.x, inner.bottom - _METER + gaps.HAIR, inner.w, _METER), solved / len(puzzles)
        )


def _shelf_title(theme: Theme, difficulty: int) -> str:
    return theme_words()[theme].name + " · " + difficulty_names()[difficulty]


class PuzzleShelf(_PuzzlePanel):
    def __init__(self, services: Services, theme: Theme, difficulty: int) -> None:
        super().__init__(services, shelf(theme, difficulty))
        self._theme, self._difficulty = theme, difficulty

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        self._keep_up()
        title = _shelf_title(self._theme, self._difficulty)
        with Sheet(ui, title, _SHEET_WIDTH, self._progress(self._puzzles)) as sheet:
            sheet.text(theme_words()[self._theme].summary, colour=colours.SOFT)
            for game in Game:
                if puzzles := [puzzle for puzzle in self._puzzles if puzzle.game is game]:
                    sheet.space(gaps.SMALL)
                    sheet.heading(game_title(game))
                    # Whole rows, so that tiles are of one size under every heading.
                    tiles = sheet.grid(-(-len(puzzles) // _ACROSS) * _ACROSS, _TILE_WIDTH, _TILE_HEIGHT)
                    for tile, puzzle in zip(tiles, puzzles, strict=False):
                        self._draw_puzzle(ui, tile, puzzle)
            _write_key(sheet, [Mark.CLEAN, Mark.SOLVED])
            self._footer(sheet)

    def _draw_puzzle(self, ui: Widgets, tile: FRect, puzzle: Puzzle) -> None:
        canvas, mark = ui.canvas, self._marks.of(puzzle)
        control = Control(
            f"puzzle{puzzle.number}",
            tile,
            Role.BUTTON,
            _("Puzzle {count}").format(count=puzzle.number),
            ControlState(checked=bool(mark), value=mark_names()[mark]),
            partial(self._open, puzzle),
            description=game_title(puzzle.game),
        )
        ink = ui.surface(control, "chosen" if mark is Mark.CLEAN else "plain")
        centre = tile.centerx - canvas.grown(gaps.SMALL) * bool(mark), tile.centery
        drawn = canvas.text(str(puzzle.number), centre, styles.STRONG, ink, align="centre")
        draw_mark(canvas, (drawn.right + canvas.grown(gaps.MEDIUM), tile.centery), mark)
