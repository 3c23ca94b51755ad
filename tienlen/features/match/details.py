"""A deal's accounts: each seat's place and cards, and every payment in words."""

import pygame

from tienlen.coach.grades import decisions
from tienlen.play.match_session import MatchSession
from tienlen.player import PLAYER
from tienlen.ui.art.stock import CARD_ASPECT
from tienlen.ui.finishers import expression_after, face_of, finishing_order
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Action
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.scene import Panel
from tienlen.ui.services import Services
from tienlen.ui.words.narration import standing_text
from tienlen.ui.words.payments import payment_lines
from tienlen.ui.words.plays import cards_text
from tienlen.ui.words.table import Names, number_text, signed, standing_name

_COLUMNS = 76, 168, None, 56, 56  # place, name, cards, points, total
_WIDTH, _FACE = 976, 48
_GAP, _CARD_HEIGHT, _CARD_STEP = 10, 56, 27
_ROOMY_PLAYERS, _SHORT_ROW = 6, 36  # at a larger table, rows without cards shrink so that all are in sight


class Details(Panel):
    def __init__(
        self, services: Services, session: MatchSession, names: Names, play_again: Action, shows_hands: bool
    ) -> None:
        super().__init__(services)
        assert session.finished
        self.session, self.finished, self._names = session, session.finished, names
        self._play_again, self.shows_hands = play_again, shows_hands
        self._had_choices = bool(decisions(session.deal, PLAYER))

    def _toggle_hands(self) -> None:
        self.shows_hands = not self.shows_hands

    def _replay(self) -> None:
        self.back()
        self._play_again()

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        result = self.finished.result
        number = _("Deal number {number}").format(number=result.number)
        with Sheet(ui, _("Details"), _WIDTH, number) as sheet:
            header = cells(
                ui, sheet.space(canvas.line_height()).inflate(-2 * gaps.LARGE, 0), *_COLUMNS, gap=_GAP
            )
            with canvas.unread():
                canvas.text(self._cards_label(), header[2].midleft, styles.CAPTION, theme.SOFT)
                for label, cell in zip((_("Points"), _("Total")), header[3:], strict=True):
                    canvas.text(label, cell.midright, styles.CAPTION, theme.SOFT, align="right")
            sheet.pin()
            for seat in finishing_order(result):
                with sheet.well(theme.TRIM if seat == PLAYER else None, padding=gaps.TIGHT) as well:
                    self._draw_seat(well, seat)
            if note := self._rating_note():
                sheet.note(note)
            hands = _("Hide hands") if self.shows_hands else _("Show hands")
            sheet.footer(
                [self.back_button()],
                [
                    Button("hands", hands, self._toggle_hands, key=pygame.K_a),
                    Button("again", _("Play it again"), self._replay, key=pygame.K_d),
                ],
            )

    def _rating_note(self) -> str | None:
        """Why the deal, or a part of it, leaves the rating alone."""
        if self.session.record.chosen:
            return _("Not rated: these cards were chosen, or had been seen before.")
        if not self._had_choices:
            return _("Not rated: you had no choice to make.")
        return (
            _("Not rated from the first time that you used Undo or Coach.")
            if self.finished.assisted
            else None
        )

    def _cards_label(self) -> str:
        return _("Cards dealt") if self.shows_hands else _("Cards left")

    def _draw_seat(self, well: Flow, seat: int) -> None:
        canvas, deal, result, names = (
            well.canvas,
            self.session.deal,
            self.finished.result,
            self._names,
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
        draw_portrait(
            canvas,
            face_of(seat, self.finished.opponents, self.services.settings),
            (who.x + _FACE / 2, who.centery),
            min(_FACE, height + gaps.TIGHT),
            look,
        )
        canvas.text(
            names[seat], (who.x + _FACE + _GAP, who.centery), styles.STRONG, width=who.w - _FACE - _GAP
        )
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
