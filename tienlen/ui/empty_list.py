"""What a list shows while it has nothing in it."""

from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.flow import Flow
from tienlen.ui.portraits import draw_portrait

_FACE = 112


def write_empty_list(flow: Flow, character: str, heading: str, text: str) -> None:
    flow.space(gaps.WIDE)
    draw_portrait(flow.canvas, character, flow.space(_FACE).center, _FACE, "pleased")
    flow.space(gaps.MEDIUM)
    flow.text(heading, styles.HEADING, theme.GOLD, "centre")
    flow.text(text, styles.BODY, theme.SOFT, "centre")
