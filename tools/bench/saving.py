"""The size of the save file and the cost of a save, as the deals and the club's seasons mount up."""

import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from tests.support.club import after_evenings, with_season
from tienlen.features.club.mode import take_seat
from tienlen.features.match.mode import new_match
from tienlen.play.computer import bot_move
from tienlen.play.worker import Worker
from tienlen.storage.drills import Drill
from tienlen.storage.rating import Performance
from tienlen.storage.records import FinishedDeal, Placing
from tienlen.storage.reviews import Error, Findings, OwedReview, Summary
from tienlen.storage.save import Save
from tienlen.storage.settings import Setup
from tienlen.storage.store import Store


def _with_deal(deal: FinishedDeal, save: Save) -> Save:
    """Counted, recorded and reviewed, with a mistake in every deal so that each list fills."""
    save = save.counting(Placing(deal.id, deal.deal.rules, deal.opponents, deal.place)).recording(deal)
    for owed in save.owing(OwedReview(deal.id, deal.deal, deal.opponents)).owed_reviews:
        middle = len(owed.deal.moves) // 2
        drill = Drill(
            replace(owed.deal, moves=owed.deal.moves[:middle]),
            owed.deal.moves[middle],
            deal.day,
            owed.opponents,
        )
        found = Findings(
            Summary(owed.id, 7, 1, 1, 50, 50), (drill,), (Error("", 100),), Performance(0.1, 0.1, 7)
        )
        save = save.owing(owed).reviewed(owed, found)
    return save


def _with_whole_season(number: int, save: Save) -> Save:
    """Its results are set and not played. The lists that its deals would add to are full already."""
    return after_evenings(with_season(save, seed=number), *[number % 3] * 8)


def _with_move(match: str, save: Save) -> Save:
    """A copy is converted again, as a changed value would be."""
    return replace(save, **{match: replace(getattr(save, match))})


def _with_result(save: Save) -> Save:
    return replace(save, club=replace(save.club))


def _cost(store: Store, change: Callable[[Save], Save]) -> str:
    store.flush()
    costs, work = [], time.process_time()
    for _ in range(50):
        started = time.perf_counter()
        store.change(change)
        store.flush()
        costs.append(time.perf_counter() - started)
    size = (store.folder / "tienlen.json").stat().st_size
    elapsed, cpu = statistics.median(costs), (time.process_time() - work) / len(costs)
    return f"{size / 1000:.0f} KB, {elapsed * 1000:.1f} ms a save ({cpu * 1000:.1f} ms of CPU)"


def measure() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        store = Store(Path(scratch))
        game, finished = new_match(store, Worker(), Setup(length=None), 1), []
        for _ in range(110):
            while not game.is_over:
                game.play(bot_move("normal", game.view)) if game.is_players_turn else game.play_computer()
                game.worker.wait_for_light_jobs()
            finished.append(game.finished)
            game.next_deal()
        for target in (200, 10_000):
            for count in range(store.save.deals_played, target):
                deal = replace(finished[count % len(finished)], id=f"{count:012}/00")
                store.change(partial(_with_deal, deal))
            print(f"after {target:,} deals: {_cost(store, partial(_with_move, 'match'))}")
        for target in (1, 100):
            for number in range(len(store.save.club.honours), target):
                store.change(partial(_with_whole_season, number))
            between = store.save
            store.change(lambda save: after_evenings(with_season(save), *[1] * 6))
            take_seat(store, game.worker)
            move, result = _cost(store, partial(_with_move, "club_game")), _cost(store, _with_result)
            print(f"after {target} seasons, on a last evening: a move {move}; a table's result {result}")
            store.set(club=between.club, club_game=None)
        game.worker.close()
        store.close()
