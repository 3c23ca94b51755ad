"""The list of keys and mouse gestures."""

from pygame import FRect

from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.marks import keycap_width
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import PagedPanel
from tienlen.ui.system.keyboard import command_key_name, fullscreen_key_name

Section = tuple[str, list[tuple[str, str]]]  # a heading, over keys and what they do
_WIDTH, _HEIGHT, _LEAST_COLUMN = 1000, 620, 410


def _main_keys() -> Section:
    return _("At the table"), [
        (_("Left, Right"), _("Move along your cards")),
        (_("Up, Down"), _("Raise or lower that card")),
        ("Enter", _("What the gold button says")),
        ("P, 0", _("Pass")),
        ("H, 1", _("Hint: the next legal play")),
        ("C, 2", _("Coach: the best move. Again: more reasons")),
        (f"U, 4, {command_key_name()} + Z", _("Undo")),
        ("Esc", _("Menu, or back")),
    ]


def _other_table_keys() -> Section:
    return _("At the table"), [
        ("S, 3", _("Sort another way")),
        (_("Shift + Left/Right"), _("Move that card")),
        (_("Shift + Down, Delete"), _("Lower all the cards")),
        ("Space", _("Skip an animation")),
        ("M, F2", _("Moves")),
        ("T, F3", _("Scores")),
        ("G, F4", _("Goals")),
        ("W, 9, F9", _("Who the others are")),
        ("F1", _("Rules")),
        ("C, 2", _("In a puzzle: the solution")),
    ]


def _at_home() -> Section:
    return _("On the first screen"), [
        ("Enter", _("What the gold button says")),
        ("P", _("New match")),
        ("N", _("Change the table")),
        ("C", _("The club")),
        ("J", _("Journey")),
        ("D", _("Daily deal")),
        ("L", _("Lessons")),
        ("Z", _("Puzzles")),
        ("M", _("Your mistakes")),
        ("F1", _("How to play")),
        ("T", _("Progress")),
        ("R", _("Past deals")),
        ("S", _("Settings")),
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


def _after_a_deal() -> Section:
    return _("After a deal"), [
        ("I", _("Details")),
        ("R", _("Review")),
        ("A", _("Show hands")),
        ("D", _("Play it again")),
    ]


def _in_review() -> Section:
    return _("In Review"), [
        (_("Left, Right"), _("A move back or on")),
        ("Home, End", _("The start, the end")),
        ("A, 1", _("Show hands")),
        ("Enter", _("Next moment")),
        ("T", _("Try it")),
        ("M", _("More")),
    ]


def _everywhere() -> Section:
    return _("Everywhere"), [
        ("Esc", _("Menu, or back")),
        ("Tab, Shift + Tab", _("Move between buttons")),
        ("Page Up, Page Down", _("Turn a page")),
        (_("{key} + plus/minus").format(key=command_key_name()), _("Large text on, off")),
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


def _write(column: Flow, *sections: Section, style: styles.TextStyle = styles.CAPTION) -> None:
    canvas, between = column.canvas, _("or")
    step = canvas.measure(between, styles.CAPTION) + 2 * gaps.SMALL
    rows = [keys.split(", ") for _heading, entries in sections for keys, _meaning in entries]
    indent = max(sum(keycap_width(canvas, key) + step for key in keys) for keys in rows) - step + gaps.LARGE
    for heading, entries in sections:
        is_news = heading == _("With a screen reader")  # the rest is there to be looked up
        with canvas.read_together(is_news=is_news):
            column.heading(heading)
        for keys, meaning in entries:
            words, x = column.inset(indent).text(meaning, style), column.x
            for key in keys.split(", "):
                cap = FRect(x, words.y, keycap_width(canvas, key), canvas.line_height(style) + gaps.HAIR)
                canvas.box(cap, theme.BUTTON, gaps.TIGHT, theme.LINE)
                canvas.text(key, cap.center, styles.TAG, align="centre")
                if x > column.x:
                    middle = x - step / 2, cap.centery
                    canvas.text(between, middle, styles.CAPTION, theme.SOFT, align="centre")
                x = cap.right + step
            canvas.describe(f"{keys}: {meaning}", FRect(column.x, words.y, column.width, words.h), is_news)
            column.space(gaps.SMALL if style is styles.CAPTION else gaps.LARGE)
        column.space(gaps.SMALL)


class KeysPage(PagedPanel):
    pages = 4

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        services, note = self.services, _("Point at a button to see its key")
        with Sheet(ui, _("Keys and mouse"), _WIDTH, note, height=_HEIGHT) as sheet:
            pages = dict(enumerate((_("Main keys"), _("Mouse"), _("More keys"), _("Elsewhere"))))
            sheet.tabs("page", _("Page"), pages, self.page, lambda page: self.turn_page(page - self.page))
            sheet.pin()
            if self.page == 0:
                _write(
                    sheet, *[_with_a_reader()] * services.reader.is_active, _main_keys(), style=styles.LEAD
                )
            elif self.page == 1:
                _write(sheet, _mouse(services.settings.steady_hand), style=styles.LEAD)
            else:
                first, second = sheet.columns(2, _LEAST_COLUMN, gap=gaps.WIDE)
                _write(first, _other_table_keys() if self.page == 2 else _at_home())
                _write(second, *([_after_a_deal(), _everywhere()] if self.page == 2 else [_in_review()]))
            sheet.footer([self.back_button()])
