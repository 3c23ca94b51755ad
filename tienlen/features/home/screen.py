"""The first screen."""

from collections.abc import Sequence
from datetime import date
from functools import partial

import pygame
from pygame import Event, FRect, Surface

from tienlen.features.home import doors
from tienlen.features.home.entries import Tile, TileGroup, every_entry, invitation, links, ways_to_play
from tienlen.features.home.first_launch import suit_first_launch
from tienlen.features.home.pieces import (
    draw_badge,
    draw_invitation,
    draw_tile,
    invitation_height,
    tile_words_height,
)
from tienlen.ui.art.scenery.backdrops import SCENERIES
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button, button_height
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.keys import ENTER, all_keys, pressed_key
from tienlen.ui.kit.stage import write_on_plate
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import LANGUAGES, _
from tienlen.ui.portraits import TEACHER, draw_portrait
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.window import TITLE

_FIRST_PLACE = "hoi_an"  # until the player chooses one
_WIDEST, _MARGIN, _FACE = 1400, 48, 72
_TILE_SHARE, _TALLEST_TILE = 0.265, 300  # of the window's height, and in points
_WIDEST_VISTA = 0.48  # its height as a share of its width, past which too much of each side is lost


def _tile_row(canvas: Canvas) -> FRect:
    """Where the tiles go. The rest of Home is placed around them."""
    height = min(_TALLEST_TILE, canvas.rect.h * _TILE_SHARE) + canvas.grown(gaps.HUGE) - gaps.HUGE
    row = FRect(0, 0, min(canvas.grown(_WIDEST), canvas.rect.w - 2 * _MARGIN), height)
    row.midbottom = canvas.rect.centerx, canvas.rect.h - button_height(canvas) - 2 * gaps.MEDIUM
    return row


class Home(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._today = date.today()
        self._group: str | None = None  # the one that is open
        self._knows_the_game = False  # the answer to the welcome's first question

    @property
    def offers_lessons(self) -> bool:
        """Whether the welcome still shows: until the player turns it down, learns, or sits down to play."""
        return self.services.save.is_new_to_the_game and not self.services.save.lessons_offered

    def update(self, seconds: float) -> None:
        if self._today != date.today():
            self._today = date.today()
            self.services.display.redraw()

    def _end_offer(self) -> None:
        self.services.store.set(lessons_offered=True)

    def _skip_first_deal(self) -> None:
        self._knows_the_game = True
        self.controls.focus = self.controls.focus and "family"
        self.nav.ignore_double_click()

    def _ask_about_family(self) -> None:
        self._end_offer()
        self.nav.push(
            doors.rules.Interview(
                self.services, lambda _made: None, lambda _made: doors.match.open_new_match(self.services)
            )
        )

    def _switch_text_size(self) -> None:
        doors.settings.switch_large_text(self.services, not self.services.settings.large_text)

    def _set_language(self, language: str) -> None:
        self.services.prefs.change(language=language)
        suit_first_launch(self.services.store, language)

    def _groups(self) -> list[TileGroup]:
        return [way for way in ways_to_play(self.services, self._today) if isinstance(way, TileGroup)]

    def _open_group(self, group: TileGroup) -> None:
        self._group = group.id
        self.controls.focus = self.controls.focus and group.tiles[0].id
        self.nav.ignore_double_click()

    def back(self) -> None:
        if self._group:
            self._group, self.controls.focus = None, self.controls.focus and self._group
            self.nav.ignore_double_click()

    def event(self, event: Event) -> None:
        """An entry's key works whether or not its group is open."""
        if event.type == pygame.KEYDOWN and event.key not in ENTER:
            pressed = pressed_key(event.key, event.mod)
            for button in every_entry(self.services, self._today):
                if button.action and pressed in all_keys(button.key):
                    self.back()
                    self.on_activate()
                    button.action()
                    return
        super().event(event)

    def backdrop(self, canvas: Canvas) -> Surface:
        chosen = self.services.settings.place
        height = min(_tile_row(canvas).top - gaps.MEDIUM, canvas.rect.w * _WIDEST_VISTA)
        return self.services.scenery.vista(canvas, chosen if chosen in SCENERIES else _FIRST_PLACE, height)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        if not self.is_on_top:
            return  # a sheet looks calmer over the bare place
        tiles, height = _tile_row(canvas), invitation_height(canvas)
        row = FRect(tiles.x, tiles.y - gaps.LARGE - height, tiles.w, height)
        top = max(gaps.WIDE, canvas.headroom)  # under any notice
        self._draw_title(canvas, tiles.x, top)
        if group := next((each for each in self._groups() if each.id == self._group), None):
            self._draw_tiles(ui, group.tiles, tiles)
            back = Button("close", _("Back"), self.back, key=pygame.K_ESCAPE)
            Flow(ui, row.x, row.bottom - button_height(canvas), row.w).buttons([back])
        else:
            taken = draw_invitation(ui, invitation(self.services), row)
            if self.offers_lessons:
                self._draw_offer(ui, row, taken)
            self._draw_tiles(ui, ways_to_play(self.services, self._today), tiles)
        self._draw_links(ui, tiles)
        draw_badge(
            ui, self.services.save, (tiles.right, top), lambda: doors.profile.open_profile(self.services)
        )

    def _draw_title(self, canvas: Canvas, x: float, top: float) -> None:
        y = top + canvas.line_height(styles.LOGO) / 2 + gaps.SMALL
        with canvas.unread():  # the scene has that name already
            logo = canvas.text(TITLE, (x, y), styles.LOGO, theme.GOLD)
        write_on_plate(
            canvas, (x + gaps.TIGHT, logo.bottom + gaps.SMALL), _("Thirteen, the card game of Vietnam")
        )

    def _draw_tiles(self, ui: Widgets, tiles: Sequence[Tile | TileGroup], row: FRect) -> None:
        rects = cells(ui, row, *[None] * len(tiles))
        words_height = tile_words_height(ui.canvas, rects[0].w, tiles)
        for tile, rect in zip(tiles, rects, strict=True):
            action = partial(self._open_group, tile) if isinstance(tile, TileGroup) else tile.action
            draw_tile(ui, self.services.scenery, tile, rect, words_height, action)

    def _draw_links(self, ui: Widgets, tiles: FRect) -> None:
        is_large = self.services.settings.large_text
        other = next(code for code in LANGUAGES if code != self.services.prefs.language)
        size = Button(
            "text_size", _("Smaller text") if is_large else _("Large text"), self._switch_text_size, "flat"
        )
        right = [
            # In large letters, for those who cannot read the rest.
            size if is_large else size._replace(style="plain", text=styles.HEADING),
            Button("language", LANGUAGES[other], partial(self._set_language, other), "flat"),
            Button("quit", _("Quit"), self.nav.quit, "flat"),
        ]
        flow = Flow(ui, tiles.x, tiles.bottom + gaps.MEDIUM, tiles.w)
        flow.buttons(links(self.services), right)

    def _welcome(self) -> tuple[str, list[Button]]:
        """One question at a time. Only someone who knows the game is asked about their rules."""
        if self._knows_the_game:
            return _("How does your family play?"), [
                Button("family", _("Tell Bà Tư"), self._ask_about_family),
                Button("decline", _("No thanks"), self._end_offer),
            ]
        return _("New to Tiến Lên?"), [
            Button("offer", _("Teach me"), lambda: doors.first_deal.open_first_deal(self.services)),
            Button("knows", _("I know the game"), self._skip_first_deal),
        ]

    def _draw_offer(self, ui: Widgets, row: FRect, taken: float) -> None:
        """At the right of the gold button's row, or just above it if the row is too full."""
        canvas, (question, buttons) = ui.canvas, self._welcome()
        width = sum(button.width(canvas) + gaps.MEDIUM for button in buttons)
        width = max(width, canvas.measure(question, styles.STRONG) + gaps.TIGHT)
        height = canvas.line_height(styles.STRONG) + gaps.SMALL + button_height(canvas)
        plate = FRect(0, 0, _FACE + width + 3 * gaps.LARGE, height + 2 * gaps.MEDIUM)
        plate.bottomright = row.bottomright
        if plate.left < taken + gaps.MEDIUM:
            plate.bottom = row.top - gaps.MEDIUM
        canvas.box(plate, theme.GLASS, gaps.CARD_CORNER, theme.GOLD, gaps.STROKE)
        draw_portrait(canvas, TEACHER, (plate.x + gaps.LARGE + _FACE / 2, plate.centery), _FACE, "pleased")
        flow = Flow(ui, plate.right - gaps.LARGE - width, plate.y + gaps.MEDIUM, width)
        flow.text(question, styles.STRONG, theme.GOLD)
        flow.space()
        flow.buttons(buttons, fill=True)
