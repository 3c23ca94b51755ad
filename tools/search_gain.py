"""What Master's search gains over Hard, measured decision by decision, far quicker than in the arena.

Hard plays itself. Wherever the search would have moved differently, both moves are played on in fresh
guessed worlds. Those come from the evaluator's own beliefs, so confirm a finding in the arena.
"""

import argparse
import random
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np

from tienlen.bots.analysis import greedy_moves, search_moves
from tienlen.bots.evaluator.network import Weights
from tienlen.bots.evaluator.ranking import Ranking
from tienlen.bots.evaluator.weights import weights_for
from tienlen.bots.evaluator.worth import Figure
from tienlen.bots.search.rollouts import Rollouts
from tienlen.bots.search.worlds import guess_worlds
from tienlen.engine import Deal
from tienlen.engine.cards import format_cards
from tienlen.engine.games import GAMES, game_rules
from tienlen.engine.play import Play
from tienlen.engine.rules import Rules
from tienlen.engine.shuffle import numbered_hands
from tienlen.engine.view import View

DEPTH = 40  # more choices than a seat has in a deal
WORLDS_AT_ONCE = 128


class Disagreement(NamedTuple):
    deal: Deal
    hard: Play | None
    master: Play | None
    gain: float  # Master's move less Hard's, in points
    noise: float  # its standard error


def hard_decisions(rules: Rules, number: int, weights: Weights) -> Iterator[tuple[Deal, Play | None]]:
    deal = Deal.start(rules, numbered_hands(number, rules))
    while deal.turn is not None:
        [play] = greedy_moves([deal.view(deal.turn)], weights)
        yield deal, play
        deal = deal.play(play.cards if play else ())


def played_on(
    view: View, plays: Sequence[Play | None], weights: Weights, worlds: int, fade: float, seed: int
) -> tuple[float, float]:
    """How far the second play is ahead of the first, with the standard error."""
    ranking, rng = Ranking(view), np.random.default_rng(seed)
    root, rollouts = Ranking.evaluate([ranking], weights), Rollouts(view.seat, DEPTH, weights, stragglers=0)
    actions, gaps = [play.move if play else None for play in plays], []
    while len(gaps) < worlds:
        guesses = guess_worlds(view, root, weights, min(WORLDS_AT_ONCE, worlds), rng)
        first, second = rollouts.returns(ranking.root, actions, guesses, fade)[:, :, Figure.POINTS]
        gaps += (second - first).tolist()
    return fmean(gaps), stdev(gaps) / len(gaps) ** 0.5


def measure(flags: argparse.Namespace, rules: Rules, weights: Weights, effort: float) -> list[Disagreement]:
    """Prints one line."""
    gains, turns, found = [], [], []
    for number in random.Random(flags.seed).sample(range(10**15), flags.deals):
        gains.append(0.0)
        for deal, hard in hard_decisions(rules, number, weights):
            assert deal.turn is not None
            view, started = deal.view(deal.turn), time.process_time()
            master = search_moves(view, effort=effort, weights=weights)[0].play
            turns.append(time.process_time() - started)
            if master != hard:
                gain, noise = played_on(view, (hard, master), weights, flags.worlds, flags.fade, number)
                gains[-1] += gain / rules.players
                found.append(Disagreement(deal, hard, master, gain, noise))
    margin = 1.96 * stdev(gains) / len(gains) ** 0.5
    print(
        f"effort {effort:g}: {fmean(gains):.3f} ± {margin:.3f} points a seat "
        f"and deal; {len(found) / len(turns):.1%} of {len(turns):,} turns differ; "
        f"{1000 * fmean(turns):.0f} ms a turn, {1000 * max(turns):.0f} ms at worst",
        flush=True,
    )
    return found


def show(case: Disagreement) -> None:
    hard, master = (format_cards(play.cards) if play else "pass" for play in (case.hard, case.master))
    assert case.deal.turn is not None
    print(f"\n{case.deal.to_text().strip()}")
    print(f"# Seat {case.deal.turn} holds {format_cards(case.deal.hand(case.deal.turn))}")
    print(f"# Hard: {hard}. Master: {master}, which gains {case.gain:.2f} ± {1.96 * case.noise:.2f}")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.search_gain", description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="standard")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--deals", type=int, default=30)
    parser.add_argument("--effort", type=float, nargs="+", default=[1.0])
    parser.add_argument("--worlds", type=int, default=128, help="in which each disagreement is judged")
    parser.add_argument(
        "--fade", type=float, default=0.85, help="λ for judging; 1 goes by the final scores alone"
    )
    parser.add_argument(
        "--show", type=int, default=0, help="print so many of Hard's worst moves, and of Master's"
    )
    parser.add_argument("--weights", type=Path, help="a file, in place of the shipped one")
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args(arguments)
    if min(flags.deals, flags.worlds) < 2 or not 0 <= flags.fade <= 1 or min(flags.effort) <= 0:
        parser.error("--deals and --worlds must be 2 or more, --fade from 0 to 1, and --effort above 0")
    try:
        rules = game_rules(flags.game).changed(players=flags.players)
        weights = weights_for(rules, flags.weights)
    except ValueError as refusal:
        parser.error(str(refusal))
    for effort in flags.effort:
        found = sorted(measure(flags, rules, weights, effort), key=lambda case: case.gain)
        for case in found[::-1][: flags.show] + found[: flags.show]:
            show(case)


if __name__ == "__main__":
    main()
