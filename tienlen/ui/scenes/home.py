"""The first screen."""

from collections.abc import Callable
from datetime import date
from functools import partial

import pygame
from pygame import FRect

from tienlen import __version__
from tienlen.engine.cards import parse_cards
from tienlen.learning.lessons import LESSONS
from tienlen.session.first_launch import suit_first_launch
from tienlen.session.modes.daily import DAILY_RULES
from tienlen.session.modes.match import saved_match
from tienlen.ui.app import App
from tienlen.ui.card_images import Picture
from tienlen.ui.kit import theme
from tienlen.ui.kit.buttons import Button, button_height
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import LANGUAGES, _, pgettext
from tienlen.ui.scene import Scene
from tienlen.ui.scenes.daily import open_daily
from tienlen.ui.scenes.how_to_play import HowToPlay
from tienlen.ui.scenes.learn import LessonList, PuzzleList
from tienlen.ui.scenes.lesson_table import open_lesson
from tienlen.ui.scenes.match_table import open_new_match, open_saved_match
from tienlen.ui.scenes.new_match import NewMatch
from tienlen.ui.scenes.past_deals import PastDeals
from tienlen.ui.scenes.settings import SettingsPanel
from tienlen.ui.scenes.statistics import Statistics
from tienlen.ui.table.display import draw_drum
from tienlen.ui.window import TITLE
from tienlen.ui.words.rules import rules_title
from tienlen.ui.words.table import deal_count_text, streak_text

_FAN = parse_cards("2S 2C 2D 2H")
_TITLE_WIDTH, _MENU_WIDTH, _GAP = 560, 440, 10


class Home(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._today = date.today()

    @property
    def offers_lessons(self) -> bool:
        """Until the player has answered, or has sat down to play."""
        save = self.app.store.save
        return not (save.lessons_offered or save.deals_played or save.match or save.daily_game)

    def update(self, seconds: float) -> None:
        if self._today != date.today():
            self._today = date.today()
            self.app.redraw()

    def _end_offer(self) -> None:
        self.app.store.set(lessons_offered=True)

    def _take_lessons(self) -> None:
        self._end_offer()
        self.app.push(LessonList(self.app))
        open_lesson(self.app, LESSONS[0])

    def _set_language(self, language: str) -> None:
        self.app.change_settings(language=language)
        suit_first_launch(self.app.store, language)

    def _open(self, page: Callable[[], Scene]) -> None:
        self.app.push(page())

    def _ways_to_play(self) -> list[Button]:
        app, save = self.app, self.app.store.save
        rules, saved = save.current_setup.rules, saved_match(save)
        table = rules_title(rules) + " · " + _("{count} players").format(count=rules.players)
        new_match = partial(self._open, lambda: NewMatch(app, partial(open_new_match, app)))
        buttons = [
            Button(
                "play", pgettext("home", "Play"), partial(open_new_match, app), key=pygame.K_p, note=table
            ),
            Button(
                "new",
                _("New match"),
                new_match,
                key=pygame.K_n,
                note=_("Choose the rules and your opponents"),
            ),
            Button(
                "daily", _("Daily deal"), partial(open_daily, app), key=pygame.K_d, note=self._daily_note()
            ),
        ]
        if saved:
            match = saved.match
            note = deal_count_text(match.played + 1, match.length) + " · " + rules_title(match.rules)
            buttons.insert(0, Button("continue", _("Continue"), partial(open_saved_match, app), note=note))
        buttons[0] = buttons[0]._replace(style="gold", key=pygame.K_RETURN)
        return [button._replace(size=20) for button in buttons]

    def _daily_note(self) -> str:
        daily = self.app.store.save.daily
        days = daily.streak_on(self._today)
        lead = _("Played today") if daily.has_played(self._today) else rules_title(DAILY_RULES)
        return lead + " · " + (streak_text(days) if days else _("one hand for everyone"))

    def _pages(self) -> list[Button]:
        app, saved = self.app, saved_match(self.app.store.save)
        rules = saved.match.rules if saved else app.store.save.current_setup.rules
        pages: tuple[tuple[str, str, Callable[[], Scene], int], ...] = (
            ("lessons", _("Lessons"), lambda: LessonList(app), pygame.K_l),
            ("puzzles", _("Puzzles"), lambda: PuzzleList(app), pygame.K_z),
            ("statistics", _("Statistics"), lambda: Statistics(app), pygame.K_t),
            ("past", _("Past deals"), lambda: PastDeals(app), pygame.K_r),
            ("rules", _("How to play"), lambda: HowToPlay(app, rules), pygame.K_F1),
            ("settings", _("Settings"), lambda: SettingsPanel(app, rules), pygame.K_s),
        )
        return [Button(id, label, partial(self._open, page), key=key) for id, label, page, key in pages]

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        if self.app.scene is not self:
            return  # a panel looks calmer over bare felt
        width = canvas.grown(_MENU_WIDTH)
        gap = min(100, (canvas.rect.w - _TITLE_WIDTH - width) / 3)
        left, y = canvas.rect.centerx - (_TITLE_WIDTH + gap + width) / 2, canvas.rect.centery
        y -= canvas.grown(24) if self.offers_lessons else -10
        self._draw_title(canvas, left + _TITLE_WIDTH / 2, y - 40)
        self._draw_menu(ui, left + _TITLE_WIDTH + gap, y, width)
        if self.offers_lessons:
            self._draw_offer(ui, left, _TITLE_WIDTH + gap + width, y + 268)
        other = next(code for code in LANGUAGES if code != self.app.language)
        corner = [
            Button("language", LANGUAGES[other], partial(self._set_language, other), "flat", size=15),
            Button("quit", _("Quit"), self.app.quit, "flat", size=15),
        ]
        Flow(ui, 16, 10, canvas.rect.w - 32).buttons(right=corner)
        canvas.text(__version__, (20, 32), theme.SMALL, theme.SOFT)

    def _draw_title(self, canvas: Canvas, x: float, y: float) -> None:
        draw_drum(canvas, (x, y - 64), 400, 70)
        for at, card in enumerate(_FAN):
            offset = at - 1.5
            picture = self.app.cards.get(Picture(card, 172, offset * 11))
            canvas.image(picture, (x + offset * 52, y - 70 + offset**2 * 6))
        canvas.text(TITLE, (x, y + 196), 72, theme.GOLD, "Bold", "centre")
        save = self.app.store.save
        line = _("Thirteen, the card game of Vietnam")
        if save.deals_played:
            line = _("Wins {wins} · Deals played {deals}").format(wins=save.wins, deals=save.deals_played)
        canvas.text(line, (x, y + 262), 19, theme.SOFT, align="centre", width=_TITLE_WIDTH)

    def _draw_menu(self, ui: Widgets, x: float, middle: float, width: float) -> None:
        ways, pages = self._ways_to_play(), self._pages()
        tall, short = ui.canvas.line_height(20) + ui.canvas.line_height() + 18, button_height(ui.canvas) + 4
        y = middle - (len(ways) * (tall + _GAP) + 3 * (short + _GAP)) / 2
        for button in ways:
            ui.button(button, FRect(x, y, width, tall))
            y += tall + _GAP
        half = (width + _GAP) / 2
        for at, button in enumerate(pages):
            ui.button(
                button, FRect(x + at % 2 * half, y + _GAP + at // 2 * (short + _GAP), half - _GAP, short)
            )

    def _draw_offer(self, ui: Widgets, x: float, width: float, y: float) -> None:
        canvas = ui.canvas
        strip = FRect(x, y, width, button_height(canvas) + 22)
        canvas.box(strip, theme.PANEL, 14, theme.TRIM)
        buttons = [
            Button("offer", _("Teach me"), self._take_lessons),
            Button("decline", _("No thanks"), self._end_offer, "flat"),
        ]
        text = _("New to Tiến Lên? Short lessons teach it in five minutes.")
        canvas.text(text, (x + 24, strip.centery), 17, width=width - 48 - canvas.grown(270))
        Flow(ui, x + 12, y + 11, width - 24).buttons(right=buttons)
