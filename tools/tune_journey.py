"""Seat a level as the player at the journey's stops, and report how many tries each takes."""

import argparse
import math
import os
import random
import time
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from tienlen.bots import LEVELS, Bot
from tienlen.engine.deal import Cards, Deal
from tienlen.engine.match import Match, Result
from tienlen.engine.view import View
from tienlen.features.journey.route import STOPS, Stop
from tienlen.storage.journey import Blossom


class Player(Protocol):
    def choose_each(self, views: Sequence[View]) -> list[Cards]: ...


class Played(NamedTuple):
    match: Match
    deals: tuple[Deal, ...]


def seat_bots(stop: Stop, player: str, searches: bool) -> list[Bot]:
    """Seeded by seat, as at the real table."""
    bots = [Bot(id, seat) for seat, id in enumerate((player, *(each.bot for each in stop.opponents)))]
    return [bot if searches or bot.style.level != "master" else Bot("hard", bot.seed) for bot in bots]


def play_matches(stop: Stop, bots: Sequence[Player], count: int, seed: int) -> list[Played]:
    """All in step, since the evaluator is far quicker at many views together."""
    rng = random.Random(f"journey/{stop.id}/{seed}")
    played = [Played(Match.start(stop.rules, rng.randrange(10**15), stop.deals), ()) for _ in range(count)]
    for _ in range(stop.deals):
        deals = [each.match.next_deal() for each in played]
        while not all(deal.is_over for deal in deals):
            for seat, bot in enumerate(bots):
                due = {at: deal.view(seat) for at, deal in enumerate(deals) if deal.turn == seat}
                for at, cards in zip(due, bot.choose_each(list(due.values())), strict=True):
                    deals[at] = deals[at].play(cards)
        played = [
            Played(match.after(Result.of(deal, match.next_number)), (*earlier, deal))
            for (match, earlier), deal in zip(played, deals, strict=True)
        ]
    return played


def tries_text(share: float, count: int) -> str:
    """The mean number of tries, with the 95% Wilson interval of a share of so many."""
    middle, reach = share + 1.92 / count, 1.96 * math.sqrt(share * (1 - share) / count + 0.96 / count**2)
    fewest, most = ((1 + 3.84 / count) / max(bound, 1e-9) for bound in (middle + reach, middle - reach))
    return f"{1 / share:.1f} tries ({fewest:.1f} to {most:.1f})" if share else f"over {fewest:.0f} tries"


def report(stop: Stop, played: Sequence[Played]) -> str:
    earned = [stop.blossoms_for(each.match) for each in played]
    first, second = (sum(b in some for some in earned) / len(played) for b in (Blossom.FIRST, Blossom.SECOND))
    return f"first {first:.0%}, second {second:.0%}: {tries_text(first, len(played))}"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tune_journey", description=__doc__)
    parser.add_argument("--players", nargs="+", choices=LEVELS, default=["normal", "hard"])
    parser.add_argument("--stops", nargs="+", choices=STOPS, default=list(STOPS))
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--no-search", action="store_true", help="seat Hard for whoever would search")
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args(arguments)
    if flags.matches < 1:
        parser.error("--matches must be 1 or more")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stop in map(STOPS.__getitem__, flags.stops):
        for player in flags.players:
            started = time.process_time()
            played = play_matches(
                stop, seat_bots(stop, player, not flags.no_search), flags.matches, flags.seed
            )
            line = report(stop, played)
            print(f"{stop.id:8} {player:7} {line} [{time.process_time() - started:.0f} s]", flush=True)


if __name__ == "__main__":
    main()
