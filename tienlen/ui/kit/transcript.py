"""While a screen reader listens, what a scene writes becomes controls too, so that Tab can read it all."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from pygame import FRect

from tienlen.ui.kit.controls import Control, Controls, ControlState, Role
from tienlen.ui.language import sentences

_LABELLED = (Role.RADIO_GROUP, Role.SPIN_BUTTON, Role.TEXT_INPUT)  # their words are written beside them


class Transcript:
    def __init__(self, controls: Controls) -> None:
        self._controls, self._serials = controls, count()
        self._written: set[str] = set()
        self._blank: set[str] = set()

    def write(self, text: str, rect: FRect) -> None:
        """Record words that were drawn."""
        self._written.add(self._add(text, rect, is_news=True))

    def describe(self, text: str, rect: FRect, is_news: bool) -> None:
        """Replace all the words drawn in `rect` with `text`, which may be empty."""
        self._add(text, rect, is_news)

    @contextmanager
    def joining(self, opening: str, is_news: bool) -> Iterator[None]:
        start = len(self._controls.items)
        yield
        items = self._controls.items
        if parts := [item for item in items[start:] if item.id in self._written - self._blank]:
            items[start:] = [item for item in items[start:] if item.id not in self._written]
            rect = parts[0].rect.unionall([part.rect for part in parts])
            self.describe(sentences(opening, *(part.name for part in parts)), rect, is_news)

    def _add(self, text: str, rect: FRect, is_news: bool) -> str:
        id = f"text{next(self._serials)}"
        if not text.strip():
            self._blank.add(id)
        self._controls.add(
            Control(id, rect, Role.TEXT, text.strip() or id, ControlState(), None, is_news=is_news)
        )
        return id

    def finish(self) -> None:
        """Drop text that a control or a description already covers, and join text that shares a line."""
        items, written, kept = self._controls.items, self._written, list[Control]()
        covers = [item for item in items if item.id not in written and item.role is not Role.LIST]
        labels = {text for item in covers if item.role in _LABELLED for text in (item.name, item.description)}
        for item in items:
            if item.id in self._blank:
                continue
            if item.id not in written:
                kept.append(item)
            elif item.name in labels or any(_holds(cover, item) for cover in covers):
                continue
            elif kept and kept[-1].id in written and _goes_on(kept[-1], item):
                kept[-1].name += f", {item.name}"
                kept[-1].rect = kept[-1].rect.union(item.rect)
            else:
                kept.append(item)
        self._controls.items = kept


def _holds(cover: Control, text: Control) -> bool:
    return cover.clip == text.clip and cover.rect.collidepoint(text.rect.center)


def _goes_on(line: Control, text: Control) -> bool:
    shared = min(line.rect.bottom, text.rect.bottom) - max(line.rect.top, text.rect.top)
    is_beside = text.rect.centerx > line.rect.right and shared > min(line.rect.h, text.rect.h) / 2
    return is_beside and line.clip == text.clip
