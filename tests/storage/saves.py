"""Saves that released versions wrote, and edits of them."""

import json
import time
from dataclasses import replace
from pathlib import Path

from tienlen.storage.document import SaveWriter, read_save
from tienlen.storage.records import Placing

VERSION_1 = Path(__file__).with_name("version-1.json").read_bytes()
VERSION_1_GONE_OUT = Path(__file__).with_name("version-1-gone-out.json").read_bytes()
VERSION_2 = Path(__file__).with_name("version-2.json").read_bytes()
VERSION_2_FULL = Path(__file__).with_name("version-2-full.json").read_bytes()  # with every part in use
SAVE = read_save(VERSION_1).save
TODAYS = SaveWriter()(SAVE)
DATA = json.loads(TODAYS)
GONE = "(no such key)"


def put(home, content, backup=None):
    home.mkdir(exist_ok=True)
    (home / "tienlen.json").write_bytes(content)
    if backup:
        (home / "tienlen.json.bak").write_bytes(backup)


def on_disk(home):
    return json.loads((home / "tienlen.json").read_bytes())


def edited(path, value, source=TODAYS):
    data = inner = json.loads(source)
    for key in path[:-1]:
        inner = inner[key]
    if value is GONE:
        del inner[path[-1]]
    else:
        inner[path[-1]] = value
    return json.dumps(data).encode()


def problems(store):
    store.flush()
    return [notice.problem for notice in store.notices]


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def with_deal(save, deal, id):
    placing = Placing(id, deal.deal.rules, deal.opponents, deal.place)
    return save.counting(placing).recording(replace(deal, id=id))


def win(store, id):
    won = next(deal for deal in SAVE.recent_deals if deal.place == 0)
    store.change(lambda save: with_deal(save, won, id))
