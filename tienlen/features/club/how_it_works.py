"""The club's own rules: moving between tables, season points and ties."""

import pygame

from tienlen.features.club.season import season_points
from tienlen.features.club.words import table_name
from tienlen.storage.club import SEATS, TABLES
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.prizes import draw_cup
from tienlen.ui.scene import Panel
from tienlen.ui.services import Services
from tienlen.ui.words.rules import set_title
from tienlen.ui.words.table import place_name, points_text

_WIDTH, _LEAST_COLUMN, _ROW, _NAME = 1040, 400, 42, 170


class HowTheClubWorks(Panel):
    def __init__(self, services: Services, rules: RuleSet) -> None:
        super().__init__(services)
        self._rules = rules

    def _show_rules(self) -> None:
        self.nav.push(self.services.screens.how_to_play(self.services, self._rules))

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        with Sheet(ui, _("How the club works"), _WIDTH, set_title(self._rules)) as sheet:
            left, right = sheet.columns(2, _LEAST_COLUMN)
            _write(
                left,
                _("Seven evenings"),
                _("Each is four deals. A table’s winner takes its cup and moves up. Its last moves down."),
            )
            left.heading(_("Season points"))
            _draw_points(left)
            _write(
                right,
                _("The final at Tết"),
                _("The first four play six deals for the title. Everyone keeps their seat for next season."),
            )
            _write(
                right,
                _("Ties"),
                _(
                    "At a table: more deals won, then the better last deal, then the standings. "
                    "In the standings: more evenings won, then the higher table and place "
                    "on the last evening."
                ),
            )
            _write(
                right,
                _("At the table"),
                _("Hint is allowed, but not Undo or Coach. Leave when you like: your seat waits for you."),
            )
            sheet.footer(
                [self.back_button()], [Button("rules", _("How to play"), self._show_rules, key=pygame.K_F1)]
            )


def _write(flow: Flow, heading: str, text: str) -> None:
    flow.heading(heading)
    flow.text(text)
    flow.space(gaps.LARGE)


def _draw_points(flow: Flow) -> None:
    canvas, columns = flow.canvas, (_NAME, *[None] * SEATS)
    with flow.well() as well:
        _name, *heads = cells(flow.ui, well.space(canvas.line_height()), *columns, gap=0)
        with canvas.unread():
            for place, cell in enumerate(heads):
                canvas.text(place_name(place, SEATS), cell.center, styles.CAPTION, theme.SOFT, "centre")
        for table in range(TABLES):
            row, points = well.space(_ROW), [season_points(table, place) for place in range(SEATS)]
            told = (f"{place_name(place, SEATS)} {points_text(each)}" for place, each in enumerate(points))
            canvas.describe(f"{table_name(table)}: {', '.join(told)}", row)
            name, *figures = cells(flow.ui, row, *columns, gap=0)
            draw_cup(canvas, table, (name.x + _ROW / 2, row.bottom - gaps.TIGHT), _ROW - gaps.SMALL)
            canvas.text(table_name(table), (name.x + _ROW + gaps.SMALL, row.centery), styles.LABEL)
            for each, cell in zip(points, figures, strict=True):
                canvas.text(str(each), cell.center, styles.STRONG, align="centre")
    flow.space()
