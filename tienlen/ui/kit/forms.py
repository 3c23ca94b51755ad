"""Laying out rows of labelled controls."""

from collections.abc import Iterator

from pygame import FRect

from tienlen.ui.kit.widgets import Widgets


def rows(column: FRect, height: float) -> Iterator[FRect]:
    return (
        FRect(column.x, column.y + at * height, column.w, height) for at in range(int(column.h // height))
    )


def halves(body: FRect, gap: float = 56) -> tuple[FRect, FRect]:
    width = (body.w - gap) / 2
    return FRect(body.x, body.y, width, body.h), FRect(body.right - width, body.y, width, body.h)


def labelled(ui: Widgets, row: FRect, label: str, width: float) -> FRect:
    """Writes the label, and returns the place for a control of this width at its right."""
    ui.caption(FRect(row.x, row.y, row.w - width - 12, row.h), label, "")
    return FRect(row.right - width, row.centery - 20, width, 40)
