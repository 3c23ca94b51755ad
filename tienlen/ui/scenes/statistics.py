"""Wins, places, streaks and recent form."""

from functools import partial

from pygame import FRect

from tienlen.engine.rules import CHOICES
from tienlen.storage.save import Save
from tienlen.storage.statistics import ANY, RECENT_FORM, Tally, tally_key
from tienlen.ui.app import App
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.forms import halves
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Panel
from tienlen.ui.scenes.menu import Confirm
from tienlen.ui.words.rules import preset_names
from tienlen.ui.words.table import level_names, place_name


class Statistics(Panel):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.filters = {"rules": ANY, "players": ANY, "level": ANY}
        self.shows_assisted = False

    def _tally(self, assisted: bool) -> Tally:
        return self.app.store.save.statistics.get(tally_key(assisted, **self.filters), Tally())

    def _show(self, assisted: bool) -> None:
        self.shows_assisted = assisted

    def _ask_to_reset(self) -> None:
        app, text = self.app, _("Your win count, places and streaks go back to zero. This cannot be undone.")
        reset = partial(app.store.change, Save.without_statistics)
        app.push(Confirm(app, _("Reset the statistics?"), text, _("Reset"), reset))

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        save, tally = self.app.store.save, self._tally(self.shows_assisted)
        overall = _("Wins {wins} · Deals played {deals}").format(wins=save.wins, deals=save.deals_played)
        body = self.sheet(canvas, _("Statistics"), 1120, 700, overall)
        levels = {str(level): name for level, name in level_names().items()}
        options = {
            "rules": {ANY: _("All rules")} | preset_names(),
            "players": {ANY: _("All tables")}
            | {str(n): _("{count} players").format(count=n) for n in CHOICES["players"]},
            "level": {ANY: _("All opponents"), **levels, "mixed": _("Mixed levels")},
        }
        for at, (name, choices) in enumerate(options.items()):
            box = FRect(body.x + at * 222, body.y, 212, 40)
            ui.stepper(
                name,
                box,
                choices,
                self.filters[name],
                partial(self.filters.__setitem__, name),
                name=choices[ANY],
            )
        kinds = {
            False: _("Unassisted ({count})").format(count=self._tally(False).deals),
            True: _("Assisted ({count})").format(count=self._tally(True).deals),
        }
        ui.choice(
            "assisted",
            FRect(body.right - 380, body.y, 380, 40),
            kinds,
            self.shows_assisted,
            self._show,
            name=_("Deals"),
        )
        _draw_figures(canvas, FRect(body.x, body.y + 58, body.w, 104), tally)
        left, right = halves(FRect(body.x, body.y + 178, body.w, body.h - 178), 16)
        if tally.deals:
            seats = (
                int(self.filters["players"]) if self.filters["players"] != ANY else max(4, len(tally.places))
            )
            _draw_places(canvas, left, tally, seats, named_last=self.filters["players"] != ANY)
            _draw_form(canvas, right, tally, seats)
        else:
            canvas.text(
                _("No deals of this kind yet"), (body.centerx, left.centery), 18, theme.SOFT, align="centre"
            )
        self.back_button(ui)
        ui.button("reset", self.from_right(150), _("Reset"), self._ask_to_reset)
        note = _("Assisted: Undo or Coach was used, or the deal was chosen or replayed.")
        canvas.text(note, self.footer.center, 14, theme.SOFT, align="centre", width=self.footer.w)


def _draw_figures(canvas: Canvas, strip: FRect, tally: Tally) -> None:
    figures = (
        (_("Deals"), tally.deals),
        (_("Wins"), tally.wins),
        (_("Win rate"), f"{tally.wins / tally.deals:.0%}" if tally.deals else "–"),
        (_("Winning streak"), tally.streak),
        (_("Best streak"), tally.best_streak),
    )
    width = (strip.w + 16) / len(figures)
    for at, (label, figure) in enumerate(figures):
        tile = FRect(strip.x + at * width, strip.y, width - 16, strip.h)
        canvas.box(tile, theme.WELL, 12)
        canvas.text(str(figure), (tile.centerx, tile.y + 40), 36, theme.GOLD, "Bold", "centre", tile.w - 20)
        canvas.text(label, (tile.centerx, tile.y + 80), 15, theme.SOFT, align="centre", width=tile.w - 16)


def _chart(canvas: Canvas, rect: FRect, title: str, seats: int, named_last: bool) -> list[float]:
    """A titled well with a line for each place. Returns the lines' heights."""
    canvas.box(rect, theme.WELL, 12)
    canvas.text(title, (rect.x + 20, rect.y + 26), 16, weight="SemiBold", width=rect.w - 40)
    ys = [rect.y + 52 + (rect.h - 68) * (place + 0.5) / seats for place in range(seats)]
    for place, y in enumerate(ys):
        name = place_name(place, seats if named_last or seats >= 8 else 0)
        canvas.text(name, (rect.x + 20, y), 15, theme.SOFT, width=52)
    return ys


def _draw_places(canvas: Canvas, rect: FRect, tally: Tally, seats: int, named_last: bool) -> None:
    counts = (*tally.places, *(0,) * seats)[:seats]
    for place, y in enumerate(_chart(canvas, rect, _("Places"), min(seats, 8), named_last)):
        length = max(3, (rect.w - 180) * counts[place] / max(1, *counts))
        canvas.box(FRect(rect.x + 82, y - 10, length, 20), theme.LINE if place else theme.GOLD, 4)
        canvas.text(str(counts[place]), (rect.x + 92 + length, y), 15, weight="SemiBold", width=80)


def _draw_form(canvas: Canvas, rect: FRect, tally: Tally, seats: int) -> None:
    ys = _chart(canvas, rect, _("Recent form, oldest first"), min(seats, 8), named_last=False)
    for y in ys:
        canvas.box(FRect(rect.x + 78, y, rect.w - 98, 1), theme.HAIRLINE)
    # A deal with no place for the player is drawn at the foot, hollow.
    form = [int(mark) - 1 if mark in "12345678"[: len(ys)] else None for mark in tally.form[-RECENT_FORM:]]
    step = (rect.w - 118) / max(9, len(form) - 1)
    spots = [(rect.x + 88 + at * step, ys[-1 if place is None else place]) for at, place in enumerate(form)]
    if len(spots) > 1:
        canvas.line(spots, theme.LINE)
    for spot, place in zip(spots, form, strict=True):
        fill = theme.WELL if place is None else theme.SOFT if place else theme.GOLD
        canvas.disc(spot, 10, fill, theme.SOFT if place is None else None, 2)
