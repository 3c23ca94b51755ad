"""Every rule option, each with a line that explains it or says why it cannot apply."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from tienlen.engine.rules import CHOICES, Rules
from tienlen.session.setup import conflict_to, value_of, with_option
from tienlen.ui.app import App
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.forms import halves, labelled, rows
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel
from tienlen.ui.words.rules import conflict_text, instant_win_notes, option_note, option_words, rules_title
from tienlen.ui.words.table import instant_win_names

_LEFT = ("hand_size", "runs", "chops", "quad_beats", "chop_after_pass", "scoring")
_RIGHT = ("twos_low", "finish_on_two", "winner_leads", "twos_cost_extra", *instant_win_notes())


def draw_option(ui: Widgets, row: FRect, rules: Rules, option: str, change: Callable[[Rules], None]) -> None:
    value = value_of(rules, option)
    conflicts = {other: conflict_to(rules, option, other) for other in CHOICES.get(option, (False, True))}
    barred = tuple(other for other, conflict in conflicts.items() if conflict)
    why = next((conflict_text(conflict) for conflict in conflicts.values() if conflict), "")

    def pick(new: Any) -> None:
        change(with_option(rules, option, new))

    if option in instant_win_notes():
        label = _("Four 2s win at once") if option == "four_twos" else instant_win_names()[option]
        note = instant_win_notes()[option]
    else:
        label, note = option_words()[option].label, option_note(rules, option)
    if isinstance(value, bool):
        ui.switch(option, row, label, value, None if barred else pick, why or note)
        return
    names = {other: words[0] for other, words in option_words()[option].values.items()}
    ui.choice(
        option,
        labelled(ui, FRect(row.x, row.y + 4, row.w, 44), label, 370),
        names,
        value,
        pick,
        barred,
        name=label,
    )
    if value not in barred:
        ui.canvas.text(note, (row.x, row.y + 62), 14, theme.SOFT, width=row.w)
    ui.canvas.text(why, (row.x, row.y + (62 if value in barred else 81)), 14, theme.FADED, width=row.w)


class HouseRules(Panel):
    def __init__(self, app: App, rules: Rules, on_change: Callable[[Rules], None]) -> None:
        super().__init__(app)
        self.rules, self._on_change = rules, on_change

    def _change(self, rules: Rules) -> None:
        self.rules = rules
        self._on_change(rules)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        left, right = halves(self.sheet(canvas, _("House rules"), 1220, 760, rules_title(self.rules)))
        draw = partial(draw_option, ui, rules=self.rules, change=self._change)
        for column, options in ((left, _LEFT), (right, _RIGHT)):
            for row, option in zip(rows(column, column.h // len(options)), options, strict=True):
                draw(row, option=option)
        self.back_button(ui)
