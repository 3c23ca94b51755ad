"""The latest finished deals, to pick one for review, and the way in for a friend's deal."""

from functools import partial

import pygame

from tienlen.engine.deal import Deal
from tienlen.engine.notation import NotationError
from tienlen.features.review.line import line_text, write_line
from tienlen.features.review.paste_words import LARGEST_HAND, fault_text, hand_too_big_text
from tienlen.features.review.review import Review
from tienlen.features.review.screen import ReviewScene, open_review
from tienlen.player import PLAYER
from tienlen.storage.records import FinishedDeal
from tienlen.ui.empty_list import write_empty_list
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.keys import Ctrl
from tienlen.ui.kit.marks import chevron
from tienlen.ui.kit.stage import StageSheet
from tienlen.ui.kit.text_field import pasted_text
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.scene import PagedPanel, StagePanel
from tienlen.ui.services import Services
from tienlen.ui.words.rules import set_title
from tienlen.ui.words.table import date_text, points_text, seat_names, standing_name

_PER_PAGE = 6
_FACE, _FACES_WIDTH, _PLACE_WIDTH, _WHEN_WIDTH = 42, 134, 72, 290


class PastDeals(PagedPanel, StagePanel):
    place = "sai_gon"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._refusal = ""
        if services.save.recent_deals:
            services.worker.start()  # so that a review's first grade need not wait for it

    def update(self, seconds: float) -> None:
        deals = self.services.save.recent_deals[::-1]
        for at in self.page_of(len(deals), _PER_PAGE):
            self.services.reviewer.hurry(deals[at])

    def _paste(self) -> None:
        services, text, self._refusal = self.services, pasted_text(), ""
        if not text.strip():
            self._refusal = _(
                "There is nothing to paste. In a review, “Copy this deal” makes a deal into text."
            )
            return
        try:
            deal = Deal.from_text(text)
        except NotationError as error:
            self._refusal = fault_text(error)
            return
        if max(map(len, deal.origin.hands)) > LARGEST_HAND:
            self._refusal = hand_too_big_text()
        else:
            services.nav.push(
                ReviewScene(services, Review(services.store, services.worker, services.reviewer, deal))
            )

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        deals = self.services.save.recent_deals[::-1]
        with StageSheet(ui, _("Past deals"), _("Pick one to review it") if deals else "") as sheet:
            if self._refusal:
                with sheet.well(theme.ROSE) as well:
                    well.text(self._refusal, styles.CAPTION, theme.ROSE)
                sheet.pin()
            if not deals:
                text = _("Play one, and you can go through it here, move by move.")
                write_empty_list(sheet, "khoa", _("No deal has finished yet"), text)
            for line, at in enumerate(self.page_of(len(deals), _PER_PAGE)):
                self._draw_deal(sheet, f"deal{line}", deals[at])
            paste = Button("paste", _("Paste a deal"), self._paste, key=Ctrl(pygame.K_v))
            sheet.footer([self.back_button(), paste], self.page_buttons())

    def _draw_deal(self, sheet: Flow, id: str, finished: FinishedDeal) -> None:
        canvas, services, result = sheet.canvas, self.services, finished.result
        place, points = standing_name(result, PLAYER), points_text(result.scores[PLAYER])
        day, rules = date_text(finished.day), set_title(finished.rule_set)
        number = _("Deal number {number}").format(number=result.number)
        against = _("Against {names}").format(
            names=", ".join(seat_names(finished.opponents, self.services.settings)[1:])
        )
        description = ". ".join((place, points, line_text(services, finished), against, rules))
        review = partial(open_review, self.services, finished)
        with sheet.item(id, f"{day}, {number}", review, description=description, padding=gaps.TIGHT) as item:
            top = item.y
            standing, faces, words, when, arrow = item.split(
                _PLACE_WIDTH, _FACES_WIDTH / canvas.text_scale, None, _WHEN_WIDTH, gaps.SMALL, gap=gaps.MEDIUM
            )
            standing.text(place, styles.STRONG, theme.GOLD if finished.place == 0 else theme.TEXT)
            standing.note(points)
            write_line(words, services, finished)
            words.note(against)
            when.text(day + " · " + rules, styles.CAPTION, theme.SOFT, align="right")
            when.text(number, styles.CAPTION, theme.SOFT, align="right")
            middle, count = (top + item.y) / 2, len(finished.opponents)
            step = min(_FACE + gaps.TIGHT, (faces.width - _FACE) / max(1, count - 1))
            for at, opponent in reversed(list(enumerate(finished.opponents))):
                draw_portrait(canvas, opponent.id, (faces.x + _FACE / 2 + at * step, middle), _FACE)
            chevron(canvas, (arrow.x + arrow.width / 2, middle), 1, theme.GOLD)
