"""The first screen."""

from collections.abc import Callable
from datetime import date
from functools import partial

import pygame
from pygame import FRect

from tienlen import __version__
from tienlen.engine.cards import parse_cards
from tienlen.learning.lessons import LESSONS
from tienlen.session.match_session import MatchSession, can_continue, continue_match, daily_game, new_match
from tienlen.storage.settings import Setup
from tienlen.ui.app import App
from tienlen.ui.card_images import Picture
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Style, Widgets
from tienlen.ui.language import LANGUAGES, _, pgettext
from tienlen.ui.scene import Scene
from tienlen.ui.scenes.daily import DailyPanel, streak_text
from tienlen.ui.scenes.how_to_play import HowToPlay
from tienlen.ui.scenes.learn import LessonList, PuzzleList
from tienlen.ui.scenes.lesson_table import open_lesson
from tienlen.ui.scenes.match_table import MatchTable
from tienlen.ui.scenes.menu import Confirm
from tienlen.ui.scenes.new_match import NewMatch
from tienlen.ui.scenes.past_deals import PastDeals
from tienlen.ui.scenes.settings import SettingsPanel
from tienlen.ui.scenes.statistics import Statistics
from tienlen.ui.table.display import draw_drum
from tienlen.ui.window import TITLE
from tienlen.ui.words.rules import rules_title
from tienlen.ui.words.table import deal_count_text

_FAN = parse_cards("2S 2C 2D 2H")


class Home(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.offers_lessons = not app.store.save.lessons_offered

    def _end_offer(self) -> None:
        if self.offers_lessons:
            self.offers_lessons = False
            self.app.store.set(lessons_offered=True)

    def _take_lessons(self) -> None:
        self._end_offer()
        self.app.push(LessonList(self.app))
        open_lesson(self.app, LESSONS[0])

    def sit_down(self, game: MatchSession) -> None:
        self._end_offer()
        self.app.go_home()
        self.app.push(MatchTable(self.app, game))

    def start_match(self, setup: Setup, number: int | None = None) -> None:
        app, saved = self.app, self.app.store.save.match

        def start() -> None:
            self.sit_down(new_match(app.store, app.worker, setup, number))

        if saved and can_continue(app.store.save) and saved.is_under_way:
            text = _("The match behind Continue will be given up. Its finished deals still count.")
            app.push(Confirm(app, _("Start a new match?"), text, _("New match"), start))
        else:
            start()

    def _continue(self) -> None:
        if game := continue_match(self.app.store, self.app.worker):
            self.sit_down(game)

    def _daily(self) -> None:
        app = self.app
        if app.store.save.daily.has_played(date.today()):
            app.push(DailyPanel(app, self.sit_down))
        else:
            self.sit_down(daily_game(app.store, app.worker, date.today()))

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        app, (x, y) = self.app, canvas.rect.center
        if app.scene is not self:
            return  # a panel looks calmer over bare felt
        self._draw_title(canvas, x - 280, y - 30)
        self._draw_menu(ui, FRect(x + 110, y - 262, 420, 0))
        if self.offers_lessons:
            self._draw_offer(ui, FRect(x - 550, y + 286, 1080, 66))
        other = next(code for code in LANGUAGES if code != app.language)
        corner = FRect(canvas.rect.right - 246, 16, 130, 38)
        ui.button(
            "language", corner, LANGUAGES[other], lambda: app.change_settings(language=other), "flat", size=15
        )
        ui.button("quit", FRect(corner.right + 4, 16, 96, 38), _("Quit"), app.quit, "flat", size=15)
        canvas.text(
            __version__, (canvas.rect.right - 16, canvas.rect.bottom - 18), 13, theme.SOFT, align="right"
        )

    def _draw_title(self, canvas: Canvas, x: float, y: float) -> None:
        draw_drum(canvas, (x, y - 90), 440, 70)
        for at, card in enumerate(_FAN):
            offset = at - 1.5
            canvas.image(
                self.app.cards.get(Picture(card, 184, offset * 11)), (x + offset * 56, y - 96 + offset**2 * 6)
            )
        canvas.text(TITLE, (x, y + 190), 76, theme.GOLD, "Bold", "centre")
        save = self.app.store.save
        line = _("Thirteen, the card game of Vietnam")
        if save.deals_played:
            line = _("Wins {wins} · Deals played {deals}").format(wins=save.wins, deals=save.deals_played)
        canvas.text(line, (x, y + 256), 19, theme.SOFT, align="centre")

    def _draw_menu(self, ui: Widgets, column: FRect) -> None:
        app, save, today = self.app, self.app.store.save, date.today()
        setup, match = save.current_setup, save.match.match if save.match and can_continue(save) else None
        y = column.y + (0 if match else 38)

        def wide(name: str, label: str, note: str, action: Callable[[], object], key: int) -> None:
            nonlocal y
            style: Style = "gold" if key == pygame.K_RETURN else "plain"
            ui.button(name, FRect(column.x, y, column.w, 68), label, action, style, key, note, 20)
            y += 78

        if match:
            note = deal_count_text(match.played + 1, match.length) + " · " + rules_title(match.rules)
            wide(
                "continue",
                _("Continue"),
                note,
                self._continue,
                pygame.K_RETURN,
            )
        note = rules_title(setup.rules) + " · " + _("{count} players").format(count=setup.rules.players)
        wide(
            "play",
            pgettext("home", "Play"),
            note,
            lambda: self.start_match(setup),
            pygame.K_p if match else pygame.K_RETURN,
        )
        note = _("Choose the rules and your opponents")
        wide("new", _("New match"), note, lambda: app.push(NewMatch(app, self.start_match)), pygame.K_n)
        note = (
            streak_text(save.daily.streak_on(today))
            if save.daily.streak_on(today)
            else _("The same hand for everyone today")
        )
        note = _("Played today") + " · " + note if save.daily.has_played(today) else note
        wide("daily", _("Daily deal"), note, self._daily, pygame.K_d)

        rules = match.rules if match else setup.rules
        pages: tuple[tuple[str, str, Callable[[], Scene], int], ...] = (
            ("lessons", _("Lessons"), lambda: LessonList(app), pygame.K_l),
            ("puzzles", _("Puzzles"), lambda: PuzzleList(app), pygame.K_z),
            ("statistics", _("Statistics"), lambda: Statistics(app), pygame.K_t),
            ("past", _("Past deals"), lambda: PastDeals(app), pygame.K_r),
            ("rules", _("How to play"), lambda: HowToPlay(app, rules), pygame.K_F1),
            ("settings", _("Settings"), lambda: SettingsPanel(app, rules), pygame.K_s),
        )
        for at, (name, label, page, key) in enumerate(pages):
            rect = FRect(column.x + at % 2 * 215, y + 14 + at // 2 * 58, 205, 48)
            ui.button(name, rect, label, partial(self._open, page), key=key)

    def _open(self, page: Callable[[], Scene]) -> None:
        self.app.push(page())

    def _draw_offer(self, ui: Widgets, strip: FRect) -> None:
        ui.canvas.box(strip, theme.PANEL, 14, theme.TRIM)
        text = _("New to Tiến Lên? Eight short lessons teach it in five minutes.")
        ui.canvas.text(text, (strip.x + 24, strip.centery), 17, width=strip.w - 410)
        ui.button("offer", FRect(strip.right - 372, strip.y + 11, 200, 44), _("Teach me"), self._take_lessons)
        ui.button(
            "decline",
            FRect(strip.right - 162, strip.y + 11, 150, 44),
            _("No thanks"),
            self._end_offer,
            "flat",
        )
