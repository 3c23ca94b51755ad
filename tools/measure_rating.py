"""Rate the levels and characters as the game rates the player, and try to raise a rating by taking help.

Each deal is written to a file as it ends, so a run that is stopped goes on from where it was.
"""

import argparse
import hashlib
import json
import random
from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from tienlen.bots import Bot
from tienlen.bots.bot import STYLES
from tienlen.bots.levels import FLAWLESS, YARDSTICK_RATING
from tienlen.bots.situation import RATINGS
from tienlen.coach.rating import YARDSTICKS, rated_losses
from tienlen.coach.verdicts import MISTAKE
from tienlen.engine import Rules
from tienlen.engine.games import game_rules
from tienlen.engine.hints import hints
from tienlen.engine.standing import Situation
from tienlen.storage.rating import Performance, Rating
from tools.lockstep import fresh_deal

ROOT = Path(__file__).parent.parent
TABLES = {
    **{game: game_rules(game) for game in ("standard", "southern", "northern")},
    "own": game_rules("southern_count_cards").changed(players=3, price_black_two=5, price_red_two=10),
}
# Those who search are left out for their cost. Master needs no deals: it is the coach, and gives up nothing.
PLAYERS = sorted((id for id in RATINGS if not STYLES[id].searches), key=RATINGS.get)
LEARNERS = ("na", "bay", "minh")
RUN = 30  # deals

Decision = dict[str, float]  # each player's loss, with the "difficulty" and the "worst" of the likely moves


def play(rules: Rules, name: str, seated: str) -> list[Decision]:
    """Seat 0's decisions in this deal against Normals, each put to every player."""
    deal, found, seed = fresh_deal(rules, name), [], random.Random(name).getrandbits(32)
    situation = Situation((seated, *["normal"] * (rules.players - 1)))
    while deal.turn is not None:
        view = deal.view(deal.turn)
        if deal.turn == 0 and len(view.moves()) + view.can_pass > 1:
            bots = [*(Bot(id, seed) for id in PLAYERS), *YARDSTICKS]
            likely = [play.cards for play in hints(view)[:3]] + [()] * view.can_pass
            losses = rated_losses(view.told(situation), [*(bot.choose(view) for bot in bots), *likely])
            extras = {
                "difficulty": fmean(losses[len(PLAYERS) : len(bots)]),
                "worst": max(losses[len(bots) :]),
            }
            found.append(dict(zip(PLAYERS, losses, strict=False)) | extras)
        deal = deal.play(Bot(situation.players[deal.turn], seed).choose(view))
    return found


def deals_at(table: str, count: int, folder: Path) -> list[list[Decision]]:
    """The players take the seat in turn. Other weights or styles start a new file."""
    made_from = [*sorted((ROOT / "assets/bots").iterdir()), ROOT / "tienlen/bots/characters.py"]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in made_from)).hexdigest()[:12]
    path = folder / f"{table}-{digest}.jsonl"
    folder.mkdir(parents=True, exist_ok=True)
    lines = path.read_text().splitlines() if path.exists() else []
    deals = [json.loads(line)["deal"] for line in lines if line.endswith("]}")]  # or else it was cut short
    while len(deals) < count:
        deals.append(play(TABLES[table], f"rating/{table}/{len(deals)}", PLAYERS[len(deals) % len(PLAYERS)]))
        with path.open("a") as file:
            file.write("\n" + json.dumps({"deal": deals[-1]}))
    return deals[:count]


def performances(
    deals: Iterable[list[Decision]], player: str, asks: Callable[[Decision], bool]
) -> list[Performance]:
    """As in the game, a deal counts only up to the first decision at which the player `asks` the coach."""
    found = []
    for deal in deals:
        end = next((at for at, decision in enumerate(deal) if asks(decision)), len(deal))
        found.append(Performance.of([(each[player], each["difficulty"]) for each in deal[:end]]))
    return found


def settled(found: Sequence[Performance]) -> tuple[float, float]:
    """Where the rating settles, and its margin."""
    difficulty, scale = sum(each.difficulty for each in found) or 1e-9, FLAWLESS - YARDSTICK_RATING
    ratio = sum(each.loss for each in found) / difficulty
    spread = stdev(each.loss - ratio * each.difficulty for each in found)
    return FLAWLESS - scale * ratio, 1.96 * scale * spread * sqrt(len(found)) / difficulty


def after_a_run(found: Sequence[Performance], rng: random.Random) -> Rating:
    rating = Rating()
    for each in rng.choices(found, k=RUN):
        rating = rating.after(each) if each.decisions else rating
    return rating


def report(table: str, deals: list[list[Decision]]) -> None:
    rng, misses, runs = random.Random(0), [], []
    print(f"{table}: {len(deals)} deals, {sum(map(len, deals))} decisions")
    for id in PLAYERS:
        found = performances(deals, id, lambda _: False)
        rating, margin = settled(found)
        misses.append(rating - RATINGS[id])
        runs += [(after_a_run(found, rng).estimate, rating) for _ in range(100)]
        print(f"  {id:7} {RATINGS[id]} in the arena, rated {rating:.0f} ± {margin:.0f}")
    print(f"  RMS miss {sqrt(fmean(miss**2 for miss in misses)):.0f}, mean {fmean(misses):+.0f}")
    error = sqrt(fmean((estimate.value - rating) ** 2 for estimate, rating in runs))
    held = fmean(abs(estimate.value - rating) <= estimate.error for estimate, rating in runs)
    print(f"  after {RUN} deals: RMS error {error:.0f}, and the stated range holds in {held:.0%} of runs")
    for id in LEARNERS:
        unaided = settled(performances(deals, id, lambda _: False))[0]
        ways = {
            "a likely move is a mistake": lambda each: each["worst"] >= MISTAKE,
            "Easy or Normal goes wrong": lambda each: each["difficulty"] >= MISTAKE / 3,
            "their own move would be a mistake": lambda each, id=id: each[id] >= MISTAKE,
        }
        for way, asks in ways.items():
            rating, margin = settled(performances(deals, id, asks))
            print(f"  {id} asks the coach when {way}: gains {rating - unaided:+.0f} ± {margin:.0f}")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure_rating", description=__doc__)
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("--deals", type=int, default=130)
    parser.add_argument("--folder", type=Path, default=ROOT / "build/rating", help="where deals are kept")
    flags = parser.parse_args(arguments)
    if flags.deals < 2:
        parser.error("it takes at least 2 deals")
    report(flags.table, deals_at(flags.table, flags.deals, flags.folder))


if __name__ == "__main__":
    main()
