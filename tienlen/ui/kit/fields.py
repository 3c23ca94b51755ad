"""The controls that hold a value: switches, pickers and text boxes. A `Flow` gives each its place."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from tienlen.ui.kit import bidi, fonts, gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, centred
from tienlen.ui.kit.controls import Action, Control, ControlState, Role
from tienlen.ui.kit.marks import chevron, tick
from tienlen.ui.kit.text_field import TextField
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _

T = TypeVar("T")
_SWITCH_ROOM, _STEPPER_ARROW = 68, 38
_TRACK_WIDTH, _TRACK_HEIGHT, _KNOB_TRAVEL = 52, 28, 12  # of a switch
_RIM = 3  # around the parts of a picker


def _caption_height(canvas: Canvas, width: float, label: str, note: str) -> float:
    return canvas.paragraph_height(label, width, styles.LABEL) + canvas.paragraph_height(
        note, width, styles.CAPTION
    )


def _caption(canvas: Canvas, row: FRect, label: str, note: str, enabled: bool = True) -> None:
    """The words at the left of a setting's row."""
    ink, soft = (theme.TEXT, theme.SOFT) if enabled else (theme.FADED, theme.FADED)
    y = row.centery - _caption_height(canvas, row.w, label, note) / 2
    y = canvas.paragraph(label, (row.x, y), row.w, styles.LABEL, ink)
    canvas.paragraph(note, (row.x, y), row.w, styles.CAPTION, soft)


def switch_height(canvas: Canvas, width: float, label: str, note: str) -> float:
    return _caption_height(canvas, width - canvas.grown(_SWITCH_ROOM), label, note)


def switch(
    ui: Widgets,
    id: str,
    row: FRect,
    label: str,
    on: bool,
    set_to: Callable[[bool], object] | None,
    note: str = "",
) -> None:
    """Disabled without `set_to`."""
    canvas, grown = ui.canvas, ui.canvas.grown
    track = FRect(0, 0, grown(_TRACK_WIDTH), grown(_TRACK_HEIGHT))
    track.midright = row.midright
    _caption(canvas, FRect(row.x, row.y, row.w - grown(_SWITCH_ROOM), row.h), label, note, set_to is not None)
    lit = on and set_to is not None
    canvas.box(track, theme.JADE if lit else theme.WELL, track.h / 2, theme.MINT if lit else theme.LINE)
    knob = track.centerx + grown(_KNOB_TRAVEL if on else -_KNOB_TRAVEL), track.centery
    diameter = track.h - grown(gaps.SMALL if on else gaps.MEDIUM)
    canvas.disc(knob, diameter, theme.TEXT if lit else theme.FADED if set_to else theme.LINE)
    if on:
        tick(canvas, knob, theme.JADE if lit else theme.WELL)
    state, action = ControlState(set_to is not None, on), partial(set_to, not on) if set_to else None
    ui.register(
        Control(
            id, row.inflate(gaps.MEDIUM, -gaps.TIGHT), Role.SWITCH, label, state, action, description=note
        )
    )


def _cell_width(canvas: Canvas, label: str) -> float:
    return canvas.measure(label, styles.TAG) + 18


def choice_width(canvas: Canvas, labels: Sequence[str]) -> float:
    return sum(_cell_width(canvas, label) for label in labels) + 2 * _RIM


def choice_lines(canvas: Canvas, labels: Sequence[str], width: float) -> list[range]:
    """Split the choices into the fewest even lines that fit the width."""
    lines = []
    for count in range(1, len(labels) + 1):
        each = -(-len(labels) // count)
        lines = [range(len(labels))[at : at + each] for at in range(0, len(labels), each)]
        if all(choice_width(canvas, labels[line.start : line.stop]) <= width + 0.5 for line in lines):
            break
    return lines


def _choice_cells(canvas: Canvas, rect: FRect, labels: Sequence[str]) -> list[FRect]:
    lines, cells = choice_lines(canvas, labels, rect.w), []
    height = (rect.h - 2 * _RIM) / len(lines)
    for row, line in enumerate(lines):
        needs, x = [_cell_width(canvas, labels[at]) for at in line], rect.x + _RIM
        for need in needs:
            cells.append(
                FRect(
                    x,
                    rect.y + _RIM + row * height,
                    need + (rect.w - 2 * _RIM - sum(needs)) / len(needs),
                    height,
                )
            )
            x = cells[-1].right
    return cells


def _with_rim(part: FRect, whole: FRect) -> FRect:
    """Extend a part over the picker's rim beside it, so that a click on the rim goes to that part."""
    inner = whole.inflate(-gaps.SMALL, -gaps.SMALL)
    left, top = (
        whole.left if part.left < inner.left else part.left,
        whole.top if part.top < inner.top else part.top,
    )
    right = whole.right if part.right > inner.right else part.right
    bottom = whole.bottom if part.bottom > inner.bottom else part.bottom
    return FRect(left, top, right - left, bottom - top)


def choice(
    ui: Widgets,
    id: str,
    rect: FRect,
    choices: Mapping[T, str],
    value: T,
    pick: Callable[[T], object],
    *,
    name: str,
    description: str = "",
) -> None:
    """All the choices side by side, each as wide as its words need."""
    canvas = ui.canvas
    cells = _choice_cells(canvas, rect, list(choices.values()))
    canvas.box(rect, theme.WELL, gaps.CORNER, theme.HAIRLINE)
    cycle, step = stepping(list(choices), value, pick)
    state = ControlState(value=choices.get(value, ""))
    ui.register(Control(id, rect, Role.RADIO_GROUP, name, state, cycle, description=description, step=step))
    for cell, (each, label) in zip(cells, choices.items(), strict=True):
        part, is_chosen = f"{id}.{each}", each == value
        if is_chosen or ui.controls.hovered == part:
            canvas.box(cell, theme.JADE if is_chosen else theme.BUTTON, gaps.CORNER - _RIM)
        ink = theme.TEXT if is_chosen else theme.SOFT
        canvas.text(label, cell.center, styles.TAG, ink, "centre", cell.w - gaps.SMALL)
        state, action = ControlState(True, is_chosen), partial(pick, each)
        ui.controls.add(
            Control(part, _with_rim(cell, rect), Role.RADIO_BUTTON, label, state, action, part_of=id)
        )


def stepper_width(canvas: Canvas, labels: Sequence[str]) -> float:
    return max(canvas.measure(label, styles.TAG) for label in labels) + 2 * _STEPPER_ARROW


def stepper(
    ui: Widgets,
    id: str,
    rect: FRect,
    choices: Mapping[T, str],
    value: T,
    pick: Callable[[T], object],
    *,
    name: str,
    description: str = "",
    style: styles.TextStyle = styles.TAG,
) -> None:
    """One choice at a time, between two arrows."""
    canvas, values, room = ui.canvas, list(choices), rect.w - 2 * _STEPPER_ARROW
    canvas.box(rect, theme.WELL, gaps.CORNER, theme.HAIRLINE)
    canvas.text(choices[value], rect.center, style, theme.TEXT, align="centre", width=room)
    cycle, step = stepping(values, value, pick)
    state = ControlState(value=choices[value])
    ui.register(Control(id, rect, Role.SPIN_BUTTON, name, state, cycle, description=description, step=step))
    for by, end, x, word in (
        (-1, values[0], rect.x + 20, _("Previous")),
        (1, values[-1], rect.right - 20, _("Next")),
    ):
        part, side = f"{id}.{by:+}", centred(x, rect.centery, _STEPPER_ARROW - gaps.TIGHT, rect.h - 2 * _RIM)
        if value != end and ui.controls.hovered == part:
            canvas.box(side, theme.BUTTON, gaps.CORNER - _RIM)
        chevron(canvas, side.center, by, theme.HAIRLINE if value == end else theme.GOLD)
        ui.controls.add(
            Control(
                part,
                _with_rim(side, rect),
                Role.BUTTON,
                word,
                ControlState(value != end),
                partial(step, by),
                part_of=id,
            )
        )


def text_box(
    ui: Widgets,
    id: str,
    rect: FRect,
    field: TextField,
    placeholder: str,
    submit: Action,
    *,
    name: str,
    description: str = "",
) -> None:
    canvas, editing = ui.canvas, ui.controls.focus == id
    canvas.box(rect, theme.WELL, gaps.CORNER, theme.LINE)
    composing = field.composing if editing else ""
    head, tail, room = field.text[: field.caret] + composing, field.text[field.caret :], rect.w - 28
    while canvas.measure(head, styles.BODY) > room:
        head = head[1:]
    while tail and canvas.measure(head + tail, styles.BODY) > room:
        tail = tail[:-1]
    is_rtl = bidi.reads_leftwards(field.text or composing)
    shown, y, half = bidi.isolated(head + tail, is_rtl), rect.centery, canvas.line_height(styles.BODY) / 2
    width = canvas.measure(shown, styles.BODY)
    x = rect.right - 14 - width if is_rtl else rect.x + 14
    if editing and field.all_selected and field.text:
        canvas.box(FRect(x - gaps.HAIR, y - half, width + gaps.TIGHT, 2 * half), theme.BUTTON_LIT, gaps.TIGHT)
    if shown or editing:
        canvas.text(shown, (x, y))
    else:
        canvas.text(placeholder, (x, y), styles.BODY, theme.FADED, width=room)
    if editing:
        at, pixels = len(head) + bool(bidi.left_open(shown[:1])), canvas.px(canvas.text_size(styles.BODY))
        caret, start = (
            x + fonts.caret_offset(shown, end, pixels, "Regular") / canvas.scale
            for end in (at, at - len(composing))
        )
        canvas.box(FRect(caret, y - half, gaps.HAIR, 2 * half), theme.GOLD)
        if composing:
            canvas.box(FRect(min(caret, start), y + half, abs(caret - start), 1), theme.GOLD)
    state = ControlState(value=field.text)
    ui.register(Control(id, rect, Role.TEXT_INPUT, name, state, submit, description=description, field=field))


def stepping(
    values: list[T], value: T, pick: Callable[[T], object]
) -> tuple[Action | None, Callable[[int], None]]:
    """What Enter does to a picker, and what Left and Right do."""
    at = values.index(value) if value in values else -1

    def step(by: int) -> None:
        if values:
            pick(values[max(0, min(len(values) - 1, at + by))])

    return partial(pick, values[(at + 1) % len(values)]) if values else None, step
