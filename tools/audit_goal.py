"""Audit the grades in a match's last deal: is a move that is called an error really worse for the goal?

Normal sits far behind at the journey's stop in Sài Gòn, and needs the top two. Each flagged error and its
better move are played to the end in the same guessed worlds, and judged by the match's final table alone.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import count, islice
from statistics import fmean, stdev

from tienlen.bots import make_bot
from tienlen.bots.situation import informed
from tienlen.coach.grades import Grade, decisions, grade
from tienlen.coach.trial import Trial
from tienlen.coach.verdicts import ERRORS
from tienlen.engine import Standing
from tienlen.engine.games import game_rules
from tienlen.engine.view import View
from tools.audit_coach import AUDIT_SEED
from tools.lockstep import fresh_deal
from tools.measure_coach import Z, share_of

RIVALS = {1: "khoa", 2: "hoa", 3: "tuan"}
STANDING = Standing((-12, 4, 4, 4), top=2)


def flagged_errors(seed: int) -> Iterator[tuple[View, Grade]]:
    for number in count():
        deal = fresh_deal(game_rules("southern_count_cards"), f"goal/{seed}/{number}")
        while deal.turn is not None:
            deal = deal.play(make_bot(RIVALS.get(deal.turn, "normal"), number).choose(deal.view(deal.turn)))
        for index in decisions(deal, 0):
            view = informed(deal.rewound(index).view(0), RIVALS, STANDING)
            graded = grade(view, deal.moves[index], explain=False)
            if graded.verdict in ERRORS:
                yield view, graded


def reaches_the_goal(scores: Sequence[int], winner: int) -> bool:
    records = [
        (total + score, seat == winner)
        for seat, (total, score) in enumerate(zip(STANDING.totals, scores, strict=True))
    ]
    return sum(record > records[0] for record in records) < STANDING.top


def gain(view: View, graded: Grade, worlds: int) -> tuple[float, float]:
    """How much more often the better move reaches the goal, with the standard error."""
    trial = Trial(view, [graded.best.play, graded.play], worlds, AUDIT_SEED)
    trial.finish([playout for some in trial.playouts for playout in some])
    better, made = (
        [reaches_the_goal(each.state.scores(), each.state.places[0]) for each in some]
        for some in trial.playouts
    )
    gaps = [ours - theirs for ours, theirs in zip(better, made, strict=True)]
    return fmean(gaps), stdev(gaps) / len(gaps) ** 0.5


def report(verdict: str, gains: Sequence[tuple[float, float]]) -> None:
    more, less = sum(each > 0 for each, _ in gains), sum(each < 0 for each, _ in gains)
    clearly_less = sum(each < -Z * noise for each, noise in gains)
    print(f"{verdict}: the better move reaches the goal more often for {share_of(more, len(gains))}")
    print(f"  less often for {less}, and for {clearly_less} of those beyond the audit's own noise")
    print(f"  the mean gain is {100 * fmean(each for each, _ in gains):.1f} in 100")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.audit_goal", description=__doc__)
    parser.add_argument("--errors", type=int, default=60)
    parser.add_argument("--worlds", type=int, default=384)
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args(arguments)
    if flags.errors < 1 or flags.worlds < 2:
        parser.error("--errors must be 1 or more, and --worlds 2 or more")
    errors = list(islice(flagged_errors(flags.seed), flags.errors))
    for verdict in ERRORS:
        if gains := [gain(view, each, flags.worlds) for view, each in errors if each.verdict is verdict]:
            report(verdict, gains)


if __name__ == "__main__":
    main()
