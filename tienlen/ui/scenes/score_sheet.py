"""A match's scores, a column a player and a row a deal, and the ending of a match."""

from collections.abc import Callable

import pygame
from pygame import FRect

from tienlen.engine.match import Match, Result
from tienlen.engine.rules import Rules
from tienlen.player import PLAYER
from tienlen.ui import timing
from tienlen.ui.app import App
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import OutcomePanel, PagedPanel
from tienlen.ui.table.moments import draw_blossoms
from tienlen.ui.table.seats import draw_avatar
from tienlen.ui.words.rules import rules_title
from tienlen.ui.words.table import Names, instant_win_names, number_text, place_name, signed


def itemised(rules: Rules, result: Result, seat: int) -> list[str]:
    """The parts of a seat's Southern payment."""
    if rules.scoring != "southern" or result.instant_win or not result.subtotals:
        return []
    names = _("places"), _("chops"), _("leftovers"), _("frozen")
    return [
        f"{name}\u00a0{signed(points)}"
        for name, points in zip(names, result.subtotals[seat], strict=True)
        if points
    ]


class ScoreSheet(PagedPanel):
    def __init__(self, app: App, match: Match, names: Names) -> None:
        super().__init__(app)
        self.names = names
        self.match, self.page = match, len(match.results)  # opens on the last page

    def title(self) -> str:
        return _("Scores")

    def draw_buttons(self, ui: Widgets) -> None:
        self.back_button(ui)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        match, players = self.match, self.match.rules.players
        items = max(
            (len(itemised(match.rules, r, seat)) for r in match.results for seat in range(players)), default=0
        )
        row_height = 42 + 17 * items
        per_page = 460 // row_height
        rows = max(1, min(per_page, len(match.results)))
        width = max(800, 190 + 130 * players)
        body = self.sheet(canvas, self.title(), width, 320 + rows * row_height, rules_title(match.rules))
        column = (body.w - 124) / players
        xs = [body.x + 124 + column * (seat + 0.5) for seat in range(players)]
        for seat, x in enumerate(xs):
            name = self.names[seat]
            draw_avatar(canvas, seat, name, (x, body.y + 20), 36)
            canvas.text(name, (x, body.y + 56), 16, weight="SemiBold", align="centre", width=column - 10)
        top = body.y + 76
        if not match.results:
            canvas.text(
                _("No deal has finished yet"), (body.centerx, top + 20), 16, theme.SOFT, align="centre"
            )
        end = self.page_of(len(match.results), per_page).stop
        for line, at in enumerate(range(max(0, end - per_page), end)):  # the last page is a full one too
            row = FRect(body.x, top + line * row_height, body.w, row_height - 3)
            self._draw_deal(canvas, row, xs, match.played - len(match.results) + at + 1, match.results[at])
        self._draw_totals(canvas, FRect(body.x, body.bottom - 66, body.w, 66), xs)
        self.draw_buttons(ui)
        self.pager(ui)

    def _draw_deal(self, canvas: Canvas, row: FRect, xs: list[float], count: int, result: Result) -> None:
        canvas.box(row, theme.WELL, 8)
        was_switched = any(not other.four_twos for other in self.match.results)
        switch = _("Four 2s on") if result.four_twos and was_switched else ""
        note = instant_win_names().get(result.instant_win or "", switch)
        canvas.text(
            _("Deal {count}").format(count=count),
            (row.x + 12, row.y + (12 if note else 20)),
            15,
            theme.SOFT,
            width=110,
        )
        canvas.text(note, (row.x + 12, row.y + 29), 13, theme.GOLD, width=120)
        for seat, x in enumerate(xs):
            won = seat == result.places[0]
            points = signed(result.scores[seat])
            drawn = canvas.text(
                points, (x, row.y + 20), 18, theme.GOLD if won else theme.TEXT, "SemiBold", "centre"
            )
            if won:
                canvas.box(drawn.inflate(22, 8), theme.CLEAR, 14, theme.GOLD)
            for at, item in enumerate(itemised(self.match.rules, result, seat)):
                canvas.text(item, (x, row.y + 44 + 17 * at), 13, theme.SOFT, align="centre", width=124)

    def _draw_totals(self, canvas: Canvas, row: FRect, xs: list[float]) -> None:
        match = self.match
        canvas.box(FRect(row.x, row.y + 2, row.w, 1), theme.TRIM)
        canvas.text(_("Total"), (row.x + 12, row.y + 28), 18, weight="Bold")
        for seat, x in enumerate(xs):
            standing = match.standing(seat)
            colour = theme.GOLD if match.played and not standing else theme.TEXT
            canvas.text(number_text(match.totals[seat]), (x, row.y + 28), 24, colour, "Bold", "centre")
            if match.played:
                canvas.text(place_name(standing, len(xs)), (x, row.y + 54), 14, theme.SOFT, align="centre")


class MatchEnd(ScoreSheet, OutcomePanel):
    def __init__(self, app: App, match: Match, names: Names, play_again: Callable[[], None]) -> None:
        super().__init__(app, match, names)
        self._play_again = play_again
        if PLAYER in match.winners():
            app.play_sound("win")

    @property
    def is_busy(self) -> bool:
        return PLAYER in self.match.winners() and self.age < timing.WIN * self.app.motion

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        super().draw(canvas, ui)
        if self.is_busy:
            draw_blossoms(canvas, canvas.rect.center, self.age / (timing.WIN * self.app.motion))

    def title(self) -> str:
        winners = self.match.winners()
        if len(winners) > 1:
            return _("The match is shared")
        if winners == (PLAYER,):
            return _("You win the match!")
        return _("{name} wins the match").format(name=self.names[winners[0]])

    def back(self) -> None:
        self.app.go_home()

    def draw_buttons(self, ui: Widgets) -> None:
        ui.button("back", self.from_left(170), _("Home"), self.back, key=pygame.K_ESCAPE)
        ui.button("next", self.from_right(240), _("Another match"), self._play_again, "gold", pygame.K_RETURN)
