"""Calibrate the rating against the characters, and prove it against a rating from results alone.

Each deal is written to a file as it ends, so a run that is stopped goes on from where it was.
"""

import argparse
import hashlib
import json
import os
import random
from collections.abc import Iterable, Sequence
from math import sqrt
from pathlib import Path
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

from tienlen.bots import make_bot
from tienlen.bots.bot import STYLES
from tienlen.bots.characters import CAST
from tienlen.bots.levels import EVEN, LEVEL_RATINGS, NORMAL_RATING, RATING_PER_POINT, rating_of
from tienlen.coach.grades import decisions
from tienlen.coach.rating import FLAWLESS, GLANCE, NORMAL_LOSS, performance, rated_loss
from tienlen.engine import Deal
from tienlen.engine.games import game_rules
from tienlen.engine.shuffle import numbered_hands
from tienlen.player import PLAYER
from tienlen.storage.rating import USUAL_DECISIONS, Performance, Rating

ROOT = Path(__file__).parent.parent
RATINGS = {**LEVEL_RATINGS, **{id: character.rating for id, character in CAST.items()}}
# Those who search are left out for their cost. Master needs no deals: it is the coach, and gives up nothing.
CALIBRATORS = sorted((id for id in RATINGS if not STYLES[id].searches), key=RATINGS.get)
PROVED = ("easy", "normal")


class Played(NamedTuple):
    losses: list[float]
    points: int


def play(game: str, player: str, name: str) -> Played:
    """The deal of this name, with this bot in the player's seat against three Normals."""
    rules, number = game_rules(game), random.Random(name).randrange(10**15)
    bots = [make_bot(player, number), *[make_bot("normal")] * 3]
    deal = Deal.start(rules, numbered_hands(number, rules))
    while deal.turn is not None:
        deal = deal.play(bots[deal.turn].choose(deal.view(deal.turn)))
    losses = [rated_loss(deal.rewound(at).view(PLAYER), deal.moves[at]) for at in decisions(deal, PLAYER)]
    return Played(losses, deal.scores()[PLAYER])


class Ledger:
    """The deals played so far. Other weights, or another style for a bot, start afresh."""

    def __init__(self, folder: Path) -> None:
        weights = b"".join(path.read_bytes() for path in sorted((ROOT / "assets/bots").iterdir()))
        self._path = folder / f"{hashlib.sha256(weights).hexdigest()[:12]}-{GLANCE}.jsonl"
        self._played: dict[str, Played] = {}
        folder.mkdir(parents=True, exist_ok=True)
        for line in self._path.read_text().splitlines() if self._path.exists() else ():
            if line.endswith("}"):  # or else it was cut short
                self._played |= {key: Played(*value) for key, value in json.loads(line).items()}

    def deal(self, purpose: str, game: str, player: str, index: int) -> Played:
        name, style = f"{purpose}/{game}/{player}/{index}", STYLES[player]
        key = f"{name}/{[value for value in vars(style).values() if isinstance(value, int | float | str)]}"
        if key not in self._played:
            self._played[key] = play(game, player, name)
            with self._path.open("a") as file:
                file.write("\n" + json.dumps({key: self._played[key]}))
        return self._played[key]


def _rms(errors: Iterable[float]) -> float:
    return sqrt(fmean(error**2 for error in errors))


def _rate(deals: Iterable[Played]) -> float:
    """The points given up a decision."""
    return fmean(loss for deal in deals for loss in deal.losses)


def _rate_error(deals: Sequence[Played]) -> float:
    rate, size = _rate(deals), fmean(len(deal.losses) for deal in deals)
    return stdev(sum(deal.losses) - rate * len(deal.losses) for deal in deals) / size / sqrt(len(deals))


def calibrate(ledger: Ledger, game: str, count: int, players: Sequence[str]) -> None:
    deals = {id: [ledger.deal("calibration", game, id, index) for index in range(count)] for id in players}
    rates = sum(map(_rate, deals.values()))
    fitted = rates / sum(FLAWLESS - RATINGS[id] for id in players) * (FLAWLESS - NORMAL_RATING)
    slope = (FLAWLESS - NORMAL_RATING) / fitted
    doubt = 2 * sqrt(sum(_rate_error(each) ** 2 for each in deals.values())) / rates
    print(f"{game}: {fitted:.4f} ± {doubt:.0%} (the game has {NORMAL_LOSS[game]}), {count} deals each")
    misses = []
    for id, each in deals.items():
        rated, error = FLAWLESS - slope * _rate(each), slope * _rate_error(each)
        misses.append((rated - RATINGS[id], error))
        print(f"  {id:7} {RATINGS[id]}: gives up {_rate(each):.4f}, rated {rated:.0f} ± {2 * error:.0f}")
    miss, chance = (_rms(column) for column in zip(*misses, strict=True))
    print(f"  RMS miss {miss:.0f}; chance alone would give {chance:.0f}")


def from_decisions(deals: Iterable[Played]) -> Rating:
    rating, rules = Rating(), game_rules("standard")
    for deal in deals:
        if deal.losses:
            rating = rating.after(Performance(performance(rules, deal.losses), len(deal.losses)))
    return rating


def from_results(deals: Iterable[Played]) -> Rating:
    """With the same start and the same averaging, but fed each deal's points."""
    rating = Rating()
    for deal in deals:
        # The scale's seat has two Normals to beat and this one has three, so a point here is worth 2/3.
        worth = rating_of(EVEN) + RATING_PER_POINT * (deal.points - EVEN) * 2 / 3
        rating = rating.after(Performance(round(worth), USUAL_DECISIONS))
    return rating


def prove(ledger: Ledger, runs: int, length: int, players: Sequence[str]) -> bool:
    errors: dict[str, list[tuple[int, int]]] = {id: [] for id in players}
    covered = 0
    for run in range(runs):
        for id in players:
            deals = [ledger.deal("proof", "standard", id, run * length + at) for at in range(length)]
            ours, theirs = from_decisions(deals).estimate, from_results(deals).estimate
            errors[id].append((ours.value - RATINGS[id], theirs.value - RATINGS[id]))
            covered += abs(ours.value - RATINGS[id]) <= ours.error
    errors["all"] = [pair for id in players for pair in errors[id]]
    print(
        f"After {length} deals, {runs} runs each. The stated range held in {covered} of {len(errors['all'])}."
    )
    rng = random.Random(0)
    for id, pairs in errors.items():
        ours, theirs = zip(*pairs, strict=True)
        low, *_, high = quantiles((_ratio(rng.choices(pairs, k=len(pairs))) for _ in range(2000)), n=40)
        print(
            f"  {id:7} RMS error {_rms(ours):.0f} (bias {fmean(ours):+.0f}), from results {_rms(theirs):.0f} "
            f"(bias {fmean(theirs):+.0f}): ratio {_ratio(pairs):.2f} ({low:.2f} to {high:.2f})"
        )
    return _ratio(errors["all"]) <= 0.5


def _ratio(pairs: Sequence[tuple[int, int]]) -> float:
    return _rms(ours for ours, _ in pairs) / max(1, _rms(theirs for _, theirs in pairs))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=[*NORMAL_LOSS, "proof"], help="a game to calibrate, or the proof")
    parser.add_argument("--deals", type=int, default=30, help="for each player, or in each run of the proof")
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--players", nargs="+", choices=RATINGS, help="who takes the player's seat")
    parser.add_argument("--folder", type=Path, default=ROOT / "build/rating", help="where deals are kept")
    options = parser.parse_args(arguments)
    if options.deals < 2 or options.runs < 1:
        parser.error("it takes at least 2 deals and 1 run")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    ledger = Ledger(options.folder)
    if options.task == "proof":
        return 0 if prove(ledger, options.runs, options.deals, options.players or PROVED) else 1
    calibrate(ledger, options.task, options.deals, options.players or CALIBRATORS)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
