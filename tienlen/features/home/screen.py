"""The first screen."""

from collections.abc import Sequence
from datetime import date
from functools import partial

import pygame
from pygame import Event, FRect

from tienlen import __version__
from tienlen.engine.cards import parse_cards
from tienlen.features.home.entries import Submenu, every_button, other_entries, ways_to_play
from tienlen.features.home.first_launch import suit_first_launch
from tienlen.features.lessons.door import LESSONS, LessonList, open_lesson
from tienlen.features.settings.door import switch_large_text
from tienlen.ui.card_images import Picture
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import PADDING, Button, button_height
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.keys import ENTER, all_keys, pressed_key
from tienlen.ui.kit.marks import chevron
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import LANGUAGES, _
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.table.display import draw_drum
from tienlen.ui.window import TITLE

_FAN = parse_cards("2S 2C 2D 2H")
_TITLE_WIDTH, _MENU_WIDTH, _GAP = 560, 440, 10


class Home(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._today = date.today()
        self._group: str | None = None  # the one that is open

    @property
    def offers_lessons(self) -> bool:
        """Until the player has answered, or has sat down to play."""
        save = self.services.save
        return not (save.lessons_offered or save.has_sat_down)

    def update(self, seconds: float) -> None:
        if self._today != date.today():
            self._today = date.today()
            self.services.display.redraw()

    def _end_offer(self) -> None:
        self.services.store.set(lessons_offered=True)

    def _take_lessons(self) -> None:
        self._end_offer()
        self.nav.push(LessonList(self.services))
        open_lesson(self.services, LESSONS[0])

    def _set_language(self, language: str) -> None:
        self.services.prefs.change(language=language)
        suit_first_launch(self.services.store, language)

    def group_holding(self, id: str) -> str | None:
        """Which group must be open for this entry to show."""
        groups = (entry for entry in other_entries(self.services) if isinstance(entry, Submenu))
        return next((group.id for group in groups if any(each.id == id for each in group.entries)), None)

    def _open_group(self, group: Submenu) -> None:
        self._group = group.id
        self.controls.focus = self.controls.focus and group.entries[0].id
        self.nav.ignore_double_click()

    def back(self) -> None:
        if self._group:
            self._group, self.controls.focus = None, self.controls.focus and self._group
            self.nav.ignore_double_click()

    def resume(self) -> None:
        self.back()

    def event(self, event: Event) -> None:
        """An entry's key works whether or not its group is open."""
        if event.type == pygame.KEYDOWN and event.key not in ENTER:
            pressed = pressed_key(event.key, event.mod)
            for button in every_button(self.services, self._today):
                if button.action and pressed in all_keys(button.key):
                    self.on_activate()
                    button.action()
                    return
        super().event(event)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        if not self.is_on_top:
            return  # a panel looks calmer over bare felt
        width = canvas.grown(_MENU_WIDTH)
        gap = min(100, (canvas.rect.w - _TITLE_WIDTH - width) / 3)
        left, y = canvas.rect.centerx - (_TITLE_WIDTH + gap + width) / 2, canvas.rect.centery
        y -= canvas.grown(24) if self.offers_lessons else -10
        self._draw_title(canvas, left + _TITLE_WIDTH / 2, y - 40)
        self._draw_menu(ui, left + _TITLE_WIDTH + gap, y, width)
        if self.offers_lessons:
            self._draw_offer(ui, left, _TITLE_WIDTH + gap + width, y + 268)
        other = next(code for code in LANGUAGES if code != self.services.prefs.language)
        is_large = self.services.settings.large_text
        resize = partial(switch_large_text, self.services, not is_large)
        corner = [
            # In large letters, for those who cannot read the rest.
            Button(
                "text_size",
                _("Smaller text") if is_large else _("Large text"),
                resize,
                "flat",
                text=styles.TAG if is_large else styles.HEADING,
            ),
            Button("language", LANGUAGES[other], partial(self._set_language, other), "flat", text=styles.TAG),
            Button("quit", _("Quit"), self.nav.quit, "flat", text=styles.TAG),
        ]
        Flow(ui, 16, 10, canvas.rect.w - 32).buttons(right=corner)
        with canvas.read_together(TITLE, is_news=False):
            canvas.text(__version__, (20, 32), styles.CAPTION, theme.SOFT)

    def _draw_title(self, canvas: Canvas, x: float, y: float) -> None:
        draw_drum(canvas, (x, y - 64), 400, 70)
        for at, card in enumerate(_FAN):
            offset = at - 1.5
            picture = self.services.display.cards.get(Picture(card, 172, offset * 11))
            canvas.image(picture, (x + offset * 52, y - 70 + offset**2 * 6))
        with canvas.unread():  # the scene has that name already
            canvas.text(TITLE, (x, y + 196), styles.LOGO, theme.GOLD, align="centre")
        save = self.services.save
        line = _("Thirteen, the card game of Vietnam")
        if save.deals_played:
            line = _("Wins {wins} · Deals played {deals}").format(wins=save.wins, deals=save.deals_played)
        canvas.text(line, (x, y + 262), styles.LEAD, theme.SOFT, align="centre", width=_TITLE_WIDTH)

    def _draw_menu(self, ui: Widgets, x: float, middle: float, width: float) -> None:
        others = other_entries(self.services)
        group = next((each for each in others if isinstance(each, Submenu) and each.id == self._group), None)
        if group:
            self._draw_group(ui, group, x, middle, width)
            return
        ways, short = ways_to_play(self.services, self._today), button_height(ui.canvas) + 4
        y = middle - (len(ways) * (_tall(ui.canvas) + _GAP) + 2 * (short + _GAP)) / 2
        y, half = _draw_column(ui, ways, x, y, width) + _GAP, (width + _GAP) / 2
        for at, entry in enumerate(others):
            rect = FRect(x + at % 2 * half, y + at // 2 * (short + _GAP), half - _GAP, short)
            if isinstance(entry, Submenu):
                self._draw_closed_group(ui, entry, rect)
            else:
                ui.button(entry, rect)

    def _draw_closed_group(self, ui: Widgets, group: Submenu, rect: FRect) -> None:
        action, holds = partial(self._open_group, group), ", ".join(each.label for each in group.entries)
        ink = ui.surface(
            Control(group.id, rect, Role.BUTTON, group.label, ControlState(), action, description=holds)
        )
        at, room = (rect.x + PADDING, rect.centery), rect.w - 3 * PADDING
        ui.canvas.text(group.label, at, styles.STRONG, ink, width=room)
        chevron(ui.canvas, (rect.right - PADDING - 3, rect.centery), 1, theme.SOFT)

    def _draw_group(self, ui: Widgets, group: Submenu, x: float, middle: float, width: float) -> None:
        canvas, short = ui.canvas, button_height(ui.canvas)
        y = middle - (short + len(group.entries) * (_tall(canvas) + _GAP)) / 2
        back = Button("close", _("Back"), self.back, key=pygame.K_ESCAPE)
        room = back.width(canvas) + 2
        canvas.text(group.label, (x, y + short / 2), styles.TITLE, theme.GOLD, width=width - room - _GAP)
        _draw_column(ui, group.entries, x, y + short + _GAP, width)
        ui.button(back, FRect(x + width - room, y, room, short))

    def _draw_offer(self, ui: Widgets, x: float, width: float, y: float) -> None:
        canvas = ui.canvas
        strip = FRect(x, y, width, button_height(canvas) + 22)
        canvas.box(strip, theme.PANEL, gaps.CARD_CORNER, theme.TRIM)
        buttons = [
            Button("offer", _("Teach me"), self._take_lessons),
            Button("decline", _("No thanks"), self._end_offer, "flat"),
        ]
        text = _("New to Tiến Lên? Short lessons teach it in five minutes.")
        canvas.text(text, (x + 24, strip.centery), styles.BODY, width=width - 48 - canvas.grown(270))
        Flow(ui, x + 12, y + 11, width - 24).buttons(right=buttons)


def _tall(canvas: Canvas) -> float:
    return canvas.line_height(styles.LEAD) + canvas.line_height() + 18


def _draw_column(ui: Widgets, buttons: Sequence[Button], x: float, y: float, width: float) -> float:
    """Returns where the next would go."""
    for button in buttons:
        ui.button(button._replace(text=styles.HEADING), FRect(x, y, width, _tall(ui.canvas)))
        y += _tall(ui.canvas) + _GAP
    return y
