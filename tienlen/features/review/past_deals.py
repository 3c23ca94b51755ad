"""The latest deals, played here or pasted in, to pick one for review."""

from functools import partial

import pygame

from tienlen.features.review.line import line_text, write_line
from tienlen.features.review.pasting import kept_deal, paste_deal
from tienlen.features.review.screen import open_pasted, open_review
from tienlen.features.review.sitters import Sitters
from tienlen.features.review.story_words import outcome_text
from tienlen.features.review.typing_help import TypingHelp
from tienlen.player import PLAYER
from tienlen.storage.pasted import PastedDeal
from tienlen.storage.records import FinishedDeal
from tienlen.storage.save import Save
from tienlen.ui.art.cards import CARD_ASPECT
from tienlen.ui.empty_list import write_empty_list
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.keys import Ctrl
from tienlen.ui.kit.marks import chevron
from tienlen.ui.kit.stage import StageSheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, sentences
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.scene import PagedPanel, StagePanel
from tienlen.ui.services import Services
from tienlen.ui.words.plays import cards_text
from tienlen.ui.words.rules import set_title
from tienlen.ui.words.table import date_text, points_text, seat_names, standing_name

_PER_PAGE = 6
_FACE, _FACES_WIDTH, _PLACE_WIDTH, _WHEN_WIDTH = 42, 134, 72, 290
_PASTED_CARD = 44


def _latest_first(save: Save) -> list[FinishedDeal | PastedDeal]:
    """Each pasted deal comes after the one that had last been played."""
    order = {each.id: at for at, each in enumerate(save.recent_deals)}
    deals: list[FinishedDeal | PastedDeal] = [*save.recent_deals, *save.pasted_deals]
    deals.sort(key=lambda each: order.get(each.after if isinstance(each, PastedDeal) else each.id, -1))
    return deals[::-1]


class PastDeals(PagedPanel, StagePanel):
    place = "sai_gon"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._refusal = ""
        if services.save.recent_deals:
            services.worker.start()  # so that a review's first grade need not wait for it

    def update(self, seconds: float) -> None:
        deals = _latest_first(self.services.save)
        for at in self.page_of(len(deals), _PER_PAGE):
            if isinstance(deal := deals[at], FinishedDeal):
                self.services.reviewer.hurry(deal)

    def _paste(self) -> None:
        self._refusal, self.page = paste_deal(self.services), 0

    def _explain(self) -> None:
        self._refusal, self.page = "", 0
        self.nav.push(TypingHelp(self.services))

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        deals = _latest_first(self.services.save)
        with StageSheet(ui, _("Past deals"), _("Pick one to review it") if deals else "") as sheet:
            if self._refusal:
                with sheet.well(theme.ROSE) as well:
                    well.text(self._refusal, styles.CAPTION, theme.ROSE)
                sheet.pin()
            if not deals:
                text = _("Play one, and you can go through it here, move by move.")
                write_empty_list(sheet, "khoa", _("No deal has finished yet"), text)
            for line, at in enumerate(self.page_of(len(deals), _PER_PAGE)):
                if isinstance(deal := deals[at], PastedDeal):
                    self._draw_pasted(sheet, line, deal)
                else:
                    self._draw_deal(sheet, f"deal{line}", deal)
            paste = Button("paste", _("Paste a deal"), self._paste, key=Ctrl(pygame.K_v))
            explain = Button("type", _("Type in a real deal"), self._explain, key=pygame.K_t)
            sheet.footer([self.back_button(), paste, explain], self.page_buttons())

    def _draw_pasted(self, sheet: Flow, line: int, pasted: PastedDeal) -> None:
        services, deal, day = self.services, kept_deal(pasted.text), date_text(pasted.day)
        name = f"{line + 1}. {_('A pasted deal')}, {day}"
        if not deal:
            with sheet.item(f"deal{line}", name, None, padding=gaps.TIGHT) as item:
                item.note(sentences(_("A pasted deal"), _("The saved moves of that deal could not be read.")))
            return
        sitters, rules = (
            Sitters.of_pasted(deal, services.settings),
            set_title(services.save.recognising(deal.rules)),
        )
        hand, outcome = deal.origin.hands[sitters.own], outcome_text(deal, sitters, sitters.own)
        description, review = (
            sentences(outcome, rules, cards_text(hand)),
            partial(open_pasted, services, deal),
        )
        with sheet.item(f"deal{line}", name, review, description=description, padding=gaps.TIGHT) as item:
            lead = (
                _PLACE_WIDTH + (_FACES_WIDTH + gaps.MEDIUM) / sheet.canvas.text_scale
            )  # as in a played deal
            cards, words, when, arrow = item.split(lead, None, _WHEN_WIDTH, gaps.SMALL, gap=gaps.MEDIUM)
            top = item.y
            words.text(_("A pasted deal"), styles.LABEL)
            words.note(outcome or _("The moves stop before the end"))
            when.text(day + " · " + rules, styles.CAPTION, theme.SOFT, align="right")
            middle = (top + item.y) / 2
            step = (cards.width - _PASTED_CARD * CARD_ASPECT) / max(len(hand) - 1, deal.rules.hand_size - 1)
            services.display.cards.row(hand, cards.x, middle, _PASTED_CARD, step)
            chevron(sheet.canvas, (arrow.x + arrow.width / 2, middle), 1, theme.GOLD)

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
