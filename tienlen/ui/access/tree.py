"""A scene's controls as the plain tree that a screen reader is given."""

import sys
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from tienlen.ui.kit.controls import Control, Controls, ControlState, Role
from tienlen.ui.kit.keys import key_name
from tienlen.ui.language import _, sentences
from tienlen.ui.window import TITLE
from tienlen.ui.words.spoken import pronounced

FIRST_FREE_ID = 2  # after those of the window and its live region
SCENE = ""  # the control id that is used for the scene's title
_PARENTS = (Role.LIST, Role.RADIO_GROUP)  # the parts of any other control become its siblings


class Node(NamedTuple):
    id: int
    role: Role
    name: str
    rect: tuple[float, ...]  # left, top, right and bottom, in pixels
    state: ControlState = ControlState()
    description: str = ""
    children: tuple[int, ...] = ()
    takes_click: bool = False
    takes_steps: bool = False
    caret: int | None = None  # in a text box


class Tree(NamedTuple):
    nodes: tuple[Node, ...]  # the title is the first
    top: tuple[int, ...]  # the window's children
    focus: int

    @property
    def focused(self) -> Node:
        return next(node for node in self.nodes if node.id == self.focus)


def tree_of(controls: Controls, area: FRect, scale: float, id_of: Callable[[str], int]) -> Tree:
    children: dict[str, list[int]] = {item.id: [] for item in controls.items if item.role in _PARENTS}
    children[SCENE] = [id_of(SCENE)]
    for item in controls.items:
        children.get(item.part_of or SCENE, children[SCENE]).append(id_of(item.id))
    nodes = [Node(id_of(SCENE), Role.HEADING, pronounced(controls.title or TITLE), _edges(area, scale))]
    for item in controls.items:
        value = item.state.value
        nodes.append(
            Node(
                id_of(item.id),
                item.role,
                pronounced(item.name),
                _edges(item.rect, scale),
                item.state if item.field or not value else item.state._replace(value=pronounced(value)),
                _description(item),
                tuple(children.get(item.id, ())),
                item.action is not None,
                item.step is not None,
                item.field.caret if item.field else None,
            )
        )
    return Tree(tuple(nodes), tuple(children[SCENE]), id_of(_focus(controls)))


def _edges(rect: FRect, scale: float) -> tuple[float, ...]:
    return tuple(round(edge * scale) for edge in (*rect.topleft, *rect.bottomright))


def _description(control: Control) -> str:
    """The control's description, plus what a reader would otherwise miss: its value and its shortcut."""
    # On Linux, AccessKit does not pass on that a control is disabled. A card's name says so already.
    is_untold = sys.platform == "linux" and not control.state.enabled and control.role is not Role.LIST_ITEM
    value = control.state.value if control.role in (Role.BUTTON, Role.LIST_ITEM) else ""
    key = _("Key: {key}").format(key=key_name(control.keys[0])) if control.keys else ""
    return pronounced(sentences(_("Unavailable") * is_untold, value or "", control.description, key))


def _focus(controls: Controls) -> str:
    """The focused control's id. A radio group passes the focus to its chosen button."""
    focused = controls.focused or controls.find(controls.cursor)
    if focused is None:
        return SCENE
    if focused.role is Role.RADIO_GROUP:
        chosen = (item for item in controls.items if item.part_of == focused.id and item.state.checked)
        return next(chosen, focused).id
    return focused.id
