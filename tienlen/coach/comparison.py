"""Several independent searches of one decision, pooled, with their standard error."""

from collections.abc import Callable
from math import sqrt
from statistics import fmean, stdev, variance
from typing import TYPE_CHECKING

from tienlen.engine.play import Play
from tienlen.engine.view import View

if TYPE_CHECKING:
    from tienlen.bots.analysis import Estimate

EFFORT = 0.2


class Comparison:
    """Compares the move `made` with Master's `choice`."""

    def __init__(self, view: View, made: Play | None, choice: Play | None, seed: int) -> None:
        self.view, self.made, self.choice, self.seed = view, made, choice, seed
        self._searches: list[tuple[Estimate, Estimate]] = []  # the choice's estimate, and the move's

    def __len__(self) -> int:
        return len(self._searches)

    def search_again(self) -> None:
        # Imported here, because unpickling a result must not load numpy.
        from tienlen.bots.analysis import search_moves

        moves = [play.cards if play else () for play in (self.made, self.choice)]
        seed = self.seed + (len(self) + 1 << 32)  # fresh worlds, which no other seed's searches share
        found = {each.play: each for each in search_moves(self.view, seed=seed, effort=EFFORT, only=moves)}
        self._searches.append((found[self.choice], found[self.made]))

    def gap(self, figure: Callable[["Estimate"], float]) -> float:
        """How far the move made is behind the choice in this figure; negative if it is ahead."""
        return fmean(figure(choice) - figure(made) for choice, made in self._searches)

    def place_gaps(self) -> list[float]:
        seats = range(self.view.rules.players)
        return [fmean(choice.places[at] - made.places[at] for choice, made in self._searches) for at in seats]

    def losses(self) -> list[float]:
        """The worth that the move gave up in each search."""
        return [choice.worth - made.worth for choice, made in self._searches]

    def noise(self) -> float:
        """The standard error of the mean loss: the larger of that within and between the searches."""
        within = sqrt(sum(_variance(*search) for search in self._searches)) / len(self)
        return max(within, stdev(self.losses()) / sqrt(len(self))) if len(self) > 1 else within


def _variance(one: "Estimate", other: "Estimate") -> float:
    """The variance of the mean gap between two estimates that share their worlds."""
    gaps = [a - b for a, b in zip(one.samples, other.samples, strict=True)]
    return variance(gaps) / len(gaps) if len(gaps) > 1 else 0.0
