"""The chance of each place that is still open, from play-outs."""

from collections import Counter
from collections.abc import Sequence
from math import exp

from tienlen.coach.trial import PlayOutEnd, open_places
from tienlen.engine.scoring import score_range
from tienlen.engine.view import View

MOST_TILT = 8.0  # caps the weighting, so that one freak play-out cannot take all the weight
_HALVINGS = 20


def place_chances(view: View, endings: Sequence[PlayOutEnd], points: float) -> dict[int, float]:
    """The chance of each place, from play-outs weighted so that they average the search's `points`.

    The search's estimate is the better one, so this removes noise, and the two figures agree on screen.
    """
    span = score_range(view.rules).span
    counts = Counter((ending.place, (ending.points - points) / span) for ending in endings)
    low, high = -MOST_TILT, MOST_TILT
    for _ in range(_HALVINGS):
        tilt = (low + high) / 2
        weights = {(place, gap): count * exp(tilt * gap) for (place, gap), count in counts.items()}
        is_too_high = sum(weight * gap for (_, gap), weight in weights.items()) > 0
        low, high = (low, tilt) if is_too_high else (tilt, high)
    total = sum(weights.values())
    return {
        place: sum(weight for (reached, _), weight in weights.items() if reached == place) / total
        for place in open_places(view)
    }
