"""The size of the save file and the cost of a save, as the deals mount up."""

import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from tienlen.session.computer import bot_move
from tienlen.session.modes.match import new_match
from tienlen.session.worker import Worker
from tienlen.storage.records import Placing
from tienlen.storage.settings import Setup
from tienlen.storage.store import Store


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
                placing = Placing(deal.id, deal.deal.rules, deal.opponents, deal.place)
                store.change(lambda save, deal=deal, placing=placing: save.counting(placing).recording(deal))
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
