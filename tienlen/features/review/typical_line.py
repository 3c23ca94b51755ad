"""How a deal might have gone on from a move, with a guess at the hidden hands."""

import math

import pygame
from pygame import Event, FRect, Surface

from tienlen.bots.opponents import Opponent
from tienlen.coach.choices import Choice
from tienlen.engine.match import Result
from tienlen.features.review.bars import draw_banner, draw_foot
from tienlen.features.review.hand import row_poses, spots_of
from tienlen.features.review.layout import RAISE, inside_panel
from tienlen.features.review.opponents import GUESS_COLOUR
from tienlen.features.review.review import positions_in, shown_moves_in
from tienlen.features.review.viewer import Viewer
from tienlen.player import PLAYER
from tienlen.ui import timing
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button, button_height
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.sheet import scrolling
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.table.board import Board
from tienlen.ui.table.display import face_up_targets
from tienlen.ui.table.hand_view import register_hand
from tienlen.ui.words.plays import play_phrase
from tienlen.ui.words.table import points_text, result_text, step_text


class TypicalLine(Scene):
    def __init__(self, services: Services, choice: Choice, opponents: tuple[Opponent, ...]) -> None:
        super().__init__(services)
        self._play, self.deal, start = choice.play, choice.line.deal(), choice.line.start
        self._positions, self._result = positions_in(self.deal), Result.of(self.deal, 0)
        shown_moves = [at for at in shown_moves_in(self._positions) if at >= start]
        last = next((at for at in shown_moves if self._positions[at].view(PLAYER).is_out), shown_moves[-1])
        self.viewer = Viewer(
            services, self.controls, opponents, shown_moves[: shown_moves.index(last) + 1], start
        )
        self._is_running = bool(services.prefs.pace)  # at instant speed it would be over before it was seen
        self._shown, self._waited = start, 0.0

    @property
    def _is_over(self) -> bool:
        return self.viewer.at == self.viewer.shown_moves[-1]

    @property
    def is_busy(self) -> bool:
        return self._is_running or self.viewer.sprites.are_moving

    def update(self, seconds: float) -> None:
        viewer = self.viewer
        viewer.update(seconds)
        self._is_running &= viewer.at == self._shown and not self._is_over  # a step by hand stops it
        self._waited += seconds
        is_pass = viewer.at != viewer.shown_moves[0] and not self.deal.moves[viewer.at - 1]
        pause = (timing.AFTER_PASS if is_pass else timing.AFTER_PLAY) * (
            self.services.prefs.pace or timing.SPEED_FACTORS["fast"]
        )
        if self._is_running and self._waited >= pause:
            viewer.step(viewer.shown_moves, 1)
        if viewer.at != self._shown:
            self._shown, self._waited, self.controls.scroll.offset = viewer.at, 0, math.inf
            self.services.display.redraw()

    def event(self, event: Event) -> None:
        if not self.viewer.handle(event):
            super().event(event)

    def focus_lost(self) -> None:
        self._is_running = False

    def _run_or_pause(self) -> None:
        if self._is_over:
            self.viewer.go_to(self.viewer.shown_moves[0])
        self._is_running, self._shown, self._waited = not self._is_running, self.viewer.at, 0

    def backdrop(self, canvas: Canvas) -> Surface:
        return self.viewer.backdrop(canvas)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        viewer, layout = self.viewer, self.viewer.layout
        board = Board.at_rest(self._positions[viewer.at], face_up=True)
        is_choosing = board.turn == PLAYER and not self._is_over
        raised = spots_of(self.deal.moves[viewer.at] if is_choosing else (), board.hand)
        poses = row_poses(len(board.hand), layout.hand)
        poses = [pose.moved(0, -RAISE * (at in raised)) for at, pose in enumerate(poses)]
        hand = face_up_targets(PLAYER, board.hand, poses)
        viewer.draw(ui, board, hand, is_guess=True)
        register_hand(self.controls, hand, [at in raised for at in range(len(hand))])
        self._draw_panel(ui, layout.panel)
        draw_foot(canvas, layout.foot)
        left = layout.rows[0].x
        foot = Flow(ui, left, layout.foot.centery - button_height(canvas) / 2, layout.panel.right - left)
        label = _("Pause") if self._is_running else _("Watch again") if self._is_over else _("Watch")
        foot.buttons(
            [*viewer.move_arrows(), Button("run", label, self._run_or_pause, key=pygame.K_SPACE)],
            [
                Button(
                    "back", _("Back to the real deal"), self.back, "gold", (pygame.K_ESCAPE, pygame.K_RETURN)
                )
            ],
        )
        draw_banner(ui, _("How it might go"), [])

    def _draw_panel(self, ui: Widgets, panel: FRect) -> None:
        canvas, viewer, result = ui.canvas, self.viewer, self._result
        canvas.box(panel, theme.PANEL, gaps.CARD_CORNER, theme.TRIM)
        mark, head = (
            ui.mark(),
            Flow(ui, panel.x + gaps.LARGE, panel.y + gaps.MEDIUM, panel.w - 2 * gaps.LARGE),
        )
        head.text(_("A guess, not the real cards"), styles.HEADING, theme.GOLD_LIT)
        head.note(_("The coach made up the other hands from what you had seen."), theme.TEXT)
        words = ui.lift(mark)
        canvas.box(
            FRect(panel.topleft, (panel.w, head.y + gaps.MEDIUM - panel.y)),
            GUESS_COLOUR,
            gaps.CARD_CORNER,
            theme.TRIM,
        )
        ui.put(words)
        head.space(gaps.WIDE)
        title = (
            _("If you play {play}").format(play=play_phrase(self._play)) if self._play else _("If you pass")
        )
        head.text(title, styles.STRONG)
        outcome = result_text(result, viewer.names) + " · " + points_text(result.scores[PLAYER])
        head.note(_("How this guess ends: {outcome}").format(outcome=outcome), theme.GOLD)
        head.space()
        before = len(self._positions[viewer.shown_moves[0]].view(PLAYER).history)
        steps = self._positions[viewer.at].view(PLAYER).history[before:]
        with scrolling(ui, inside_panel(FRect(panel.x, head.y, panel.w, panel.bottom - head.y))) as flow:
            for count, step in enumerate(steps, 1):
                flow.space(gaps.SMALL * (step.leads and count > 1))
                colour = theme.GOLD_LIT if count == len(steps) else theme.TEXT if step.play else theme.SOFT
                style = styles.TAG if step.seat == PLAYER else styles.CAPTION
                with canvas.read_together(str(count)):  # or a second pass by one seat would be no news
                    flow.text(step_text(step, viewer.names), style, colour)
