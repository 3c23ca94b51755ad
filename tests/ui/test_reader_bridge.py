"""The bridge to AccessKit, with stand-ins for each system's adapter."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import accesskit
import pygame
import pytest

from tienlen.ui.access import adapter as adapter_module
from tienlen.ui.access.bridge import Action, Request
from tienlen.ui.access.tree import Node, Tree
from tienlen.ui.kit.controls import Role

DRIVERS = {"linux": "x11", "win32": "windows", "darwin": "cocoa"}
TREE = Tree(tuple(Node(id, Role.BUTTON, "Play", (0, 0, 9, 9)) for id in (2, 3)), (2, 3), 2)


class Panic(BaseException):
    """As a fault in AccessKit's Rust is raised."""


@pytest.fixture
def connect(monkeypatch):
    def connected(platform, failure=None):
        """The bridge with a reader on it, its adapter, the way to send a request, and what was sent."""
        make, sent = MagicMock(side_effect=failure), []
        make.for_window = make
        system = SimpleNamespace(
            Adapter=make, SubclassingAdapter=make, add_focus_forwarder_to_window_class=MagicMock()
        )
        module = {"linux": "unix", "win32": "windows", "darwin": "macos"}[platform]
        monkeypatch.setattr(accesskit, module, system, raising=False)
        monkeypatch.setattr(adapter_module, "sys", SimpleNamespace(platform=platform))
        monkeypatch.setattr(pygame.display, "get_driver", lambda: DRIVERS[platform])
        monkeypatch.setattr(
            adapter_module, "update_of", lambda tree, language, live: sent.append((tree, live))
        )
        bridge = adapter_module.AdapterBridge(SimpleNamespace(handle=7, position=(0, 0), size=(9, 9)))
        on_start, on_request = [argument for argument in make.call_args.args if callable(argument)][:2]
        on_start()
        bridge.poll()
        return bridge, make.return_value, on_request, sent

    return connected


@pytest.mark.parametrize("platform", DRIVERS)
def test_a_reader_is_noticed_and_its_requests_arrive(connect, platform):
    bridge, _adapter, on_request, _sent = connect(platform)
    assert (bridge.is_active, bridge.needs_tree) == (True, True)
    on_request(SimpleNamespace(action=accesskit.Action.SET_VALUE, target=2, data=("value", "Lan")))
    on_request(SimpleNamespace(action=accesskit.Action.EXPAND, target=2, data=None))
    assert bridge.poll() == [Request(Action.SET_VALUE, 2, "Lan")]


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_windows_and_macos_get_a_live_region_that_changes_for_the_same_words(connect, platform):
    bridge, adapter, _on_request, sent = connect(platform)
    for words in ("Lan passed", "", "Lan passed"):
        bridge.send(TREE, "en", words)
    assert [live for _tree, live in sent] == ["Lan passed", "Lan passed", "Lan passed\N{NO-BREAK SPACE}"]
    assert adapter.update_if_active.return_value.raise_events.call_count == 3


def test_on_linux_the_words_ride_on_the_focus_and_do_not_follow_it(connect):
    bridge, _adapter, _on_request, sent = connect("linux")
    bridge.send(TREE, "en", "Lan passed")
    bridge.send(TREE._replace(focus=3), "en", "")
    told = [(tree.focus, *(node.description for node in tree.nodes)) for tree, _live in sent]
    assert told == [(2, "Lan passed", ""), (3, "Lan passed", ""), (3, "", "")]


@pytest.mark.parametrize("platform", DRIVERS)
@pytest.mark.parametrize("failure", [OSError, Panic])
def test_a_failing_adapter_only_ends_the_reading(connect, caplog, platform, failure):
    bridge, *_rest = connect(platform, failure)
    assert not bridge.is_active
    bridge, adapter, *_rest = connect(platform)
    adapter.update_if_active.side_effect = failure
    bridge.send(TREE, "en", "Lan passed")
    bridge.follow_window(True)
    assert not bridge.is_active
    assert caplog.text.count("screen readers cannot be reached") == 2


def test_the_game_plays_when_accesskit_cannot_load(home):
    program = f"""
import pathlib, sys
sys.modules["accesskit"] = None
from tests.support.headless import running_game
with running_game(pathlib.Path({str(home)!r})) as driver:
    driver.click("settings")
    print(type(driver.app.scene).__name__, driver.app.reader.is_active)
"""
    root = Path(__file__).parents[2]
    run = subprocess.run([sys.executable, "-c", program], cwd=root, capture_output=True, text=True)
    assert run.stdout.endswith("Panel False\n"), run.stderr
    assert "screen readers cannot be reached" in run.stderr
