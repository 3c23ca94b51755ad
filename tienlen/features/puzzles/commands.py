"""What the player can ask for in a puzzle, beyond any deal: graded hints, and lines that play themselves."""

from tienlen.features.puzzles.session import PuzzleSession
from tienlen.ui import timing
from tienlen.ui.table.commands import Commands


class PuzzleCommands(Commands):
    session: PuzzleSession
    _still_for = _lost_for = 0.0  # real seconds

    @property
    def is_ready(self) -> bool:
        return super().is_ready and (not self.session.slip or self._lost_for >= timing.NOTICING)

    def update(self, seconds: float) -> None:
        session, slip = self.session, self.session.slip
        self._still_for += seconds
        self._lost_for = self._lost_for + seconds if slip else 0
        if session.poll():
            self._app.redraw()
        if session.slip and not slip:
            self._still_for = 0
            self._app.play_sound("refuse")
        super().update(seconds)

    def play_on(self) -> None:
        """A line is there to be followed, so even at instant speed its moves come one at a time."""
        session, deal = self.session, self.session.deal
        if not (session.slip or session.shown_from) or self._still_for >= timing.AUTO_PASS_AT_LEAST:
            super().play_on()
        if session.deal is not deal:
            self._still_for = 0

    def hint(self) -> None:
        """First the idea, and then the cards."""
        session = self.session
        if session.slip or not self._hurry_to_turn():
            return
        if not self.turn.legal_plays or (session.is_hinted and session.idea):
            super().hint()
        else:
            self._attend()
            session.take_hint()
            self._app.play_sound("select")

    def undo_slip(self) -> None:
        """Enter has only just come to mean this, and may have been meant for the move."""
        if self._lost_for >= timing.NOTICING:
            self.undo()

    def show_refutation(self) -> None:
        self.session.show_line()
        self._start_showing()

    def show_solution(self) -> None:
        self.session.show_solution()
        self._start_showing()

    def _start_showing(self) -> None:
        self.hand.raised.clear()
        self.unanswered, self._still_for = None, 0
        self._jump()
