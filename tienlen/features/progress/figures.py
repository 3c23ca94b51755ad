"""The large numbers that Progress and its details share."""

from tienlen.storage.statistics import Tally
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.flow import Flow
from tienlen.ui.language import _, ngettext


def write_figure(flow: Flow, heading: str, figure: str, note: str = "") -> None:
    canvas = flow.canvas
    with canvas.read_together():
        flow.text(heading, styles.STRONG, theme.GOLD)
        row = flow.space(canvas.text_size(styles.DISPLAY) + gaps.TIGHT)
        canvas.text(figure, row.midleft, styles.DISPLAY, width=row.w)
        flow.note(note)


def write_wins(flow: Flow, wins: int, deals: int) -> None:
    note = ngettext("in {count} deal", "in {count} deals", deals).format(count=deals)
    write_figure(flow, _("Wins"), str(wins), note)


def write_streak(flow: Flow, tally: Tally) -> None:
    write_figure(
        flow, _("Wins in a row"), str(tally.streak), _("best {count}").format(count=tally.best_streak)
    )
