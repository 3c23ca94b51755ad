"""Set the shipped evaluator's forecasts against what then happens, at every turn of Hard's self-play."""

import argparse
import random

import numpy as np

from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.batch import Batch
from tienlen.bots.evaluator.position import Position
from tienlen.bots.evaluator.weights import weights_for
from tienlen.engine import Deal, Rules
from tienlen.engine.rules import PRESETS
from tienlen.engine.shuffle import numbered_hands
from tienlen.engine.state import OVER

TOGETHER = 250
BANDS = 8


def forecasts(rules: Rules, numbers: list[int]) -> Array:
    """By turn: points forecast and scored, first place forecast and won, and whether it was still open."""
    deals = [Deal.start(rules, numbered_hands(number, rules)) for number in numbers]
    live, made = [Position.dealt(deal.state()) for deal in deals], []
    while live := [position for position in live if position.state.turn != OVER]:
        actions = [position.candidates() for position in live]
        batch = Batch(live, actions)
        points, win_chance = batch.evaluate(weights_for(rules.suits))
        for position, some, best, start in zip(live, actions, batch.best(points), batch.starts, strict=True):
            state = position.state
            made.append((state, state.turn, points[best], win_chance[best], not state.places))
            position.apply(some[best - start])
    return np.array(
        [
            (points, state.scores()[seat], win_chance, state.places[0] == seat, is_open)
            for state, seat, points, win_chance, is_open in made
        ]
    )


def print_table(title: str, rows: Array) -> None:
    """`rows` pairs forecasts with results; each line of the table covers an equal number of them."""
    bands = [band.mean(0) for band in np.array_split(rows[rows[:, 0].argsort()], BANDS)]
    print(f"\n| {title}, {len(rows):,} turns |", " | ".join(map(str, range(1, BANDS + 1))), "|")
    print("|---" * (BANDS + 1) + "|")
    for name, values in zip(("forecast", "result"), np.transpose(bands), strict=True):
        print(f"| {name} |", " | ".join(f"{value:.2f}" for value in values), "|")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.calibration", description=__doc__)
    parser.add_argument("--deals", type=int, default=3000)
    parser.add_argument("--preset", choices=PRESETS, default="standard")
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args()
    if flags.deals < 10:
        parser.error("a table needs --deals of 10 or more")
    rules, numbers = (
        Rules.preset(flags.preset),
        random.Random(flags.seed).sample(range(10**15), flags.deals),
    )
    rows = np.concatenate(
        [forecasts(rules, numbers[at : at + TOGETHER]) for at in range(0, len(numbers), TOGETHER)]
    )
    print_table("points", rows[:, :2])
    print_table("first place", rows[rows[:, 4] > 0, 2:4])


if __name__ == "__main__":
    main()
