"""An option as a tile: an example, its name and what it means, and its control."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from tienlen.engine.rules import Rules
from tienlen.features.rules.editing import conflict_to, value_of
from tienlen.features.rules.option_examples import EXAMPLES, draw_example
from tienlen.ui.kit import fields, gaps, styles, theme
from tienlen.ui.kit.buttons import button_height
from tienlen.ui.kit.flow import Flow
from tienlen.ui.services import Services
from tienlen.ui.words.rules import Picker, Switch, setting_words

_PICTURE_WIDTH, _PICTURE_HEIGHT = 270, 64
_LEAST_WORDS, _LEAST_PICKER = 280, 270  # widths


def draw_option(
    services: Services, flow: Flow, rules: Rules, setting: str, pick: Callable[[Any], object], news: str
) -> None:
    """`news` is what else the last change to this option did."""
    ui, canvas, words, value = flow.ui, flow.canvas, setting_words(rules)[setting], value_of(rules, setting)
    left, mark = _PICTURE_WIDTH + gaps.MEDIUM + gaps.LARGE, ui.mark()
    beside = Flow(ui, flow.x + left, 0, flow.width - left - gaps.LARGE)
    if isinstance(words, Switch):
        height = max(_PICTURE_HEIGHT, fields.switch_height(canvas, beside.width, words.label, words.note))
        fields.switch(ui, setting, beside.space(height), words.label, value, pick, words.note)
    else:
        names = {v: each.name for v, each in words.values.items() if not conflict_to(rules, setting, v)}
        _draw_picker(beside, setting, words, names, value, pick)
    body, height = ui.lift(mark), max(_PICTURE_HEIGHT, beside.y) + 2 * gaps.SMALL
    under = Flow(ui, beside.x, flow.y + height, beside.width)
    if news:
        under.note(news, theme.GOLD_LIT)
        under.space()
    foot, tile = ui.lift(mark), flow.space(under.y - flow.y)
    canvas.box(tile, theme.BUTTON, gaps.CORNER, theme.LINE)
    picture = FRect(tile.x + gaps.MEDIUM, 0, _PICTURE_WIDTH, _PICTURE_HEIGHT)
    picture.centery = tile.y + height / 2
    with canvas.unread():
        draw_example(services, flow, picture, EXAMPLES[setting][value])
    ui.put(body, picture.centery - beside.y / 2)
    ui.put(foot)
    flow.space()


def _draw_picker(
    flow: Flow, setting: str, words: Picker, names: dict[Any, str], value: Any, pick: Callable[[Any], object]
) -> None:
    """The choices go beside the words if both fit, and otherwise under them."""
    ui, canvas, labels, note = flow.ui, flow.canvas, list(names.values()), words.values[value].note
    width, field = max(_LEAST_PICKER, fields.choice_width(canvas, labels)), button_height(canvas)
    is_beside = flow.width - width - gaps.LARGE >= canvas.grown(_LEAST_WORDS)
    mark, text = ui.mark(), Flow(ui, flow.x, 0, flow.width - (width + gaps.LARGE) * is_beside)
    text.text(words.label, styles.LABEL)
    text.note(note)
    row = flow.space(max(text.y, field * is_beside))
    ui.put(ui.lift(mark), row.centery - text.y / 2)
    if is_beside:
        rect = FRect(row.right - width, row.centery - field / 2, width, field)
    else:
        flow.space(gaps.TIGHT)
        rect = flow.space(field * len(fields.choice_lines(canvas, labels, flow.width)))
    fields.choice(ui, setting, rect, names, value, pick, name=words.label, description=note)
