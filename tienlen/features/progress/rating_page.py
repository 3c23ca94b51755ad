"""The player's rating, and a chart of it against the characters."""

from collections.abc import Sequence

from pygame import FRect, Surface

from tienlen.bots.characters import CAST
from tienlen.storage.rating import PastRating, Rating
from tienlen.ui.art import palette, svg
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, Point
from tienlen.ui.kit.flow import Flow
from tienlen.ui.language import _, ngettext, sentences
from tienlen.ui.portraits import draw_portrait

_CHART_HEIGHT, _FIGURE_WIDTH, _PORTRAIT = 290, 210, 36
_STROKE, _DOT = 2.5, 12
_LANDMARKS = "na", "khoa", "tuan", "tam"  # the characters who are the chart's scale
_MARGIN = 50  # of rating, above and below all that the chart shows
_FEWEST_DEALS = 10  # across the chart
_TOLD = 5  # about as many of its points are read aloud


def draw_rating(flow: Flow, rating: Rating) -> None:
    with flow.well(padding=gaps.LARGE) as well:
        figure, chart = well.split(_FIGURE_WIDTH, None, gap=gaps.WIDE)
        _draw_figure(figure, rating)
        _draw_chart(chart, rating.history)
    flow.note(
        _(
            "It measures your decisions, not your cards: those made without Undo or Coach, "
            "with four players, under Standard, Southern (by places) or Northern rules "
            "at the usual prices."
        )
    )
    flow.space(gaps.MEDIUM)


def _draw_figure(flow: Flow, rating: Rating) -> None:
    estimate = rating.estimate
    if not estimate:
        flow.heading(_("No rating yet"))
        flow.text(_("Your first deal of the kind below will give you one."), styles.CAPTION, theme.SOFT)
        return
    flow.heading(_("Your rating so far") if estimate.is_provisional else _("Your rating"))
    flow.text(str(estimate.value), styles.DISPLAY)
    flow.note(ngettext("From {count} deal", "From {count} deals", rating.deals).format(count=rating.deals))
    if more := rating.deals_until_settled:
        text = ngettext("It settles in about {count} more", "It settles in about {count} more", more)
        flow.note(text.format(count=more))
    flow.space()
    flow.note(_("The pale band shows how far off it could be."))


def _draw_chart(flow: Flow, history: Sequence[PastRating]) -> None:
    """A few characters are its only scale, since a bare number would say less."""
    canvas, room = flow.canvas, flow.row(_CHART_HEIGHT)
    labels = {CAST[id].rating: CAST[id].name for id in _LANDMARKS}
    line = canvas.line_height()
    sample = history[:: -max(1, len(history) // _TOLD)][::-1]
    course = (f"{_('Deal {count}').format(count=past.deals)}: {past.value}" for past in sample)
    scale = ", ".join(f"{name} {rating}" for rating, name in labels.items())
    canvas.describe(sentences(scale, *course), room, is_news=False)
    beside = gaps.SMALL + _PORTRAIT + gaps.SMALL
    width = room.w - beside - max(map(canvas.measure, labels.values()))
    plot = FRect(room.x, room.y, width, room.h - line - gaps.TIGHT)
    values = [*labels, *(past.value for past in history)]
    low, high = min(values) - _MARGIN, max(values) + _MARGIN
    last = max(_FEWEST_DEALS, history[-1].deals if history else 0)

    def spot(deals: int, rating: int) -> Point:
        share = (min(high, max(low, rating)) - low) / (high - low)
        return plot.x + plot.w * max(0, min(last, deals) - 1) / (last - 1), plot.bottom - plot.h * share

    for id in _LANDMARKS:
        y = spot(1, CAST[id].rating)[1]
        canvas.box(FRect(plot.x, y, plot.w, 1), theme.HAIRLINE)
        draw_portrait(canvas, id, (plot.right + beside / 2, y), _PORTRAIT)
        canvas.text(CAST[id].name, (plot.right + beside, y), styles.CAPTION, theme.SOFT)
    if not history:
        return
    deal, foot = _("Deal {count}"), room.bottom - line / 2
    canvas.text(deal.format(count=1), (plot.x, foot), styles.CAPTION, theme.FADED)
    canvas.text(deal.format(count=last), (plot.right, foot), styles.CAPTION, theme.FADED, align="right")
    if len(history) > 1:
        upper = [spot(past.deals, past.value + past.error) for past in history]
        lower = [spot(past.deals, past.value - past.error) for past in reversed(history)]
        _draw_band(canvas, plot, upper + lower)
        canvas.line([spot(past.deals, past.value) for past in history], theme.GOLD, _STROKE)
    canvas.disc(spot(history[-1].deals, history[-1].value), _DOT, theme.GOLD_LIT)


def _draw_band(canvas: Canvas, plot: FRect, outline: Sequence[Point]) -> None:
    size = canvas.px(plot.w), canvas.px(plot.h)
    points = " ".join(f"{canvas.px(x - plot.x)},{canvas.px(y - plot.y)}" for x, y in outline)

    def draw() -> Surface:
        return svg.render(
            f'<polygon points="{points}" {svg.filled(palette.GOLD)} fill-opacity="0.14"/>', size
        )

    canvas.image(canvas.cached(("band", size, points), draw), plot.center)
