"""The cabinet: the cups on its top shelf, the trophies under them, and the words for one at a time."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from tienlen.features.club.honours import RollOfHonour
from tienlen.features.club.season import FINAL, MIDDLE, SMALL, TOP
from tienlen.features.club.words import cup_name, table_name
from tienlen.storage.save import Save
from tienlen.storage.trophies import Trophy
from tienlen.ui.art.medals import MEDAL_ASPECT
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas, centred
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.stage import StageSheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, ngettext, sentences
from tienlen.ui.prizes import draw_cup, draw_medal
from tienlen.ui.scene import StagePanel
from tienlen.ui.services import Services
from tienlen.ui.words.table import date_text
from tienlen.ui.words.trophies import trophy_words

_CUP_SIZES = {SMALL: 0.66, MIDDLE: 0.76, TOP: 0.86, FINAL: 0.95}  # as shares of their shelf's height
_CUP_SHELF, _MEDAL_SHELF, _BOARD, _ACROSS = 140, 84, 9, 7
_WORDS_WIDTH, _CLOSE_UP = 290, 150
_BACK, _LIT, _WOOD = (52, 14, 18, 255), (92, 34, 28, 255), (112, 44, 26, 255)


class Prize(NamedTuple):
    """A cup or a trophy, in words."""

    id: str
    picture: int | Trophy  # a table's number, for a cup
    name: str
    feat: str
    won: str  # when or how often; empty if never

    @property
    def status(self) -> str:
        return self.won or _("Not won yet")


def _cups(save: Save) -> list[Prize]:
    prizes = []
    for table in _CUP_SIZES:
        times = (*save.club.cups, save.club.titles)[table]
        feat = _("Win the club’s final.") if table == FINAL else _("Win an evening at the club’s {table}.")
        won = ngettext("{count} win", "{count} wins", times).format(count=times) if times else ""
        prizes.append(
            Prize(f"cup{table}", table, cup_name(table), feat.format(table=table_name(table).lower()), won)
        )
    return prizes


def _trophies(save: Save) -> list[Prize]:
    days = {each.id: _("Won on {date}").format(date=date_text(each.day)) for each in save.trophies}
    return [Prize(trophy, trophy, *trophy_words(trophy), days.get(trophy, "")) for trophy in Trophy]


def _draw_prize(canvas: Canvas, prize: Prize, room: FRect) -> None:
    if isinstance(prize.picture, Trophy):
        draw_medal(canvas, prize.picture, room.center, min(room.h, room.w / MEDAL_ASPECT), bool(prize.won))
    else:
        draw_cup(canvas, prize.picture, room.midbottom, room.h, bool(prize.won))


class Cabinet(StagePanel):
    place = "home"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        latest = services.save.trophies[-1:]
        self._chosen: str = latest[0].id if latest else Trophy.FIRST_WIN

    def _choose(self, id: str) -> None:
        self._chosen = id

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        save = self.services.save
        cups, trophies = _cups(save), _trophies(save)
        prizes = {each.id: each for each in (*cups, *trophies)}
        in_view = next(
            prizes[id] for id in (self.controls.hovered, self.controls.focus, self._chosen) if id in prizes
        )
        count = _("{count} of {total} won").format(
            count=sum(bool(each.won) for each in prizes.values()), total=len(prizes)
        )
        with StageSheet(ui, _("Trophies"), count) as sheet:
            shelves, words = sheet.split(None, _WORDS_WIDTH, gap=gaps.WIDE)
            rows = [cups, *(trophies[at : at + _ACROSS] for at in range(0, len(trophies), _ACROSS))]
            case = shelves.space(_CUP_SHELF + (len(rows) - 1) * _MEDAL_SHELF + (len(rows) + 1) * _BOARD)
            canvas.box(case, _BACK, gaps.SMALL, _WOOD, _BOARD)
            shelf = FRect(case.x + _BOARD, case.y, case.w - 2 * _BOARD, 0)
            for row in rows:
                shelf = FRect(
                    shelf.x, shelf.bottom + _BOARD, shelf.w, _CUP_SHELF if row is cups else _MEDAL_SHELF
                )
                self._draw_shelf(ui, shelf, row, in_view)
            canvas.box(case, theme.CLEAR, gaps.SMALL, theme.TRIM, gaps.STROKE)
            self._write_about(words, in_view)
            honours = Button(
                "honours",
                _("Roll of honour"),
                lambda: self.nav.push(RollOfHonour(self.services)),
                key=pygame.K_h,
            )
            sheet.footer([self.back_button()], [honours])

    def _draw_shelf(self, ui: Widgets, shelf: FRect, prizes: list[Prize], in_view: Prize) -> None:
        canvas = ui.canvas
        canvas.box(FRect(shelf.topleft, (shelf.w, gaps.SMALL)), theme.SHADE)
        canvas.box(FRect(shelf.bottomleft, (shelf.w, _BOARD)), _WOOD)
        canvas.box(FRect(shelf.bottomleft, (shelf.w, gaps.HAIR)), theme.TRIM)
        used = centred(*shelf.center, shelf.w * min(1, max(len(prizes), _ACROSS - 1) / _ACROSS), shelf.h)
        for prize, cell in zip(
            prizes,
            cells(ui, used.inflate(-gaps.SMALL, 0), *[None] * len(prizes), gap=gaps.TIGHT),
            strict=True,
        ):
            if prize == in_view:
                canvas.box(cell.inflate(0, -gaps.TIGHT), _LIT, gaps.CORNER)
            if isinstance(prize.picture, Trophy):
                _draw_prize(canvas, prize, cell.inflate(0, -gaps.SMALL))
            else:
                height = cell.h * _CUP_SIZES[prize.picture]
                _draw_prize(canvas, prize, FRect(cell.x, cell.bottom - height, cell.w, height))
            state, about = ControlState(checked=prize.id == self._chosen), sentences(prize.status, prize.feat)
            choose = partial(self._choose, prize.id)
            ui.register(
                Control(prize.id, cell, Role.RADIO_BUTTON, prize.name, state, choose, description=about)
            )

    def _write_about(self, flow: Flow, prize: Prize) -> None:
        flow.space()
        _draw_prize(flow.canvas, prize, flow.space(_CLOSE_UP / flow.canvas.text_scale))
        flow.space(gaps.MEDIUM)
        with flow.canvas.unread():  # each prize has these words itself
            flow.text(prize.name, styles.TITLE, theme.GOLD_LIT if prize.won else theme.TEXT, "centre")
            flow.text(prize.feat, align="centre")
            flow.space()
            flow.text(prize.status, styles.CAPTION, theme.MINT if prize.won else theme.SOFT, "centre")
        if isinstance(prize.picture, Trophy) and not prize.won:
            flow.space()
            note = _("Replays, chosen deals and deals with Undo or Coach earn none.")
            with flow.canvas.read_together(is_news=False):
                flow.text(note, styles.CAPTION, theme.FADED, "centre")
