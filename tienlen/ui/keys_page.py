"""The list of keys and mouse gestures."""

from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel
from tienlen.ui.system.keyboard import command_key_name, fullscreen_key_name

Section = tuple[str, list[tuple[str, str]]]  # a heading, over keys and what they do


def _at_the_table() -> Section:
    return _("At the table"), [
        ("Enter", _("What the gold button says")),
        ("P, 0", _("Pass")),
        ("H, 1", _("Hint: the next legal play")),
        ("C, 2", _("Coach: the best move, and why")),
        ("C, 2", _("In a puzzle: the solution")),
        ("S, 3", _("Sort another way")),
        (f"U, 4, {command_key_name()} + Z", _("Undo")),
        (_("Left, Right"), _("Move along your cards")),
        (_("Up, Down"), _("Raise or lower that card")),
        (_("Shift + Left, Right"), _("Move that card")),
        (_("Shift + Down, Delete"), _("Lower all the cards")),
        ("Space", _("Skip an animation")),
        ("M, F2", _("Moves")),
        ("T, F3", _("Scores")),
        ("G, F4", _("Goals")),
        ("F1", _("Rules")),
    ]


def _mouse(is_steady: bool) -> Section:
    if is_steady:
        return _("With the mouse (Steady hand is on)"), [
            (_("Click"), _("Raise or lower a card")),
            (_("Double click"), _("Counts as one click")),
            (_("Drag"), _("Counts as a click where it began")),
            (_("Right-click"), _("Lower all the cards")),
        ]
    return _("With the mouse"), [
        (_("Click"), _("Raise or lower a card")),
        (_("Drag sideways"), _("Raise several cards")),
        (_("Drag to the middle"), _("Play the raised cards")),
        (_("Right-click"), _("Lower all the cards")),
        (_("Right-drag"), _("Move that card")),
        (_("Shift + drag"), _("Move that card")),
    ]


def _in_review() -> Section:
    return _("In Review"), [
        (_("Left, Right"), _("A move back or on")),
        (_("Up, Down"), _("A decision back or on")),
        ("Home, End", _("The start, the end")),
        ("A, 1", _("Show hands")),
        (f"{command_key_name()} + C, 2", _("Copy this deal")),
        ("Enter, T", _("Play from here")),
    ]


def _everywhere() -> Section:
    return _("Everywhere"), [
        ("Esc", _("Menu, or back")),
        ("Tab, Shift + Tab", _("Move between buttons")),
        ("Page Up, Page Down", _("Turn a page")),
        (_("{key} + plus, minus").format(key=command_key_name()), _("Large text on, off")),
        (fullscreen_key_name(), _("Full screen")),
    ]


def _with_a_reader() -> Section:
    return _("With a screen reader"), [
        ("Tab, Shift + Tab", _("Read all that is on the screen, in order")),
        ("F5, 5", _("Read your cards")),
        ("F6, 6", _("Read the play to beat")),
        ("F7, 7", _("Read each seat’s cards left")),
        ("F8, 8", _("Repeat what happened since your last move")),
    ]


def _write(column: Flow, *sections: Section) -> None:
    for heading, entries in sections:
        is_news = heading == _("With a screen reader")  # the rest is there to be looked up
        with column.canvas.read_together(is_news=is_news):
            column.heading(heading)
        for keys, meaning in entries:
            left, right = column.split(186, None)
            row = left.text(keys, styles.TAG).union(right.text(meaning, styles.CAPTION, theme.SOFT))
            column.canvas.describe(f"{keys}: {meaning}", row, is_news)
            column.space(gaps.HAIR)
        column.space(gaps.MEDIUM)


class KeysPage(Panel):
    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        with Sheet(ui, _("Keys and mouse"), 1100) as sheet:
            first, second = sheet.columns(2, 410, gap=gaps.WIDE)
            _write(first, *[_with_a_reader()] * self.services.reader.is_active, _at_the_table())
            _write(second, _mouse(self.services.settings.steady_hand), _in_review(), _everywhere())
            sheet.footer([self.back_button()])
