"""The details behind Progress: the player's wins and places, under any rules and at any table."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from pygame import FRect

from tienlen.engine.rules import CHOICES
from tienlen.features.progress.figures import write_figure, write_streak, write_wins
from tienlen.storage.save import Save
from tienlen.storage.statistics import ANY, COMPANY_KEYS, Tally, tally_key
from tienlen.ui.empty_list import write_empty_list
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.stage import StageSheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import StagePanel
from tienlen.ui.services import Services
from tienlen.ui.words.characters import company_names
from tienlen.ui.words.rules import counted_rules
from tienlen.ui.words.table import place_name

_MOST_SEATS = max(CHOICES["players"])
_LEAST_HALF, _CHART_HEIGHT, _BAR_SHARE = 520, 190, 0.7
_ASSISTED = {ANY: (False, True), "alone": (False,), "helped": (True,)}  # by the option of the help filter


def _more_filters(save: Save) -> dict[str, tuple[str, dict[str, str]]]:
    """The name and options of each filter but that of the rules."""
    tables = {str(count): _("{count} players").format(count=count) for count in CHOICES["players"]}
    levels = {COMPANY_KEYS[id]: name for id, name in company_names().items()}
    if any(key.endswith("/mixed") for key in save.statistics):  # from when each seat had a level
        levels["mixed"] = _("Mixed")
    kinds = {ANY: _("With or without help"), "alone": _("On your own"), "helped": _("With help")}
    return {
        "players": (_("Players"), {ANY: _("All tables")} | tables),
        "level": (_("Opponents"), {ANY: _("All opponents")} | levels),
        "help": (_("Undo and Coach"), kinds),
    }


class Statistics(StagePanel):
    place = "da_lat"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.filters = dict.fromkeys(("rules", "players", "level", "help"), ANY)
        self._shows_more = False

    def _toggle_more(self) -> None:
        """A filter that is hidden filters nothing."""
        self._shows_more = not self._shows_more
        self.filters |= dict.fromkeys(_more_filters(self.services.save), ANY)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        save, (rules, players, level, kind) = self.services.save, self.filters.values()
        keys = [tally_key(assisted, rules, players, level) for assisted in _ASSISTED[kind]]
        tallies = [save.statistics.get(key, Tally()) for key in keys]
        counted = sum(each.wins for each in tallies), sum(each.deals for each in tallies)
        wins, deals = (save.wins, save.deals_played) if set(self.filters.values()) == {ANY} else counted
        with StageSheet(ui, _("Your results")) as sheet:
            left, right = sheet.columns(2, _LEAST_HALF)
            self._draw_filter(left, "rules", _("Rules"), {ANY: _("All rules")} | counted_rules(save))
            left.space(gaps.MEDIUM)
            _write_figures(left, wins, deals, tallies)
            if (wins, deals) != counted:  # as after a damaged save
                left.note(_("Some deals are in the totals only, because their details were lost."))
            left.space()
            if counted[1]:
                _draw_places(right, tallies, None if players == ANY else int(players))
            else:
                write_empty_list(right, "minh", _("No deals of this kind yet"), "")
            if self._shows_more:
                self._draw_more_filters(sheet)
            label = _("Fewer filters") if self._shows_more else _("More filters")
            sheet.footer([self.back_button()], [Button("more", label, self._toggle_more, "flat")])

    def _draw_filter(self, flow: Flow, id: str, name: str, options: dict[str, str]) -> None:
        flow.filter(id, name, options, self.filters[id], partial(self.filters.__setitem__, id))

    def _draw_more_filters(self, flow: Flow) -> None:
        flow.space()
        filters = _more_filters(self.services.save)
        for column, id in zip(flow.split(*[None] * len(filters)), filters, strict=True):
            self._draw_filter(column, id, *filters[id])
        flow.note(_("With help: you used Undo or Coach, or chose the deal by its number."))


def _write_figures(flow: Flow, wins: int, deals: int, tallies: Sequence[Tally]) -> None:
    """Streaks cannot be added up, so the streak is that of the first tally that has any deals."""
    first, second, third = flow.split(None, None, None, gap=gaps.SMALL)
    write_wins(first, wins, deals)
    write_figure(second, _("Win rate"), f"{wins / deals:.0%}" if deals else "–")
    played = [each for each in tallies if each.deals]
    write_streak(third, played[0] if played else Tally())
    if len(played) > 1:
        flow.space()
        flow.note(_("Wins in a row count only deals without Undo or Coach."), theme.FADED)


def _draw_places(flow: Flow, tallies: Sequence[Tally], players: int | None) -> None:
    """Draw a bar for how often each place came."""
    places = [sum(each) for each in zip_longest(*(tally.places for tally in tallies), fillvalue=0)]
    seats = players or min(_MOST_SEATS, max(4, len(places)))
    # When tables of all sizes are counted together, only the eighth place is called "Last".
    counts = {place_name(at, players or _MOST_SEATS): sum(places[at : at + 1]) for at in range(seats)}
    if unplaced := max(0, sum(tally.deals for tally in tallies) - sum(counts.values())):
        counts[_("No place")] = unplaced
    canvas, top, most = flow.canvas, flow.y, max(1, *counts.values())
    label = max(canvas.measure(name, styles.STRONG) for name in counts) + gaps.LARGE
    longest = flow.width - label - canvas.measure(str(most), styles.STRONG) - gaps.MEDIUM
    flow.heading(_("Places"))
    for at, (name, count) in enumerate(counts.items()):
        row = flow.space(max(canvas.line_height(styles.STRONG), _CHART_HEIGHT / len(counts)))
        bar = FRect(row.x + label, 0, max(gaps.TIGHT, longest * count / most), row.h * _BAR_SHARE)
        bar.centery = row.centery
        canvas.text(name, row.midleft, styles.STRONG, theme.SOFT)
        canvas.box(bar, theme.JADE if at else theme.GOLD, min(gaps.SMALL, bar.w / 2))
        canvas.text(str(count), (bar.right + gaps.SMALL, row.centery), styles.STRONG)
    told = "; ".join(f"{name}: {count}" for name, count in counts.items())
    canvas.describe(f"{_('Places')}. {told}", FRect(flow.x, top, flow.width, flow.y - top))
