"""Several independent searches of one decision, pooled, with their standard error."""

from math import sqrt
from statistics import fmean, stdev, variance
from typing import TYPE_CHECKING

from tienlen.engine.play import Play
from tienlen.engine.view import View

if TYPE_CHECKING:
    from tienlen.bots.analysis import Estimate

EFFORT = 0.25
RIVALS = 2  # how many other moves stay in after the first search


class Comparison:
    """Compares the move `made` with Master's `choice` and whatever else the search finds likely."""

    def __init__(self, view: View, made: Play | None, choice: Play | None, seed: int) -> None:
        self.view, self.made, self.seed = view, made, seed
        self._plays = [made, choice]
        self._searches: list[dict[Play | None, Estimate]] = []

    def __len__(self) -> int:
        return len(self._searches)

    def search_again(self) -> None:
        from tienlen.bots.analysis import (
            search_moves,  # here, because unpickling a result must not load numpy
        )

        moves = [play.cards if play else () for play in self._plays]
        seed = self.seed + (len(self) + 1 << 32)  # fresh worlds, which no other seed's searches share
        found = search_moves(
            self.view, seed=seed, effort=EFFORT, include=moves, only=moves if self._searches else ()
        )
        if not self._searches:
            self._plays = [self.made, *[each.play for each in found if each.play != self.made][:RIVALS]]
        self._searches.append({each.play: each for each in found})

    def points(self, play: Play | None) -> float:
        return fmean(search[play].points for search in self._searches)

    def win_chance(self, play: Play | None) -> float:
        return fmean(search[play].win_chance for search in self._searches)

    def rival(self) -> Play | None:
        """The best move other than the one made."""
        return max(self._plays[1:], key=self.points)

    def losses(self) -> list[float]:
        """How far the move made was behind its rival in each search; negative if it was ahead."""
        rival = self.rival()
        return [search[rival].points - search[self.made].points for search in self._searches]

    def noise(self) -> float:
        """The standard error of the mean loss: the larger of that within and between the searches."""
        rival = self.rival()
        within = sqrt(sum(_variance(search[rival], search[self.made]) for search in self._searches)) / len(
            self
        )
        return max(within, stdev(self.losses()) / sqrt(len(self))) if len(self) > 1 else within


def _variance(one: "Estimate", other: "Estimate") -> float:
    """The variance of the mean gap between two estimates that share their worlds."""
    gaps = [a - b for a, b in zip(one.samples, other.samples, strict=False)]  # one may have dropped out
    return variance(gaps) / len(gaps) if len(gaps) > 1 else 0.0
