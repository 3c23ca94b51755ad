"""Before the day's one try: the neighbours at their table, and the choice of rules."""

from collections.abc import Callable
from datetime import date

import pygame

from tienlen.features.daily.mode import DAILY_OPPONENTS, PLACE
from tienlen.features.daily.words import daily_name
from tienlen.features.rules.door import draw_sets
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.kit import gaps, styles
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Action
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.services import Services
from tienlen.ui.tableside import Tableside
from tienlen.ui.words.table import date_text, seat_names


class DailyStart(Tableside):
    place = PLACE

    def __init__(
        self, services: Services, day: date, deal: Callable[[RuleSet], None], show_calendar: Action | None
    ) -> None:
        """Without `show_calendar` it is a past day, opened from the calendar."""
        super().__init__(services)
        self._day, self._deal, self._show_calendar = day, deal, show_calendar
        current = services.save.current_rules
        self.chosen = services.save.rule_set(current.id) or current

    def cloth_height(self, canvas: Canvas) -> float:
        return 400 + 200 * (canvas.text_scale - 1)

    def _choose(self, chosen: RuleSet) -> None:
        self.chosen = chosen

    def _start(self) -> None:
        self.back()
        self._deal(self.chosen)

    def draw_table(self, canvas: Canvas, ui: Widgets) -> None:
        title = self.write_title(canvas, daily_name(self._day == date.today()))
        names = seat_names(DAILY_OPPONENTS, self.services.settings)[1:]
        for each, name, place in zip(
            DAILY_OPPONENTS, names, self.places(canvas, 3, title.bottom), strict=True
        ):
            self.name_plate(canvas, name, self.seat(canvas, each.id, *place, "pleased"))
        deal = Button("start", _("Deal the cards"), self._start, "gold", pygame.K_RETURN)
        if self._show_calendar:
            links = [Button("calendar", _("Calendar"), self._show_calendar, "flat", pygame.K_c)]
            line = _("{date}: the same cards for everyone, one try, and no instant wins. Which rules?")
        else:
            links, line = [], _("{date}, played late: one try, outside your streak. Which rules?")
        with self.cloth(ui, [self.back_button(), *links], [deal]) as flow:
            flow.text(line.format(date=date_text(self._day)), styles.LABEL, align="centre")
            flow.space(gaps.MEDIUM)
            draw_sets(self.services, flow, self.chosen, self._choose)
