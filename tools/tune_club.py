"""Seat a level as the player for whole seasons at the club, and report what it wins."""

import argparse
import math
import os
import pickle
import random
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from tienlen.bots import LEVELS, Bot
from tienlen.bots.bot import STYLES
from tienlen.bots.opponents import as_themself
from tienlen.engine.deal import Deal
from tienlen.engine.games import GAMES, game_rules
from tienlen.engine.match import Match, Result
from tienlen.engine.standing import Situation
from tienlen.features.club.mode import after_table
from tienlen.features.club.season import Sitting, unfinished, with_new_season
from tienlen.play.feats import feats
from tienlen.storage.club import EVENINGS, SEATS, YOU
from tienlen.storage.records import FinishedDeal, SavedDeal, SavedMatch
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.save import Save
from tienlen.storage.trophies import Trophy

_CUPS = "gold cup", "silver cup", "bronze cup"


@dataclass
class Career:
    """One player, from their first season on."""

    level: str
    name: str  # which seeds its seasons
    save: Save = field(default_factory=Save)
    won: list[frozenset[str]] = field(default_factory=list)  # all that it holds after each season

    def holdings(self) -> frozenset[str]:
        club = self.save.club
        cups = [name for name, count in zip(_CUPS, club.cups, strict=True) if count]
        return frozenset(
            [*cups, *["title cup"] * bool(club.titles), *(each.id for each in self.save.trophies)]
        )


@dataclass
class Game:
    """One table of one career."""

    career: Career
    sitting: Sitting
    match: Match
    bots: tuple[str, ...]


def _game(career: Career, sitting: Sitting, searches: bool) -> Game:
    bots = (career.level if member == YOU else member for member in sitting.members)
    return Game(
        career,
        sitting,
        sitting.match,
        tuple(bot if searches or not STYLES[bot].searches else "hard" for bot in bots),
    )


def _play_deals(games: Sequence[Game]) -> list[Deal]:
    """The bot with the most turns waiting goes next, since the evaluator is far quicker at many together."""
    deals = [game.match.next_deal() for game in games]
    situations = [Situation(standing=game.match.standing()) for game in games]
    waiting: dict[str, list[tuple[int, int]]] = defaultdict(list)

    def queue(at: int) -> None:
        if (turn := deals[at].turn) is not None:
            waiting[games[at].bots[turn]].append((at, turn))

    for at in range(len(games)):
        queue(at)
    while waiting:
        bot = max(waiting, key=lambda each: len(waiting[each]))
        turns = waiting.pop(bot)
        views = [deals[at].view(turn).told(situations[at]) for at, turn in turns]
        for (at, _turn), cards in zip(turns, Bot(bot, 0).choose_each(views), strict=True):
            deals[at] = deals[at].play(cards)
            queue(at)
    return deals


def _with_feats(save: Save, game: Game, deal: Deal, result: Result) -> Save:
    opponents = tuple(map(as_themself, game.sitting.members[1:]))
    record = SavedMatch(game.sitting.id, game.match, opponents)
    finished = FinishedDeal(record.deal_id, date.today(), SavedDeal.of(deal), result, opponents)
    save = save.awarding(feats(deal, record, save.recent_deals), finished.day)
    return replace(save, recent_deals=(*save.recent_deals, finished)[-EVENINGS:])


def play_season(careers: Sequence[Career], rules: RuleSet, searches: bool) -> None:
    for career in careers:
        id = f"{career.name}/{len(career.won)}"
        club = with_new_season(career.save.club, id, rules, random.Random(id).randrange(10**18))
        career.save = replace(career.save, club=club)
    while games := [
        _game(career, sitting, searches)
        for career in careers
        if career.save.club.season
        for sitting in unfinished(career.save.club.season)
    ]:
        while playing := [game for game in games if not game.match.is_over]:
            for game, deal in zip(playing, _play_deals(playing), strict=True):
                result = Result.of(deal, game.match.next_number)
                if YOU in game.sitting.members:
                    game.career.save = _with_feats(game.career.save, game, deal, result)
                game.match = game.match.after(result)
        for game in games:
            game.career.save = after_table(game.career.save, game.sitting, game.match)
    for career in careers:
        career.won.append(career.holdings())


def share_text(hits: Sequence[bool]) -> str:
    """The share, with its 95% Wilson interval."""
    count = len(hits)
    share = sum(hits) / count
    middle, reach = share + 1.92 / count, 1.96 * math.sqrt(share * (1 - share) / count + 0.96 / count**2)
    low, high = (max(0, bound) / (1 + 3.84 / count) for bound in (middle - reach, middle + reach))
    return f"{share:.0%} ({low:.0%} to {high:.0%}) of {count}"


def report(careers: Sequence[Career]) -> list[str]:
    honours = [honour for career in careers for honour in career.save.club.honours]
    groups = {
        "first season": [each for each in honours if each.season == 1],
        "later seasons": [each for each in honours if each.season > 1],
        "all seasons": honours,
    }
    lines = [
        f"{name}: final {share_text([each.place < SEATS for each in group])}, "
        f"title {share_text([each.champion == YOU for each in group])}"
        for name, group in groups.items()
        if group
    ]
    threes = [career.won[:3] for career in careers if len(career.won) >= 3]
    for name, left_out in (("something", set()), ("a cup", set(Trophy))) if threes else ():
        held = [[frozenset(), *(each - left_out for each in won)] for won in threes]
        new = [sum(seasons[at + 1] > seasons[at] for at in range(3)) >= 2 for seasons in held]
        lines.append(f"{name} new in two of the first three seasons: {share_text(new)}")
    if threes:
        counts = Counter(prize for won in threes for prize in won[-1])
        shares = (
            f"{prize} {counts[prize] / len(threes):.0%}" for prize in (*_CUPS[::-1], "title cup", *Trophy)
        )
        lines.append("held after three seasons: " + ", ".join(shares))
    champions = Counter(each.champion for each in honours)
    return [
        *lines,
        "champions: " + ", ".join(f"{member} {count}" for member, count in champions.most_common()),
    ]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tune_club", description=__doc__)
    parser.add_argument("--player", choices=LEVELS, default="normal")
    parser.add_argument(
        "--careers", type=int, default=30, help="how many players, each at a club of their own"
    )
    parser.add_argument("--seasons", type=int, default=3, help="for each")
    parser.add_argument("--game", choices=GAMES, default="standard")
    parser.add_argument("--no-search", action="store_true", help="seat Hard for whoever would search")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a folder in which each season is kept, to resume from")
    flags = parser.parse_args(arguments)
    if min(flags.careers, flags.seasons) < 1:
        parser.error("--careers and --seasons must be 1 or more")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    run = f"{flags.player}-{flags.game}-{flags.careers}-{flags.seed}" + "-no-search" * flags.no_search
    careers = [Career(flags.player, f"{flags.player}/{flags.seed}/{at}") for at in range(flags.careers)]
    for season in range(1, flags.seasons + 1):
        kept = flags.keep and flags.keep / f"{run}-season-{season}.pickle"
        if kept and kept.exists():
            careers = pickle.loads(kept.read_bytes())
            continue
        started = time.process_time()
        play_season(careers, RuleSet(game_rules(flags.game)), not flags.no_search)
        print(f"season {season} [{time.process_time() - started:.0f} s]", flush=True)
        if kept:
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.with_suffix(".part").write_bytes(pickle.dumps(careers))
            kept.with_suffix(".part").replace(kept)
    print("\n".join(report(careers)))


if __name__ == "__main__":
    main()
