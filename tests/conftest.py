import os
from functools import lru_cache

import pytest

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may reach the player's own save."""
    monkeypatch.setenv("TIENLEN_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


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
def shared_drawings():
    """Every game draws the same art, which takes longer than most tests do."""
    from tienlen.ui.art import svg

    return lru_cache(maxsize=512)(svg._loaded)


@pytest.fixture
def driver(home, shared_drawings, monkeypatch):
    from tests.support.headless import running_game

    monkeypatch.setattr("tienlen.ui.art.svg._loaded", shared_drawings)
    with running_game(home) as driver:
        driver.pause_background()  # or every test that plays a move would start a process
        yield driver


def pytest_collection_modifyitems(items):
    """The layout tests share the longest job, so they start first and stay in one process."""
    items.sort(key=lambda item: item.path.name != "test_layout.py")
