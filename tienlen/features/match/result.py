"""The end of a deal: places, leftover cards, payments, and what to do next."""

from functools import partial
from typing import Protocol

import pygame

from tienlen.features.review.door import open_review, write_line
from tienlen.play.match_session import MatchSession
from tienlen.player import PLAYER
from tienlen.ui.art.stock import CARD_ASPECT
from tienlen.ui.finishers import draw_finisher, expression_after, finishing_order
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button, button_height
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import OutcomePanel
from tienlen.ui.services import Services
from tienlen.ui.table.activity import TableLike
from tienlen.ui.words.narration import standing_text
from tienlen.ui.words.payments import payment_lines
from tienlen.ui.words.plays import cards_text
from tienlen.ui.words.table import Names, number_text, result_text, signed, standing_name

_COLUMNS = 76, 168, None, 56, 56  # place, name, cards, points, total
_GAP, _CARD_HEIGHT, _CARD_STEP = 10, 56, 27
_ROOMY_PLAYERS, _SHORT_ROW = 6, 36  # at a larger table, rows without cards shrink so that all are in sight


class Scored(Protocol):
    """What a result needs of the activity that it ends."""

    session: MatchSession
    table: TableLike

    @property
    def names(self) -> Names: ...
    def show_scores(self) -> None: ...
    def next_deal(self) -> None: ...
    def play_again(self) -> None: ...
    def finish_label(self) -> str: ...
    def finish(self) -> None: ...
    def leave(self) -> None: ...


class ResultPanel(OutcomePanel):
    def __init__(self, services: Services, activity: Scored) -> None:
        super().__init__(services)
        assert activity.session.finished
        self.activity, self.session, self.finished = activity, activity.session, activity.session.finished
        services.reviewer.hurry(self.finished)
        self.shows_hands = False
        result = self.finished.result
        if PLAYER in result.frozen or self.finished.place == len(result.scores) - 1:
            services.play_sound("lose")

    def back(self) -> None:
        if self.session.match.is_over:
            self.activity.finish()
        else:
            self.activity.leave()

    def _toggle_hands(self) -> None:
        self.shows_hands = not self.shows_hands

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        result = self.finished.result
        number = _("Deal number {number}").format(number=result.number)
        title, within = result_text(result, self.activity.names), self.activity.table.show_final_play(canvas)
        with Sheet(ui, title, 976, number, within=within) as sheet:
            self._draw_review(sheet)
            header = cells(ui, sheet.row(22).inflate(-32, 0), *_COLUMNS, gap=_GAP)
            with canvas.unread():
                canvas.text(self._cards_label(), header[2].midleft, styles.CAPTION, theme.SOFT)
                for label, cell in zip((_("Points"), _("Total")), header[3:], strict=True):
                    canvas.text(label, cell.midright, styles.CAPTION, theme.SOFT, align="right")
            sheet.pin()
            for seat in finishing_order(result):
                with sheet.well(theme.TRIM if seat == PLAYER else None, padding=gaps.TIGHT) as well:
                    self._draw_seat(well, seat)
            sheet.footer(self._extras(), self._ways_on())

    def _cards_label(self) -> str:
        return _("Cards dealt") if self.shows_hands else _("Cards left")

    def _draw_review(self, sheet: Flow) -> None:
        canvas = sheet.canvas
        words, button = sheet.split(None, 150)
        words.space((button_height(canvas) - canvas.line_height(styles.BODY)) / 2)
        write_line(words, self.services, self.finished)
        review = partial(open_review, self.services, self.finished)
        button.buttons([Button("review", _("Review"), review, key=pygame.K_r)], fill=True)
        sheet.space(gaps.SMALL)

    def _draw_seat(self, well: Flow, seat: int) -> None:
        canvas, deal, result, names = (
            well.canvas,
            self.session.deal,
            self.finished.result,
            self.activity.names,
        )
        hand = deal.origin.hands[seat] if self.shows_hands else deal.hand(seat)
        has_cards = bool(hand) and (self.shows_hands or seat != result.places[0])
        height: float = _CARD_HEIGHT if len(names) <= _ROOMY_PLAYERS else _SHORT_ROW
        if has_cards:
            height = (_CARD_HEIGHT + canvas.grown(_CARD_HEIGHT)) // 2  # less than text, so that four fit
        row, so_far = well.space(height), number_text(self.session.match.totals[seat])
        place, who, cards, points, total = cells(well.ui, row, *_COLUMNS, gap=_GAP)
        standing = standing_text(standing_name(result, seat), names[seat], result.scores[seat])
        canvas.describe(f"{standing}. {_('Total')} {so_far}", row)
        colour = theme.GOLD if seat == result.places[0] else theme.SOFT
        canvas.text(standing_name(result, seat), place.midleft, styles.STRONG, colour, width=place.w)
        look = expression_after(result, seat)
        draw_finisher(
            canvas,
            seat,
            names[seat],
            self.finished.opponents,
            (who.x + 24, who.centery),
            min(48, height + 4),
            look,
        )
        canvas.text(names[seat], (who.x + 58, who.centery), styles.STRONG, width=who.w - 58)
        if has_cards:
            step = min(canvas.grown(_CARD_STEP), (cards.w - height * CARD_ASPECT) / max(1, len(hand) - 1))
            self.services.display.cards.row(hand, cards.x, cards.centery, height, step)
            canvas.describe(
                f"{names[seat]}, {self._cards_label()}: {cards_text(hand)}", cards, self.shows_hands
            )
        canvas.text(signed(result.scores[seat]), points.midright, styles.HEADING, align="right")
        canvas.text(so_far, total.midright, styles.BODY, theme.SOFT, align="right", width=total.w)
        if lines := payment_lines(result, seat, names):
            words = well.inset(who.x - well.x)
            words.space(gaps.TIGHT)
            for line in lines:
                words.note(line)
            words.space(gaps.TIGHT)

    def _extras(self) -> list[Button]:
        hands = _("Hide hands") if self.shows_hands else _("Show hands")
        extras = (
            ("hands", hands, self._toggle_hands, pygame.K_a),
            ("again", _("Play it again"), self.activity.play_again, pygame.K_d),
            ("scores", _("Scores"), self.activity.show_scores, pygame.K_t),
        )
        return [Button(id, label, action, "flat", key) for id, label, action, key in extras]

    def _ways_on(self) -> list[Button]:
        activity = self.activity
        if self.session.match.is_over:
            return [Button("next", activity.finish_label(), activity.finish, "gold", pygame.K_RETURN)]
        return [
            Button("back", _("Leave"), activity.leave, key=pygame.K_ESCAPE),
            Button("next", _("Next deal"), activity.next_deal, "gold", pygame.K_RETURN),
        ]
