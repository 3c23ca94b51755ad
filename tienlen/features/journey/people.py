"""Who sits at a stop's table, before the match and after it."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, Point
from tienlen.ui.kit.styles import TextStyle
from tienlen.ui.portraits import Expression, draw_portrait
from tienlen.ui.table.seats import draw_avatar
from tienlen.ui.words.characters import spoken_rating

_ROOMY = 4  # as many as stand side by side; more are listed in columns


class Person(NamedTuple):
    id: str | None  # None is the player
    name: str
    figure: str  # beside the name
    line: str  # under it
    expression: Expression = "calm"
    is_first: bool = False


def draw_people(canvas: Canvas, room: FRect, people: Sequence[Person]) -> None:
    width = room.w / len(people)
    if len(people) == 1:
        _draw_listed(canvas, room.inflate(-room.w / 3, -16), people[0], styles.TITLE)
    elif len(people) <= _ROOMY and all(_width(canvas, person) <= width - 6 for person in people):
        for at, person in enumerate(people):
            _draw_standing(canvas, FRect(room.x + at * width, room.y, width, room.h), person)
    else:
        widest = max(_width(canvas, person) for person in people)
        fewest = -(-len(people) // 3)  # there is room for three rows
        columns = max(fewest, min(3, int(room.w // (widest + 84))))
        width, height = room.w / columns, room.h / -(-len(people) // columns)
        for at, person in enumerate(people):
            cell = FRect(room.x + at % columns * width, room.y + at // columns * height, width - 6, height)
            _draw_listed(canvas, cell.inflate(0, min(-4, 60 - height)), person, styles.STRONG)


def _width(canvas: Canvas, person: Person) -> float:
    return max(canvas.measure(person.line), _name_width(canvas, person, styles.STRONG))


def _name_width(canvas: Canvas, person: Person, style: TextStyle) -> float:
    return canvas.measure(person.name, style) + 8 + canvas.measure(person.figure, style)


def _draw_face(canvas: Canvas, person: Person, centre: Point, diameter: float) -> None:
    if person.id:
        draw_portrait(
            canvas,
            person.id,
            centre,
            diameter,
            person.expression,
            theme.GOLD if person.is_first else theme.TRIM,
        )
    else:
        draw_avatar(canvas, 0, person.name, centre, diameter)


def _draw_name(canvas: Canvas, person: Person, at: Point, style: TextStyle, width: float) -> None:
    width -= 8 + canvas.measure(person.figure, style)
    name = canvas.text(person.name, at, style, width=width)
    canvas.text(person.figure, (name.right + 8, at[1]), style, theme.GOLD)


def _describe(canvas: Canvas, cell: FRect, person: Person) -> None:
    rating = spoken_rating(person.figure) if person.figure else ""
    canvas.describe(", ".join(filter(None, (person.name, rating, person.line))), cell)


def _draw_standing(canvas: Canvas, cell: FRect, person: Person) -> None:
    _describe(canvas, cell, person)
    name, line = canvas.line_height(styles.BODY), canvas.line_height()
    diameter = round(cell.h - name - line)
    _draw_face(canvas, person, (cell.centerx, cell.y + diameter / 2), diameter)
    left = cell.centerx - _name_width(canvas, person, styles.STRONG) / 2
    _draw_name(canvas, person, (left, cell.bottom - line - name / 2 + 5), styles.STRONG, cell.w)
    canvas.text(
        person.line, (cell.centerx, cell.bottom - line / 2 + 4), styles.CAPTION, theme.SOFT, align="centre"
    )


def _draw_listed(canvas: Canvas, cell: FRect, person: Person, style: TextStyle) -> None:
    _describe(canvas, cell, person)
    is_tight = cell.h < 3 * canvas.text_size(style)  # then a person's two lines close up, to read as a pair
    diameter, half = round(cell.h), canvas.text_size(style) * (0.56 if is_tight else 0.66)
    _draw_face(canvas, person, (cell.x + diameter / 2, cell.centery), diameter)
    x, width = cell.x + diameter + gaps.MEDIUM, cell.w - diameter - gaps.MEDIUM
    _draw_name(canvas, person, (x, cell.centery - half), style, width)
    canvas.text(person.line, (x, cell.centery + half), styles.CAPTION, theme.SOFT, width=width)
