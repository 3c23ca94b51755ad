"""The levels and the characters, behind one small class."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import assert_never

from tienlen.bots.characters import CAST, CHARACTERS, Style
from tienlen.bots.heuristic import easy, normal
from tienlen.bots.levels import LEVELS, Level
from tienlen.bots.situation import informed
from tienlen.bots.turn import require_turn, rng_for
from tienlen.engine.cards import Card
from tienlen.engine.errors import checked_seed
from tienlen.engine.play import Play
from tienlen.engine.shapes import Move
from tienlen.engine.standing import Standing
from tienlen.engine.view import View

IMPULSE = 4.0  # in a lapse, Normal takes Easy's move unless that costs this many more plays
STYLES: dict[str, Style] = {level: Style(level) for level in LEVELS} | {
    id: character.style for id, character in CAST.items()
}


@dataclass(frozen=True)
class Bot:
    """A computer player. It has no memory: the level, the seed and the view fix its choice."""

    level: str  # or a character's id
    seed: int
    weights_file: Path | None = None  # for the evaluator, in place of the shipped weights
    effort: float = 1.0  # scales the search

    @property
    def style(self) -> Style:
        return STYLES[self.level]

    def choose(self, view: View, standing: Standing | None = None) -> tuple[Card, ...]:
        """The cards to play; none is a pass. Raises ValueError unless it is this seat's turn.

        With a standing, whoever judges as Hard or Master does plays for the match and not for the deal.
        """
        return self.choose_each([view if standing is None else informed(view, standing=standing)])[0]

    def choose_each(self, views: Sequence[View]) -> list[tuple[Card, ...]]:
        """The choice in each of many views, which the evaluator makes far faster together."""
        chosen: dict[int, Move | None] = {}
        open_turns: dict[Level, list[int]] = {}
        for at, view in enumerate(views):
            require_turn(view)
            moves = view.moves()
            if len(moves) + view.can_pass > 1:
                open_turns.setdefault(self._level_for(view), []).append(at)
            else:
                chosen[at] = next(iter(moves), None)
        for level, turns in open_turns.items():
            chosen.update(zip(turns, self._decide(level, [views[at] for at in turns]), strict=True))
        return [view.play_of(move).cards if (move := chosen[at]) else () for at, view in enumerate(views)]

    def _level_for(self, view: View) -> Level:
        """The level whose method chooses the move in this turn."""
        style = self.style
        if style.searches_from is not None and len(view.hand) <= style.searches_from:
            return "master"
        return "normal" if self._lapses(view) else style.level

    def _lapses(self, view: View) -> bool:
        # A different seed from Easy's, so that whether it lapses is independent of what Easy would play.
        return self.style.lapses > 0 and rng_for(view, ~self.seed).random() < self.style.lapses

    def _decide(self, level: Level, views: list[View]) -> list[Move | None]:
        match level:
            case "easy":
                return [self._first_thought(view) for view in views]
            case "normal":
                return [self._price(view) for view in views]
            case "hard" | "master":
                return [play.move if play else None for play in self._evaluate(level, views)]
        assert_never(level)

    def _first_thought(self, view: View) -> Move | None:
        liked = self.style.habit.moves(view) if self.style.habit else []
        return liked[0] if liked else easy.choose(view, self.seed)

    def _price(self, view: View) -> Move | None:
        style = self.style
        bonuses = dict.fromkeys(style.habit.moves(view), style.pull) if style.habit and style.pull else {}
        if not bonuses and style.level == "normal" and self._lapses(view):
            bonuses = {easy.choose(view, self.seed): IMPULSE}
        return normal.choose(view, bonuses, style.counts_cards, style.watches_hands)

    def _evaluate(self, level: Level, views: list[View]) -> list[Play | None]:
        # Imported only now, since they load numpy.
        from tienlen.bots.analysis import greedy_moves, search_moves
        from tienlen.bots.evaluator.weights import weights_for
        from tienlen.bots.leaning import leaning_moves

        style = self.style
        weights = weights_for(views[0].rules, self.weights_file) if self.weights_file else None
        if level == "master":
            effort = min(self.effort, style.most_effort)
            return [
                search_moves(view, seed=self.seed, effort=effort, weights=weights)[0].play for view in views
            ]
        if style.habit:
            return leaning_moves(views, style.habit, style.pull, weights)
        return greedy_moves(views, weights)


def make_bot(level: str, seed: int = 0) -> Bot:
    """A computer player. `level` is one of LEVELS or of CHARACTERS, and `seed` is any integer."""
    if level not in (*LEVELS, *CHARACTERS):
        raise ValueError(f"level must be one of {LEVELS} or a character in {CHARACTERS}, not {level!r}")
    return Bot(level, checked_seed(seed))
