"""Play two bot levels against each other, every deal from both sides, and report A's points a deal."""

import argparse
import multiprocessing
import os
import random
import sys
import time
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean, stdev
from typing import Any, NamedTuple

from tienlen.bots import LEVELS, make_bot
from tienlen.engine import Deal, Rules
from tienlen.engine.rules import PRESETS
from tienlen.engine.shuffle import numbered_hands


class Duel(NamedTuple):
    """One deal played from both sides, so that each side has held every hand once."""

    lead: float  # A's points a seat, less the mean of all seats
    firsts: float  # A's share of the two first places
    seconds: tuple[list[float], list[float]]  # each side's CPU time for each turn


def duel(levels: tuple[str, str], rules: Rules, seed: int, index: int) -> Duel:
    hands = numbered_hands(random.Random(f"arena/{seed}/{index}").randrange(10**15), rules)
    bots = [make_bot(level, seed) for level in levels]
    lead, firsts = 0.0, 0.0
    seconds: tuple[list[float], list[float]] = ([], [])
    for swap in (0, 1):
        deal = Deal.start(rules, hands)
        while deal.turn is not None:
            side, view = (deal.turn + swap) % 2, deal.view(deal.turn)
            started = time.process_time()
            cards = bots[side].choose(view)
            seconds[side].append(time.process_time() - started)
            deal = deal.play(cards)
        scores = deal.scores()
        lead += sum(score - fmean(scores) for score in scores[swap::2]) / rules.players
        firsts += (deal.places[0] % 2 == swap) / 2
    return Duel(lead, firsts, seconds)


def duels(levels: tuple[str, str], rules: Rules, seed: int, deals: int, jobs: int) -> Iterator[Duel]:
    """The results do not depend on the number of jobs."""
    play = partial(duel, levels, rules, seed)
    if jobs == 1:
        yield from map(play, range(deals))
    else:
        with multiprocessing.get_context("spawn").Pool(jobs) as pool:
            yield from pool.imap(play, range(deals), chunksize=4)


def summary(rules: Rules, results: Sequence[Duel]) -> str:
    even = (rules.players - 1) / 2 if rules.scoring == "places" else 0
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


def main(arguments: Sequence[str] | None = None) -> None:
    flags = argparse.ArgumentParser(prog="python -m tools.arena", description=__doc__)
    flags.add_argument("a", choices=LEVELS)
    flags.add_argument("b", choices=LEVELS)
    flags.add_argument("--deals", type=int, default=1000)
    flags.add_argument("--preset", choices=PRESETS, default="standard")
    flags.add_argument(
        "--option", type=parse_option, action="append", default=[], help="such as players=2; may be repeated"
    )
    flags.add_argument("--seed", type=int, default=0)
    flags.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes; default: every core")
    options = flags.parse_args(arguments)
    if options.deals < 2 or options.jobs < 1:
        flags.error("an interval needs --deals of 2 or more, and --jobs of 1 or more")
    try:
        rules = Rules.preset(options.preset, **dict(options.option))
    except ValueError as refusal:
        flags.error(str(refusal))
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # threads only slow such small matrices down

    levels, results, reported = (options.a, options.b), [], time.monotonic()
    for result in duels(levels, rules, options.seed, options.deals, options.jobs):
        results.append(result)
        if time.monotonic() - reported > 10 and len(results) > 1:
            print(f"{len(results) / options.deals:4.0%}  {summary(rules, results)}", file=sys.stderr)
            reported = time.monotonic()
    print(f"{options.a} v {options.b}: {summary(rules, results)}")
    for side, level in enumerate(levels):
        if turns := [1000 * seconds for result in results for seconds in result.seconds[side]]:
            print(f"{level}: {fmean(turns):.2f} ms a turn, {max(turns):.0f} ms at worst")


if __name__ == "__main__":
    main()
