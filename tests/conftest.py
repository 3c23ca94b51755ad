import gc
import multiprocessing
import os
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest

from tests.support.repeatable import seed_fresh_deals, set_the_date
from tests.support.short_searches import shorten_searches
from tienlen.coach.values import masters_search, value_of

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")
_THINKING_MODULES = [
    "tienlen.bots.analysis",
    "tienlen.bots.search.hand_value",
    "tienlen.bots.search.playouts",
    "tienlen.play.findings",
    "tienlen.play.worker",
]
_homes = count()
set_the_date(pytest.MonkeyPatch())  # now, because some tests read the date as they are imported


@pytest.fixture(autouse=True)
def clean_start(request, tmp_path_factory, monkeypatch):
    """What every test begins with. It is one fixture, because each one adds time to every test."""
    seed_fresh_deals(monkeypatch)
    # No test may reach the player's own save. Most never save, so the folder is only named.
    monkeypatch.setenv("TIENLEN_HOME", str(tmp_path_factory.getbasetemp() / f"home-{next(_homes)}"))
    if not request.node.get_closest_marker("saving_thread"):  # it then writes only when flushed or closed
        monkeypatch.setattr("tienlen.storage.store.Store._keep_up", lambda _store: None)
    if request.path.name != "test_writing.py":  # only those wait for the real disk
        monkeypatch.setattr(os, "fsync", lambda _file: None)
    if not request.node.get_closest_marker("spawning"):
        fork_the_thinking_process(monkeypatch)
    # The coach remembers its searches, and many tests change their budget or script them.
    masters_search.cache_clear()
    value_of.cache_clear()


def fork_the_thinking_process(patch):
    """It starts with its modules loaded. The whole program, and a test marked `spawning`, spawn it."""
    if "forkserver" in multiprocessing.get_all_start_methods():
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_THINKING_MODULES)
        patch.setattr("tienlen.play.worker.multiprocessing", SimpleNamespace(get_context=lambda _: context))


@pytest.fixture
def home(clean_start, tmp_path, monkeypatch):
    monkeypatch.setenv("TIENLEN_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def shallow_search(monkeypatch):
    """The same search, two choices deep and in fewer worlds, for what must hold at any budget."""
    shorten_searches(monkeypatch.setattr)


@pytest.fixture
def own_folders(tmp_path, monkeypatch):
    """Scratch folders in place of Documents, Desktop and the home folder, with no drive plugged in."""
    from tienlen.storage import copies

    kinds = (copies.FolderKind.DOCUMENTS, copies.FolderKind.DESKTOP, copies.FolderKind.HOME)
    folders = [copies.Destination(kind, tmp_path / "player" / kind.name.title()) for kind in kinds]
    for folder in folders:
        folder.path.mkdir(parents=True)
    monkeypatch.setattr(copies, "_own_folders", lambda: folders)
    monkeypatch.setattr(copies, "_drives", list)
    return [folder.path for folder in folders]


@pytest.fixture
def open_store(home):
    from tienlen.storage.store import Store

    stores = []

    def opened():
        stores.append(Store(home))
        return stores[-1]

    yield opened
    for store in stores:
        store.close()


@pytest.fixture
def worker():
    from tienlen.play.worker import Worker

    worker = Worker()
    yield worker
    worker.close()


@pytest.fixture(scope="session")
def drawings_folder(pytestconfig):
    """None if pytest's cache is turned off."""
    return pytestconfig.cache.mkdir("drawings") if hasattr(pytestconfig, "cache") else None


@pytest.fixture
def painting(request, drawings_folder, monkeypatch):
    """Painting is most of the work in a frame, so only a test that is marked `pixels` gets it."""
    from tests.support.in_step import do_light_jobs_in_turn
    from tests.support.painting import (
        keep_freed_memory,
        leave_unpainted,
        paint_plain_places,
        refuse_to_read_pixels,
        share_drawings,
    )

    share_drawings(monkeypatch, drawings_folder)
    keep_freed_memory(monkeypatch)
    if not request.node.get_closest_marker("pixels"):
        leave_unpainted(monkeypatch)
        do_light_jobs_in_turn(monkeypatch)
        refuse_to_read_pixels(monkeypatch)
    elif not request.node.get_closest_marker("pixels").kwargs.get("scenery"):
        paint_plain_places(monkeypatch)


@pytest.fixture
def open_game(home, painting, monkeypatch):
    """For a test that closes the game and opens it again: `with open_game() as driver`."""
    from tests.support.headless import running_game
    from tests.support.in_step import keep_in_step

    keep_in_step(monkeypatch)
    return partial(running_game, home)


@pytest.fixture
def driver(open_game):
    with open_game() as driver:
        driver.pause_background()  # or every test that plays a move would start a process
        driver.app.display.redraw()  # so that Home shows whatever a test first puts in the save
        yield driver


def pytest_collection_modifyitems(items):
    """Each of the two workers is given half of the list, and each half starts with long tests.

    Those of one file stay together, because they share their drawings.
    """
    long = [item for item in items if item.get_closest_marker("long")]
    rest = [item for item in items if item not in long]
    files = sorted({item.path for item in long})
    first, second = ([item for item in long if item.path in files[half::2]] for half in (0, 1))
    middle = max(0, len(items) // 2 - len(first))
    items[:] = [*first, *rest[:middle], *second, *rest[middle:]]


def pytest_collection_finish():
    """Spare the garbage collector from going through every module and test again and again."""
    gc.freeze()
    gc.set_threshold(50_000, 10, 100)
