"""The way to a screen reader, in our own terms, so that the game starts even if AccessKit cannot load."""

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
    """This one reaches no reader."""

    is_active = False  # a screen reader is listening
    needs_tree = False  # it has just begun to

    def poll(self) -> list[Request]:
        return []

    def send(self, tree: Tree, language: str, announcement: str) -> None:
        self.needs_tree = False

    def follow_window(self, has_focus: bool) -> None:
        """Once a frame, while a reader listens."""

    def close(self) -> None:
        self.is_active = self.needs_tree = False
