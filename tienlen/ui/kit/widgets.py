"""A canvas and a scene's controls together, so that a button is drawn and registered at once."""

from typing import NamedTuple

from pygame import FRect

from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import PADDING, Button, Style
from tienlen.ui.kit.canvas import Canvas, Drawing, centred
from tienlen.ui.kit.controls import Control, Controls, ControlState, Role
from tienlen.ui.kit.keys import ENTER, all_keys, key_name
from tienlen.ui.kit.marks import chevron, keycap_width
from tienlen.ui.kit.theme import Colour
from tienlen.ui.kit.transcript import Transcript

Mark = tuple[tuple[int, int], int]
_RING, _GOLD_EDGE = 2.5, 3  # thicknesses


class _Colours(NamedTuple):
    fill: Colour
    lit: Colour  # under the pointer
    border: Colour | None
    ink: Colour
    soft: Colour  # for the note


_STYLES: dict[Style, _Colours] = {
    "plain": _Colours(theme.BUTTON, theme.BUTTON_LIT, theme.LINE, theme.TEXT, theme.SOFT),
    "gold": _Colours(theme.GOLD, theme.GOLD_LIT, None, theme.INK, theme.ON_GOLD),
    "danger": _Colours(theme.BANNER, theme.LACQUER, theme.LACQUER, theme.TEXT, theme.ON_BANNER),
    "chosen": _Colours(theme.BUTTON_LIT, theme.BUTTON_LIT, theme.GOLD, theme.GOLD_LIT, theme.SOFT),
    "flat": _Colours(theme.CLEAR, theme.BUTTON, None, theme.TEXT, theme.SOFT),
    "quiet": _Colours(theme.CLEAR, theme.BUTTON, None, theme.SOFT, theme.SOFT),
    "muted": _Colours(theme.BUTTON_OFF, theme.BUTTON_OFF, theme.HAIRLINE, theme.FADED, theme.FADED),
}
_FADED = _Colours(theme.CLEAR, theme.CLEAR, None, theme.FADED, theme.FADED)


class Layer(NamedTuple):
    """A part of a frame that has been lifted off it."""

    drawing: Drawing
    controls: list[Control]


def _colours(style: Style, enabled: bool) -> _Colours:
    if enabled:
        return _STYLES[style]
    return _FADED if style in ("flat", "quiet") else _STYLES["muted"]


class Widgets:
    def __init__(self, canvas: Canvas, controls: Controls) -> None:
        self.canvas, self.controls = canvas, controls

    def __enter__(self) -> "Widgets":
        """Wrap the drawing of a whole scene, to give a screen reader its words and to add the key tip."""
        self.canvas.transcript = Transcript(self.controls) if self.controls.is_read else None
        return self

    def __exit__(self, *details: object) -> None:
        with self.canvas.unread():
            self._draw_key_tip()
        if transcript := self.canvas.transcript:
            self.canvas.transcript = None
            transcript.finish()
            if (text := self.controls.focused) and text.role is Role.TEXT:
                self._draw_ring(text.rect.clip(text.clip or text.rect), gaps.HAIR)

    def _draw_key_tip(self) -> None:
        """Name the key of the control under the pointer, or else of the focused one, just outside it."""
        canvas, focused = self.canvas, self.controls.focused
        control = self.controls.find(self.controls.hovered) or focused
        if not control or not control.action:
            return
        enter_is_taken = focused is not None and focused is not control
        keys = [key for key in control.keys if not (enter_is_taken and key in ENTER)]
        shown = control.rect.clip(control.clip or canvas.rect)
        if not keys or not shown:
            return
        name, height = key_name(keys[0]), canvas.line_height(styles.TAG) + gaps.TIGHT
        width = keycap_width(canvas, name)
        tip = centred(shown.centerx, shown.top - gaps.SMALL - height / 2, width, height)
        if tip.top < canvas.headroom + gaps.TIGHT:
            tip.top = shown.bottom + gaps.SMALL
        tip.clamp_ip(canvas.rect.inflate(-gaps.SMALL, -gaps.SMALL))
        canvas.box(tip, theme.TEXT, gaps.SMALL, theme.TRIM)
        canvas.text(name, tip.center, styles.TAG, theme.INK, "centre")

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
        self.canvas.box(
            rect.inflate(gaps.SMALL, gaps.SMALL), theme.CLEAR, radius + gaps.TIGHT, theme.TEXT, _RING
        )

    def surface(self, control: Control, style: Style = "plain", radius: float = gaps.CORNER) -> Colour:
        """A blank button. Returns the colour for what goes on it."""
        colours, face = _colours(style, control.state.enabled), control.rect.copy()
        fill = colours.lit if self.controls.hovered == control.id else colours.fill
        if colours is _STYLES["gold"]:
            self.canvas.box(face, theme.GOLD_EDGE, radius)
            face.h -= _GOLD_EDGE
        if fill != theme.CLEAR or colours.border:
            self.canvas.box(face, fill, radius, colours.border, gaps.HAIR if style == "chosen" else 1)
        self.register(control, radius)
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
        if not note:
            canvas.text(label, rect.center, style, ink, "centre", rect.w - gaps.MEDIUM)
            return
        x, room = rect.x + PADDING, rect.w - 2 * PADDING
        canvas.text(label, (x, rect.centery - canvas.line_height() / 2), style, ink, width=room)
        canvas.text(note, (x, rect.centery + canvas.line_height(style) / 2), styles.CAPTION, soft, width=room)
