"""Measure whether the coach's judgements mean something: python -m tools.measure_coach WHAT [COUNT]"""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice, pairwise
from math import sqrt
from statistics import correlation, fmean, median, stdev
from time import process_time

from tienlen.bots import make_bot
from tienlen.bots.analysis import search_moves
from tienlen.coach import luck
from tienlen.coach.grades import decisions, grade
from tienlen.coach.verdicts import ERRORS, Verdict
from tienlen.engine import Deal, Rules
from tienlen.engine.deal import Cards
from tienlen.engine.shuffle import numbered_hands
from tienlen.engine.view import View

RULES = Rules()
REVIEWED_LEVELS = ("easy", "normal", "hard")
BLUNDER, LONG_EFFORT = 0.4, 2.0
SCREEN, SCREEN_EFFORT = 0.1, 0.15  # a move that a glance puts this near the best is spared the long search
Z = 1.96


def mean_of(values: Sequence[float]) -> str:
    return f"{fmean(values):.2f} ± {Z * stdev(values) / sqrt(len(values)):.2f}"


def share_of(hits: int, tries: int) -> str:
    """With Wilson's 95% interval."""
    if not tries:
        return "0 of 0"
    centre, reach = hits + Z * Z / 2, Z * sqrt(hits * (tries - hits) / tries + Z * Z / 4)
    low, high = (abs(centre + sign * reach) / (tries + Z * Z) for sign in (-1, 1))
    return f"{hits} of {tries}, {hits / tries:.1%} ({low:.1%} to {high:.1%})"


def played_out(number: int, level: str, rivals: str = "normal", rules: Rules = RULES) -> Deal:
    deal = Deal.start(rules, numbered_hands(number, rules))
    while deal.turn is not None:
        deal = deal.play(make_bot(rivals if deal.turn else level, number).choose(deal.view(deal.turn)))
    return deal


def report_stability(mistakes: list[tuple[View, Cards]]) -> None:
    again = Counter(grade(view, cards, seed=1, explain=False).verdict for view, cards in mistakes)
    cleared = again[Verdict.BEST] + again[Verdict.GOOD]
    print(f"mistakes that another seed calls best or good: {share_of(cleared, len(mistakes))}")
    print(f"  or an inaccuracy: {share_of(again[Verdict.INACCURACY], len(mistakes))}")


def levels(deals: int = 40) -> None:
    """Each level plays seat 0 of the same deals, and is reviewed."""
    lost: dict[str, list[float]] = {level: [] for level in REVIEWED_LEVELS}
    mistakes = []
    for level in REVIEWED_LEVELS:
        seconds, verdicts = [], Counter[str]()
        for number in range(deals):
            deal = played_out(number, level)
            luck.all_hands.cache_clear()
            start = process_time()
            luck.hand_luck(deal.rewound(0).view(0))
            moves = [(deal.rewound(index).view(0), deal.moves[index]) for index in decisions(deal, 0)]
            grades = [grade(view, cards) for view, cards in moves]
            seconds.append(process_time() - start)
            lost[level].append(sum(each.loss for each in grades))
            verdicts.update(each.verdict.value for each in grades)
            mistakes += [m for m, each in zip(moves, grades, strict=True) if each.verdict is Verdict.MISTAKE]
        print(f"{level}: loses {mean_of(lost[level])} a deal; {dict(verdicts)}")
        print(f"  review CPU: median {median(seconds):.2f} s, most {max(seconds):.2f} s", flush=True)
    for worse, better in pairwise(REVIEWED_LEVELS):
        gaps = [a - b for a, b in zip(lost[worse], lost[better], strict=True)]
        print(f"{worse} loses {mean_of(gaps)} more than {better}")
    report_stability(mistakes)


def searched_loss(view: View, cards: Cards, seed: int, effort: float) -> float:
    estimates = search_moves(view, seed=seed, effort=effort, include=[cards])
    return estimates[0].points - next(each.points for each in estimates if each.play == view.check(cards))


def planted_blunders() -> Iterator[tuple[View, Cards]]:
    """Random moves that a long search rates as blunders, with seeds that the grades do not use."""
    rng = random.Random(0)
    for number in count(1000):
        deal = played_out(number, "normal")
        for seat in rng.sample(range(RULES.players), 2):
            if indexes := decisions(deal, seat):
                view = deal.rewound(rng.choice(indexes)).view(seat)
                cards = rng.choice([play.cards for play in view.legal_plays()] + [()] * view.can_pass)
                doubtful = searched_loss(view, cards, 101, SCREEN_EFFORT) >= SCREEN
                if doubtful and searched_loss(view, cards, 102, LONG_EFFORT) >= BLUNDER:
                    yield view, cards


def blunders(wanted: int = 80) -> None:
    graded = [(move, grade(*move, explain=False).verdict) for move in islice(planted_blunders(), wanted)]
    mistakes = [move for move, verdict in graded if verdict is Verdict.MISTAKE]
    print(f"planted blunders flagged: {share_of(sum(verdict in ERRORS for _, verdict in graded), wanted)}")
    print(f"  as mistakes: {share_of(len(mistakes), wanted)}")
    report_stability(mistakes)


def hands(deals: int = 300) -> None:
    """Whether the luck of a hand foretells its result, when four Hard players play it out."""
    finished = [played_out(number, "hard", "hard") for number in range(deals)]
    lucks = [luck.hand_luck(deal.rewound(0).view(0)) for deal in finished]
    scores = [float(deal.scores()[0]) for deal in finished]
    for fifth in range(5):
        some = [at for at, each in enumerate(lucks) if min(int(5 * each.percentile), 4) == fifth]
        if len(some) > 1:
            expected, scored = fmean(lucks[at].points for at in some), mean_of([scores[at] for at in some])
            print(f"fifth {fifth + 1}: {len(some)} hands, expected {expected:.2f}, scored {scored}")
    agreement = correlation([each.points for each in lucks], scores)
    print(f"average hand {lucks[0].average:.2f}; correlation with the result {agreement:.2f}")
    for preset in ("standard", "southern", "classic"):
        seconds = []
        for players in (2, 4, 8):
            rules = Rules.preset(preset, players=players)
            luck.all_hands.cache_clear()
            seconds.append(
                timed(partial(luck.hand_luck, Deal.start(rules, numbered_hands(1, rules)).view(0)))
            )
        print(f"{preset}: first call for 2, 4 and 8 players, CPU s:", *(f"{each:.2f}" for each in seconds))


def timed(call: Callable[[], object]) -> float:
    start = process_time()
    call()
    return process_time() - start


def main() -> None:
    measures = {measure.__name__: measure for measure in (levels, blunders, hands)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=measures)
    parser.add_argument("count", type=int, nargs="?", help="how many deals or blunders")
    args = parser.parse_args()
    if args.count is not None and args.count < 2:
        parser.error("count must be at least 2")
    measures[args.what](*[args.count] if args.count else [])
    print(f"{process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
