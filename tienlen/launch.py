"""Starting the game, and ending it well whatever happens."""

import gc
import logging
import signal
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from importlib import import_module
from pathlib import Path
from typing import Literal

from tienlen import __version__
from tienlen.features.home.door import Home, doors, suit_first_launch
from tienlen.resources import preload_assets
from tienlen.storage.copies import leave_copy
from tienlen.storage.files import SaveFile, save_folder
from tienlen.storage.lock import AlreadyOpen, lock_folder
from tienlen.storage.settings import Speed
from tienlen.storage.store import Store
from tienlen.ui.app import App
from tienlen.ui.language import LANGUAGES, _, set_language, system_language
from tienlen.ui.message_box import show_message
from tienlen.ui.services import SharedScreens
from tienlen.ui.unsaved_panel import use_of_a_copy
from tienlen.ui.window import NoDisplay

LOG_NAME = "tienlen-error.log"
# Python would otherwise read this from the disk in the frame that starts the thinking process.
_SPAWNING = "popen_spawn_win32" if sys.platform == "win32" else "popen_spawn_posix"


def start(store: Store, deal: int | None = None, speed: Speed | None = None) -> App:
    """Show the first frame, and then load all that later frames need."""
    screens = SharedScreens(
        lambda *given: doors.rules.HowToPlay(*given),
        lambda *given: doors.settings.Menu(*given),
        lambda *given: doors.club.Cabinet(*given),
    )
    app = App(store, screens, speed)
    suit_first_launch(store, app.prefs.language)
    app.nav.push(Home(app.services))
    if deal is not None:
        doors.match.open_numbered_deals(app.services, deal)
    with app.worker.holding_light_jobs():  # or painting the scenery would slow this frame
        app.show()
    doors.import_every_door()
    preload_assets()
    import_module(f"multiprocessing.{_SPAWNING}")
    return app


def launch(deal: int | None, speed: Speed | None) -> int:
    """Play until the window closes. Returns the exit status."""
    logging.basicConfig(format="tienlen: %(message)s")
    sys.setswitchinterval(0.001)  # so that the saving thread cannot hold up a frame for long
    folder = save_folder()
    try:
        with lock_folder(folder):
            return _play(Store(folder), deal, speed)
    except AlreadyOpen:
        language = SaveFile(folder, notify=lambda _notice: None).open().settings.language
        set_language(language if language in LANGUAGES else system_language())
        _tell(_("The game is already open. Look for its window."), "info")
        return 1


def _play(store: Store, deal: int | None, speed: Speed | None) -> int:
    app, was_signalled = None, False

    def on_signal(*_: object) -> None:
        nonlocal was_signalled
        was_signalled = True
        if app:  # raising an error here could cut the start short at any line
            app.quit()

    signal.signal(signal.SIGTERM, on_signal)
    signal.signal(signal.SIGINT, on_signal)
    try:
        app = start(store, deal, speed)
        gc.freeze()  # or a sweep through every module would make a frame late
        if not was_signalled:
            app.run()
    except NoDisplay as error:
        print(f"tienlen: there is no display to open a window on ({error})", file=sys.stderr)
        return 1
    except Exception:
        store.flush()
        _report_crash(store.folder)
        return 1
    finally:
        (app or store).close()
        if app and store.is_unsaved and not app.save_watch.has_player_agreed:
            _tell(_rescue(store), None if was_signalled else "error")
    return 0


def _rescue(store: Store) -> str:
    """Leave a copy of a save that could not be written, and return what to tell the player."""
    if copy := leave_copy(store.save):
        where = _("The game could not save, so a copy of your progress is in {path}").format(path=copy)
        return f"{where}\n{use_of_a_copy()} {store.folder.absolute()}"
    return _("The game could not save, and found no place for a copy. Your latest progress is lost.")


def _report_crash(folder: Path) -> None:
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} version {__version__} on {sys.platform}"
    report = f"{heading}\n{traceback.format_exc()}\n"
    message = report
    for path in (folder / LOG_NAME, Path(tempfile.gettempdir()) / LOG_NAME):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(report)
            message = _("Something went wrong, and the game has to close. The details are in {path}").format(
                path=path
            )
            break
    _tell(message, "error")


def _tell(message: str, box: Literal["info", "error"] | None) -> None:
    """Tell the player on stderr, and in a message box of this kind."""
    print(f"tienlen: {message}", file=sys.stderr)
    if box:
        show_message(message, box)
