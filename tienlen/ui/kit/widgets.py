"""Buttons, switches, pickers and text boxes. Each draws itself and registers its control."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, TypeVar

import pygame
from pygame import FRect

from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas, Point, centred
from tienlen.ui.kit.controls import ENTER, Control, Controls
from tienlen.ui.kit.text_field import TextField
from tienlen.ui.kit.theme import Colour

T = TypeVar("T")
Style = Literal["plain", "gold", "flat", "muted", "off"]  # a muted button still answers, to say why not
RADIUS = 10
_KEY_NAMES = {pygame.K_RETURN: "Enter", pygame.K_ESCAPE: "Esc", pygame.K_SPACE: "Space", pygame.K_F1: "F1"}
# Fill, fill under the pointer, border, text and key colours.
_STYLES: dict[Style, tuple[Colour, Colour, Colour | None, Colour, Colour]] = {
    "plain": (theme.BUTTON, theme.BUTTON_LIT, theme.LINE, theme.TEXT, theme.SOFT),
    "gold": (theme.GOLD, theme.GOLD_LIT, None, theme.INK, (84, 60, 14)),
    "flat": (theme.CLEAR, theme.BUTTON, None, theme.TEXT, theme.SOFT),
    "muted": (theme.BUTTON_OFF, theme.BUTTON_OFF, theme.HAIRLINE, theme.FADED, theme.FADED),
    "off": (theme.BUTTON_OFF, theme.BUTTON_OFF, theme.HAIRLINE, theme.FADED, theme.FADED),
}


def chevron(canvas: Canvas, at: Point, direction: int, colour: Colour) -> None:
    x, y = at
    canvas.line([(x - 3 * direction, y - 6), (x + 3 * direction, y), (x - 3 * direction, y + 6)], colour)


def tick(canvas: Canvas, at: Point, colour: Colour) -> None:
    x, y = at
    canvas.line([(x - 5, y), (x - 1.5, y + 4), (x + 5, y - 4)], colour, 2.2)


def pill(
    canvas: Canvas, text: str, at: Point, size: float, colour: Colour, fill: Colour, width: float
) -> None:
    """A line of text on a rounded plate that fits it, at most `width` wide."""
    inside = min(canvas.measure(text, size, "Medium"), width - 2 * size)
    canvas.box(centred(*at, inside + 2 * size, size * 1.9), fill, size)
    canvas.text(text, at, size, colour, "Medium", "centre", inside)


class Widgets:
    def __init__(self, canvas: Canvas, controls: Controls) -> None:
        self.canvas, self.controls = canvas, controls

    def register(self, control: Control, radius: float = RADIUS) -> None:
        self.controls.add(control)
        if self.controls.focus == control.id:
            self.canvas.box(control.rect.inflate(8, 8), theme.CLEAR, radius + 4, theme.TEXT, 2.5)

    def surface(self, control: Control, style: Style = "plain") -> Colour:
        """A blank button. Returns the colour for what goes on it."""
        fill, lit, border, ink, _ = _STYLES[style]
        self.canvas.box(control.rect, lit if self.controls.is_hovered(control.rect) else fill, RADIUS, border)
        if style != "off":
            self.register(control)
        return ink

    def button(
        self,
        id: str,
        rect: FRect,
        label: str,
        action: Callable[[], object],
        style: Style = "plain",
        key: int | None = None,
        note: str = "",
        size: float = 17,
    ) -> None:
        """`key` is shown on the button, and `note` goes under the label."""
        keys = () if key is None else ENTER if key == pygame.K_RETURN else (key,)
        ink, soft = self.surface(Control(id, rect, action, keys), style), _STYLES[style][4]
        canvas, room, y = self.canvas, rect.w - 24, rect.centery - 10 * bool(note)
        shows_key = key is not None and style != "flat"
        if key is not None and shows_key:
            name = _KEY_NAMES.get(key) or chr(key).upper()
            room -= canvas.text(name, (rect.right - 12, rect.centery), 13, soft, "Medium", "right").w + 8
        if shows_key or note:
            canvas.text(label, (rect.x + 15, y), size, ink, "SemiBold", width=room - 3)
            canvas.text(note, (rect.x + 15, y + 23), 14, soft, width=room - 3)
        else:
            canvas.text(label, (rect.centerx, y), size, ink, "SemiBold", "centre", room)

    def arrow(
        self, id: str, rect: FRect, direction: int, action: Callable[[], object], enabled: bool, key: int
    ) -> None:
        ink = self.surface(Control(id, rect, action, (key,)), "plain" if enabled else "muted")
        chevron(self.canvas, rect.center, direction, ink)

    def caption(self, row: FRect, label: str, note: str, enabled: bool = True) -> None:
        """The words at the left of a setting's row."""
        y = row.centery - 10 * bool(note)
        self.canvas.text(label, (row.x, y), 17, theme.TEXT if enabled else theme.FADED, "Medium", width=row.w)
        self.canvas.text(note, (row.x, y + 22), 14, theme.SOFT if enabled else theme.FADED, width=row.w)

    def switch(
        self,
        id: str,
        row: FRect,
        label: str,
        on: bool,
        set_to: Callable[[bool], object] | None,
        note: str = "",
    ) -> None:
        """Disabled without `set_to`."""
        track = FRect(row.right - 52, row.centery - 14, 52, 28)
        self.caption(FRect(row.x, row.y, row.w - 64, row.h), label, note, set_to is not None)
        lit = on and set_to is not None
        self.canvas.box(track, theme.GOLD if lit else theme.WELL, 14, None if lit else theme.LINE)
        knob = track.centerx + (12 if on else -12), track.centery
        self.canvas.disc(knob, 22 if on else 18, theme.INK if lit else theme.SOFT if set_to else theme.LINE)
        if on:
            tick(self.canvas, knob, theme.GOLD if lit else theme.WELL)
        if set_to:
            self.register(Control(id, row.inflate(12, -6), partial(set_to, not on)))

    def _picker(
        self, id: str, rect: FRect, values: list[T], value: T, pick: Callable[[T], object]
    ) -> Callable[[int], object]:
        at = values.index(value) if value in values else -1

        def step(by: int) -> None:
            pick(values[max(0, min(len(values) - 1, at + by))])

        self.register(Control(id, rect, lambda: pick(values[(at + 1) % len(values)]), step=step))
        return step

    def choice(
        self,
        id: str,
        rect: FRect,
        options: Mapping[T, str],
        value: T,
        pick: Callable[[T], object],
        barred: tuple[T, ...] = (),
    ) -> None:
        """All the options side by side, each as wide as its words need."""
        canvas = self.canvas
        canvas.box(rect, theme.WELL, RADIUS, theme.HAIRLINE)
        needs = [canvas.measure(label, 15, "SemiBold") + 18 for label in options.values()]
        spare, x = rect.w - 6 - sum(needs), rect.x + 3
        for need, (option, label) in zip(needs, options.items(), strict=True):
            cell = FRect(
                x,
                rect.y + 3,
                need + (spare / len(needs) if spare > 0 else spare * need / sum(needs)),
                rect.h - 6,
            )
            x, is_open = cell.right, option not in barred
            ink = theme.TEXT if is_open else theme.FADED
            if option == value:
                canvas.box(cell, theme.GOLD if is_open else theme.BUTTON, RADIUS - 3)
                ink = theme.INK if is_open else theme.SOFT
            elif is_open and self.controls.is_hovered(cell):
                canvas.box(cell, theme.BUTTON, RADIUS - 3)
            drawn = canvas.text(
                label, cell.center, 15, ink, "SemiBold" if is_open else "Regular", "centre", cell.w - 8
            )
            if not is_open and option != value:
                canvas.box(FRect(drawn.x - 2, cell.centery + 1, drawn.w + 4, 1), theme.FADED)
            action = partial(pick, option) if is_open else lambda: None
            self.controls.add(Control(f"{id}.{option}", cell, action, is_part=True))
        if values := [option for option in options if option not in barred]:
            self._picker(id, rect, values, value, pick)

    def stepper(
        self, id: str, rect: FRect, options: Mapping[T, str], value: T, pick: Callable[[T], object]
    ) -> None:
        """One option at a time, between two arrows."""
        self.canvas.box(rect, theme.WELL, RADIUS, theme.HAIRLINE)
        self.canvas.text(options[value], rect.center, 15, theme.TEXT, "SemiBold", "centre", rect.w - 72)
        values = list(options)
        step = self._picker(id, rect, values, value, pick)
        for by, end, x in ((-1, values[0], rect.x + 20), (1, values[-1], rect.right - 20)):
            side = centred(x, rect.centery, 34, rect.h - 6)
            if value != end and self.controls.is_hovered(side):
                self.canvas.box(side, theme.BUTTON, RADIUS - 3)
            chevron(self.canvas, side.center, by, theme.HAIRLINE if value == end else theme.GOLD)
            self.controls.add(Control(f"{id}.{by:+}", side, partial(step, by), is_part=True))

    def text_box(
        self, id: str, rect: FRect, field: TextField, placeholder: str, submit: Callable[[], object]
    ) -> None:
        canvas, editing = self.canvas, self.controls.focus == id
        canvas.box(rect, theme.WELL, RADIUS, theme.LINE)
        composing = field.composing if editing else ""
        head, tail, room = field.text[: field.caret] + composing, field.text[field.caret :], rect.w - 28
        while canvas.measure(head, 17) > room:
            head = head[1:]
        while tail and canvas.measure(head + tail, 17) > room:
            tail = tail[:-1]
        x, y = rect.x + 14, rect.centery
        if editing and field.all_selected and field.text:
            canvas.box(FRect(x - 2, y - 12, canvas.measure(head + tail, 17) + 4, 24), theme.BUTTON_LIT, 3)
        if head + tail or editing:
            canvas.text(head + tail, (x, y))
        else:
            canvas.text(placeholder, (x, y), 17, theme.FADED, width=room)
        if editing:
            caret, underline = x + canvas.measure(head, 17), min(room, canvas.measure(composing, 17))
            canvas.box(FRect(caret, y - 11, 2, 22), theme.GOLD)
            if composing:
                canvas.box(FRect(caret - underline, y + 12, underline, 1), theme.GOLD)
        self.register(Control(id, rect, submit, field=field))
