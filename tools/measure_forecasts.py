"""Set the forecasts at each of Hard's decisions against what then happens, among real characters."""

import argparse
import random
from collections.abc import Sequence

import numpy as np

from tienlen.bots import Bot
from tienlen.bots.analysis import search_moves
from tienlen.bots.evaluator.ranking import evaluated
from tienlen.coach.verdicts import score_span
from tienlen.engine import Rules
from tienlen.engine.rules import PRESETS
from tienlen.engine.standing import Situation
from tools.lockstep import TOGETHER, fresh_deal, played

COMPANIES = {"weak": "na bay minh", "middling": "khoa tu lan", "strong": "mai dung hard"}
BANDS = 5


def forecasts(rules: Rules, company: str, names: Sequence[str], searched: int) -> tuple[list, list]:
    """By decision: the deal's name, the points and first place as forecast, and as they came.

    Also, for `searched` of the decisions, how far the coach's search moves the two forecasts.
    """
    situation = Situation(("hard", *COMPANIES[company].split()))
    bots, views = [Bot(player, 0) for player in situation.players], []

    def asked(at, deal):
        view = deal.view(deal.turn)
        if deal.turn == 0:
            view = view.told(situation)
            if len(view.moves()) + view.can_pass > 1:
                views.append((at, view))
        return bots[deal.turn], view

    ends = played([fresh_deal(rules, name) for name in names], asked)
    bests = [ranking.ranked(ranking.priors)[0] for ranking in evaluated([view for _, view in views], None)]
    rows = [
        (
            hash(names[at]) % 2**40,
            best.points,
            ends[at].scores()[0],
            best.win_chance,
            ends[at].places[0] == 0,
            not view.places,
        )
        for (at, view), best in zip(views, bests, strict=True)
    ]
    shifts = []
    for at in random.Random(names[0]).sample(range(len(views)), min(searched, len(views))):
        found = search_moves(views[at][1])[0]
        shifts.append((found.points - bests[at].points, found.win_chance - bests[at].win_chance))
    return rows, shifts


def miss(rows: np.ndarray, column: int) -> tuple[float, float]:
    """The mean forecast less the mean result, and its margin. The turns of one deal count as one sample."""
    errors = rows[:, column] - rows[:, column + 1]
    by_deal = np.bincount(np.unique(rows[:, 0], return_inverse=True)[1], errors - errors.mean())
    return errors.mean(), 1.96 * np.sqrt(np.square(by_deal).sum()) / len(rows)


def report(preset: str, company: str, deals: int, searched: int, seed: int) -> str:
    rules, rows, shifts = Rules.preset(preset), [], []
    for start in range(0, deals, TOGETHER):
        names = [f"forecasts/{seed}/{company}/{at}" for at in range(start, min(start + TOGETHER, deals))]
        more = forecasts(rules, company, names, searched * len(names) // deals)
        rows, shifts = rows + more[0], shifts + more[1]
    table, span = np.array(rows), score_span(rules)
    points, margin = miss(table, 1)
    first = table[table[:, 5] > 0]
    bands = [miss(band, 3) for band in np.array_split(first[first[:, 3].argsort()], BANDS)]
    cells = [
        preset,
        company,
        f"{100 * points / span:+.1f} ± {100 * margin / span:.1f}",
        ", ".join(f"{100 * error:+.1f}" for error, _ in bands) + f" (± {100 * max(m for _, m in bands):.1f})",
    ]
    if len(shifts) > 1:
        moved = 100 * np.array(shifts) / (span, 1)
        margins = 1.96 * moved.std(0) / len(moved) ** 0.5
        cells.append("; ".join(f"{a:+.1f} ± {b:.1f}" for a, b in zip(moved.mean(0), margins, strict=True)))
    return f"| {' | '.join(cells)} |"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure_forecasts", description=__doc__)
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=["standard", "southern", "northern"])
    parser.add_argument("--companies", nargs="+", choices=COMPANIES, default=list(COMPANIES))
    parser.add_argument("--deals", type=int, default=1500, help="for each row")
    parser.add_argument("--searched", type=int, default=75, help="decisions that the coach searches too")
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args(arguments)
    if flags.deals < 10:
        parser.error("a row needs --deals of 10 or more")
    print("| rules | company | points, % of the span | first place, by fifths | the search adds |")
    for preset in flags.presets:
        for company in flags.companies:
            print(report(preset, company, flags.deals, flags.searched, flags.seed), flush=True)


if __name__ == "__main__":
    main()
