"""The four levels, behind one small class."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Literal, get_args

from tienlen.bots.heuristic import easy, normal
from tienlen.bots.turn import require_turn
from tienlen.engine.cards import Card
from tienlen.engine.shapes import Move
from tienlen.engine.view import View

Level = Literal["easy", "normal", "hard", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)


@dataclass(frozen=True)
class Bot:
    """Keeps nothing between turns: the level, the seed and the view fix the choice."""

    level: str
    seed: int

    def choose(self, view: View) -> tuple[Card, ...]:
        """The cards to play; none is a pass. Raises ValueError unless it is this seat's turn."""
        return self.choose_each([view])[0]

    def choose_each(self, views: Sequence[View]) -> list[tuple[Card, ...]]:
        """The choice in each of many views, which Hard makes far faster together."""
        for view in views:
            require_turn(view)
        moves = [view.moves() for view in views]
        is_open = [len(some) + view.can_pass > 1 for view, some in zip(views, moves, strict=True)]
        decided = iter(self._decide(list(compress(views, is_open))) if any(is_open) else ())
        choices = []
        for view, some, has_choice in zip(views, moves, is_open, strict=True):
            move = next(decided) if has_choice else next(iter(some), None)
            choices.append(view.play_of(move).cards if move else ())
        return choices

    def _decide(self, views: list[View]) -> list[Move | None]:
        if self.level == "easy":
            return [easy.choose(view, self.seed) for view in views]
        if self.level == "normal":
            return [normal.choose(view) for view in views]
        from tienlen.bots import analysis  # only now, since it loads numpy

        if self.level == "hard":
            plays = analysis.greedy_moves(views)
        else:
            plays = [analysis.search_moves(view, seed=self.seed)[0].play for view in views]
        return [play.move if play else None for play in plays]


def make_bot(level: str, seed: int = 0) -> Bot:
    if level not in LEVELS:
        raise ValueError(f"level must be one of {LEVELS}, not {level!r}")
    return Bot(level, seed)
