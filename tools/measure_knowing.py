"""What Hard gains by knowing the match's standing, or the table's prices, against Hards that do not."""

import argparse
import random
from collections.abc import Sequence
from statistics import fmean

from tienlen.bots import Bot
from tienlen.engine import Deal, Rules
from tienlen.engine.games import GAMES, game_rules
from tienlen.engine.match import LENGTHS, Match, Result
from tienlen.engine.standing import Situation
from tools.lockstep import TOGETHER, fresh_deal, played
from tools.measure_coach import mean_of

HARD = Bot("hard", 0)
FINES = ("price_black_two", "price_red_two", "price_three_pairs", "price_quad", "price_four_pairs")


def matches_gained(rules: Rules, length: int, names: Sequence[str]) -> list[tuple[float, float]]:
    """Each set of cards is played with each seat told in turn, and with none. Gives a told seat's extra wins.

    The first figure counts a shared win in full, as the game does. The second splits it among the winners.
    """
    seats, plays = rules.players, rules.players + 1
    numbers = [random.Random(name).randrange(10**15) for name in names]
    matches = [Match.start(rules, number, length) for number in numbers for _ in range(plays)]

    def asked(at, deal):
        view, is_told = deal.view(deal.turn), deal.turn == at % plays
        return HARD, view.told(Situation(standing=matches[at].standing())) if is_told else view

    for _ in range(length):
        ends = played([match.next_deal() for match in matches], asked)
        matches = [match.after(Result.of(deal, 0)) for match, deal in zip(matches, ends, strict=True)]
    gains = []
    for start in range(0, len(matches), plays):
        *told, untold = (match.winners() for match in matches[start : start + plays])
        won = [winners for seat, winners in enumerate(told) if seat in winners]
        shares = sum(1 / len(winners) for winners in won)
        gains.append((100 * (len(won) - len(untold)) / seats, 100 * (shares - 1) / seats))
    return gains


def points_gained(rules: Rules, times: int, names: Sequence[str]) -> list[float]:
    """For each deal, played from both sides: the points of a seat that knows the fines.

    The other side's seats are shown the same deal at the usual prices.
    """
    dear = rules.changed(**{name: times * price for name, price in rules.prices().items() if name in FINES})
    usual = [deal for name in names for deal in [fresh_deal(rules, name)] * 2]

    def asked(at, deal):
        if deal.moves:
            usual[at] = usual[at].play(deal.moves[-1])
        return HARD, (deal if (deal.turn + at) % 2 == 0 else usual[at]).view(deal.turn)

    ends = played([Deal.start(dear, deal.origin.hands) for deal in usual], asked)
    gains = [fmean(deal.scores()[at % 2 :: 2]) for at, deal in enumerate(ends)]
    return [fmean(gains[at : at + 2]) for at in range(0, len(gains), 2)]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure_knowing", description=__doc__)
    parser.add_argument("what", choices=["standing", "prices"])
    parser.add_argument("--game", choices=GAMES, help="default: standard for the standing, else southern")
    parser.add_argument("--sets", type=int, default=1500, help="of cards: matches, or single deals")
    parser.add_argument("--length", type=int, choices=LENGTHS[:-1], default=3, help="deals in a match")
    parser.add_argument("--times", type=int, default=10, help="the fines for 2s and bombs, over the usual")
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args(arguments)
    is_standing = flags.what == "standing"
    rules = game_rules(flags.game or ("standard" if is_standing else "southern"))
    if flags.sets < 2 or not (is_standing or rules.prices()):
        parser.error("it takes --sets of 2 or more and, for prices, a game that has them")
    names = [f"knowing/{flags.seed}/{at}" for at in range(flags.sets)]
    batches = [names[start : start + TOGETHER] for start in range(0, flags.sets, TOGETHER)]
    if is_standing:
        gains = [gain for some in batches for gain in matches_gained(rules, flags.length, some)]
        whole, split = zip(*gains, strict=True)
        print(f"{mean_of(whole)} more matches won in 100, or {mean_of(split)} with shared wins split")
    else:
        points = [gain for some in batches for gain in points_gained(rules, flags.times, some)]
        print(f"{mean_of(points)} points a deal, where even is 0")


if __name__ == "__main__":
    main()
