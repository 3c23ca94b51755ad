"""The table at one of the journey's stops, and the goals that are being played for."""

import pygame

from tienlen.features.journey.blossoms import draw_goals
from tienlen.features.journey.end import JourneyEnd, JourneyLike
from tienlen.features.journey.route import Stop
from tienlen.features.journey.stage import goal_height
from tienlen.features.journey.words import flawless_text, played_stop_words, stop_words
from tienlen.features.match.door import ScoredDeals
from tienlen.play.match_session import MatchSession
from tienlen.storage.journey import Blossom
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Link
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel
from tienlen.ui.services import Services

_GOALS_WIDTH = 700


class JourneyMatch(ScoredDeals):
    def __init__(self, services: Services, session: MatchSession, stop: Stop, journey: JourneyLike) -> None:
        super().__init__(services, session)
        self.stop, self.place, self._journey = stop, stop.id, journey
        self._earned_before = services.save.journey.blossoms_at(stop.id)

    def title(self) -> str:
        return stop_words(self.stop).name + " · " + super().title()

    def links(self) -> list[Link]:
        return [Link("goals", _("Goals"), self._show_goals, (pygame.K_g, pygame.K_F4)), *super().links()]

    def _show_goals(self) -> None:
        self.services.nav.push(Goals(self.services, self.stop, self.session.record.id))

    def finish_label(self) -> str:
        return _("Final scores")

    def finish(self) -> None:
        self.leave()
        end = JourneyEnd(self.services, self.stop, self.session.record, self._earned_before, self._journey)
        self.services.nav.push(end)


class Goals(Panel):
    def __init__(self, services: Services, stop: Stop, match_id: str) -> None:
        super().__init__(services)
        self._stop, self._match_id = stop, match_id

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        save, words = self.services.save, played_stop_words(self.services.save, self._stop)
        attempt = save.journey.attempt(self._match_id)
        notes = {Blossom.FLAWLESS: flawless_text(save, attempt)} if attempt else {}
        with Sheet(ui, words.name, _GOALS_WIDTH, words.way) as sheet:
            sheet.text(words.teaching)
            sheet.space(gaps.MEDIUM)
            room = sheet.space(len(Blossom) * goal_height(canvas))
            draw_goals(canvas, room, self._stop, save.journey.blossoms_at(self._stop.id), notes)
            sheet.space(gaps.MEDIUM)
            sheet.text(
                _(
                    "Any blossom opens the next stop. For the third, Review counts your mistakes, and your "
                    "moves that are better than the first hint. Using Undo or Coach rules it out."
                ),
                styles.CAPTION,
                theme.SOFT,
            )
            sheet.footer([self.back_button()])
