"""The game as a process of its own, on a private screen with a window manager and a task bar."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from pygame import Rect

from tests.support import waiting

TOOLS = ("Xvfb", "openbox", "xdotool", "wmctrl", "xprop", "xwininfo", "setxkbmap")
pytestmark = pytest.mark.skipif(not all(map(shutil.which, TOOLS)), reason=f"needs {', '.join(TOOLS)}")
WORK_AREA = Rect(0, 0, 1092, 614 - 48)
TASK_BAR = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<margins><bottom>48</bottom></margins></openbox_config>"""
eventually = partial(waiting.eventually, pause=0.06)  # most of these conditions start a program
MAXIMISED = "maximized_vert,maximized_horz"
BUS_LAUNCHER, SYSTEM_PYTHON = "/usr/libexec/at-spi-bus-launcher", "/usr/bin/python3"
READ_AND_CLICK = """
import sys, pyatspi
for app in pyatspi.Registry.getDesktop(0):
    if found := pyatspi.findDescendant(app, lambda node: node.name == sys.argv[1]):
        print(found.getRoleName(), found.queryAction().doAction(0))
"""


def ask(*command):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=30).stdout


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(autouse=True)
def desktop(tmp_path, monkeypatch):
    (tmp_path / "rc.xml").write_text(TASK_BAR)
    screen = "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1092x614x24"
    with running(*screen, stdout=subprocess.PIPE) as xvfb:
        monkeypatch.setenv("DISPLAY", f":{int(xvfb.stdout.readline())}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        monkeypatch.delenv("SDL_VIDEO_X11_WMCLASS", raising=False)
        with running("openbox", "--sm-disable", "--config-file", tmp_path / "rc.xml"):
            eventually(lambda: str(WORK_AREA.h) in ask("xprop", "-root", "_NET_WORKAREA"))
            yield


@contextmanager
def game_window(program="tests.support.plain_game"):
    with running(sys.executable, "-m", program, cwd=Path(__file__).parents[2]) as game:
        window = eventually(lambda: ask("wmctrl", "-l")).split()[0]
        yield window
        ask("wmctrl", "-ic", window)
        assert game.wait(30) == 0


def inside(window):
    return Rect(
        *map(int, re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", ask("xwininfo", "-id", window)))
    )


def frame(window):
    left, right, top, bottom = map(int, re.findall(r"\d+", ask("xprop", "-id", window, "_NET_FRAME_EXTENTS")))
    rect = inside(window)
    return Rect(rect.x - left, rect.y - top, rect.w + left + right, rect.h + top + bottom)


def saved(*names):
    path = Path(os.environ["TIENLEN_HOME"], "tienlen.json")
    return path.exists() and tuple(json.loads(path.read_bytes())["settings"][name] for name in names)


def size_saved():
    return saved("window_width", "window_height", "window_maximised")


@pytest.mark.long
def test_the_window_fits_and_only_a_chosen_size_is_the_usual_one():
    with game_window() as window:
        assert '"tienlen", "tienlen"' in ask("xprop", "-id", window, "WM_CLASS")
        eventually(lambda: WORK_AREA.contains(frame(window)))
        assert abs(frame(window).centerx - WORK_AREA.centerx) <= 1
        ask("xdotool", "key", "F11")  # and so the game is past its start
        eventually(lambda: inside(window).size == (1092, 614))
        ask("xdotool", "key", "F11")
        eventually(lambda: saved("fullscreen") == (False,) and WORK_AREA.contains(frame(window)))
        assert size_saved() == (1280, 800, False)
        ask("xdotool", "windowsize", window, 900, 510)
        eventually(lambda: size_saved() == (900, 510, False))
        ask("wmctrl", "-ir", window, "-b", f"add,{MAXIMISED}")
        eventually(lambda: size_saved() == (900, 510, True))
    with game_window() as window:
        eventually(lambda: frame(window) == WORK_AREA)
        for wanted in (Rect(0, 0, 1092, 614), WORK_AREA):
            ask("xdotool", "key", "F11")
            eventually(lambda wanted=wanted: frame(window) == wanted)
        ask("wmctrl", "-ir", window, "-b", f"remove,{MAXIMISED}")
        eventually(lambda: inside(window).size == (900, 510) and size_saved() == (900, 510, False))
        ask("wmctrl", "-ir", window, "-b", "add,fullscreen")
        eventually(lambda: inside(window).size == (1092, 614))
    assert size_saved() == (900, 510, False)


def test_it_plays_with_a_russian_layout_a_locale_that_is_not_installed_and_no_bus(tmp_path, monkeypatch):
    ask("xdotool", "key", "shift")  # Xvfb forgets a layout that is set before its first key
    ask("setxkbmap", "ru")
    monkeypatch.setenv("LC_ALL", "xx_XX.UTF-8")
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/nothing")
    with game_window("tienlen") as window:
        monkeypatch.setenv("LC_ALL", "C.UTF-8")
        assert '"Tiến Lên"' in ask("xprop", "-id", window, "_NET_WM_NAME")
        eventually(lambda: ask("xdotool", "getactivewindow").strip() == str(int(window, 16)))
        ask("xdotool", "key", "ctrl+equal")
        eventually(lambda: saved("large_text") == (True,))
        ask("xdotool", "key", "39", "Tab", "Tab", "space")  # the S key opens Settings
        eventually(lambda: saved("large_text") == (False,))


def test_a_reader_works_the_game_over_the_bus_and_the_game_outlives_the_bus(tmp_path, monkeypatch):
    if not (Path(BUS_LAUNCHER).exists() and ask(SYSTEM_PYTHON, "-c", "import pyatspi; print(1)")):
        pytest.skip("needs at-spi2-core and python3-pyatspi")
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("GSETTINGS_BACKEND", "memory")
    monkeypatch.setenv("LANGUAGE", "en")
    daemon = "dbus-daemon", "--session", "--print-address"
    with running(*daemon, stdout=subprocess.PIPE, text=True) as session:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", session.stdout.readline().strip())
        launcher = BUS_LAUNCHER, "--launch-immediately", "--a11y=1", "--screen-reader=1"
        with running(*launcher, start_new_session=True) as bus, game_window():
            try:
                told = eventually(lambda: ask(SYSTEM_PYTHON, "-c", READ_AND_CLICK, "Large text"))
                assert told.split() == ["push", "button", "True"]
                eventually(lambda: saved("large_text") == (True,))
            finally:
                os.killpg(bus.pid, signal.SIGKILL)
            session.kill()
            ask("xdotool", "key", "ctrl+minus")
            eventually(lambda: saved("large_text") == (False,))
