"""Converts our tree to AccessKit's nodes."""

import sys
from itertools import groupby

import accesskit

from tienlen import __version__
from tienlen.ui.access.tree import FIRST_FREE_ID, Node, Tree
from tienlen.ui.kit.controls import Role
from tienlen.ui.window import TITLE

WINDOW, LIVE = range(FIRST_FREE_ID)
_TEXT_RUN = 1 << 32  # added to the id of the control that holds it
_GROUP = 2 << 32  # added to the id of the group's first radio button
_ROLES = {
    Role.BUTTON: accesskit.Role.BUTTON,
    Role.SWITCH: accesskit.Role.SWITCH,
    Role.RADIO_GROUP: accesskit.Role.RADIO_GROUP,
    Role.RADIO_BUTTON: accesskit.Role.RADIO_BUTTON,
    Role.SPIN_BUTTON: accesskit.Role.SPIN_BUTTON,
    Role.TEXT_INPUT: accesskit.Role.TEXT_INPUT,
    Role.LIST: accesskit.Role.LIST,
    Role.LIST_ITEM: accesskit.Role.LIST_ITEM,
    Role.SCROLL_BAR: accesskit.Role.SCROLL_BAR,
    Role.TEXT: accesskit.Role.LABEL,
    Role.HEADING: accesskit.Role.HEADING,
}


def update_of(tree: Tree, language: str, live: str | None = None) -> accesskit.TreeUpdate:
    """The whole tree: AccessKit works out what has changed. `live` is the text of a live region."""
    # NVDA says nothing of a selected item that is not in a list box or a radio group. Orca needs neither,
    # and in a list box it would add "not selected" to every card.
    needs_containers = sys.platform != "linux"
    tree = _with_radio_groups(tree) if needs_containers else tree
    update, window = accesskit.TreeUpdate(tree.focus), accesskit.Node(accesskit.Role.WINDOW)
    window.set_label(TITLE)
    window.set_language(language)
    window.set_children(list(tree.top))
    if live:
        region = accesskit.Node(accesskit.Role.LABEL)
        region.set_value(live)
        region.set_live(accesskit.Live.POLITE)
        window.push_child(LIVE)
        update.nodes.append((LIVE, region))
    update.nodes.append((WINDOW, window))
    made = {node.id: _node(node) for node in tree.nodes}
    selected = {node.id for node in tree.nodes if node.state.checked}
    selectable = {node.id for node in tree.nodes if node.state.checked is not None}
    for node in tree.nodes:
        if node.role in (Role.TEXT_INPUT, Role.SPIN_BUTTON):
            update.nodes.append(_add_text(made[node.id], node))
        elif node.role is Role.LIST and needs_containers and selectable.intersection(node.children):
            made[node.id].set_role(accesskit.Role.LIST_BOX)
            if len(selected.intersection(node.children)) > 1:
                made[node.id].set_multiselectable()
            for child in node.children:
                made[child].set_role(accesskit.Role.LIST_BOX_OPTION)
    update.nodes.extend(made.items())
    about = accesskit.Tree(WINDOW)
    about.toolkit_name, about.toolkit_version = "tienlen", __version__
    update.tree = about
    return update


def _with_radio_groups(tree: Tree) -> Tree:
    """Put each run of radio buttons that has no group into a new one."""
    by_id = {node.id: node for node in tree.nodes}
    groups: list[Node] = []
    top: list[int] = []
    for is_radio, run in groupby(tree.top, lambda id: by_id[id].role is Role.RADIO_BUTTON):
        ids = tuple(run)
        if is_radio:
            lefts, tops, rights, bottoms = zip(*(by_id[id].rect for id in ids), strict=True)
            edges = min(lefts), min(tops), max(rights), max(bottoms)
            groups.append(Node(ids[0] + _GROUP, Role.RADIO_GROUP, "", edges, children=ids))
        top += [groups[-1].id] if is_radio else ids
    return Tree((*tree.nodes, *groups), tuple(top), tree.focus)


def _node(node: Node) -> accesskit.Node:
    made = accesskit.Node(_ROLES[node.role])
    made.set_bounds(accesskit.Rect(*node.rect))
    made.set_children(list(node.children))
    if node.role is Role.TEXT:
        made.set_value(node.name)
    else:
        made.set_label(node.name)
    if node.description:
        made.set_description(node.description)
    _set_state(made, node)
    actions = [accesskit.Action.FOCUS, accesskit.Action.SCROLL_INTO_VIEW]
    actions += [accesskit.Action.CLICK] * node.takes_click
    if node.takes_steps:
        actions += [accesskit.Action.INCREMENT, accesskit.Action.DECREMENT]
    if node.role in (Role.TEXT_INPUT, Role.SCROLL_BAR):
        actions.append(accesskit.Action.SET_VALUE)
    for action in actions:
        made.add_action(action)
    return made


def _set_state(made: accesskit.Node, node: Node) -> None:
    enabled, checked, value = node.state
    if not enabled:
        made.set_disabled()
    if checked is not None and node.role is Role.LIST_ITEM:
        made.set_selected(checked)
    elif checked is not None:
        made.set_toggled(accesskit.Toggled.TRUE if checked else accesskit.Toggled.FALSE)
    if value is not None and node.role is Role.SCROLL_BAR:
        made.set_numeric_value(float(value.removesuffix("%")))
        made.set_min_numeric_value(0)
        made.set_max_numeric_value(100)
    elif value is not None:
        made.set_value(value)


def _add_text(made: accesskit.Node, node: Node) -> tuple[int, accesskit.Node]:
    """Add a text run as the box's child, because a reader gets the text and the caret only from that."""
    id, run, text = node.id + _TEXT_RUN, accesskit.Node(accesskit.Role.TEXT_RUN), node.state.value or ""
    run.set_value(text)
    run.set_character_lengths([len(letter.encode()) for letter in text])
    run.set_word_lengths([len(text)])
    run.set_bounds(accesskit.Rect(*node.rect))
    made.push_child(id)
    if node.caret is not None:
        caret = accesskit.TextPosition(id, node.caret)
        made.set_text_selection(accesskit.TextSelection(caret, caret))
    return id, run
