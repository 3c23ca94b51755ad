"""The player's buttons: Pass, Play and Hint, and the smaller links beside them.

Each has a key that is not a letter, since a Vietnamese keyboard swallows some letters to make accents.
"""

from collections.abc import Mapping

import pygame
from pygame import FRect

from tienlen.engine.play import Play
from tienlen.ui.kit import gaps, styles
from tienlen.ui.kit.buttons import Button, button_height
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.keys import Ctrl
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.table.bars import draw_quiet_buttons, quiet_width
from tienlen.ui.table.commands import Commands
from tienlen.ui.table.layout import Layout
from tienlen.ui.words.plays import play_name

PASS_KEYS = pygame.K_p, pygame.K_0, pygame.K_KP_0
HINT_KEYS = pygame.K_h, pygame.K_1, pygame.K_KP_1
COACH_KEYS = pygame.K_c, pygame.K_2, pygame.K_KP_2
SORT_KEYS = pygame.K_s, pygame.K_3, pygame.K_KP_3
UNDO_KEYS = pygame.K_u, pygame.K_4, pygame.K_KP_4, Ctrl(pygame.K_z)
_GAP, _APART = gaps.MEDIUM, gaps.LARGE
_PLAY_WIDTH, _SIDE_WIDTH = 290, 148


def draw_actions(ui: Widgets, layout: Layout, commands: Commands, own: Mapping[str, Button]) -> None:
    """A button in `own` takes the place of the one with that id."""
    canvas, session, y = ui.canvas, commands.session, layout.foot.centery
    may_ask = commands.awaits_player and session.allows_coach
    coach = Button("coach", _("Coach"), commands.coach, key=COACH_KEYS, enabled=may_ask)
    if commands.turn.advice:
        coach = coach._replace(label=_("Less") if commands.turn.shows_more else _("More"), enabled=True)
    lesser = [
        coach,
        Button("sort", _("Sort"), commands.sort, key=SORT_KEYS),
        Button("undo", _("Undo"), commands.undo, key=UNDO_KEYS, enabled=session.can_undo),
    ]
    lesser = [own.get(button.id, button) for button in lesser]
    widest = max(lesser[0].label, _("Coach"), _("More"), _("Less"), key=canvas.measure), _("Sort"), _("Undo")
    left = layout.plates[0].right + _APART
    right = layout.content.right - sum(quiet_width(canvas, label) for label in widest) - _APART
    rects = _places(canvas, left, right, layout.foot)
    if commands.is_watching:
        keys = pygame.K_RETURN, pygame.K_SPACE
        buttons = [Button("skip", _("Skip to the result"), commands.skip_to_result, "gold", keys)]
        rects = [rects[1].inflate(max(0, buttons[0].width(canvas) + 2 - rects[1].w), 0)]
    else:
        buttons = [_pass_button(commands), _play_button(canvas, commands, rects[1].w), _hint_button(commands)]
    for usual, rect in zip(buttons, rects, strict=True):
        button = own.get(usual.id, usual)
        ui.button(button, rect)
    draw_quiet_buttons(ui, lesser, layout.content.right, y)


def _places(canvas: Canvas, left: float, right: float, foot: FRect) -> list[FRect]:
    """For Pass, Play and Hint. They keep still whatever they say, under the hand if there is room."""
    height = button_height(canvas) + 4
    words = max(canvas.measure(label, styles.STRONG) for label in (_("Pass"), _("Hint") + " 88/88"))
    side = max(_SIDE_WIDTH, words + 16)
    middle = min(canvas.grown(_PLAY_WIDTH), right - left - 2 * (side + _GAP))
    whole = middle + 2 * (side + _GAP)
    x, top = max(left, min(foot.centerx - whole / 2, right - whole)), foot.centery - height / 2
    return [
        FRect(x, top, side, height),
        FRect(x + side + _GAP, top, middle, height),
        FRect(x + whole - side, top, side, height),
    ]


def _pass_button(commands: Commands) -> Button:
    if commands.main_action == "pass":
        return Button("pass", _("Pass"), commands.pass_turn, "gold", (pygame.K_RETURN, *PASS_KEYS))
    may_pass = commands.awaits_player and commands.turn.view.can_pass
    return Button("pass", _("Pass"), commands.pass_turn, key=PASS_KEYS, enabled=may_pass)


def _play_button(canvas: Canvas, commands: Commands, width: float) -> Button:
    main = commands.main_action
    if main == "play" and isinstance(play := commands.turn.selected, Play):
        label = _("Play {play}").format(play=play_name(play))
        fits = canvas.measure(label, styles.STRONG) + 12 <= width
        return Button("play", label if fits else _("Play"), commands.play, "gold", pygame.K_RETURN)
    # With no gold button, Enter still asks to play, and hears why not.
    return Button("play", _("Play"), commands.play, key=() if main else pygame.K_RETURN, enabled=False)


def _hint_button(commands: Commands) -> Button:
    turn = commands.turn
    count = "" if turn.hint is None else f" {turn.hint + 1}/{len(turn.hints)}"
    return Button("hint", _("Hint") + count, commands.hint, key=HINT_KEYS, enabled=commands.awaits_player)
