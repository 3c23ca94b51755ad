"""A choice among small pictures."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.fields import stepping
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.marks import tick
from tienlen.ui.language import _

_ACROSS = 8  # every row is divided alike, however many swatches it has
_TICK, _VEIL = 22, (*theme.PANEL[:3], 190)


def swatches(
    flow: Flow,
    id: str,
    label: str,
    names: Mapping[str, str],
    value: str,
    pick: Callable[[str], object],
    draw: Callable[[str, FRect], object],
    aspect: float,
    barred: tuple[str, ...] = (),
    note: str = "",
) -> None:
    """A label with the chosen one's name, over a row of pictures. `draw` paints one into a rectangle."""
    ui, canvas = flow.ui, flow.canvas
    with canvas.unread():  # the control has these words
        line = flow.row(gaps.WIDE)
        written = canvas.text(label, line.midleft, styles.LABEL)
        pointed = next((each for each in names if ui.controls.hovered == f"{id}.{each}"), value)
        canvas.text(names[pointed], (written.right + gaps.MEDIUM, line.centery), styles.STRONG, theme.GOLD)
        canvas.text(note, line.midright, styles.CAPTION, theme.SOFT, align="right")
    flow.space(gaps.TIGHT)
    width = flow.width / _ACROSS - gaps.SMALL
    row = flow.space(width / aspect + gaps.SMALL)
    flow.space(gaps.MEDIUM)
    parts = cells(ui, row, *[None] * _ACROSS, gap=0)[: len(names)]
    cycle, step = stepping([each for each in names if each not in barred], value, pick)
    whole, state = parts[0].unionall(parts), ControlState(value=names[value])
    ui.register(Control(id, whole, Role.RADIO_GROUP, label, state, cycle, description=note, step=step))
    for cell, (each, name) in zip(parts, names.items(), strict=True):
        part, is_open, picture = f"{id}.{each}", each not in barred, cell.inflate(-gaps.SMALL, -gaps.SMALL)
        draw(each, picture)
        if not is_open:
            canvas.box(picture, _VEIL, gaps.SMALL)
        elif each == value:
            canvas.box(cell.inflate(-gaps.HAIR, -gaps.HAIR), theme.CLEAR, gaps.CORNER, theme.GOLD, gaps.TIGHT)
            corner = cell.right - canvas.grown(_TICK) / 2, cell.top + canvas.grown(_TICK) / 2
            canvas.disc(corner, canvas.grown(_TICK), theme.GOLD)
            tick(canvas, corner, theme.INK)
        else:
            canvas.box(picture, theme.CLEAR, gaps.SMALL, theme.TEXT if each == pointed else theme.LINE)
        # A barred swatch takes the click, or it would fall through to the group.
        action = partial(pick, each) if is_open else lambda: None
        state, about = ControlState(is_open, each == value), "" if is_open else _("Not open yet")
        ui.controls.add(
            Control(part, cell, Role.RADIO_BUTTON, name, state, action, description=about, part_of=id)
        )
