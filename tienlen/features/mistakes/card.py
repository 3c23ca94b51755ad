"""One mistake as a card: the play to beat, and the hand with the cards that were played raised."""

from collections import Counter
from datetime import date

from pygame import FRect

from tienlen.engine.play import Play
from tienlen.engine.view import View
from tienlen.features.mistakes.words import due_text
from tienlen.storage.drills import ANSWERS_TO_LEARN, Drill
from tienlen.ui.card_images import INDEX_STRIP, Picture, row_width
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Action, Control, ControlState, Role
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, sentences
from tienlen.ui.services import Services
from tienlen.ui.words.plays import cards_text, play_phrase
from tienlen.ui.words.rules import set_title

_TO_BEAT, _HELD, _SMALLEST_HELD, _RAISE, _DOT = 64, 80, 56, 14, 10
_FELT_HEIGHT = _TO_BEAT + _RAISE + _HELD + 3 * gaps.SMALL
_FELT = 18, 92, 68


def card_height(canvas: Canvas) -> float:
    return _FELT_HEIGHT + 2 * canvas.line_height() + 2 * gaps.MEDIUM


def draw_card(
    services: Services, ui: Widgets, rect: FRect, number: int, drill: Drill, view: View, action: Action
) -> None:
    canvas, made, today = ui.canvas, view.check(drill.made), date.today()
    said = (
        _("You played {play}").format(play=play_phrase(made)) if isinstance(made, Play) else _("You passed")
    )
    task = _("Against {play}").format(play=play_phrase(view.table)) if view.table else _("Your lead")
    when = due_text(drill, today)
    streak = _("{count} of {total} right in a row").format(count=drill.streak, total=ANSWERS_TO_LEARN)
    about = sentences(cards_text(view.hand), set_title(services.save.recognising(view.rules)), when, streak)
    name = f"{number + 1}. {sentences(task, said)}"
    ui.surface(Control(f"drill{number}", rect, Role.BUTTON, name, ControlState(), action, description=about))
    felt = FRect(rect.x + gaps.SMALL, rect.y + gaps.SMALL, rect.w - 2 * gaps.SMALL, _FELT_HEIGHT)
    canvas.box(felt, _FELT, gaps.SMALL)
    with canvas.unread():
        _draw_position(services, felt, drill, view)
        line, left = canvas.line_height(), rect.x + gaps.LARGE
        y = felt.bottom + gaps.SMALL + line / 2
        canvas.text(said, (left, y), styles.STRONG, width=rect.w - 2 * gaps.LARGE)
        canvas.text(when, (left, y + line), styles.NOTICE, theme.GOLD if drill.is_due(today) else theme.SOFT)
    for at in range(ANSWERS_TO_LEARN):
        x = rect.right - gaps.LARGE - _DOT / 2 - (_DOT + gaps.TIGHT) * (ANSWERS_TO_LEARN - 1 - at)
        canvas.disc((x, y + line), _DOT, theme.GOLD if at < drill.streak else theme.WELL, theme.FADED)


def _draw_position(services: Services, felt: FRect, drill: Drill, view: View) -> None:
    canvas, images, room = services.display.canvas, services.display.cards, felt.w - 2 * gaps.SMALL
    y = felt.y + gaps.SMALL + _TO_BEAT / 2
    if view.table:
        cards = view.table.in_sequence
        step = _step(len(cards), _TO_BEAT, room)
        images.row(cards, felt.centerx - row_width(len(cards), _TO_BEAT, step) / 2, y, _TO_BEAT, step)
    else:
        canvas.text(_("Your lead"), (felt.centerx, y), styles.LABEL, align="centre")
    count, played = len(view.hand), Counter(drill.made)
    height = _HELD if row_width(count, _HELD, _HELD * INDEX_STRIP) <= room else _SMALLEST_HELD
    step = _step(count, height, room)
    for at, card in enumerate(view.hand):
        is_played, played[card] = played[card] > 0, played[card] - 1
        x = felt.centerx + (at - (count - 1) / 2) * step
        centre = x, felt.bottom - gaps.SMALL - height / 2 - _RAISE * is_played
        canvas.image(images.get(Picture(card, height, highlight="glow" if is_played else "plain")), centre)


def _step(count: int, height: float, room: float) -> float:
    return min(height * INDEX_STRIP * 1.3, (room - row_width(1, height)) / max(1, count - 1))
