"""Stands in for a screen reader."""

from tienlen.ui.access.bridge import Bridge, Request
from tienlen.ui.access.nodes import update_of
from tienlen.ui.access.tree import Tree


class Listener(Bridge):
    def __init__(self) -> None:
        self.is_active = self.needs_tree = True
        self.tree = Tree((), (), 0)
        self.heard: list[str] = []
        self.requests: list[Request] = []

    def poll(self) -> list[Request]:
        requests, self.requests = self.requests, []
        return requests

    def send(self, tree: Tree, language: str, announcement: str) -> None:
        """Raises ValueError for a tree that AccessKit would refuse."""
        ids = sorted(node.id for node in tree.nodes)
        placed = sorted([*tree.top, *(child for node in tree.nodes for child in node.children)])
        if ids != placed or len(set(ids)) < len(ids) or tree.focus not in ids:
            raise ValueError(f"{tree.nodes[0].name} makes no tree for a screen reader")
        update_of(tree, language, announcement)
        self.tree, self.needs_tree = tree, False
        self.heard += [announcement] * bool(announcement)
