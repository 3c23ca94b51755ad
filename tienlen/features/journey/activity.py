"""The table at one of the journey's stops, and the goals that are being played for."""

import pygame
from pygame import Surface

from tienlen.features.journey.blossoms import draw_goals
from tienlen.features.journey.end import JourneyEnd, Onward
from tienlen.features.journey.route import Stop
from tienlen.features.journey.stage import goal_height, stage_for
from tienlen.features.journey.words import flawless_text, stop_words
from tienlen.features.match.activity import ScoredTable
from tienlen.play.match_session import MatchSession
from tienlen.storage.journey import Blossom
from tienlen.ui.app import App
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel, Scene
from tienlen.ui.scenery import Scenery
from tienlen.ui.table.bars import Link


class JourneyTable(ScoredTable):
    has_drum = False  # it would muddle the scenery

    def __init__(self, app: App, session: MatchSession, stop: Stop, journey: Onward) -> None:
        self.stop, self._journey, self._scenery = stop, journey, Scenery(app)
        self._earned_before = app.store.save.journey.blossoms_at(stop.id)
        super().__init__(app, session)

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._scenery.is_busy

    def backdrop(self, canvas: Canvas) -> Surface:
        return self._scenery.felt(canvas, self.stop.id)

    def subtitle(self) -> str:
        return stop_words(self.stop).name + " · " + super().subtitle()

    def links(self) -> list[Link]:
        return [Link("goals", _("Goals"), self._show_goals, (pygame.K_g, pygame.K_F4)), *super().links()]

    def _show_goals(self) -> None:
        self.app.push(Goals(self.app, self.stop, self.session.record.id))

    def outcome(self) -> Scene:
        if self.session.match.is_over:  # so that the place is ready by the time that the player goes on
            canvas = self.app.canvas
            self._journey.scenery.ask_for_vista(canvas, self.stop.id, stage_for(canvas).vista)
        return super().outcome()

    def finish_label(self) -> str:
        return _("Final scores")

    def finish(self) -> None:
        self.leave()
        end = JourneyEnd(self.app, self.stop, self.session.record, self._earned_before, self._journey)
        self.app.push(end)

    def close(self) -> None:
        super().close()
        self._scenery.let_go()


class Goals(Panel):
    def __init__(self, app: App, stop: Stop, match_id: str) -> None:
        super().__init__(app)
        self._stop, self._match_id = stop, match_id

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        save, words = self.app.store.save, stop_words(self._stop)
        attempt = save.journey.attempt(self._match_id)
        notes = {Blossom.FLAWLESS: flawless_text(save, attempt)} if attempt else {}
        with Sheet(ui, words.name, 620, words.way) as sheet:
            sheet.text(words.teaching)
            sheet.space(12)
            room = sheet.space(len(Blossom) * goal_height(canvas))
            draw_goals(canvas, room, self._stop, save.journey.blossoms_at(self._stop.id), notes)
            sheet.space(12)
            sheet.text(
                _("Any blossom opens the next stop. The review counts mistakes, and Hint is free."),
                15,
                theme.SOFT,
            )
            sheet.footer([self.back_button()])
