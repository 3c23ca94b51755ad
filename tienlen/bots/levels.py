"""The four levels, behind one small class."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import Literal, assert_never, get_args

from tienlen.bots.heuristic import easy, normal
from tienlen.bots.turn import require_turn
from tienlen.engine.cards import Card
from tienlen.engine.play import Play
from tienlen.engine.shapes import Move
from tienlen.engine.view import View

Level = Literal["easy", "normal", "hard", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)


@dataclass(frozen=True)
class Bot:
    """Keeps nothing between turns: the level, the seed and the view fix the choice."""

    level: Level
    seed: int
    weights_file: Path | None = None  # for Hard and Master, in place of the shipped weights
    effort: float = 1.0  # scales Master's search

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
        match self.level:
            case "easy":
                return [easy.choose(view, self.seed) for view in views]
            case "normal":
                return [normal.choose(view) for view in views]
            case "hard" | "master":
                return [play.move if play else None for play in self._evaluate(views)]
        assert_never(self.level)

    def _evaluate(self, views: list[View]) -> list[Play | None]:
        # Imported only now, since they load numpy.
        from tienlen.bots.analysis import greedy_moves, search_moves
        from tienlen.bots.evaluator.weights import weights_for

        weights = weights_for(views[0].rules.suits, self.weights_file) if self.weights_file else None
        if self.level == "hard":
            return greedy_moves(views, weights)
        return [
            search_moves(view, seed=self.seed, effort=self.effort, weights=weights)[0].play for view in views
        ]


def make_bot(level: str, seed: int = 0) -> Bot:
    if level not in LEVELS:
        raise ValueError(f"level must be one of {LEVELS}, not {level!r}")
    return Bot(level, seed)
