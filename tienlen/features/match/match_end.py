"""The end of a match: the winner in a wreath of blossom, and the others at the table behind."""

import math
from functools import partial

import pygame
from pygame import Surface, Vector2

from tienlen.bots.opponents import Opponent
from tienlen.engine.match import Match
from tienlen.features.match.score_sheet import ScoreSheet
from tienlen.player import PLAYER
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.art.festival import blossom
from tienlen.ui.celebration import Celebration
from tienlen.ui.finishers import face_of
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas, Point
from tienlen.ui.kit.controls import Action
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.scene import OutcomePanel
from tienlen.ui.services import Services
from tienlen.ui.table.display import table_backdrop
from tienlen.ui.table.ending import onward
from tienlen.ui.table.layout import Chair, Furniture, Layout, layout_for
from tienlen.ui.table.people import People, SeatFace
from tienlen.ui.table.plates import Status, draw_plate, draw_status
from tienlen.ui.words.narration import standing_text
from tienlen.ui.words.rules import set_title
from tienlen.ui.words.table import Names, match_result_text, place_name, points_text

_BUTTONS_WIDTH, _HEADLINE = 620, 112
_MEDALLION, _WREATH = 150, 18  # its diameter, and the number of flowers around it


class MatchEnd(OutcomePanel):
    is_overlay = False

    def __init__(
        self,
        services: Services,
        match: Match,
        names: Names,
        opponents: tuple[Opponent, ...],
        rules: RuleSet,
        play_again: Action,
    ) -> None:
        super().__init__(services)
        self.match, self._names, self._opponents, self._play_again = match, names, opponents, play_again
        self._rules = rules
        self._celebration = Celebration(services) if PLAYER in match.winners() else None
        self._people = People(services.worker)

    @property
    def is_busy(self) -> bool:
        return self._people.is_busy or bool(self._celebration and self._celebration.is_busy)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._celebration:
            self._celebration.update(seconds)

    def back(self) -> None:
        self.nav.go_home()

    def _show_scores(self) -> None:
        self.nav.push(ScoreSheet(self.services, self.match, self._names, self._opponents, self._rules))

    def _layout(self, canvas: Canvas) -> Layout:
        return layout_for(canvas.rect.size, canvas.text_scale, len(self._names), True, Furniture())

    def backdrop(self, canvas: Canvas) -> Surface:
        return table_backdrop(self.services, canvas, None, self._layout(canvas).oval)

    def _face(self, seat: int) -> SeatFace:
        standing, players = self.match.place(seat), len(self._names)
        id = face_of(seat, self._opponents, self.services.settings)
        return SeatFace(id, "joyful" if not standing else "glum" if standing == players - 1 else "pleased")

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        match, layout = self.match, self._layout(canvas)
        winner, *others = sorted(range(len(self._names)), key=match.place)
        headline = ui.controls.title = match_result_text(match, self._names)
        if self._celebration:
            self._celebration.draw_behind(canvas)
        self._people.draw(
            canvas, layout.oval, zip(layout.chairs.values(), map(self._face, others), strict=True)
        )
        flow = Flow(
            ui,
            layout.content.x,
            layout.foot.top - canvas.line_height(styles.LEAD) - _HEADLINE,
            layout.content.w,
        )
        self._draw_winner(canvas, (layout.rect.centerx, flow.y - _MEDALLION / 2 - gaps.LARGE), winner)
        middle = flow.space(canvas.text_size(styles.DISPLAY) + gaps.LARGE).center
        canvas.text(headline, middle, styles.DISPLAY, theme.GOLD_LIT, align="centre", width=flow.width)
        who = self._names[winner] if len(match.winners()) > 1 else ""  # or the headline has said it
        line = who, points_text(match.totals[winner]), set_title(self._rules)
        flow.text(" · ".join(filter(None, line)), styles.LEAD, align="centre")
        for seat, chair in zip(others, layout.chairs.values(), strict=True):
            self._draw_standing(canvas, chair, seat)
        width = canvas.grown(_BUTTONS_WIDTH)
        Flow(ui, layout.rect.centerx - width / 2, layout.foot.top - gaps.SMALL, width).buttons(
            [
                Button("scores", _("Scores"), self._show_scores, key=pygame.K_t),
                onward(_("Another match"), self._play_again),
                Button("back", _("Home"), self.back, key=pygame.K_ESCAPE),
            ],
            fill=True,
        )
        if self._celebration:
            self._celebration.draw_over(canvas)

    def _draw_winner(self, canvas: Canvas, centre: Point, seat: int) -> None:
        draw_portrait(canvas, self._face(seat).id, centre, _MEDALLION, "joyful", theme.GOLD)
        for at in range(_WREATH):
            turn, size = math.tau * at / _WREATH, 34 if at % 2 else 24
            spot = Vector2(centre) + Vector2(0, _MEDALLION / 2 + gaps.SMALL).rotate_rad(turn)
            canvas.image(
                canvas.cached(("petal", size, 0), partial(blossom, canvas.px(size), 0)), (spot.x, spot.y)
            )

    def _draw_standing(self, canvas: Canvas, chair: Chair, seat: int) -> None:
        standing, total, name = self.match.place(seat), self.match.totals[seat], self._names[seat]
        status, plate = (
            Status(place_name(standing, len(self._names)), theme.SOFT if standing else theme.GOLD),
            chair.plate,
        )
        with canvas.unread():
            draw_plate(canvas, plate, name, total)
            draw_status(canvas, (plate.centerx, plate.top - canvas.line_height() * 0.7), status, plate.w)
        canvas.describe(standing_text(status.text, name, total), plate)
