"""The bar at the foot of the table: whose turn it is, and the player's buttons."""

from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from tienlen.engine.play import Play
from tienlen.ui.kit import theme
from tienlen.ui.kit.widgets import Style, Widgets
from tienlen.ui.language import _
from tienlen.ui.table.bars import draw_bar
from tienlen.ui.table.layout import BOTTOM_BAR
from tienlen.ui.words.plays import play_name

if TYPE_CHECKING:
    from tienlen.ui.table.scene import Table


def _status(table: "Table") -> tuple[str, str]:
    session, board = table.session, table.director.board
    if table.awaits_player:
        return table.turn.prompt()
    if session.is_over:
        return (_("The deal is over") if board.places else ""), ""
    name = table.names[board.turn] if board.turn else ""
    whose = (
        _("{name}'s turn").format(name=name) if name else "" if session.view.table else _("The table clears")
    )
    return whose, _("You are out of this deal") if session.player_is_out else ""


def draw_actions(ui: Widgets, table: "Table", figures: str) -> None:
    """The coach's `figures`, if any, take the place of the prompt."""
    canvas, session, turn, active = ui.canvas, table.session, table.turn, table.awaits_player
    bar = draw_bar(canvas, canvas.rect.h - BOTTOM_BAR, BOTTOM_BAR)
    x = bar.centerx - 272

    def place(width: float) -> FRect:
        nonlocal x
        x += width + 10
        return FRect(x - width - 10, bar.centery - 23, width, 46)

    def style(is_live: bool) -> Style:
        return "plain" if is_live else "muted"

    headline, detail = _status(table)
    detail, y = figures or detail, bar.centery
    if headline:
        canvas.disc((28, y), 12, theme.GOLD if active else theme.CLEAR, None if active else theme.SOFT, 2)
    canvas.text(
        headline, (46, y - 11 * bool(detail)), 17, theme.GOLD if active else theme.TEXT, "Bold", width=x - 58
    )
    canvas.text(detail, (46, y + 12), 15, theme.SOFT, width=x - 58)

    if session.player_is_out and not session.is_over:
        x += 132
        ui.button("skip", place(280), _("Skip to the result"), table.skip, "gold", pygame.K_SPACE)
    else:
        selected = turn.selected if active else None
        play = selected if isinstance(selected, Play) else None
        should_pass = (
            active and not play and (not turn.legal_plays or bool(turn.advice and not turn.advice.play))
        )
        pass_style = "gold" if should_pass else style(active and turn.view.can_pass)
        ui.button("pass", place(122), _("Pass"), table.pass_turn, pass_style, pygame.K_p)
        label = _("Play {play}").format(play=play_name(play)) if play else _("Play")
        ui.button("play", place(280), label, table.play, "gold" if play else "muted", pygame.K_RETURN)
        count = "" if turn.hint is None else f" {turn.hint + 1}/{len(turn.hints)}"
        ui.button("hint", place(138), _("Hint") + count, table.hint, style(active), pygame.K_h)
    x = max(bar.centerx + 298, bar.right - 342)
    ui.button(
        "coach",
        place(104),
        _("Coach"),
        table.coach,
        style(active and session.allows_coach),
        pygame.K_c,
        size=16,
    )
    ui.button("sort", place(106), _("Sort"), table.sort, key=pygame.K_s, size=16)
    ui.button("undo", place(98), _("Undo"), table.undo, style(session.can_undo), pygame.K_u, size=16)
