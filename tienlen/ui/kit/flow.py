"""Laying things out down a column, each as tall as its words need at the canvas's text scale."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

from pygame import FRect

from tienlen.ui.kit import fields, gaps, styles, theme
from tienlen.ui.kit.buttons import Entry, Style, arrange
from tienlen.ui.kit.canvas import Align
from tienlen.ui.kit.controls import Action, Control, ControlState, Role
from tienlen.ui.kit.styles import TextStyle
from tienlen.ui.kit.text_field import TextField
from tienlen.ui.kit.theme import Colour
from tienlen.ui.kit.widgets import Widgets

T = TypeVar("T")
_PICKER_WIDTH, _TEXT_BOX_WIDTH = 350, 200


class Flow:
    def __init__(self, ui: Widgets, x: float, y: float, width: float) -> None:
        self.ui, self.canvas, self.x, self.width = ui, ui.canvas, x, width
        self.labels_above = False  # otherwise a field goes beside its label wherever it fits
        self._y = y
        self._columns: list[Flow] = []

    @property
    def y(self) -> float:
        """Where the next thing goes."""
        return max(self._y, *(column.y for column in self._columns)) if self._columns else self._y

    def space(self, height: float = gaps.SMALL) -> FRect:
        """Takes this much room, whatever the text scale: a gap, or a place for pictures."""
        top = self.y
        self._y, self._columns = top + height, []
        return FRect(self.x, top, self.width, height)

    def row(self, height: float) -> FRect:
        """Takes room for text that the scene places itself. It grows with the text scale."""
        return self.space(self.canvas.grown(height))

    def split(self, *widths: float | None, gap: float = gaps.LARGE) -> list["Flow"]:
        """Flows side by side. Widths grow with the text scale, and each None has a share of the rest."""
        self.space(0)
        parts = cells(self.ui, FRect(self.x, 0, self.width, 0), *widths, gap=gap)
        self._columns = [Flow(self.ui, part.x, self._y, part.w) for part in parts]
        return list(self._columns)

    def columns(self, count: int, least: float, gap: float = gaps.HUGE) -> list["Flow"]:
        """Equal columns at least `least` wide. Any that do not fit continue under the last that does."""
        fit = min(count, int((self.width + gap) // (self.canvas.grown(least) + gap)))
        columns = self.split(*[None] * fit, gap=gap) if fit > 1 else [self]
        return columns + columns[-1:] * (count - len(columns))

    def inset(self, left: float, right: float = 0) -> "Flow":
        self.space(0)
        self._columns = [Flow(self.ui, self.x + left, self._y, self.width - left - right)]
        return self._columns[0]

    def grid(self, count: int, least: float, height: float, gap: float = gaps.SMALL) -> list[FRect]:
        """Equal tiles, in as few and as even rows as keep them `least` wide."""
        most = max(1, int((self.width + gap) // (self.canvas.grown(least) + gap)))
        rows = -(-count // most)
        tiles: list[FRect] = []
        for _ in range(rows):
            tiles += cells(self.ui, self.row(height), *[None] * -(-count // rows), gap=gap)
            self.space(gap)
        return tiles[:count]

    def text(
        self,
        text: str,
        style: TextStyle = styles.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
    ) -> FRect:
        top = self.y
        return self.space(self.canvas.paragraph(text, (self.x, top), self.width, style, colour, align) - top)

    def note(self, text: str, colour: Colour = theme.SOFT) -> FRect:
        return self.text(text, styles.CAPTION, colour)

    def heading(self, text: str) -> None:
        self.text(text, styles.STRONG, theme.GOLD)
        self.space(gaps.TIGHT)

    def buttons(self, left: Sequence[Entry] = (), right: Sequence[Entry] = (), fill: bool = False) -> None:
        """A row of buttons, which wraps. `fill` stretches them across the width."""
        rects = arrange(self.canvas, self.width, left, right, fill)
        corner = self.space(rects[-1][1].bottom if rects else 0).topleft
        for entry, rect in rects:
            if isinstance(entry, str):
                with self.canvas.read_together(is_news=False):
                    middle = rect.move(corner).center
                    self.canvas.text(entry, middle, styles.CAPTION, theme.SOFT, align="centre", width=rect.w)
            else:
                self.ui.button(entry, rect.move(corner))

    @contextmanager
    def _framed(self, padding: float, draw_frame: Callable[[FRect], object]) -> Iterator["Flow"]:
        mark, inner = (
            self.ui.mark(),
            Flow(self.ui, self.x + gaps.LARGE, self.y + padding, self.width - 2 * gaps.LARGE),
        )
        yield inner
        content = self.ui.lift(mark)
        draw_frame(self.space(inner.y + padding - self.y))
        self.ui.put(content)
        self.space()

    @contextmanager
    def well(self, border: Colour | None = None, padding: float = gaps.MEDIUM) -> Iterator["Flow"]:
        """A dark box that grows around what is put in it."""
        with self._framed(
            padding, lambda rect: self.canvas.box(rect, theme.WELL, gaps.CORNER, border)
        ) as inner:
            yield inner

    @contextmanager
    def item(
        self,
        id: str,
        name: str,
        action: Action | None,
        style: Style = "plain",
        *,
        role: Role = Role.BUTTON,
        checked: bool | None = None,
        description: str = "",
        padding: float = gaps.MEDIUM,
    ) -> Iterator["Flow"]:
        """A blank button that grows around what is put in it."""

        def draw(rect: FRect) -> None:
            state = ControlState(action is not None, checked)
            self.ui.surface(Control(id, rect, role, name, state, action, description=description), style)

        with self._framed(padding, draw) as inner:
            yield inner

    def switch(
        self, id: str, label: str, on: bool, set_to: Callable[[bool], object] | None, note: str = ""
    ) -> None:
        """Disabled without `set_to`."""
        height = fields.switch_height(self.canvas, self.width, label, note)
        fields.switch(
            self.ui, id, self.space(max(height + 10, self._field_height + 4)), label, on, set_to, note
        )
        self.space(gaps.SMALL)

    @property
    def _field_height(self) -> float:
        return self.canvas.text_size(styles.CAPTION) + 25

    def _field(self, label: str, note: str, least: float, lines: int = 1) -> FRect:
        """Writes the label and the note. Returns the control's place: beside the label, or else under it."""
        room = self.width - self.canvas.measure(label, styles.LABEL) - gaps.LARGE
        self.space(gaps.HAIR)
        if least <= room and not self.labels_above:
            rect = self.space(self._field_height)
            self.canvas.text(label, rect.midleft, styles.LABEL)
            width = max(least, min(room, self.canvas.grown(_PICKER_WIDTH)))
            rect = FRect(rect.right - width, rect.y, width, rect.h)
        else:
            self.text(label, styles.LABEL)
            self.space(gaps.TIGHT)
            rect = self.space(self._field_height * lines)
        self.space(gaps.TIGHT)
        self.note(note)
        self.space(gaps.SMALL)
        return rect

    def choice(
        self,
        id: str,
        label: str,
        choices: Mapping[T, str],
        value: T,
        pick: Callable[[T], object],
        note: str = "",
    ) -> None:
        names = list(choices.values())
        rect = self._field(
            label,
            note,
            fields.choice_width(self.canvas, names),
            len(fields.choice_lines(self.canvas, names, self.width)),
        )
        fields.choice(self.ui, id, rect, choices, value, pick, name=label, description=note)

    def tabs(
        self, id: str, name: str, choices: Mapping[T, str], value: T, pick: Callable[[T], object]
    ) -> None:
        """A choice across the whole width, whose name is not written."""
        lines = len(fields.choice_lines(self.canvas, list(choices.values()), self.width))
        fields.choice(self.ui, id, self.space(self._field_height * lines), choices, value, pick, name=name)
        self.space()

    def stepper(
        self,
        id: str,
        label: str,
        choices: Mapping[T, str],
        value: T,
        pick: Callable[[T], object],
        note: str = "",
    ) -> None:
        rect = self._field(label, note, fields.stepper_width(self.canvas, list(choices.values())))
        fields.stepper(self.ui, id, rect, choices, value, pick, name=label, description=note)

    def filter(
        self, id: str, name: str, choices: Mapping[T, str], value: T, pick: Callable[[T], object]
    ) -> None:
        """A stepper across the whole width, whose name is not written."""
        fields.stepper(self.ui, id, self.space(self._field_height), choices, value, pick, name=name)
        self.space(gaps.TIGHT)

    def text_box(
        self, id: str, label: str, field: TextField, placeholder: str, submit: Action, note: str = ""
    ) -> None:
        rect = self._field(label, note, self.canvas.grown(_TEXT_BOX_WIDTH))
        fields.text_box(self.ui, id, rect, field, placeholder, submit, name=label, description=note)


def cells(ui: Widgets, row: FRect, *widths: float | None, gap: float = gaps.LARGE) -> list[FRect]:
    """Divides a row. Widths grow with the text scale, and each None has a share of the rest."""
    fixed = sum(ui.canvas.grown(width) for width in widths if width is not None)
    share = (row.w - fixed - gap * (len(widths) - 1)) / max(1, widths.count(None))
    parts, x = [], row.x
    for width in widths:
        parts.append(FRect(x, row.y, share if width is None else ui.canvas.grown(width), row.h))
        x = parts[-1].right + gap
    return parts
