"""The player's own mistakes, waiting to be solved."""

from datetime import date
from functools import partial

import pygame

from tienlen.engine.view import View
from tienlen.features.mistakes.activity import Round, open_round
from tienlen.features.mistakes.session import position_of, replace_drill
from tienlen.features.mistakes.words import PLACE, due_count_text, due_text
from tienlen.player import PLAYER
from tienlen.storage.drills import ANSWERS_TO_LEARN, Drill
from tienlen.storage.records import SavedDeal
from tienlen.ui.card_images import row_width
from tienlen.ui.empty_list import write_empty_list
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.stage import StageSheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import PagedPanel, StagePanel
from tienlen.ui.services import Services
from tienlen.ui.words.plays import cards_text, play_phrase
from tienlen.ui.words.rules import set_title

_PER_PAGE, _LEAST_COLUMN = 6, 500
_CARD_HEIGHT, _DOT, _STATE_WIDTH = 64, 12, 150
ROUND = 10  # positions at a sitting, at most


class Mistakes(PagedPanel, StagePanel):
    place = PLACE

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._views: dict[SavedDeal, View] = {}
        self.update(0)

    def update(self, seconds: float) -> None:
        """Replay each new position, and drop any whose saved moves are not legal."""
        for drill in self.services.save.drills:
            if drill.deal not in self._views:
                if deal := position_of(drill):
                    self._views[drill.deal] = deal.view(PLAYER)
                else:
                    replace_drill(self.services.store, drill, None)
                self.services.display.redraw()

    def _practise(self, drills: list[Drill]) -> None:
        open_round(self.services, Round(drills[:ROUND]))

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        today, save = date.today(), self.services.save
        due = save.due_drills(today)
        drills = due + sorted((each for each in save.drills if each not in due), key=lambda each: each.due)
        subtitle = due_count_text(len(due)) if due else _("Nothing is due today") if drills else ""
        with StageSheet(ui, _("Your mistakes"), subtitle) as sheet:
            text = _(
                "Clear mistakes from your own deals come back here. Find a good move five times in a row, "
                "and that one is learned."
            )
            if drills:
                sheet.note(text)
                sheet.space()
            else:
                write_empty_list(sheet, "minh", _("No mistakes to practise"), text)
            columns = sheet.columns(2, _LEAST_COLUMN, gaps.MEDIUM)
            for line, at in enumerate(self.page_of(len(drills), _PER_PAGE)):
                if view := self._views.get(drills[at].deal):
                    self._draw_drill(columns[line % 2], line, drills[at], view, today)
            start = Button("start", _("Practise"), partial(self._practise, due), "gold", pygame.K_RETURN)
            sheet.footer([self.back_button()], [*self.page_buttons(), *([start] if due else [])])

    def _draw_drill(self, sheet: Flow, line: int, drill: Drill, view: View, today: date) -> None:
        task = _("Against {play}").format(play=play_phrase(view.table)) if view.table else _("Your lead")
        task += " · " + set_title(self.services.save.recognising(view.rules))
        hand, when = cards_text(view.hand), due_text(drill, today)
        streak = _("{count} of {total} right in a row").format(count=drill.streak, total=ANSWERS_TO_LEARN)
        practise = partial(self._practise, [drill])
        name, description = f"{line + 1}. {task}", f"{hand}. {when}. {streak}"
        with sheet.item(f"drill{line}", name, practise, description=description, padding=gaps.SMALL) as item:
            canvas, (words, state) = item.canvas, item.split(None, _STATE_WIDTH)
            words.text(task, styles.NOTICE)
            state.text(when, styles.NOTICE, theme.GOLD if drill.is_due(today) else theme.SOFT, align="right")
            row, pitch = item.space(_CARD_HEIGHT + gaps.TIGHT), _DOT + gaps.TIGHT
            room = row.w - ANSWERS_TO_LEARN * pitch - gaps.LARGE - row_width(1, _CARD_HEIGHT)
            step = min(gaps.WIDE, room / max(1, len(view.hand) - 1))
            self.services.display.cards.row(view.hand, row.x, row.centery + gaps.HAIR, _CARD_HEIGHT, step)
            for at in range(ANSWERS_TO_LEARN):
                centre = row.right - _DOT / 2 - pitch * (ANSWERS_TO_LEARN - 1 - at), row.centery
                canvas.disc(centre, _DOT, theme.GOLD if at < drill.streak else theme.WELL, theme.FADED)
