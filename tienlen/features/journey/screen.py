"""The journey: one stop at a time, with its place, its players and its goals."""

from functools import partial

import pygame
from pygame import Event, FRect

from tienlen.features.journey.activity import JourneyMatch
from tienlen.features.journey.blossoms import draw_goals, draw_keepsake
from tienlen.features.journey.mode import awaits_review, resume_stop, rules_at, start_stop
from tienlen.features.journey.people import Person, draw_people
from tienlen.features.journey.route import Stop, furthest_open, is_open, stop_under_way
from tienlen.features.journey.route_line import draw_route, neighbour, register_route
from tienlen.features.journey.stage import StageScene
from tienlen.features.journey.words import (
    flawless_text,
    keepsake_name,
    played_stop_words,
    stop_count_text,
    stop_words,
)
from tienlen.features.lessons.door import LESSONS, Lesson, open_lesson
from tienlen.features.rules.door import HowToPlay
from tienlen.play.match_session import MatchSession
from tienlen.storage.journey import Blossom, JourneyRecord
from tienlen.ui.art.stock import CARD_ASPECT
from tienlen.ui.confirm import Confirm
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button, button_height
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.services import Services
from tienlen.ui.table.table import Table
from tienlen.ui.words.characters import style_line
from tienlen.ui.words.table import deal_count_text

# The chapter of How to play that holds what is new at a stop.
_CHAPTERS = {"can_tho": "fines", "sai_gon": "scoring", "hue": "scoring", "ha_noi": "beating"}
_KEEPSAKE = 36  # its height
_WAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class Journey(StageScene):
    def __init__(self, services: Services) -> None:
        record = services.save.journey
        super().__init__(services, stop_under_way(record) or furthest_open(record))

    @property
    def record(self) -> JourneyRecord:
        return self.services.save.journey

    def show(self, stop: Stop) -> None:
        self.stop, self.controls.heard = (
            stop,
            None,
        )  # a screen reader says every line again, even an unchanged one

    def event(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in _WAYS and not self.controls.focused:
            self.on_activate()
            self.show(neighbour(self.stop, _WAYS[event.key]))
        else:
            super().event(event)

    def _sit_down(self, stop: Stop, session: MatchSession | None) -> None:
        if session:
            self.nav.push(Table(self.services, JourneyMatch(self.services, session, stop, self)))

    def _take_lesson(self, lesson: Lesson) -> None:
        open_lesson(self.services, lesson, alone=True)

    def _resume(self) -> None:
        if stop := stop_under_way(self.record):
            self._sit_down(stop, resume_stop(self.services.store, self.services.worker))

    def try_stop(self, stop: Stop) -> None:
        """Start a match at the stop, asking first if that would end one under way."""
        services = self.services

        def start() -> None:
            self._sit_down(stop, start_stop(services.store, services.worker, stop))

        game, where = self.record.game, stop_under_way(self.record)
        if where and game and game.is_under_way:
            text = _(
                "This ends your match at {stop} ({deal}). A deal you have begun counts as last place."
            ).format(
                stop=stop_words(where).name,
                deal=deal_count_text(game.match.played + 1, where.deals).lower(),
            )
            self.nav.push(Confirm(services, _("Start a new match?"), text, _("New match"), start))
        else:
            start()

    def _buttons(self) -> list[Button]:
        services, stop, game = self.services, self.stop, self.record.game
        rules, start = rules_at(services.save, stop), partial(self.try_stop, stop)
        chapter = _CHAPTERS.get(stop.id, "cards")
        buttons = [
            Button(
                "rules",
                _("Rules"),
                lambda: services.nav.push(HowToPlay(services, rules, chapter)),
                key=pygame.K_F1,
            )
        ]
        if game and stop == stop_under_way(self.record):
            resume = Button("seat", _("Continue"), self._resume, "gold", pygame.K_RETURN)
            return [resume, Button("restart", _("Start again"), start, key=pygame.K_n), *buttons]
        if lesson := next((each for each in LESSONS if each.id == stop.lesson), None):
            buttons.append(Button("lesson", _("Lesson"), partial(self._take_lesson, lesson), key=pygame.K_l))
        if is_open(self.record, stop):
            return [Button("seat", _("Take your seat"), start, "gold", pygame.K_RETURN), *buttons]
        return [Button("seat", self._closed_text(), None), *buttons[:1]]

    def _closed_text(self) -> str:
        return _("Needs a blossom at {stop}").format(stop=stop_words(neighbour(self.stop, -1)).name)

    def _notes(self) -> dict[Blossom, str]:
        """How the third blossom stands, in a match that is being played or reviewed."""
        save, game = self.services.save, self.record.game
        for attempt in reversed(self.record.attempts):
            if attempt.stop == self.stop.id and (
                (game and game.id == attempt.id) or awaits_review(save, attempt)
            ):
                return {Blossom.FLAWLESS: flawless_text(save, attempt)}
        return {}

    def _count_text(self) -> str:
        game, deals = self.record.game, self.stop.deals
        if game and self.stop == stop_under_way(self.record):
            return deal_count_text(game.match.played + 1, deals)
        return _("{count} deals").format(count=deals)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        if not self.is_on_top:
            return  # a panel looks calmer over the bare place
        stop, words = self.stop, played_stop_words(self.services.save, self.stop)
        above = " · ".join((stop_count_text(stop), words.way, self._count_text()))
        stage = self.draw_stage(canvas, above, words.name, words.scene)
        draw_route(ui, stage.route, self.record, stop)
        kept = self._draw_keepsake(canvas, stage.heading)
        canvas.text(words.teaching, stage.heading.midleft, styles.BODY, width=kept - stage.heading.x)
        people = [Person(each.id, each.name, style_line(each.id)) for each in stop.opponents]
        draw_people(canvas, stage.people, people)
        draw_goals(canvas, stage.goals, stop, self.record.blossoms_at(stop.id), self._notes())
        row = Flow(ui, stage.goals.x, stage.goals.bottom - button_height(canvas), stage.goals.w)
        row.buttons(self._buttons(), fill=True)
        if not is_open(self.record, stop):
            canvas.describe(self._closed_text(), FRect(stage.goals.bottomleft, (1, 1)))
        register_route(ui, stage.route, self.record, stop, self.show)
        back = Button("back", _("Back"), self.back, key=pygame.K_ESCAPE)
        Flow(ui, stage.card.x, gaps.LARGE, stage.card.w).buttons(right=[back])

    def _draw_keepsake(self, canvas: Canvas, row: FRect) -> float:
        """Draw it at the right of the row, with its name if there is room. Returns its left edge."""
        keepsake, is_earned = self.stop.keepsake, bool(self.record.blossoms_at(self.stop.id))
        draw_keepsake(
            canvas, keepsake, (row.right - _KEEPSAKE * CARD_ASPECT / 2, row.centery + gaps.HAIR), _KEEPSAKE
        )
        text = (_("Earned: {keepsake}") if is_earned else _("To earn: {keepsake}")).format(
            keepsake=keepsake_name(keepsake)
        )
        canvas.describe(text, FRect(row.right - _KEEPSAKE, row.y, _KEEPSAKE, row.h), is_news=False)
        if (
            canvas.measure(stop_words(self.stop).teaching, styles.BODY)
            + canvas.measure(text)
            + _KEEPSAKE
            + gaps.WIDE
            > row.w
        ):
            return row.right - _KEEPSAKE
        colour = theme.GOLD if is_earned else theme.SOFT
        with canvas.unread():
            return canvas.text(
                text, (row.right - _KEEPSAKE, row.centery), styles.CAPTION, colour, align="right"
            ).left
