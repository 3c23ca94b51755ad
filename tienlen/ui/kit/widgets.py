"""A canvas and a scene's controls together, so that a button is drawn and registered at once."""

from typing import NamedTuple

from pygame import FRect

from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import KEY_GAP, PADDING, Button, Style
from tienlen.ui.kit.canvas import Canvas, Drawing
from tienlen.ui.kit.controls import Control, Controls, ControlState, Role
from tienlen.ui.kit.keys import all_keys
from tienlen.ui.kit.marks import chevron
from tienlen.ui.kit.theme import Colour
from tienlen.ui.kit.transcript import Transcript

Mark = tuple[tuple[int, int], int]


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


class Widgets:
    def __init__(self, canvas: Canvas, controls: Controls) -> None:
        self.canvas, self.controls = canvas, controls

    def __enter__(self) -> "Widgets":
        """Around the drawing of a whole scene, so that a screen reader gets its words."""
        self.canvas.transcript = Transcript(self.controls) if self.controls.is_read else None
        return self

    def __exit__(self, *details: object) -> None:
        if transcript := self.canvas.transcript:
            self.canvas.transcript = None
            transcript.finish()
            if (text := self.controls.focused) and text.role is Role.TEXT:
                self._draw_ring(text.rect.clip(text.clip or text.rect), 2)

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

    def register(self, control: Control, radius: float = gaps.CORNER) -> None:
        self.controls.add(control)
        if self.controls.focus == control.id:
            self._draw_ring(control.rect, radius)

    def _draw_ring(self, rect: FRect, radius: float) -> None:
        self.canvas.box(rect.inflate(8, 8), theme.CLEAR, radius + 4, theme.TEXT, 2.5)

    def surface(self, control: Control, style: Style = "plain") -> Colour:
        """A blank button. Returns the colour for what goes on it."""
        colours = _colours(style, control.state.enabled)
        fill = colours.lit if self.controls.hovered == control.id else colours.fill
        self.canvas.box(control.rect, fill, gaps.CORNER, colours.border, 2 if style == "chosen" else 1)
        self.register(control)
        return colours.ink

    def button(self, button: Button, rect: FRect) -> None:
        canvas, label, note, style = self.canvas, button.label, button.note, button.text
        state = ControlState(button.enabled and button.action is not None and button.style != "muted")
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
            canvas.text(label, rect.center, style, ink, "centre", rect.w - 12)
            return
        x, room = rect.x + PADDING, rect.w - 2 * PADDING
        y = rect.centery - canvas.line_height() / 2 * bool(note)
        canvas.text(label, (x, y), style, ink, width=room - (KEY_GAP if key else 0))
        canvas.text(note, (x, rect.centery + canvas.line_height(style) / 2), styles.CAPTION, soft, width=room)
        canvas.text(key, (rect.right - PADDING + 2, rect.centery), styles.CAPTION, soft, align="right")
