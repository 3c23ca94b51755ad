"""Describes the top scene to a screen reader, and carries out the reader's requests."""

import logging
import sys
from collections import defaultdict
from itertools import count

import pygame
from pygame import Event

from tienlen.ui import timing
from tienlen.ui.access.bridge import Action, Bridge, Request
from tienlen.ui.access.tree import FIRST_FREE_ID, Tree, tree_of
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control, Controls, Role
from tienlen.ui.language import _, sentences
from tienlen.ui.words.spoken import pronounced


def bridge_for(window: pygame.Window) -> Bridge:
    try:
        from tienlen.ui.access.adapter import AdapterBridge
    except ImportError as error:  # as on a system that lacks a library which AccessKit needs
        logging.getLogger(__name__).warning("screen readers cannot be reached: %r", error)
        return Bridge()
    return AdapterBridge(window)


class ScreenReader:
    def __init__(self, bridge: Bridge) -> None:
        self.bridge = bridge
        self._serials = count(FIRST_FREE_ID)
        self._ids: dict[str, int] = {}
        self._controls: Controls | None = None  # of the scene last passed to `show`
        self._tree: Tree | None = None
        self._is_sent = False
        self._waiting: list[str] = []
        self._said_once: set[str] = set()
        self._quiet_until = 0.0
        self._listens_from: float | None = None  # when the present reader can first hear an announcement

    @property
    def is_active(self) -> bool:
        """Whether a screen reader is listening, which puts the game in its reading mode."""
        return self.bridge.has_reader

    @property
    def is_connected(self) -> bool:
        """Whether any program wants the tree of controls: a screen reader, or one such as voice control."""
        return self.bridge.is_active

    def say(self, *texts: str) -> None:
        """Queue these to be announced."""
        if self.is_active:
            self._waiting += filter(None, texts)

    def say_once(self, text: str) -> None:
        if self.is_active and text not in self._said_once:
            self._said_once.add(text)
            self.say(text)

    def show(self, controls: Controls, canvas: Canvas) -> None:
        """Rebuild the tree. Call it after drawing the top scene."""
        is_arriving = controls is not self._controls
        if is_arriving:  # new nodes, so that the reader says where the player now is
            self._controls, self._ids = controls, defaultdict(self._serials.__next__)
            self._quiet_until = 0
        tree = tree_of(controls, canvas.rect, canvas.scale, self._ids.__getitem__)
        if self._tree and sys.platform == "linux":
            self.say(_new_value(self._tree, tree))
        self._is_sent &= tree == self._tree
        self._tree = tree

    def speak(self, now: float, language: str, has_focus: bool) -> None:
        """Send the tree and any announcement. Call it once a frame.

        Announcements that come close together are joined, because a reader would drop some of them.
        """
        controls, announcement = self._controls, ""
        if controls is None or self._tree is None:
            return
        if not self.is_active:
            self._listens_from = None
        elif self._listens_from is None:
            self._listens_from = now + self.bridge.greeting_delay
        if self._listens_from is not None and now >= max(self._quiet_until, self._listens_from):
            self._waiting += _news(controls)
            announcement, self._waiting = pronounced(sentences(*self._waiting)), []
            self._quiet_until = now + timing.BETWEEN_ANNOUNCEMENTS * bool(announcement)
        self.bridge.follow_window(has_focus)
        if announcement or not self._is_sent or self.bridge.needs_tree:
            self.bridge.send(self._tree, language, announcement)
            self._is_sent = True

    def obey(self, request: Request, controls: Controls) -> None:
        """A request for a scene that has since closed does nothing."""
        ids = self._ids if controls is self._controls else {}
        control = controls.find(next((id for id, node in ids.items() if node == request.target), None))
        if control is None:
            return
        if request.action == Action.CLICK and not control.field:
            controls.activate(control.action)
        elif request.action in (Action.CLICK, Action.FOCUS):
            controls.give_focus(control)
        elif request.action in (Action.INCREMENT, Action.DECREMENT) and (step := control.step):
            controls.activate(lambda: step(1 if request.action == Action.INCREMENT else -1))
        elif request.action == Action.SCROLL_INTO_VIEW and control.clip:
            controls.scroll.reveal(control.rect)
        elif request.action == Action.SET_VALUE:
            _set_value(controls, control, request.value)


def _set_value(controls: Controls, control: Control, value: str | float | None) -> None:
    if control.field and isinstance(value, str):
        control.field.all_selected = True
        control.field.handle(Event(pygame.TEXTINPUT, text=value))
    elif control.role is Role.SCROLL_BAR and isinstance(value, float):
        controls.scroll.move(controls.scroll.limit * value / 100 - controls.scroll.offset)


def _new_value(before: Tree, now: Tree) -> str:
    """The focused box's value, if it has changed. Orca does not say it, as AccessKit reports no keys."""
    was, box = before.focused, now.focused
    if was.id != box.id or box.role not in (Role.SPIN_BUTTON, Role.TEXT_INPUT) or was.state == box.state:
        return ""
    return box.state.value or _("Empty")


def _news(controls: Controls) -> list[str]:
    """The texts that are new since the last call. For a new scene, all of them and what Enter does."""
    texts = [item.name for item in controls.items if item.is_news]
    heard, controls.heard = controls.heard, set(texts)
    if heard is not None:
        return [text for text in texts if text not in heard]
    main = next(
        (item for item in controls.items if pygame.K_RETURN in item.keys and item.state.enabled), None
    )
    if main and controls.focus is None:
        texts.append(_("Enter: {button}").format(button=main.name))
    return texts
