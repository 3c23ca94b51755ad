"""A puzzle being solved: the defence, the hints, and the move that threw the win away."""

from functools import partial
from typing import Literal, NamedTuple

from tienlen.bots.opponents import filled
from tienlen.engine.deal import Cards, Deal
from tienlen.engine.play import Play, Step
from tienlen.features.puzzles.ideas import Idea
from tienlen.features.puzzles.outlook import Outlook, outlook_of
from tienlen.features.puzzles.progress import after_attempt, after_solving, puzzle_rating
from tienlen.features.puzzles.puzzle import Puzzle
from tienlen.features.puzzles.solver import Solver, TooHard
from tienlen.play.deal_session import DealSession
from tienlen.play.worker import Job, Worker
from tienlen.player import PLAYER
from tienlen.storage.store import Store

QUICK_BUDGET = 1500  # solver steps: few enough for a thread, and enough for most positions


def _quick_outlook(deal: Deal) -> Outlook | Literal[False]:
    """The process may be starting or busy, and a wrong move must be told at once."""
    try:
        return outlook_of(deal, Solver(PLAYER, QUICK_BUDGET))
    except TooHard:
        return False


class Slip(NamedTuple):
    before: Deal  # the last position that was won
    refutation: tuple[Step, ...]  # the losing move, and best play from there until a rival is out


class PuzzleSession(DealSession):
    """It never counts as a win or as a deal played."""

    allows_coach = shows_levels = False
    hands_face_up = True

    def __init__(self, store: Store, worker: Worker, puzzle: Puzzle) -> None:
        self.puzzle, deal = puzzle, puzzle.deal
        self.rating_before = puzzle_rating(store.save)
        self.slip: Slip | None = None
        self.shown_from: Deal | None = None  # where the solution or the refutation began to play itself
        self.is_hinted = False  # in this position
        self._was_helped = False
        self._question: Job[Outlook | Literal[False]] | None = None
        self._line: tuple[Cards, ...] = ()  # every move of the deal, and best play from there on
        self._asked_at = 0  # the number of the move at which best play starts in it
        self._ideas: dict[int, Idea] = {}  # by the number of the player's move in that line
        worker.start()
        super().__init__(store, worker, deal, filled((), deal.rules.players - 1))

    @property
    def is_over(self) -> bool:
        return bool(self.deal.places)

    @property
    def is_players_turn(self) -> bool:
        return super().is_players_turn and not self.shown_from

    @property
    def will_auto_pass(self) -> bool:
        """Not once it is lost, so that the player can stop and look."""
        return not self.slip and super().will_auto_pass

    @property
    def is_solved(self) -> bool:
        return self.deal.places[:1] == (PLAYER,) and not self.shown_from

    @property
    def is_clean(self) -> bool:
        attempt = self.store.save.puzzles.attempt_at(self.puzzle.id)
        return not self._was_helped and (attempt is None or attempt.is_clean)

    @property
    def idea(self) -> Idea | None:
        """None unless the player is to act and is known to be winning."""
        return self._ideas.get(len(self.deal.moves))

    @property
    def hints(self) -> list[Play | None]:
        return [self.idea.play] if self.idea else []

    def _on_change(self) -> None:
        deal, self.is_hinted = self.deal, False
        if self.is_solved:
            self.store.change(partial(after_solving, puzzle=self.puzzle))
        if len(deal.moves) < self._asked_at or not self._line or self._line[: len(deal.moves)] != deal.moves:
            self._ask()

    def _ask(self) -> None:
        self.worker.cancel(self._question)
        self._line, self._ideas, self._asked_at = (), {}, len(self.deal.moves)
        question = partial(_quick_outlook, self.deal)
        self._question = None if self.is_over else self.worker.submit_light(question)

    def _on_help(self) -> None:
        self._was_helped = True
        self.store.change(partial(after_attempt, puzzle=self.puzzle, is_clean=False))

    def poll(self) -> bool:
        """Take in the solver's answer if it has come, and say whether it had."""
        outlook = self._question.required_result() if self._question else None
        if outlook is False:
            question = partial(outlook_of, self.deal)
            self._question = self.worker.submit(question, question)
        if not outlook:
            return False
        deal, self._question = self.deal, None
        self._line, self._ideas = deal.moves + outlook.line, outlook.ideas
        if outlook.lost_at is not None and not self.slip:
            before = deal.rewound(outlook.lost_at)
            steps = deal.after(outlook.line).view(PLAYER).history
            self.slip = Slip(before, steps[len(before.view(PLAYER).history) :])
            self._on_help()
        return True

    def think(self) -> Cards | None:
        return self._line[len(self.deal.moves)] if self._line else None

    def take_hint(self) -> None:
        self.is_hinted = True
        self._on_help()

    def show_line(self) -> None:
        """Let best play go on by itself: the refutation if the puzzle is lost, or else the solution."""
        self._on_help()
        self.shown_from = self.deal
        self._set_deal(self.deal)

    def show_solution(self) -> None:
        if self.slip:
            self.undo()
        self.show_line()

    @property
    def can_undo(self) -> bool:
        return bool(self.slip or self.shown_from) or super().can_undo

    def undo(self) -> bool:
        """Back to before the losing move, however much has been played since."""
        back = self.slip.before if self.slip else self.shown_from
        if back is None:
            return super().undo()
        self.slip = self.shown_from = None
        self._set_deal(back)
        return True

    def leave(self) -> None:
        super().leave()
        self.worker.cancel(self._question)
        self._question = None
