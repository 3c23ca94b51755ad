"""Report how often the first hint, and how often good play, earns the journey's no-mistake blossom."""

import argparse
import math
import os
from collections.abc import Sequence

from tienlen.bots import LEVELS
from tienlen.coach.grades import decisions, grade
from tienlen.coach.merit import merit
from tienlen.coach.verdicts import Verdict
from tienlen.engine.deal import Cards
from tienlen.engine.hints import hints
from tienlen.engine.view import View
from tienlen.features.journey.route import STOPS, Stop
from tienlen.player import PLAYER
from tienlen.storage.journey import HINTS_TO_BEAT, MISTAKES_TO_AVOID
from tools.tune_journey import Player, play_matches, seat_bots

HINT = "hint"


class FirstHint:
    """A player who presses Hint and then Enter, and passes only when there is no play."""

    def choose_each(self, views: Sequence[View]) -> list[Cards]:
        return [plays[0].cards if (plays := hints(view)) else () for view in views]


def share_text(hits: int, count: int) -> str:
    """A count, with the 95% Wilson interval of its share."""
    middle, reach = hits + 1.92, 1.96 * math.sqrt(hits * (count - hits) / max(count, 1) + 0.96)
    low, high = (abs(middle + side * reach) / (count + 3.84) for side in (-1, 1))
    return f"{hits} of {count} ({low:.0%} to {high:.0%})"


def has_mistake(match: Sequence[tuple[View, Cards]]) -> bool:
    return any(grade(view, cards, explain=False).verdict is Verdict.MISTAKE for view, cards in match)


def report(stop: Stop, player: str, count: int, graded: int, seed: int) -> str:
    seats: list[Player] = [*seat_bots(stop, "hard" if player == HINT else player, searches=False)]
    if player == HINT:
        seats[PLAYER] = FirstHint()
    matches = [
        [(deal.rewound(at).view(PLAYER), deal.moves[at]) for deal in deals for at in decisions(deal, PLAYER)]
        for _, deals in play_matches(stop, seats, count, seed)
    ]
    merits = [merit(match) for match in matches]
    avoided = [each.mistakes_avoided >= MISTAKES_TO_AVOID for each in merits]
    enough = [did and each.hints_beaten >= HINTS_TO_BEAT for did, each in zip(avoided, merits, strict=True)]
    clean = [not has_mistake(match) for match in matches[:graded]]  # grading is slow, so only some get it
    earned = sum(is_clean and is_enough for is_clean, is_enough in zip(clean, enough, strict=False))
    return (
        f"avoided enough in {sum(avoided)}, and beat Hint too in {share_text(sum(enough), count)}; "
        f"graded: no mistake in {sum(clean)}, and earned in {share_text(earned, len(clean))}"
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure_flawless", description=__doc__)
    parser.add_argument("--players", nargs="+", choices=(HINT, *LEVELS[:-1]), default=[HINT, "hard"])
    parser.add_argument("--stops", nargs="+", choices=STOPS, default=list(STOPS))
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--graded", type=int, default=8, help="how many of them the coach grades in full")
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args(arguments)
    if flags.matches < 1 or flags.graded < 0:
        parser.error("--matches must be 1 or more, and --graded 0 or more")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stop in map(STOPS.__getitem__, flags.stops):
        for player in flags.players:
            line = report(stop, player, flags.matches, flags.graded, flags.seed)
            print(f"{stop.id:8} {player:7} {line}", flush=True)


if __name__ == "__main__":
    main()
