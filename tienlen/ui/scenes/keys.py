"""The list of keys and mouse gestures."""

from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel


def _columns() -> tuple[list[tuple[str, str]], ...]:
    at_table = [
        (_("Left, Right"), _("Move along your cards")),
        (_("Up, Down"), _("Raise or lower that card")),
        (_("Shift + Left, Right"), _("Move that card")),
        ("Backspace", _("Lower all the cards")),
        ("Enter", _("Play the raised cards")),
        ("P", _("Pass")),
        ("H", _("Hint: the next legal play")),
        ("C", _("Coach: the best move, and why")),
        ("S", _("Sort another way")),
        ("U", _("Undo")),
        ("Space", _("Skip an animation")),
    ]
    elsewhere = [
        ("M, T, F1", _("Moves, scores, rules")),
        ("Esc", _("Menu, or back")),
        ("Tab, Shift + Tab", _("Move between buttons")),
        ("Page Up, Page Down", _("Turn a page")),
        ("F11", _("Full screen")),
        (_("Click"), _("Raise or lower a card")),
        (_("Drag sideways"), _("Raise several cards")),
        (_("Drag upwards"), _("Play the raised cards")),
        (_("Right-click"), _("Lower all the cards")),
        (_("Right-drag"), _("Move that card")),
        (_("Shift + drag"), _("Move that card")),
    ]
    return at_table, elsewhere


class Keys(Panel):
    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        body = self.sheet(canvas, _("Keys and mouse"), 1040, 600)
        for column, entries in enumerate(_columns()):
            x = body.x + column * (body.w / 2 + 10)
            for row, (keys, meaning) in enumerate(entries):
                y = body.y + 18 + row * 38
                canvas.text(keys, (x, y), 16, theme.GOLD, "SemiBold", width=184)
                canvas.text(meaning, (x + 196, y), 16, width=280)
        self.back_button(ui)
