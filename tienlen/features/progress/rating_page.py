"""The player's rating, and a chart of it against the characters."""

from collections.abc import Sequence

from pygame import FRect, Surface

from tienlen.bots.characters import CAST
from tienlen.features.progress.figures import write_figure
from tienlen.storage.rating import PastRating, Rating, RatingEstimate
from tienlen.ui.art import palette, svg
from tienlen.ui.empty_list import write_empty_list
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Align, Canvas, Point
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.stage import StageSheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, ngettext, sentences
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.scene import StagePanel

_CHART_HEIGHT, _FIGURE_WIDTH, _PORTRAIT = 240, 210, 36
_STROKE, _DOT = 2.5, 12
_LANDMARKS = "na", "khoa", "tuan", "tam"  # the characters who are the chart's scale
_MARGIN = 50  # of rating, above and below all that the chart shows
_FEWEST_DEALS = 10  # across the chart
_TOLD = 5  # about as many of its points are read aloud


class RatingPage(StagePanel):
    place = "ha_noi"

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        rating = self.services.save.rating
        with StageSheet(ui, _("Your rating")) as sheet:
            if rating.estimate:
                figure, chart = sheet.split(_FIGURE_WIDTH, None, gap=gaps.WIDE)
                _write_rating(figure, rating, rating.estimate)
                _draw_chart(chart, rating.history)
            else:
                invitation = _("Play a deal on your own, and I will tell you how well you play.")
                write_empty_list(sheet, "tam", _("No rating yet"), invitation)
            sheet.space(gaps.MEDIUM)
            align: Align = "left" if rating.estimate else "centre"
            sheet.text(_("It measures how you play, not your cards."), styles.HEADING, align=align)
            counted = _("Every table counts, under any rules, until you use Undo or Coach in a deal.")
            sheet.text(counted, styles.CAPTION, theme.SOFT, align)
            sheet.footer([self.back_button()])


def _write_rating(flow: Flow, rating: Rating, estimate: RatingEstimate) -> None:
    deals = ngettext("From {count} deal", "From {count} deals", rating.deals).format(count=rating.deals)
    write_figure(flow, _("So far") if estimate.is_provisional else _("Now"), str(estimate.value), deals)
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
