"""Who sits at a stop's table, before the match and after it."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, Point
from tienlen.ui.kit.styles import TextStyle
from tienlen.ui.portraits import Expression, draw_portrait

_ROOMY = 4  # as many as stand side by side; more are listed in columns
_FACE = 60  # at most, in a list


class Person(NamedTuple):
    id: str  # of a portrait
    name: str
    line: str  # under the name
    expression: Expression = "calm"
    is_first: bool = False


def draw_people(canvas: Canvas, room: FRect, people: Sequence[Person]) -> None:
    width = room.w / len(people)
    if len(people) == 1:
        _draw_listed(canvas, room.inflate(-room.w / 3, -gaps.LARGE), people[0], styles.TITLE)
    elif len(people) <= _ROOMY and all(_width(canvas, person) <= width - gaps.SMALL for person in people):
        for at, person in enumerate(people):
            _draw_standing(canvas, FRect(room.x + at * width, room.y, width, room.h), person)
    else:
        widest = max(_width(canvas, person) for person in people)
        fewest = -(-len(people) // 3)  # there is room for three rows
        columns = max(fewest, min(3, int(room.w // (widest + _FACE + gaps.WIDE))))
        width, height = room.w / columns, room.h / -(-len(people) // columns)
        for at, person in enumerate(people):
            cell = FRect(
                room.x + at % columns * width, room.y + at // columns * height, width - gaps.SMALL, height
            )
            _draw_listed(canvas, cell.inflate(0, min(-gaps.TIGHT, _FACE - height)), person, styles.STRONG)


def _width(canvas: Canvas, person: Person) -> float:
    return max(canvas.measure(person.line), canvas.measure(person.name, styles.STRONG))


def _draw_face(canvas: Canvas, person: Person, centre: Point, diameter: float) -> None:
    ring = theme.GOLD if person.is_first else theme.TRIM
    draw_portrait(canvas, person.id, centre, diameter, person.expression, ring)


def _describe(canvas: Canvas, cell: FRect, person: Person) -> None:
    canvas.describe(f"{person.name}, {person.line}", cell)


def _draw_standing(canvas: Canvas, cell: FRect, person: Person) -> None:
    _describe(canvas, cell, person)
    name, line = canvas.line_height(styles.BODY), canvas.line_height()
    diameter = round(cell.h - name - line)
    _draw_face(canvas, person, (cell.centerx, cell.y + diameter / 2), diameter)
    at = cell.centerx, cell.bottom - line - name / 2 + gaps.TIGHT
    canvas.text(person.name, at, styles.STRONG, align="centre", width=cell.w)
    canvas.text(
        person.line,
        (cell.centerx, cell.bottom - line / 2 + gaps.TIGHT),
        styles.CAPTION,
        theme.SOFT,
        align="centre",
    )


def _draw_listed(canvas: Canvas, cell: FRect, person: Person, style: TextStyle) -> None:
    _describe(canvas, cell, person)
    is_tight = cell.h < 3 * canvas.text_size(style)  # then a person's two lines close up, to read as a pair
    diameter, half = round(cell.h), canvas.text_size(style) * (0.56 if is_tight else 0.66)
    _draw_face(canvas, person, (cell.x + diameter / 2, cell.centery), diameter)
    x, width = cell.x + diameter + gaps.MEDIUM, cell.w - diameter - gaps.MEDIUM
    canvas.text(person.name, (x, cell.centery - half), style, width=width)
    canvas.text(person.line, (x, cell.centery + half), styles.CAPTION, theme.SOFT, width=width)
