"""Every table's result this season, an evening to a page."""

import pygame

from tienlen.features.club.season import FINAL
from tienlen.features.club.words import evening_text, member_face, member_name, table_name
from tienlen.features.review.door import PastDeals
from tienlen.storage.club import SEATS, TABLES, YOU, Season, TableResult
from tienlen.ui.finishers import expression_for
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.scene import PagedPanel
from tienlen.ui.services import Services
from tienlen.ui.words.table import number_text, place_name, points_text

_WIDTH, _LEAST_COLUMN, _FACE = 1000, 240, 52


class EveningResults(PagedPanel):
    def __init__(self, services: Services, season: Season) -> None:
        super().__init__(services)
        self._season, self.pages = season, len(season.evenings) + bool(season.final)
        self.page = self.pages - 1

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        season = self._season
        final = season.final if self.page == len(season.evenings) else None
        with Sheet(
            ui, _("Results"), _WIDTH, _("The final at Tết") if final else evening_text(self.page + 1)
        ) as sheet:
            columns = sheet.columns(TABLES, _LEAST_COLUMN, gap=gaps.LARGE)
            if final:
                self._draw_table(columns[1], FINAL, final)
            else:
                for table, result in enumerate(season.evenings[self.page].tables):
                    self._draw_table(columns[table], table, result)
            review = Button(
                "review", _("Review"), lambda: self.nav.push(PastDeals(self.services)), key=pygame.K_r
            )
            sheet.footer([self.back_button(), review], self.page_buttons())

    def _draw_table(self, flow: Flow, table: int, result: TableResult) -> None:
        canvas, settings = flow.canvas, self.services.settings
        flow.heading(table_name(table))
        with flow.well(theme.TRIM if YOU in result.members else None) as well:
            for place, (member, total) in enumerate(zip(result.members, result.totals, strict=True)):
                row, name = well.space(_FACE + gaps.SMALL), member_name(member, settings)
                has_left = result.is_given_up and member == YOU
                told = _("Gave up") if has_left else points_text(total)
                canvas.describe(f"{place_name(place, SEATS)}, {name}, {told}", row)
                face, colour = member_face(member, settings), theme.GOLD_LIT if member == YOU else theme.TEXT
                ring = theme.TRIM if place else theme.GOLD
                draw_portrait(
                    canvas, face, (row.x + _FACE / 2, row.centery), _FACE, expression_for(place, SEATS), ring
                )
                canvas.text(
                    _("You") if member == YOU else name,
                    (row.x + _FACE + gaps.MEDIUM, row.centery),
                    styles.LABEL,
                    colour,
                )
                figure, style = (told, styles.CAPTION) if has_left else (number_text(total), styles.HEADING)
                canvas.text(figure, row.midright, style, colour, "right")
