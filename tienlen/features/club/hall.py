"""The club's tables with their people, and the standings beside them."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import SRCALPHA, FRect, Surface

from tienlen.features.club.season import FINAL, players_table, season_points, standings, tables
from tienlen.features.club.words import member_face, member_name, table_name
from tienlen.storage.club import MEMBERS, SEATS, YOU, Season
from tienlen.ui.art import svg
from tienlen.ui.art.scenery.pen import dot, graded, line
from tienlen.ui.covers import rounded
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, Point
from tienlen.ui.language import _, sentences
from tienlen.ui.portraits import BUST_ASPECT, Expression, bust, draw_portrait
from tienlen.ui.prizes import draw_cup
from tienlen.ui.services import Services
from tienlen.ui.words.table import place_name, points_text, signed

_SHOWN = 0.76  # the share of a bust that is above the table
_CLOTHS = "#5a1428", "#23386a", "#0f4a3a", "#155b47"  # by table, and the final's
_LAMP = "#f0c070"
_CUP, _NAME_WIDTH, _LARGEST_FACE, _POINTS_WIDTH = 64, 140, 36, 30
_OWN_ROW = (74, 66, 34, 255)


class Sitter(NamedTuple):
    member: str
    look: Expression
    moved: int = 0  # 1 if they came up after the last evening, and -1 if they came down


def _paint(
    people: tuple[tuple[str, Expression], ...], size: tuple[int, int], depth: int, table: int
) -> Surface:
    """People behind the far side of a table, of which `depth` pixels show."""
    (width, height), picture = size, Surface(size, SRCALPHA)
    step, rim = width / len(people), depth / 7
    tall = round(min((height - depth + rim) / _SHOWN, step * 1.1 / BUST_ASPECT))
    # A pale disc behind each head, or black hair would be lost on the dark ground.
    middle = height - depth - tall * 0.27
    discs = "".join(
        dot((at + 0.5) * step, middle, min(tall * 0.42, step * 0.46), _LAMP, 0.3) for at in range(len(people))
    )
    picture.blit(svg.render(discs, size))
    for at, (id, look) in enumerate(people):
        person = bust(id, look, tall, mirrored=at >= len(people) / 2)
        shown = person.subsurface(0, 0, person.width, min(tall, round(tall * _SHOWN + rim)))
        picture.blit(shown, shown.get_rect(midbottom=((at + 0.5) * step, height - depth + 2 * rim)))
    right, foot = width - rim, depth + rim
    edge = f"M{rim} {foot}Q{rim} {rim} {depth} {rim}H{width - depth}Q{right} {rim} {right} {foot}"
    cloth = graded(edge + "Z", 0, 3 * depth, (0, _CLOTHS[table], 1), (1, "#000000", 1))
    body = cloth + line(edge, "#be8f38", rim * 1.5) + line(edge, "#84141e", rim)
    picture.blit(svg.render(body, (width, depth)), (0, height - depth))
    return rounded(picture, round(rim))


def _draw_people(
    services: Services, canvas: Canvas, room: FRect, table: int, sitters: Sequence[Sitter]
) -> None:
    settings, depth = services.settings, canvas.line_height(styles.TAG) + gaps.LARGE
    people = tuple((member_face(each.member, settings), each.look) for each in sitters)
    left, top = canvas.px(room.x), canvas.px(room.y)
    size = canvas.px(room.right) - left, canvas.px(room.bottom) - top
    if picture := services.scenery.small_picture(canvas, _paint, people, size, canvas.px(depth), table):
        canvas.add((picture, (left, top)))
    step, y = room.w / SEATS, room.bottom - depth * 0.38
    for at, (member, _look, moved) in enumerate(sitters):
        colour = theme.GOLD_LIT if member == YOU else theme.TEXT
        spot = room.x + (at + 0.5) * step - gaps.SMALL * abs(moved), y
        name = _("You") if member == YOU else member_name(member, settings)
        written = canvas.text(name, spot, styles.TAG, colour, "centre", step)
        if moved:
            _draw_move(canvas, (written.right + gaps.MEDIUM, y), moved)


def _draw_move(canvas: Canvas, at: Point, way: int) -> None:
    """An arrowhead that points up for 1, and down for -1."""
    reach = canvas.grown(gaps.TIGHT)
    points = [
        (at[0] + side * reach * 1.2, at[1] + way * reach * (abs(side) - 0.5) * 1.4) for side in (-1, 0, 1)
    ]
    canvas.line(points, theme.MINT if way > 0 else theme.ROSE, gaps.BOLD_STROKE)


def _told(services: Services, sitters: Sequence[Sitter]) -> str:
    moves = {0: "{name}", 1: _("{name}, who moved up"), -1: _("{name}, who moved down")}
    return "; ".join(
        moves[each.moved].format(name=member_name(each.member, services.settings)) for each in sitters
    )


def draw_tables(services: Services, canvas: Canvas, room: FRect, season: Season) -> None:
    before = season.evenings[-1].order if season.evenings else season.first_seats
    notes = _("Last moves down"), _("Win to move up"), _("Win to move up")
    seated, own = tables(season), players_table(season)
    height = (room.h + gaps.SMALL) / len(seated)
    for table, members in enumerate(seated):
        row, is_own = FRect(room.x, room.y + table * height, room.w, height - gaps.SMALL), table == own
        moves = [before.index(member) // SEATS - table for member in members]
        looks: dict[int, Expression] = {0: "pleased" if is_own else "calm", 1: "joyful", -1: "resigned"}
        sitters = [Sitter(member, looks[moved], moved) for member, moved in zip(members, moves, strict=True)]
        canvas.describe(sentences(table_name(table), _told(services, sitters)), row, is_news=is_own)
        canvas.box(row, theme.BUTTON_LIT if is_own else theme.BUTTON, gaps.CARD_CORNER)
        x = row.x + gaps.SMALL + _CUP + gaps.SMALL
        cup_foot = row.x + gaps.SMALL + _CUP / 2, row.centery + _CUP / 2
        draw_cup(canvas, table, cup_foot, _CUP)
        width, half = canvas.grown(_NAME_WIDTH), canvas.line_height() / 2 + gaps.HAIR
        colour = theme.GOLD_LIT if is_own else theme.TEXT
        canvas.text(table_name(table), (x, row.centery - half), styles.HEADING, colour, width=width)
        canvas.text(notes[table], (x, row.centery + half), styles.CAPTION, theme.SOFT, width=width)
        people = FRect(x + width, row.y + gaps.HAIR, row.right - x - width - gaps.LARGE, row.h - gaps.HAIR)
        _draw_people(services, canvas, people, table, sitters)
        border = (theme.GOLD, gaps.STROKE) if is_own else (theme.HAIRLINE, 1)
        canvas.box(row, theme.CLEAR, gaps.CARD_CORNER, *border)


def draw_final(
    services: Services, canvas: Canvas, room: FRect, members: Sequence[str], is_over: bool
) -> None:
    """The finalists under the Tết cup. Once it is over they sit in finishing order, with their places."""
    looks: list[Expression] = ["joyful", "pleased", "calm", "resigned"] if is_over else ["pleased"] * SEATS
    sitters = list(map(Sitter, members, looks))
    canvas.describe(sentences(table_name(FINAL), _told(services, sitters)), room)
    canvas.box(room, theme.BANNER, gaps.CARD_CORNER)
    people = FRect(room.x + gaps.LARGE, room.y + room.h * 0.42, room.w - 2 * gaps.LARGE, room.h * 0.58)
    _draw_people(services, canvas, people, FINAL, sitters)
    step, height = people.w / SEATS, people.y - room.y - gaps.LARGE
    draw_cup(canvas, FINAL, (people.x + step / 2 if is_over else room.centerx, people.y), height)
    for place in range(1, SEATS * is_over):
        spot = people.x + (place + 0.5) * step, people.y - gaps.WIDE
        canvas.text(place_name(place, len(MEMBERS)), spot, styles.TITLE, theme.ON_BANNER, "centre")
    canvas.box(room, theme.CLEAR, gaps.CARD_CORNER, theme.GOLD, gaps.STROKE)


def draw_standings(services: Services, canvas: Canvas, room: FRect, season: Season) -> None:
    ranks, settings = standings(season), services.settings
    pitch = room.h / (len(ranks) + 1)
    heading = _("Season points") if season.final else _("The first four play the final")
    latest = season.evenings[-1].order if season.evenings and not season.final else ()
    with canvas.read_together(is_news=False):
        canvas.text(heading, (room.x + gaps.SMALL, room.y + pitch / 2), styles.TAG, theme.SOFT, width=room.w)
    face = min(_LARGEST_FACE, pitch - gaps.HAIR)
    for at, (member, points, _won) in enumerate(ranks):
        row, name = FRect(room.x, room.y + (at + 1) * pitch, room.w, pitch), member_name(member, settings)
        canvas.describe(f"{at + 1}, {name}, {points_text(points)}", row, is_news=False)
        colour = theme.GOLD_LIT if member == YOU else theme.TEXT if at < SEATS else theme.SOFT
        if member == YOU:
            canvas.box(row, _OWN_ROW, gaps.SMALL)
        if at == SEATS:
            canvas.box(FRect(row.topleft, (row.w, 1)), theme.GOLD)
        x = row.x + canvas.grown(gaps.WIDE) + gaps.TIGHT
        canvas.text(str(at + 1), (x, row.centery), styles.CAPTION, theme.SOFT, "right")
        draw_portrait(canvas, member_face(member, settings), (x + gaps.SMALL + face / 2, row.centery), face)
        shown = _("You") if member == YOU else name
        canvas.text(shown, (x + face + gaps.LARGE, row.centery), styles.LABEL, colour)
        canvas.text(str(points), (row.right - gaps.MEDIUM, row.centery), styles.STRONG, colour, "right")
        if latest:  # what the last evening added
            gain = signed(season_points(*divmod(latest.index(member), SEATS)))
            spot = row.right - gaps.LARGE - canvas.grown(_POINTS_WIDTH), row.centery
            canvas.text(gain, spot, styles.CAPTION, theme.SOFT if member == YOU else theme.FADED, "right")
