"""Prizes on screen: a medal, a cup, and the quiet plate that announces new trophies."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from tienlen.storage.trophies import Trophy
from tienlen.ui.art.cups import cup
from tienlen.ui.art.medals import MEDAL_ASPECT, medal
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, Point
from tienlen.ui.kit.controls import Action, Control, ControlState, Role
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, ngettext, sentences
from tienlen.ui.words.trophies import trophy_words

_MEDAL = 58  # its height on the plate


def draw_medal(canvas: Canvas, trophy: Trophy, centre: Point, height: float, is_won: bool = True) -> None:
    key = trophy, max(2, canvas.px(height)), is_won
    canvas.image(canvas.cached(("medal", *key), partial(medal, *key)), centre)


def draw_cup(canvas: Canvas, table: int, foot: Point, height: float, is_won: bool = True) -> None:
    key = table, max(2, canvas.px(height)), is_won
    canvas.image(canvas.cached(("cup", *key), partial(cup, *key)), (foot[0], foot[1] - height / 2))


def draw_announcement(ui: Widgets, trophies: Sequence[Trophy], room: FRect, show: Action) -> None:
    """A button in the lower right corner of `room`, which names the rarest. Words show if they fit."""
    canvas, rarest, face = ui.canvas, trophies[-1], _MEDAL * MEDAL_ASPECT + 2 * gaps.SMALL
    count, name = len(trophies), trophy_words(rarest).name
    news = _("New trophy") if count == 1 else ngettext("{count} new trophy", "{count} new trophies", count)
    news = news.format(count=count)
    words = max(canvas.measure(news), canvas.measure(name, styles.TAG)) + gaps.MEDIUM
    has_words = face + words <= room.w
    plate = FRect(0, 0, face + words * has_words, max(_MEDAL, 2 * canvas.line_height()) + gaps.SMALL)
    plate.bottomright = room.bottomright
    about = sentences(*(": ".join(trophy_words(each)) for each in trophies))
    canvas.describe(sentences(news, *(trophy_words(each).name for each in trophies)), plate)
    ui.surface(
        Control("trophy", plate, Role.BUTTON, _("Trophies"), ControlState(), show, description=about),
        "chosen",
    )
    draw_medal(canvas, rarest, (plate.x + face / 2, plate.centery), _MEDAL)
    if has_words:
        half = canvas.line_height() / 2
        canvas.text(news, (plate.x + face, plate.centery - half), styles.CAPTION, theme.SOFT)
        canvas.text(name, (plate.x + face, plate.centery + half), styles.TAG, theme.GOLD_LIT)
