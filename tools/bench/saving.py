"""The size of the save file and the cost of a save, as the deals mount up."""

import statistics
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

from tienlen.features.match.mode import new_match
from tienlen.play.computer import bot_move
from tienlen.play.findings import up_to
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
        drill = Drill(up_to(owed.deal, middle), owed.deal.moves[middle], deal.day, owed.opponents)
        found = Findings(
            Summary(owed.id, 7, 1, 1, 50, 50), (drill,), (Error("", 100),), Performance(0.1, 0.1, 7)
        )
        save = save.owing(owed).reviewed(owed, found)
    return save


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
            store.flush()
            costs = []
            for _ in range(50):
                started = time.perf_counter()
                store.set(match=replace(game.record))
                store.flush()
                costs.append(time.perf_counter() - started)
            size = (store.folder / "tienlen.json").stat().st_size
            cost = statistics.median(costs) * 1000
            print(f"after {target:,} deals: {size / 1000:.0f} KB, {cost:.1f} ms a save")
        store.close()
