"""Top up assets/puzzles.json to its quotas, keeping all that it holds: python -m tools.puzzles.mine"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from math import ceil, inf
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from tienlen.engine import Deal
from tienlen.features.puzzles.outlook import outlook_of
from tienlen.features.puzzles.puzzle import DIFFICULTIES, Game, Puzzle, Theme, read_puzzles
from tienlen.features.puzzles.solver import Solver, TooHard
from tienlen.player import PLAYER
from tienlen.resources import asset_path
from tools.puzzles.endings import altered, random_ending
from tools.puzzles.judge import DIFFICULTY_FLOORS, Judged, asked_about, id_of, judge
from tools.puzzles.likeness import Likeness, likeness_of

ENDINGS, ALTERATIONS = 500, 200  # tried before starting afresh
SLACK = 0.3  # the chance of taking a step that leads a little further away
MOST_RELATIVES = 4  # from one first puzzle
JUDGING_BUDGET = 3000  # positions visited
PLAY_BUDGET = 60_000  # and for all that the game may ask while the puzzle is won
MOST_OF_A_TABLE_SIZE = 24  # in a theme at one difficulty
MOST_OF_A_TRICK = 4  # puzzles that start with the same moves on the table

# By theme, game and whether the first move is a chop or a pass: how many at each difficulty.
# They are smaller where endings are scarce: few are both easy and turn on a later pass, for instance.
QUOTAS = {
    (Theme.ORDER, Game.STANDARD, False): (32, 32, 24),
    (Theme.ORDER, Game.NORTHERN, False): (8, 8, 0),
    (Theme.SPLITTING, Game.STANDARD, False): (31, 32, 32),
    (Theme.SPLITTING, Game.NORTHERN, False): (8, 8, 8),
    (Theme.BLOCKING, Game.STANDARD, False): (33, 32, 36),
    (Theme.BLOCKING, Game.NORTHERN, False): (7, 8, 4),
    (Theme.PASSING, Game.STANDARD, True): (24, 22, 14),
    (Theme.PASSING, Game.STANDARD, False): (0, 8, 10),
    (Theme.PASSING, Game.SOUTHERN, True): (0, 1, 0),
    (Theme.PASSING, Game.NORTHERN, True): (8, 5, 4),
    (Theme.PASSING, Game.NORTHERN, False): (0, 4, 4),
    (Theme.CHOPS, Game.STANDARD, True): (8, 8, 8),
    (Theme.CHOPS, Game.STANDARD, False): (8, 8, 2),
    (Theme.CHOPS, Game.SOUTHERN, True): (21, 14, 4),
    (Theme.CHOPS, Game.SOUTHERN, False): (3, 10, 6),
    (Theme.CHOPS, Game.NORTHERN, True): (3, 3, 0),
    (Theme.CHOPS, Game.NORTHERN, False): (0, 3, 1),
}


class Shelf(NamedTuple):
    difficulty: int
    theme: Theme
    game: Game
    starts_with_chop_or_pass: bool


class Stock:
    """What is still wanted, and what a new puzzle must not be like."""

    def __init__(self) -> None:
        self.wanted = Counter(
            {
                Shelf(difficulty, theme, game, starts): quota
                for (theme, game, starts), quotas in QUOTAS.items()
                for difficulty, quota in zip(DIFFICULTIES, quotas, strict=True)
            }
        )
        self._tables: Counter[tuple[int, Theme, int]] = Counter()
        self._tricks: Counter[object] = Counter()
        self._puzzles: list[Judged] = []
        self._likenesses: list[Likeness] = []

    def has_room_for(self, judged: Judged) -> bool:
        if not self.wanted[_shelf(judged)] or self._is_crowded(_shelf(judged), judged):
            return False
        if self._tricks[judged.deal.moves] >= MOST_OF_A_TRICK:
            return False
        return not any(map(likeness_of(judged.deal, judged.outlook.line).is_near, self._likenesses))

    def _is_crowded(self, shelf: Shelf, judged: Judged) -> bool:
        return self._tables[shelf.difficulty, shelf.theme, judged.deal.rules.players] >= MOST_OF_A_TABLE_SIZE

    def distance(self, judged: Judged) -> float:
        """From the nearest shelf with room."""
        return min(
            (
                _distance(judged, shelf)
                for shelf in +self.wanted
                if shelf.game is judged.game and not self._is_crowded(shelf, judged)
            ),
            default=inf,
        )

    def nearest(self, shelf: Shelf, rng: Random) -> Judged | None:
        """One of the few in stock that come closest to it."""
        others = [
            each for each in self._puzzles if each.game is shelf.game and not self._is_crowded(shelf, each)
        ]
        others.sort(key=lambda each: (_distance(each, shelf), rng.random()))
        return rng.choice(others[:8]) if others else None

    def add(self, judged: Judged) -> None:
        self.wanted -= Counter([_shelf(judged)])
        self._tables[judged.difficulty, judged.theme, judged.deal.rules.players] += 1
        self._tricks[judged.deal.moves] += bool(judged.deal.moves)
        self._puzzles.append(judged)
        self._likenesses.append(likeness_of(judged.deal, judged.outlook.line))


def _shelf(judged: Judged) -> Shelf:
    return Shelf(judged.difficulty, judged.theme, judged.game, judged.starts_with_chop_or_pass)


def _distance(judged: Judged, shelf: Shelf) -> float:
    least, most = (*DIFFICULTY_FLOORS, inf)[shelf.difficulty - 1 : shelf.difficulty + 1]
    hardness = max(0, least - judged.hardness, judged.hardness - most)
    opening = shelf.starts_with_chop_or_pass != judged.starts_with_chop_or_pass
    return ceil(hardness) + 4 * (shelf.theme is not judged.theme) + 3 * opening


def _judged(deal: Deal | None, game: Game) -> Judged | None:
    try:
        return judge(deal, game, Solver(PLAYER, JUDGING_BUDGET)) if deal else None
    except TooHard:
        return None


def _stays_quick(deal: Deal) -> bool:
    solver = Solver(PLAYER, PLAY_BUDGET)
    try:
        for position in asked_about(deal, solver):
            outlook_of(position, solver)
    except TooHard:
        return False
    return True


def _first_puzzle(shelf: Shelf, rng: Random) -> Judged | None:
    """Of endings built for this shelf. It may well belong on another."""
    facing = shelf.starts_with_chop_or_pass or (shelf.theme is not Theme.ORDER and rng.random() < 0.4)
    endings = (random_ending(rng, shelf.game, shelf.theme, facing) for _ in range(ENDINGS))
    return next(filter(None, (_judged(deal, shelf.game) for deal in endings)), None)


def _wander(judged: Judged, rng: Random, stock: Stock) -> Iterator[Judged]:
    """One random ending in a hundred is a puzzle, but many of a puzzle's neighbours are.

    So this alters a card at a time, seldom away from the shelves with room, and yields each puzzle that has
    come far enough from all those in stock.
    """
    distance, idle = stock.distance(judged), 0
    while (idle := idle + 1) <= ALTERATIONS:
        other = _judged(altered(rng, judged.game, judged.deal), judged.game)
        if other is None or stock.distance(other) > distance + (rng.random() < SLACK):
            continue
        judged = other
        if stock.has_room_for(judged):
            if not _stays_quick(judged.deal):
                return
            yield judged
            idle = 0
        distance = stock.distance(judged)


def mine(shipped: Iterable[Puzzle], seconds: float, seed: int = 0) -> tuple[list[Judged], Stock]:
    """New puzzles, until the quotas are met or so much CPU time has gone."""
    stock, found, rng = Stock(), [], Random(seed)
    for puzzle in shipped:
        judged = judge(puzzle.deal, puzzle.game, Solver(PLAYER))
        if judged is None:
            raise SystemExit(f"puzzle {puzzle.number} no longer makes a puzzle: run tools.puzzles.prove")
        stock.add(judged)
    deadline = process_time() + seconds
    while (shelves := list(stock.wanted.elements())) and process_time() < deadline:
        shelf = rng.choice(shelves)
        first = stock.nearest(shelf, rng) if rng.random() < 0.6 else _first_puzzle(shelf, rng)
        for judged in islice(_wander(first, rng, stock), MOST_RELATIVES) if first else ():
            stock.add(judged)
            found.append(judged)
    return sorted(found, key=lambda each: (each.difficulty, each.theme, each.game, each.hardness)), stock


def record_of(judged: Judged) -> dict[str, object]:
    return {
        "id": id_of(judged.deal, judged.game),
        "difficulty": judged.difficulty,
        "rating": judged.rating,
        "theme": judged.theme,
        "game": judged.game,
        "deal": " ".join(judged.deal.to_text().split()),
    }


def top_up(file: Path, seconds: float, seed: int) -> None:
    records = json.loads(file.read_text(encoding="utf-8"))
    found, stock = mine(read_puzzles(records), seconds, seed)
    records += map(record_of, found)
    file.write_text("[\n" + ",\n".join(map(json.dumps, records)) + "\n]\n", encoding="utf-8")
    print(f"{len(found)} new puzzles, {len(records)} in all, in {process_time():.0f} s of CPU")
    for shelf, wanted in (+stock.wanted).items():
        print(f"still wanted: {wanted} of", *shelf)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--file", type=Path, default=asset_path("puzzles.json"))
    parser.add_argument("--seconds", type=float, default=600, help="the most CPU time to spend")
    parser.add_argument("--seed", type=int, default=1, help="another gives other endings")
    args = parser.parse_args()
    top_up(args.file, args.seconds, args.seed)


if __name__ == "__main__":
    main()
