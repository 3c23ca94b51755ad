"""How a deal might have gone on from a move, with a guess at the hidden hands."""

import pygame
from pygame import Event, Surface

from tienlen.coach.choices import Choice
from tienlen.features.review.past_table import PastTable, board_from
from tienlen.features.review.review import positions_in, shown_moves_in
from tienlen.features.review.sitters import Sitters
from tienlen.features.review.stepper import Stepper
from tienlen.features.review.story_words import latest_text, outcome_text
from tienlen.ui import timing
from tienlen.ui.kit import styles
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, sentences
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.table.advice_card import wrapped
from tienlen.ui.table.bars import draw_heading
from tienlen.ui.words.coach import move_text


class TypicalLine(Scene):
    def __init__(self, services: Services, choice: Choice, sitters: Sitters, seat: int) -> None:
        super().__init__(services)
        self._play, self.deal, start = choice.play, choice.line.deal(), choice.line.start
        self._sitters, self._seat, self._positions = sitters, seat, positions_in(self.deal)
        pages = [at for at in shown_moves_in(self._positions, seat) if at >= start]
        last = next((at for at in pages if self._positions[at].view(seat).is_out), pages[-1])
        self.stepper, self._table = (
            Stepper(pages[: pages.index(last) + 1]),
            PastTable(services, sitters, seat),
        )
        self._is_running = bool(services.prefs.pace)  # at instant speed it would be over before it was seen
        self._shown, self._waited = start, 0.0

    @property
    def _is_over(self) -> bool:
        return self.stepper.at == self.stepper.pages[-1]

    @property
    def is_busy(self) -> bool:
        return self._is_running or self._table.is_moving

    def update(self, seconds: float) -> None:
        stepper, pace = self.stepper, self.services.prefs.pace or timing.SPEED_FACTORS["fast"]
        self._table.update(seconds)
        self._is_running &= stepper.at == self._shown and not self._is_over  # a step by hand stops it
        self._waited += seconds
        is_pass = stepper.at != stepper.pages[0] and not self.deal.moves[stepper.at - 1]
        if self._is_running and self._waited >= (timing.AFTER_PASS if is_pass else timing.AFTER_PLAY) * pace:
            stepper.step(1)
        if stepper.at != self._shown:
            self._shown, self._waited = stepper.at, 0
            self.services.display.redraw()

    def event(self, event: Event) -> None:
        if not self.stepper.handle(event):
            super().event(event)

    def focus_lost(self) -> None:
        self._is_running = False

    def _run_or_pause(self) -> None:
        if self._is_over:
            self.stepper.go_to(self.stepper.pages[0])
        self._is_running, self._shown, self._waited = not self._is_running, self.stepper.at, 0

    def backdrop(self, canvas: Canvas) -> Surface:
        return self._table.backdrop(canvas)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        at, seat, room = self.stepper.at, self._seat, self._table.layout().advice
        position, is_first = self._positions[at], at == self.stepper.pages[0]
        if is_first:
            text = move_text(self._play)
        elif self._is_over:
            text = _("How this guess ends: {outcome}").format(
                outcome=outcome_text(self.deal, self._sitters, seat)
            )
        else:
            text = latest_text(position, self._sitters, seat)
        warning = _("A guess, not the real cards: I made up the other hands.")
        words = [*wrapped(canvas, room, text, styles.STRONG), *wrapped(canvas, room, warning)]
        board = board_from(position, seat, face_up=True)
        layout = self._table.draw(ui, board, words, self.deal.moves[at] if is_first else ())
        count = self.stepper.pages.index(at)
        canvas.describe(sentences(str(count) if count else warning, text), layout.line)
        label = _("Pause") if self._is_running else _("Watch")
        run = Button("run", label, self._run_or_pause, key=pygame.K_SPACE)
        back = Button(
            "back", _("Back to the real deal"), self.back, "gold", (pygame.K_ESCAPE, pygame.K_RETURN)
        )
        self.stepper.draw(ui, layout, [run, back], {})
        draw_heading(ui, _("How it might go"), [], "")
        self._table.describe(ui, layout, board)
