"""Play two bots against each other, every deal from both sides, and report A's points a deal.

For a character it also reports how often their habit shows.
"""

import argparse
import multiprocessing
import os
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean, stdev
from typing import Any, NamedTuple

from tienlen.bots import CHARACTERS, LEVELS, Bot
from tienlen.engine import Deal, Rules
from tienlen.engine.cards import Card
from tienlen.engine.options import Scoring
from tienlen.engine.rules import PRESETS
from tienlen.engine.shuffle import numbered_hands
from tienlen.engine.view import View
from tools.habits import count_habit, habit_line

TOGETHER = 50  # deals that Hard plays in step, which is several times faster
HABIT_DEALS = 400  # habits are counted in no more deals than this, which is plenty


class Duel(NamedTuple):
    """One deal played from both sides, so that each side has held every hand once."""

    lead: float  # A's points a seat, less the mean of all seats
    firsts: float  # A's share of the two first places


Timings = tuple[list[float], list[float]]  # each side's CPU seconds for each turn
Habits = tuple[Counter[str], Counter[str]]
Report = tuple[list[Duel], Timings, Habits]


def play_duels(bots: Sequence[Bot], rules: Rules, seed: int, timed: bool, indices: range) -> Report:
    numbers = [random.Random(f"arena/{seed}/{index}").randrange(10**15) for index in indices]
    # Games 2n and 2n + 1 share their cards. A holds the even seats in the first and the odd in the second.
    games = [deal for number in numbers for deal in [Deal.start(rules, numbered_hands(number, rules))] * 2]
    timings: Timings = ([], [])
    habits: Habits = (Counter(), Counter())
    while not all(deal.is_over for deal in games):
        for side, bot in enumerate(bots):
            due = {
                at: deal.view(deal.turn)
                for at, deal in enumerate(games)
                if deal.turn is not None and (deal.turn + at) % 2 == side
            }
            views = list(due.values())
            choices = (
                [_timed(bot, view, timings[side]) for view in views] if timed else bot.choose_each(views)
            )
            if bot.level in CHARACTERS and indices.start < HABIT_DEALS:
                habits[side].update(count_habit(bot, views, choices))
            for at, cards in zip(due, choices, strict=True):
                games[at] = games[at].play(cards)
    duels = []
    for pair in zip(games[::2], games[1::2], strict=True):
        scores = [deal.scores() for deal in pair]
        lead = fmean(score - fmean(scores[swap]) for swap in (0, 1) for score in scores[swap][swap::2])
        duels.append(Duel(lead, fmean(pair[swap].places[0] % 2 == swap for swap in (0, 1))))
    return duels, timings, habits


def _timed(bot: Bot, view: View, timings: list[float]) -> tuple[Card, ...]:
    started = time.process_time()
    cards = bot.choose(view)
    timings.append(time.process_time() - started)
    return cards


def reports(
    bots: Sequence[Bot], rules: Rules, seed: int, deals: int, jobs: int, timed: bool
) -> Iterator[Report]:
    """The results do not depend on the number of jobs."""
    play = partial(play_duels, bots, rules, seed, timed)
    together = 1 if timed else TOGETHER
    shares = [range(start, min(start + together, deals)) for start in range(0, deals, together)]
    if jobs == 1:
        yield from map(play, shares)
    else:
        with multiprocessing.get_context("spawn").Pool(jobs) as pool:
            yield from pool.imap(play, shares)


def summary(rules: Rules, results: Sequence[Duel]) -> str:
    even = (rules.players - 1) / 2 if rules.scoring is Scoring.PLACES else 0
    leads = [result.lead for result in results]
    margin = 1.96 * stdev(leads) / len(leads) ** 0.5
    firsts = fmean(result.firsts for result in results)
    return (
        f"{even + fmean(leads):.3f} ± {margin:.3f} points a deal (even is {even:g}), "
        f"{firsts:.1%} of first places, {len(results):,} deals"
    )


def parse_option(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"write an option as name=value, not {text!r}")
    if name == "instant_wins":
        return name, [win for win in value.split(",") if win]
    switches = {"true": True, "yes": True, "false": False, "no": False}
    return name, int(value) if value.isdecimal() else switches.get(value.lower(), value)


def check_weights(bot: Bot, rules: Rules) -> None:
    """Raises ValueError now, rather than in the middle of a run."""
    if bot.weights_file:
        from tienlen.bots.evaluator.weights import weights_for  # only now, since it loads numpy

        if bot.style.level not in ("hard", "master"):
            raise ValueError(f"{bot.level} uses no weights")
        weights_for(rules, bot.weights_file)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.arena", description=__doc__)
    parser.add_argument("a", choices=(*LEVELS, *CHARACTERS))
    parser.add_argument("b", choices=(*LEVELS, *CHARACTERS))
    for side in "ab":
        parser.add_argument(
            f"--weights-{side}", type=Path, help=f"a file for {side}, in place of the shipped one"
        )
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--preset", choices=PRESETS, default="standard")
    parser.add_argument(
        "--option", type=parse_option, action="append", default=[], help="such as players=2; may be repeated"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--jobs", type=int, default=os.cpu_count() or 1, help="processes; default: every core"
    )
    parser.add_argument("--timed", action="store_true", help="time each turn, as is always done for master")
    flags = parser.parse_args(arguments)
    if flags.deals < 2 or flags.jobs < 1:
        parser.error("an interval needs --deals of 2 or more, and --jobs of 1 or more")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # threads only slow such small matrices down
    bots = Bot(flags.a, flags.seed, flags.weights_a), Bot(flags.b, flags.seed, flags.weights_b)
    try:
        rules = Rules.preset(flags.preset, **dict(flags.option))
        for bot in bots:
            check_weights(bot, rules)
    except ValueError as refusal:
        parser.error(str(refusal))

    levels, reported = (flags.a, flags.b), time.monotonic()
    results: list[Duel] = []
    timings: Timings = ([], [])
    habits: Habits = (Counter(), Counter())
    timed = flags.timed or "master" in levels
    for duels, times, counts in reports(bots, rules, flags.seed, flags.deals, flags.jobs, timed):
        results += duels
        for side in (0, 1):
            timings[side].extend(times[side])
            habits[side].update(counts[side])
        if time.monotonic() - reported > 10 and len(results) > 1:
            print(f"{len(results) / flags.deals:4.0%}  {summary(rules, results)}", file=sys.stderr)
            reported = time.monotonic()
    print(f"{flags.a} v {flags.b}: {summary(rules, results)}")
    for bot, counted in zip(bots, habits, strict=True):
        if bot.level in CHARACTERS:
            print(habit_line(bot, counted))
    for level, turns in zip(levels, timings, strict=True):
        if turns:
            print(f"{level}: {1000 * fmean(turns):.2f} ms a turn, {1000 * max(turns):.0f} ms at worst")


if __name__ == "__main__":
    main()
