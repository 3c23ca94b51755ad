"""The end of a deal: places, points, and what to do next."""

from typing import Protocol

import pygame
from pygame import FRect

from tienlen.player import PLAYER
from tienlen.session.match_session import MatchSession
from tienlen.ui.app import App
from tienlen.ui.card_images import row_width
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import OutcomePanel
from tienlen.ui.scenes.review import open_review
from tienlen.ui.scenes.score_sheet import ScoreSheet, itemised
from tienlen.ui.table.seats import draw_avatar
from tienlen.ui.words.table import Names, finish_text, instant_win_text, number_text, place_name, signed

_ROOMY = 6  # up to this many players, there is room for an instant win's cards above the rows


class ResultTable(Protocol):
    """What a result needs of the table under it."""

    session: MatchSession

    @property
    def names(self) -> Names: ...
    def next_deal(self) -> None: ...
    def play_again(self) -> None: ...
    def finish_label(self) -> str: ...
    def finish(self) -> None: ...
    def leave(self) -> None: ...


class ResultPanel(OutcomePanel):
    def __init__(self, app: App, table: ResultTable) -> None:
        super().__init__(app)
        assert table.session.finished
        self.table, self.game, self.finished = table, table.session, table.session.finished
        self.shows_hands = bool(self.finished.result.instant_win) and self.game.deal.rules.players > _ROOMY
        if self.finished.place == self.game.deal.rules.players - 1:
            app.play_sound("lose")

    def back(self) -> None:
        self.table.finish() if self.game.match.is_over else self.table.leave()

    def go_on(self) -> None:
        self.table.finish() if self.game.match.is_over else self.table.next_deal()

    def _toggle_hands(self) -> None:
        self.shows_hands = not self.shows_hands

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        app, game, result = self.app, self.game, self.finished.result
        players, won = game.deal.rules.players, game.deal.origin.instant_win
        row_height = 62 if players > 5 else 68
        extra = 122 if won and players <= _ROOMY else 0
        title = (
            instant_win_text(won.seat, won.kind, self.table.names)
            if won
            else finish_text(self.finished.place, players)
        )
        number = _("Deal number {number}").format(number=result.number)
        body = self.sheet(canvas, title, 880, 262 + extra + players * row_height, number)
        if won and extra:
            width = row_width(len(won.cards), 108)
            app.cards.row(won.cards, body.centerx - width / 2, body.y + 56, 108)
        y = body.y + extra + 8
        canvas.text(_("Points"), (body.right - 104, y), 14, theme.SOFT, align="right")
        canvas.text(_("Total"), (body.right - 16, y), 14, theme.SOFT, align="right")
        unplaced = sorted(set(range(players)) - set(result.places), key=lambda seat: -result.scores[seat])
        for at, seat in enumerate((*result.places, *unplaced)):
            self._draw_row(canvas, FRect(body.x, y + 16 + at * row_height, body.w, row_height - 6), seat)

        extras = (
            ("review", _("Review"), lambda: open_review(app, self.finished), pygame.K_r),
            (
                "hands",
                _("Hide hands") if self.shows_hands else _("Show hands"),
                self._toggle_hands,
                pygame.K_a,
            ),
            ("again", _("Play this deal again"), self.table.play_again, pygame.K_d),
            (
                "scores",
                _("Scores"),
                lambda: app.push(ScoreSheet(app, game.match, self.table.names)),
                pygame.K_t,
            ),
        )
        x = body.x
        for (name, label, action, key), width in zip(extras, (170, 190, 250, 170), strict=True):
            ui.button(name, FRect(x, body.bottom - 42, width, 44), label, action, key=key, size=16)
            x += width + 12
        if not game.match.is_over:
            ui.button("back", self.from_left(170), _("Leave"), self.back, key=pygame.K_ESCAPE)
        label = _("Next deal")
        if game.match.is_over:
            label = self.table.finish_label()
        ui.button("next", self.from_right(260), label, self.go_on, "gold", pygame.K_RETURN)

    def _draw_row(self, canvas: Canvas, row: FRect, seat: int) -> None:
        game, result, y = self.game, self.finished.result, row.centery
        name, players = self.table.names[seat], len(result.scores)
        canvas.box(row, theme.WELL, 12, theme.TRIM if seat == PLAYER else None)
        place = place_name(result.places.index(seat), players) if seat in result.places else "–"
        colour = theme.GOLD if seat == result.places[0] else theme.SOFT
        canvas.text(place, (row.x + 40, y), 18, colour, "Bold", "centre", 68)
        draw_avatar(canvas, seat, name, (row.x + 100, y), 36)
        canvas.text(name, (row.x + 128, y), 18, weight="SemiBold", width=116)
        if self.shows_hands:
            hand = game.deal.origin.hands[seat]
            self.app.cards.row(hand, row.x + 254, y, 54, min(26, 352 / len(hand)))
        elif details := itemised(game.deal.rules, result, seat):
            lines = canvas.lines(" · ".join(details), 390, 14)
            canvas.paragraph(" · ".join(details), (row.x + 254, y - 10 * len(lines)), 390, 14, theme.SOFT)
        canvas.text(signed(result.scores[seat]), (row.right - 104, y), 20, weight="Bold", align="right")
        canvas.text(
            number_text(game.match.totals[seat]), (row.right - 16, y), 18, theme.SOFT, align="right", width=76
        )
