"""The bridge to AccessKit, with stand-ins for each system's adapter."""

import ctypes
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import accesskit
import pygame
import pytest

from tienlen.ui.access import adapter as adapter_module
from tienlen.ui.access import nodes, windows
from tienlen.ui.access.bridge import Action, Request
from tienlen.ui.access.tree import Node, Tree
from tienlen.ui.kit.controls import ControlState, Role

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
        monkeypatch.setattr(windows, "has_screen_reader", lambda: True)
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


@pytest.fixture
def game_on(connect, driver):
    def connected(platform):
        driver.app.reader.bridge, _adapter, _on_request, sent = connect(platform)
        return driver.app, sent

    return connected


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_the_first_words_wait_until_the_reader_has_had_the_tree(game_on, platform):
    app, sent = game_on(platform)
    app.frame(0)
    app.reader.say("Lan passed")
    app.frame(0.5)
    assert sent and not any(live for _tree, live in sent)
    app.frame(0.6)
    assert "Lan passed" in sent[-1][1] and "Enter: " in sent[-1][1]


def test_on_windows_only_a_running_reader_turns_reading_mode_on(game_on, monkeypatch):
    app, sent = game_on("win32")
    for is_running in (False, True, False):
        monkeypatch.setattr(windows, "has_screen_reader", lambda is_running=is_running: is_running)
        sent.clear()
        app.frame(2)
        app.frame(2)
        assert app.scene.controls.is_read == is_running
        assert any(node.role is Role.BUTTON for node in sent[-1][0].nodes)  # voice control still has them


@pytest.mark.skipif(sys.platform != "win32", reason="asks Windows itself")
def test_windows_knows_narrator_by_its_mutex():
    kernel = ctypes.WinDLL("kernel32")
    mutex = kernel.CreateMutexW(None, False, "NarratorRunning")
    try:
        assert windows.has_screen_reader()
    finally:
        kernel.CloseHandle(mutex)


def parents_of_choices(monkeypatch, platform):
    """The roles that AccessKit is given for the parents of two raised cards, a day and two radio buttons."""
    box, chosen = (0, 0, 9, 9), ControlState(checked=True)
    items = [
        Node(2, Role.LIST, "Your cards", box, children=(3, 4)),
        *(Node(id, Role.LIST_ITEM, "A card", box, chosen) for id in (3, 4)),
        Node(5, Role.LIST, "A month", box, children=(6,)),
        Node(6, Role.LIST_ITEM, "A day", box),
        *(Node(id, Role.RADIO_BUTTON, "A game", box, ControlState(checked=id == 7)) for id in (7, 8)),
    ]
    monkeypatch.setattr(nodes, "sys", SimpleNamespace(platform=platform))
    update = nodes.update_of(Tree(tuple(items), (2, 5, 7, 8), 3), "en")
    parents = [(child, node) for _id, node in update.nodes for child in node.children]
    assert len(parents) == len(dict(parents)) == len(update.nodes) - 1
    return [dict(parents)[id].role for id in (3, 4, 6, 7, 8)]


def test_every_choice_has_the_container_that_each_systems_reader_needs(monkeypatch):
    role = accesskit.Role
    for platform in ("win32", "darwin"):
        expected = [role.LIST_BOX, role.LIST_BOX, role.LIST, role.RADIO_GROUP, role.RADIO_GROUP]
        assert parents_of_choices(monkeypatch, platform) == expected
    assert parents_of_choices(monkeypatch, "linux") == [role.LIST] * 3 + [role.WINDOW] * 2


def test_the_game_plays_when_accesskit_cannot_load(home):
    program = f"""
import pathlib, sys
sys.modules["accesskit"] = None
from tests.support.headless import running_game
from tests.support.plain_game import PLAIN_SCENERIES, SCENERIES
SCENERIES.update(PLAIN_SCENERIES)
with running_game(pathlib.Path({str(home)!r})) as driver:
    driver.click("settings")
    print(type(driver.app.scene).__name__, driver.app.reader.is_active)
"""
    root = Path(__file__).parents[2]
    run = subprocess.run([sys.executable, "-c", program], cwd=root, capture_output=True, text=True)
    assert run.stdout.endswith("Panel False\n"), run.stderr
    assert "screen readers cannot be reached" in run.stderr
