"""The flourishes for a chop, a win and an instant win."""

import math
import random
from functools import partial

from pygame import Surface

from tienlen.engine.play import Step
from tienlen.player import PLAYER
from tienlen.ui.art import svg
from tienlen.ui.art.palette import GOLD, LACQUER
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas, Point, centred
from tienlen.ui.kit.marks import pill
from tienlen.ui.language import _
from tienlen.ui.table.director import Director
from tienlen.ui.table.layout import Layout
from tienlen.ui.table.messages import stake_text
from tienlen.ui.words.table import Names, instant_win_text

_CRY = 28
_BLOSSOMS = [(rng.random(), rng.random(), rng.random()) for rng in map(random.Random, range(26))]


def draw_moment(canvas: Canvas, layout: Layout, director: Director, names: Names, moves: bool) -> None:
    board, is_chop = director.board, director.beat.moment == "chop"
    text, note = _("You win!"), ""
    if won := board.instant_win:
        text = instant_win_text(won.seat, won.kind, names)
    elif is_chop:
        text, note = _chop_cry(board.pile[-1], names), stake_text(board.pile, names)
    if moves and is_chop:
        _draw_sparks(canvas, layout.pile, director.progress)
    elif moves and board.places[:1] == (PLAYER,):
        draw_blossoms(canvas, layout.pile, director.progress)
    y = layout.caption_y + (6 if note else 16)
    _draw_ribbon(canvas, text, (layout.pile[0], y), director.progress, moves)
    below = layout.pile[0], y + canvas.text_size(_CRY) / 2 + canvas.line_height(17) / 2 + 20
    if note:
        pill(canvas, note, below, 17, theme.INK, theme.GOLD, layout.message_width)


def _chop_cry(step: Step, names: Names) -> str:
    if step.over_chop:
        return _("Over-chop!")
    return _("You chop!") if step.seat == PLAYER else _("{name} chops!").format(name=names[step.seat])


def _draw_ribbon(canvas: Canvas, text: str, at: Point, progress: float, moves: bool) -> None:
    """A lacquer banner that unrolls."""
    opened = min(1, progress / 0.1) if moves else 1
    width, height = canvas.measure(text, _CRY, "Bold") + 96, canvas.text_size(_CRY) + 20
    rect = centred(*at, max(height, width * math.ceil(opened * 6) / 6), height)
    canvas.box(rect, theme.LACQUER, height / 2, theme.GOLD, 2)
    if opened == 1:
        canvas.text(text, at, _CRY, theme.TEXT, "Bold", "centre")
        for side in (-1, 1):
            canvas.image(_blossom(canvas, 22, 0), (at[0] + side * (width / 2 - 26), at[1]))


def _draw_sparks(canvas: Canvas, centre: Point, progress: float) -> None:
    """They burst out as a chop lands."""
    flight = (progress - 0.12) / 0.4
    if 0 < flight < 1:
        reach = 130 + 130 * (1 - (1 - flight) ** 2)
        for at in range(16):
            turn = at * math.tau / 16
            spot = centre[0] + 1.4 * reach * math.cos(turn), centre[1] + 0.7 * reach * math.sin(turn)
            canvas.disc(spot, round((14 if at % 2 else 9) * (1 - flight)) + 2, theme.GOLD)


def draw_blossoms(canvas: Canvas, centre: Point, progress: float) -> None:
    """Apricot blossom, as at Tết, thrown up over the winning cards."""
    for across, lift, spin in _BLOSSOMS:
        x = centre[0] + (across - 0.5) * 760 * (1 - (1 - progress) ** 2)
        y = centre[1] - (160 + 360 * lift) * progress + 640 * progress**2
        size = round((18 + 14 * spin) * min(1, (1 - progress) * 5) / 4) * 4
        if size:
            canvas.image(_blossom(canvas, size, round(spin * 6 + progress * 14) % 6 * 12), (x, y))


def _blossom(canvas: Canvas, size: float, turn: int) -> Surface:
    return canvas.cached(("blossom", size, turn), partial(_draw_blossom, canvas.px(size), turn))


def _draw_blossom(side: int, turn: int) -> Surface:
    petal = f'<ellipse cy="-27" rx="17" ry="22" {svg.filled(GOLD)}/>'
    flower = (
        "".join(svg.placed(petal, 0, 0, 1, 72 * at) for at in range(5))
        + f'<circle r="9" {svg.filled(LACQUER)}/>'
    )
    return svg.render(svg.placed(flower, side / 2, side / 2, side / 100, turn), (side, side))
