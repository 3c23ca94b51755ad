"""Buttons, switches, pickers and text boxes. Each draws itself and registers its control."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from tienlen.ui.kit import theme
from tienlen.ui.kit.buttons import KEY_GAP, PADDING, Button
from tienlen.ui.kit.buttons import Style as Style
from tienlen.ui.kit.canvas import Canvas, Drawing, Point, centred
from tienlen.ui.kit.controls import Action, Control, Controls, Role, State
from tienlen.ui.kit.keys import Keys, all_keys
from tienlen.ui.kit.text_field import TextField
from tienlen.ui.kit.theme import SMALL, Colour
from tienlen.ui.language import _

T = TypeVar("T")
Mark = tuple[tuple[int, int], int]
RADIUS = 10
_SWITCH_ROOM, _STEPPER_ARROW = 68, 38


class _Colours(NamedTuple):
    fill: Colour
    lit: Colour  # under the pointer
    border: Colour | None
    ink: Colour
    soft: Colour  # for the key and the note


_STYLES: dict[Style, _Colours] = {
    "plain": _Colours(theme.BUTTON, theme.BUTTON_LIT, theme.LINE, theme.TEXT, theme.SOFT),
    "gold": _Colours(theme.GOLD, theme.GOLD_LIT, None, theme.INK, (84, 60, 14)),
    "chosen": _Colours(theme.BUTTON_LIT, theme.BUTTON_LIT, theme.GOLD, theme.GOLD_LIT, theme.SOFT),
    "flat": _Colours(theme.CLEAR, theme.BUTTON, None, theme.TEXT, theme.SOFT),
    "quiet": _Colours(theme.CLEAR, theme.BUTTON, None, theme.SOFT, theme.SOFT),
    "muted": _Colours(theme.BUTTON_OFF, theme.BUTTON_OFF, theme.HAIRLINE, theme.FADED, theme.FADED),
}


class Layer(NamedTuple):
    """A part of a frame that has been lifted off it."""

    drawing: Drawing
    controls: list[Control]


def _colours(style: Style, enabled: bool) -> _Colours:
    if enabled:
        return _STYLES[style]
    if style in ("flat", "quiet"):
        return _Colours(theme.CLEAR, theme.CLEAR, None, theme.FADED, theme.FADED)
    return _STYLES["muted"]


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
    drawn = canvas.text_size(size)
    inside = min(canvas.measure(text, size, "Medium"), width - 2 * size)
    canvas.box(centred(*at, inside + 2 * size, drawn + size * 0.9), fill, drawn)
    canvas.text(text, at, size, colour, "Medium", "centre", inside)


class Widgets:
    def __init__(self, canvas: Canvas, controls: Controls) -> None:
        self.canvas, self.controls = canvas, controls

    def mark(self) -> Mark:
        return self.canvas.mark(), len(self.controls.items)

    def lift(self, mark: Mark) -> Layer:
        """Takes back the pictures and controls since the mark."""
        layer = Layer(self.canvas.lift(mark[0]), self.controls.items[mark[1] :])
        del self.controls.items[mark[1] :]
        return layer

    def put(self, layer: Layer, down: float = 0, clip: FRect | None = None) -> None:
        self.canvas.put(layer.drawing, down, clip)
        for control in layer.controls:
            control.rect, control.clip = control.rect.move(0, down), clip
            self.controls.add(control)

    def register(self, control: Control, radius: float = RADIUS) -> None:
        self.controls.add(control)
        if self.controls.focus == control.id:
            self.canvas.box(control.rect.inflate(8, 8), theme.CLEAR, radius + 4, theme.TEXT, 2.5)

    def surface(self, control: Control, style: Style = "plain") -> Colour:
        """A blank button. Returns the colour for what goes on it."""
        colours = _colours(style, control.state.enabled)
        fill = colours.lit if self.controls.hovered == control.id else colours.fill
        self.canvas.box(control.rect, fill, RADIUS, colours.border, 2 if style == "chosen" else 1)
        self.register(control)
        return colours.ink

    def button(
        self,
        id: str,
        rect: FRect,
        label: str,
        action: Action | None,
        style: Style = "plain",
        key: Keys = (),
        note: str = "",
        size: float = 17,
        *,
        enabled: bool = True,
        shows_key: bool = True,
    ) -> None:
        self.place(Button(id, label, action, style, key, note, size, enabled, shows_key), rect)

    def place(self, button: Button, rect: FRect) -> None:
        canvas, label, note, size = self.canvas, button.label, button.note, button.size
        state = State(button.enabled and button.action is not None and button.style != "muted")
        keys = all_keys(button.key)
        control = Control(
            button.id, rect, Role.BUTTON, label, state, button.action, description=note, keys=keys
        )
        ink, soft = self.surface(control, button.style), _colours(button.style, state.enabled).soft
        if button.arrow:
            chevron(canvas, rect.center, button.arrow, ink)
            return
        key = button.key_label if button.width(canvas) <= rect.w else ""
        if not key and not note:
            canvas.text(label, rect.center, size, ink, "SemiBold", "centre", rect.w - 12)
            return
        x, room = rect.x + PADDING, rect.w - 2 * PADDING
        y = rect.centery - canvas.line_height() / 2 * bool(note)
        canvas.text(label, (x, y), size, ink, "SemiBold", width=room - (KEY_GAP if key else 0))
        canvas.text(note, (x, rect.centery + canvas.line_height(size) / 2), SMALL, soft, width=room)
        canvas.text(key, (rect.right - PADDING + 2, rect.centery), SMALL, soft, align="right")

    def arrow(
        self, id: str, rect: FRect, direction: int, action: Action, enabled: bool, key: Keys, *, name: str
    ) -> None:
        self.place(Button(id, name, action, key=key, enabled=enabled, arrow=direction), rect)

    def _caption_height(self, width: float, label: str, note: str) -> float:
        return self.canvas.paragraph_height(label, width, 17, "Medium") + self.canvas.paragraph_height(
            note, width, SMALL
        )

    def caption(self, row: FRect, label: str, note: str, enabled: bool = True) -> None:
        """The words at the left of a setting's row."""
        ink, soft = (theme.TEXT, theme.SOFT) if enabled else (theme.FADED, theme.FADED)
        y = row.centery - self._caption_height(row.w, label, note) / 2
        y = self.canvas.paragraph(label, (row.x, y), row.w, 17, ink, weight="Medium")
        self.canvas.paragraph(note, (row.x, y), row.w, SMALL, soft)

    def switch_height(self, width: float, label: str, note: str) -> float:
        return self._caption_height(width - _SWITCH_ROOM, label, note)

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
        self.caption(FRect(row.x, row.y, row.w - _SWITCH_ROOM, row.h), label, note, set_to is not None)
        lit = on and set_to is not None
        self.canvas.box(track, theme.GOLD if lit else theme.WELL, 14, None if lit else theme.LINE)
        knob = track.centerx + (12 if on else -12), track.centery
        self.canvas.disc(knob, 22 if on else 18, theme.INK if lit else theme.SOFT if set_to else theme.LINE)
        if on:
            tick(self.canvas, knob, theme.GOLD if lit else theme.WELL)
        state, action = State(set_to is not None, on), partial(set_to, not on) if set_to else None
        self.register(Control(id, row.inflate(12, -4), Role.SWITCH, label, state, action, description=note))

    def _cell_width(self, label: str) -> float:
        return self.canvas.measure(label, SMALL, "SemiBold") + 18

    def choice_width(self, labels: Sequence[str]) -> float:
        return sum(map(self._cell_width, labels)) + 6

    def choice_lines(self, labels: Sequence[str], width: float) -> list[range]:
        """Which options share each line: as few and as even lines as fit."""
        lines = []
        for count in range(1, len(labels) + 1):
            each = -(-len(labels) // count)
            lines = [range(len(labels))[at : at + each] for at in range(0, len(labels), each)]
            if all(self.choice_width(labels[line.start : line.stop]) <= width + 0.5 for line in lines):
                break
        return lines

    def _choice_cells(self, rect: FRect, labels: Sequence[str]) -> list[FRect]:
        lines, cells = self.choice_lines(labels, rect.w), []
        height = (rect.h - 6) / len(lines)
        for row, line in enumerate(lines):
            needs, x = [self._cell_width(labels[at]) for at in line], rect.x + 3
            for need in needs:
                cells.append(
                    FRect(x, rect.y + 3 + row * height, need + (rect.w - 6 - sum(needs)) / len(needs), height)
                )
                x = cells[-1].right
        return cells

    def choice(
        self,
        id: str,
        rect: FRect,
        options: Mapping[T, str],
        value: T,
        pick: Callable[[T], object],
        barred: tuple[T, ...] = (),
        *,
        name: str,
        description: str = "",
    ) -> None:
        """All the options side by side, each as wide as its words need."""
        canvas, cells = self.canvas, self._choice_cells(rect, list(options.values()))
        canvas.box(rect, theme.WELL, RADIUS, theme.HAIRLINE)
        values = [option for option in options if option not in barred]
        cycle, step = _stepping(values, value, pick)
        state = State(bool(values), value=options.get(value, ""))
        self.register(
            Control(id, rect, Role.RADIO_GROUP, name, state, cycle, description=description, step=step)
        )
        for cell, (option, label) in zip(cells, options.items(), strict=True):
            part, is_open = f"{id}.{option}", option not in barred
            ink = theme.TEXT if is_open else theme.FADED
            if option == value:
                canvas.box(cell, theme.GOLD if is_open else theme.BUTTON, RADIUS - 3)
                ink = theme.INK if is_open else theme.SOFT
            elif is_open and self.controls.hovered == part:
                canvas.box(cell, theme.BUTTON, RADIUS - 3)
            drawn = canvas.text(
                label, cell.center, SMALL, ink, "SemiBold" if is_open else "Regular", "centre", cell.w - 8
            )
            if not is_open and option != value:
                canvas.box(FRect(drawn.x - 2, cell.centery + 1, drawn.w + 4, 1), theme.FADED)
            # A barred option takes the click, or it would fall through to the group.
            action = partial(pick, option) if is_open else lambda: None
            state = State(is_open, option == value)
            self.controls.add(Control(part, cell, Role.RADIO_BUTTON, label, state, action, part_of=id))

    def stepper_width(self, labels: Sequence[str]) -> float:
        return max(self.canvas.measure(label, SMALL, "SemiBold") for label in labels) + 2 * _STEPPER_ARROW

    def stepper(
        self,
        id: str,
        rect: FRect,
        options: Mapping[T, str],
        value: T,
        pick: Callable[[T], object],
        *,
        name: str,
        description: str = "",
    ) -> None:
        """One option at a time, between two arrows."""
        canvas, values, room = self.canvas, list(options), rect.w - 2 * _STEPPER_ARROW
        canvas.box(rect, theme.WELL, RADIUS, theme.HAIRLINE)
        canvas.text(options[value], rect.center, SMALL, theme.TEXT, "SemiBold", "centre", room)
        cycle, step = _stepping(values, value, pick)
        state = State(value=options[value])
        self.register(
            Control(id, rect, Role.SPIN_BUTTON, name, state, cycle, description=description, step=step)
        )
        for by, end, x, word in (
            (-1, values[0], rect.x + 20, _("Previous")),
            (1, values[-1], rect.right - 20, _("Next")),
        ):
            part, side = f"{id}.{by:+}", centred(x, rect.centery, _STEPPER_ARROW - 4, rect.h - 6)
            if value != end and self.controls.hovered == part:
                canvas.box(side, theme.BUTTON, RADIUS - 3)
            chevron(canvas, side.center, by, theme.HAIRLINE if value == end else theme.GOLD)
            self.controls.add(
                Control(part, side, Role.BUTTON, word, State(value != end), partial(step, by), part_of=id)
            )

    def text_box(
        self,
        id: str,
        rect: FRect,
        field: TextField,
        placeholder: str,
        submit: Action,
        *,
        name: str,
        description: str = "",
    ) -> None:
        canvas, editing = self.canvas, self.controls.focus == id
        canvas.box(rect, theme.WELL, RADIUS, theme.LINE)
        composing = field.composing if editing else ""
        head, tail, room = field.text[: field.caret] + composing, field.text[field.caret :], rect.w - 28
        while canvas.measure(head, 17) > room:
            head = head[1:]
        while tail and canvas.measure(head + tail, 17) > room:
            tail = tail[:-1]
        x, y, half = rect.x + 14, rect.centery, canvas.line_height(17) / 2
        if editing and field.all_selected and field.text:
            canvas.box(
                FRect(x - 2, y - half, canvas.measure(head + tail, 17) + 4, 2 * half), theme.BUTTON_LIT, 3
            )
        if head + tail or editing:
            canvas.text(head + tail, (x, y))
        else:
            canvas.text(placeholder, (x, y), 17, theme.FADED, width=room)
        if editing:
            caret, underline = x + canvas.measure(head, 17), min(room, canvas.measure(composing, 17))
            canvas.box(FRect(caret, y - half, 2, 2 * half), theme.GOLD)
            if composing:
                canvas.box(FRect(caret - underline, y + half, underline, 1), theme.GOLD)
        state = State(value=field.text)
        self.register(
            Control(id, rect, Role.TEXT_INPUT, name, state, submit, description=description, field=field)
        )


def _stepping(
    values: list[T], value: T, pick: Callable[[T], object]
) -> tuple[Action | None, Callable[[int], None]]:
    """What Enter does to a picker, and what Left and Right do."""
    at = values.index(value) if value in values else -1

    def step(by: int) -> None:
        if values:
            pick(values[max(0, min(len(values) - 1, at + by))])

    return partial(pick, values[(at + 1) % len(values)]) if values else None, step
