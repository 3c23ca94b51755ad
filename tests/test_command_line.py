import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from tests.support.waiting import eventually
from tienlen import __version__, launch
from tienlen.__main__ import main
from tienlen.engine import Rules
from tienlen.engine.shuffle import numbered_hands
from tienlen.features.home.screen import Home
from tienlen.storage.lock import lock_folder
from tienlen.ui import language
from tienlen.ui.app import App
from tienlen.ui.table.table import Table

ROOT = Path(__file__).parents[1]
GAME = [sys.executable, "-m", "tienlen"]


def run(*flags, env=None):
    return subprocess.run([*GAME, *flags], capture_output=True, text=True, env=env, cwd=ROOT, timeout=150)


def test_version_and_help(capsys):
    assert run("--version").stdout == f"tienlen {__version__}\n"
    with pytest.raises(SystemExit, match="0"):
        main(["--help"])
    assert "--deal N" in capsys.readouterr().out


@pytest.mark.parametrize("flags", [["--deal", "x"], ["--deal", "-3"], ["--speed", "warp"], ["--nope"]])
def test_a_bad_flag_gives_one_line(flags, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(flags)
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), flags[0] in err) == ("", 1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gives_one_line():
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
    done = run(env={key: value for key, value in os.environ.items() if key not in hidden})
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no display" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_sigterm_exits_cleanly_and_flags_are_not_saved(home):
    home.mkdir()
    (home / "tienlen.json").write_text('{"version": 1, "settings": {"four_twos": true}}')
    with subprocess.Popen([*GAME, "--deal", "191", "--speed", "fast"], cwd=ROOT) as game:
        backup = home / "tienlen.json.bak"
        try:
            eventually(lambda: backup.exists() and json.loads(backup.read_bytes())["recent_deals"])
        finally:
            game.send_signal(signal.SIGTERM)
        assert game.wait(30) == 0
    saved = json.loads((home / "tienlen.json").read_bytes())
    assert (len(saved["recent_deals"]), saved["settings"]["speed"], saved["match"]) == (1, "normal", None)


def test_a_second_copy_says_so_in_the_players_language_and_changes_nothing(home, monkeypatch, capsys):
    monkeypatch.setattr("tienlen.storage.lock.PATIENCE", 0)
    monkeypatch.setattr(language, "_catalogue", language._catalogue)  # so that it is put back
    with lock_folder(home):
        (home / "tienlen.json").write_text('{"version": 1, "settings": {"language": "vi"}}')
        assert launch.launch(None, None) == 1
    assert "Trò chơi đang mở rồi" in capsys.readouterr().err
    assert [path.name for path in home.glob("*.json*")] == ["tienlen.json"]


def test_the_deal_flag_goes_straight_to_that_deal_and_closing_asks_nothing(open_store):
    app = launch.start(open_store(), deal=42, speed="instant")
    assert isinstance(app.scene, Table)
    assert app.scene.session.deal.origin.hands == numbered_hands(42, Rules())
    table = app.scene
    assert app.running
    pygame.event.post(pygame.Event(pygame.QUIT))
    app.frame(0)
    assert (app.running, app.scene) == (False, table)
    app.close()


def test_an_unexpected_error_saves_logs_and_says_where(home, monkeypatch, capsys):
    def fail(scene, seconds):
        scene.services.store.set(wins=9)
        raise RuntimeError("out of the blue")

    monkeypatch.setattr(Home, "update", fail)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    assert launch.launch(None, None) == 1
    assert "out of the blue" in (home / launch.LOG_NAME).read_text("utf-8")
    assert str(home / launch.LOG_NAME) in capsys.readouterr().err
    assert json.loads((home / "tienlen.json").read_bytes())["wins"] == 9


def test_the_self_test_passes_and_leaves_the_players_save_untouched(home):
    done = run("--self-test")
    assert (done.returncode, done.stdout, done.stderr) == (
        0,
        f"tienlen {__version__}: self-test passed\n",
        "",
    )
    assert not home.exists()


@pytest.mark.long
def test_no_frame_of_the_tour_uses_the_disk_and_the_game_never_imports_numpy(home):
    command = [sys.executable, "-m", "tests.ui.frame_thread", home]
    lines = subprocess.check_output(command, text=True, cwd=ROOT, timeout=150).splitlines()
    assert [line for line in lines if not line.startswith("pygame")] == ["no numpy after the whole tour"]


def test_the_python_examples_in_the_docs_run():
    pages = (path.read_text(encoding="utf-8") for path in (ROOT / "README.md", ROOT / "docs" / "library.md"))
    examples = [code for page in pages for code in re.findall(r"```python\n(.*?)```", page, re.DOTALL)]
    assert examples
    for code in examples:
        exec(code, {})


def test_the_first_frame_waits_for_no_features_screens_but_homes():
    code = "import sys, tienlen.launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).split()
    assert [name for name in loaded if name.endswith(".door") or "ui.table" in name] == [
        "tienlen.features.home.door"
    ]


def test_a_signal_during_the_first_frame_lets_the_start_finish_and_then_closes(monkeypatch):
    handlers, closed, show, close = {}, [], App.show, App.close
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    monkeypatch.setattr(App, "show", lambda app: (handlers[signal.SIGTERM](), show(app)))
    monkeypatch.setattr(App, "run", lambda _app: pytest.fail("the game ran on"))
    monkeypatch.setattr(App, "close", lambda app: (closed.append(app), close(app)))
    assert (launch.launch(None, None), len(closed)) == (0, 1)
