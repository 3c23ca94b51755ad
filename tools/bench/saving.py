"""The size of the save file and the cost of a save, as the deals mount up."""

import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from tienlen.session.deal_session import bot_move
from tienlen.session.match_session import new_match
from tienlen.session.worker import Worker
from tienlen.storage.settings import Setup
from tienlen.storage.store import Store


def measure() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        store = Store(Path(scratch))
        game, finished = new_match(store, Worker(), Setup(length=None), 1), []
        for _ in range(110):
            while not game.is_over:
                game.play(bot_move("normal", game.view)) if game.is_players_turn else game.play_computer()
            finished.append(game.finished)
            game.next_deal()
        for target in (200, 10_000):
            for count in range(store.save.deals_played, target):
                deal = replace(finished[count % len(finished)], id=f"{count:012}/00/00000000")
                store.change(lambda save, deal=deal: save.counting(deal))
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
