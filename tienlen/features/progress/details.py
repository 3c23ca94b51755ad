"""The details behind Progress: results that can be filtered, and how the player's rating has moved."""

from functools import partial

from pygame import FRect

from tienlen.engine.rules import CHOICES
from tienlen.features.progress.rating_page import draw_rating
from tienlen.features.progress.words import form_text
from tienlen.storage.save import Save
from tienlen.storage.statistics import ANY, COMPANY_KEYS, RECENT_FORM, Tally, tally_key
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.styles import TextStyle
from tienlen.ui.kit.theme import Colour
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import PagedPanel
from tienlen.ui.services import Services
from tienlen.ui.words.characters import company_names
from tienlen.ui.words.rules import counted_rules
from tienlen.ui.words.table import place_name

_MOST_SEATS = max(CHOICES["players"])
_WIDTH, _HEIGHT = 1000, 640
_FILTER_WIDTHS, _NAME_WIDTH = (None, 220, 240), 170
_CHART_HEIGHT, _BAR, _DOT = 128, 16, 10


def _kind_names() -> dict[bool, str]:
    return {False: _("On your own"), True: _("With help")}


def _filter_options(save: Save) -> dict[str, tuple[str, dict[str, str]]]:
    """Each filter's name and options."""
    tables = {str(count): _("{count} players").format(count=count) for count in CHOICES["players"]}
    levels = {COMPANY_KEYS[id]: name for id, name in company_names().items()}
    if any(key.endswith("/mixed") for key in save.statistics):  # from when each seat had a level
        levels["mixed"] = _("Mixed")
    return {
        "rules": (_("Rules"), {ANY: _("All rules")} | counted_rules(save)),
        "players": (_("Players"), {ANY: _("All tables")} | tables),
        "level": (_("Opponents"), {ANY: _("All opponents")} | levels),
    }


class Statistics(PagedPanel):
    pages = 2

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.filters = {"rules": ANY, "players": ANY, "level": ANY}
        self._charted: bool | None = None  # whether of assisted deals; None until the player chooses

    def _tally(self, assisted: bool) -> Tally:
        return self.services.save.statistics.get(tally_key(assisted, **self.filters), Tally())

    def _chart(self, assisted: bool) -> None:
        self._charted = assisted

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        with Sheet(ui, _("Details"), _WIDTH, _("Progress"), height=_HEIGHT) as sheet:
            pages = dict(enumerate((_("Results"), _("Over time"))))
            sheet.tabs("page", _("Page"), pages, self.page, lambda page: self.turn_page(page - self.page))
            sheet.pin()
            if self.page == 0:
                self._draw_filters(sheet)
                self._draw_figures(sheet)
                self._draw_charts(sheet)
            else:
                draw_rating(sheet, self.services.save.rating)
            sheet.footer([self.back_button()])

    def _draw_filters(self, flow: Flow) -> None:
        places = flow.split(*_FILTER_WIDTHS, gap=gaps.MEDIUM)
        for place, (id, (name, options)) in zip(
            places, _filter_options(self.services.save).items(), strict=True
        ):
            place.filter(id, name, options, self.filters[id], partial(self.filters.__setitem__, id))

    def _draw_figures(self, flow: Flow) -> None:
        """Draw the totals, and under them the deals played with and without help."""
        save, tallies = self.services.save, {assisted: self._tally(assisted) for assisted in (False, True)}
        added = sum(each.deals for each in tallies.values()), sum(each.wins for each in tallies.values())
        is_unfiltered = set(self.filters.values()) == {ANY}
        totals = (save.deals_played, save.wins) if is_unfiltered else added
        with flow.well(padding=gaps.SMALL) as table:
            with table.canvas.unread():
                _draw_row(table, "", _heads(), styles.CAPTION, theme.SOFT)
            _draw_row(table, _("All deals"), _figures(*totals), styles.TITLE, theme.GOLD)
            table.canvas.box(table.space(1), theme.HAIRLINE)
            table.space(gaps.TIGHT)
            for assisted, name in _kind_names().items():
                tally = tallies[assisted]
                figures = *_figures(tally.deals, tally.wins), str(tally.streak), str(tally.best_streak)
                _draw_row(table, name, figures, styles.STRONG, theme.TEXT)
        flow.note(_("With help: you used Undo or Coach, or chose the deal by its number."))
        if totals != added:  # as after a damaged save
            flow.note(_("Some deals are in the totals only, because their details were lost."))
        flow.space(gaps.SMALL)

    def _draw_charts(self, flow: Flow) -> None:
        assisted = self._charted
        if assisted is None:
            assisted = bool(self._tally(True).deals) and not self._tally(False).deals
        tally, players = self._tally(assisted), self.filters["players"]
        flow.tabs("assisted", _("Deals in the charts"), _kind_names(), assisted, self._chart)
        with flow.well() as well:
            if tally.deals:
                _draw_places_and_form(well, tally, None if players == ANY else int(players))
            else:
                middle = well.space(_CHART_HEIGHT + gaps.HUGE).center
                well.canvas.text(
                    _("No deals of this kind yet"), middle, styles.BODY, theme.SOFT, align="centre"
                )


def _heads() -> tuple[str, ...]:
    return _("Deals"), _("Wins"), _("Win rate"), _("Streak"), _("Best streak")


def _figures(deals: int, wins: int) -> tuple[str, ...]:
    return str(deals), str(wins), f"{wins / deals:.0%}" if deals else "–"


def _draw_row(flow: Flow, name: str, figures: tuple[str, ...], style: TextStyle, colour: Colour) -> None:
    canvas = flow.canvas
    first, *rest = cells(
        flow.ui, flow.space(canvas.line_height(style) + gaps.HAIR), _NAME_WIDTH, *[None] * 5, gap=gaps.TIGHT
    )
    told = ", ".join(f"{head} {figure}" for head, figure in zip(_heads(), figures, strict=False))
    canvas.describe(f"{name}: {told}", first.unionall(rest))
    canvas.text(name, first.midleft, styles.STRONG, colour, width=first.w)
    for cell, figure in zip(rest, figures, strict=False):
        canvas.text(figure, cell.center, style, colour, "centre", cell.w)


def _draw_places_and_form(flow: Flow, tally: Tally, players: int | None) -> None:
    """Draw a row for each place: a bar for how often it came, and a dot for each recent time."""
    seats = players or min(_MOST_SEATS, max(4, len(tally.places)))
    # When tables of all sizes are counted together, only the eighth place is called "Last".
    names = [place_name(place, players or _MOST_SEATS) for place in range(seats)]
    counts = [*tally.places, *[0] * seats][:seats]
    if unplaced := max(0, tally.deals - sum(counts)):
        names.append(_("No place"))
        counts.append(unplaced)
    canvas, label = flow.canvas, max(flow.canvas.measure(name) for name in names) + 16
    head = flow.row(gaps.WIDE)
    bars, form = cells(flow.ui, head, None, None, gap=gaps.HUGE)
    canvas.text(_("Places"), bars.midleft, styles.TAG, width=bars.w)
    canvas.text(_("Latest places, oldest first"), form.midleft, styles.TAG, width=form.w)
    ys = [
        flow.space(max(canvas.line_height() + gaps.HAIR, _CHART_HEIGHT / len(names))).centery
        for _name in names
    ]
    longest = bars.w - label - canvas.measure(str(max(counts)), styles.TAG) - 10
    for place, (name, count, y) in enumerate(zip(names, counts, ys, strict=True)):
        bar = FRect(bars.x + label, y - _BAR / 2, max(gaps.TIGHT, longest * count / max(1, *counts)), _BAR)
        canvas.text(name, (bars.x, y), styles.CAPTION, theme.SOFT)
        canvas.box(bar, theme.LINE if place else theme.GOLD, gaps.TIGHT)
        canvas.text(str(count), (bar.right + gaps.SMALL, y), styles.TAG)
        canvas.box(FRect(form.x, y, form.w, 1), theme.HAIRLINE)
    lines = {str(place + 1): y for place, y in enumerate(ys[:seats])}
    marks = tally.form[-RECENT_FORM:]
    tall = ys[-1] + 12 - head.y
    told = "; ".join(f"{name}: {count}" for name, count in zip(names, counts, strict=True))
    canvas.describe(f"{_('Places')}. {told}", FRect(bars.topleft, (bars.w, tall)))
    canvas.describe(form_text(marks, players), FRect(form.topleft, (form.w, tall)), is_news=False)
    step = (form.w - 20) / max(9, len(marks) - 1)
    spots = [(form.x + 10 + at * step, lines.get(mark, ys[-1])) for at, mark in enumerate(marks)]
    if len(spots) > 1:
        canvas.line(spots, theme.LINE)
    for spot, mark in zip(spots, marks, strict=True):
        canvas.disc(spot, _DOT, theme.GOLD if mark == "1" else theme.SOFT)
