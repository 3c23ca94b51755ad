"""The flourishes for a chop, a last card, a win and an instant win."""

import math
import random
from collections.abc import Sequence
from functools import partial

from pygame import Surface

from tienlen.engine.play import Step
from tienlen.player import PLAYER
from tienlen.ui import timing
from tienlen.ui.art.festival import blossom
from tienlen.ui.kit import styles, theme
from tienlen.ui.kit.canvas import Canvas, Point, centred
from tienlen.ui.kit.marks import pill
from tienlen.ui.language import _
from tienlen.ui.table.director import Director
from tienlen.ui.table.layout import Layout
from tienlen.ui.table.messages import stake_text
from tienlen.ui.table.sprites import Target
from tienlen.ui.words.table import Names, instant_win_text

_BLOSSOMS = [(rng.random(), rng.random(), rng.random()) for rng in map(random.Random, range(26))]
_SPARKS = [(rng.random(), rng.random()) for rng in map(random.Random, range(22))]
_JOLT = 9  # points
_BRIGHTEST = 5  # the drum, as so many of itself


def impact(director: Director, moves: bool) -> float | None:
    """While the table rings from a chop: how far that has died away, from 0 to 1."""
    since = (director.elapsed - timing.SLAM) / timing.IMPACT
    return since if moves and director.moment == "chop" and 0 <= since < 1 else None


def with_slam(pile: Sequence[Target], director: Director) -> Sequence[Target]:
    """A chop is lifted, and brought down hard."""
    if director.moment != "chop" or not (play := director.board.pile[-1].play):
        return pile
    count = len(play.cards)
    return [*pile[:-count], *(target._replace(slams=True) for target in pile[-count:])]


def jolt(since: float | None) -> float:
    """How far down the trick is shaken."""
    return 0 if since is None else _JOLT * math.cos(since * 26) * max(0, 1 - since * 2) ** 2


def drum_glow(since: float | None) -> int:
    return 1 if since is None else math.ceil(1 + (_BRIGHTEST - 1) * (1 - since) ** 2)


def draw_sparks(canvas: Canvas, pile: Sequence[Target], since: float | None) -> None:
    """They fly out from under a chop as it lands."""
    cards = [target.pose.rect for target in pile if target.slams]
    if since is None or not cards:
        return
    play, flown = cards[0].unionall(cards), 1 - (1 - since) ** 3
    for at, (pace, bulk) in enumerate(_SPARKS):
        turn, reach = at * math.tau / len(_SPARKS), (50 + 110 * pace) * flown
        x = play.centerx + (play.w * 0.55 + 1.3 * reach) * math.cos(turn)
        y = play.centery + (play.h * 0.55 + 0.55 * reach) * math.sin(turn)
        if size := round((12 + 14 * bulk) * min(1, (1 - since) * 2) / 4) * 4:
            canvas.image(_blossom(canvas, size, at % 3 * 24), (x, y))


def draw_heartbeat(canvas: Canvas, centre: Point, diameter: float, progress: float) -> None:
    """Two rings that spread from the count of a seat with one card, in time with the drum."""
    for start in (0.0, 0.27):
        if 0 < (spread := math.ceil((progress - start) / 0.6 * 12) / 12) < 1:
            colour = (*theme.ROSE[:3], round(255 * (1 - spread)))
            canvas.disc(centre, diameter + 72 * (1 - (1 - spread) ** 2), theme.CLEAR, colour, 4)


def draw_moment(canvas: Canvas, layout: Layout, director: Director, names: Names, moves: bool) -> None:
    board, is_chop = director.board, director.beat.moment == "chop"
    text, note, since = _("You win!"), "", director.elapsed
    if won := board.instant_win:
        text = instant_win_text(won.seat, won.kind, names)
    elif is_chop:
        text, note = _chop_cry(board.pile[-1], names), stake_text(board.pile, names)
        since -= timing.SLAM
    if moves and since < 0:
        return
    if moves and not is_chop and board.places[:1] == (PLAYER,):
        _draw_blossoms(canvas, layout.pile, director.progress)
    y = layout.caption_y + (6 if note else 16)
    opened = min(1, since / timing.UNROLLING) if moves and not director.is_resting else 1
    _draw_ribbon(canvas, text, (layout.pile[0], y), opened)
    below = layout.pile[0], y + canvas.text_size(styles.TITLE) / 2 + canvas.line_height(styles.BODY) / 2 + 20
    if note:
        pill(canvas, note, below, styles.LABEL, theme.INK, theme.GOLD, layout.message_width)


def _chop_cry(step: Step, names: Names) -> str:
    if step.over_chop:
        return _("Over-chop!")
    return _("You chop!") if step.seat == PLAYER else _("{name} chops!").format(name=names[step.seat])


def _draw_ribbon(canvas: Canvas, text: str, at: Point, opened: float) -> None:
    """A lacquer banner that unrolls."""
    width, height = canvas.measure(text, styles.TITLE) + 96, canvas.text_size(styles.TITLE) + 20
    rect = centred(*at, max(height, width * math.ceil(opened * 6) / 6), height)
    canvas.box(rect, theme.LACQUER, height / 2, theme.GOLD, 2)
    if opened == 1:
        canvas.text(text, at, styles.TITLE, theme.TEXT, align="centre")
        for side in (-1, 1):
            canvas.image(_blossom(canvas, 22, 0), (at[0] + side * (width / 2 - 26), at[1]))


def _draw_blossoms(canvas: Canvas, centre: Point, progress: float) -> None:
    """Apricot blossom, as at Tết, thrown up over the winning cards."""
    for across, lift, spin in _BLOSSOMS:
        x = centre[0] + (across - 0.5) * 760 * (1 - (1 - progress) ** 2)
        y = centre[1] - (160 + 360 * lift) * progress + 640 * progress**2
        size = round((18 + 14 * spin) * min(1, (1 - progress) * 5) / 4) * 4
        if size:
            canvas.image(_blossom(canvas, size, round(spin * 6 + progress * 14) % 6 * 12), (x, y))


def _blossom(canvas: Canvas, size: float, turn: int) -> Surface:
    return canvas.cached(("blossom", size, turn), partial(blossom, canvas.px(size), turn))
