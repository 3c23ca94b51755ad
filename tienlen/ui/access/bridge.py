"""The interface to a screen reader. It does not import AccessKit, so the game can start without that."""

from enum import Enum, auto
from typing import NamedTuple

from tienlen.ui.access.tree import Tree


class Action(Enum):
    """Named as AccessKit names them."""

    CLICK = auto()
    FOCUS = auto()
    INCREMENT = auto()
    DECREMENT = auto()
    SCROLL_INTO_VIEW = auto()
    SET_VALUE = auto()


class Request(NamedTuple):
    """Something that the reader asks to have done to a node."""

    action: Action
    target: int
    value: str | float | None = None


class Bridge:
    """The base class does nothing, and is used when AccessKit cannot load."""

    is_active = False  # some program has asked for the tree
    needs_tree = False  # it has not been sent one yet
    greeting_delay = 0.0  # seconds from a reader's arrival until it can hear an announcement

    @property
    def has_reader(self) -> bool:
        """Whether that program is a screen reader."""
        return self.is_active

    def poll(self) -> list[Request]:
        return []

    def send(self, tree: Tree, language: str, announcement: str) -> None:
        self.needs_tree = False

    def follow_window(self, has_focus: bool) -> None:
        """Report the window's place and focus. Called once a frame while the bridge is active."""

    def close(self) -> None:
        self.is_active = self.needs_tree = False
