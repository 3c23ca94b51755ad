"""The first page of Progress: the rating, its history, and the costliest habit."""

from collections.abc import Sequence

from pygame import FRect, Surface

from tienlen.bots.characters import CAST
from tienlen.bots.levels import LEVEL_RATINGS
from tienlen.coach.habits import costliest
from tienlen.features.record.words import habit_words
from tienlen.storage.rating import PastRating, Rating
from tienlen.storage.reviews import Error
from tienlen.ui.art import palette, svg
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.canvas import Canvas, Point
from tienlen.ui.kit.flow import Flow
from tienlen.ui.language import _, ngettext, sentences
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.words.table import level_names

_CHART_HEIGHT, _PORTRAIT = 290, 56
_MARGIN = 50  # of rating, above and below all that the chart shows
_FEWEST_DEALS = 10  # across the chart
_TOLD = 5  # about as many of its points are read aloud


def draw_rating(flow: Flow, rating: Rating) -> None:
    with flow.well(padding=gaps.LARGE) as well:
        figure, chart = well.split(270, None, gap=gaps.WIDE)
        _draw_figure(figure, rating)
        _draw_chart(chart, rating.history)
    flow.note(
        _(
            "It measures your decisions, not your cards: those made without Undo or Coach, "
            "with four players, under Standard, Southern (by places) or Northern rules."
        )
    )
    flow.space(gaps.MEDIUM)


def _draw_figure(flow: Flow, rating: Rating) -> None:
    estimate = rating.estimate
    if not estimate:
        flow.heading(_("No rating yet"))
        flow.text(_("Your first deal of the kind below will give you one."), styles.CAPTION, theme.SOFT)
        return
    flow.heading(_("Provisional rating") if estimate.is_provisional else _("Your rating"))
    canvas, row = flow.canvas, flow.row(66)
    canvas.text(str(estimate.value), row.midleft, styles.DISPLAY)
    beside = row.x + canvas.measure(str(estimate.value), styles.DISPLAY) + 12, row.centery + 8
    canvas.text(f"± {estimate.error}", beside, styles.LEAD, theme.SOFT)
    flow.note(ngettext("From {count} deal", "From {count} deals", rating.deals).format(count=rating.deals))
    if more := rating.deals_until_settled:
        text = ngettext("It settles in about {count} more", "It settles in about {count} more", more)
        flow.note(text.format(count=more))
    flow.space(gaps.WIDE)
    nearest = min(CAST, key=lambda id: abs(CAST[id].rating - estimate.value))
    face, words = flow.split(_PORTRAIT, None, gap=gaps.MEDIUM)
    room = face.row(_PORTRAIT)
    draw_portrait(canvas, nearest, room.center, room.h)
    words.space(gaps.TIGHT)
    words.note(_("Nearest in strength"))
    words.text(f"{CAST[nearest].name} · {CAST[nearest].rating}", styles.STRONG)


def _draw_chart(flow: Flow, history: Sequence[PastRating]) -> None:
    """The levels are its only scale, since a bare number would say less."""
    canvas, room = flow.canvas, flow.row(_CHART_HEIGHT)
    labels = {rating: f"{level_names()[level]} {rating}" for level, rating in LEVEL_RATINGS.items()}
    line = canvas.line_height()
    sample = history[:: -max(1, len(history) // _TOLD)][::-1]
    course = (f"{_('Deal {count}').format(count=past.deals)}: {past.value}" for past in sample)
    canvas.describe(sentences(", ".join(labels.values()), *course), room, is_news=False)
    plot = FRect(room.x, room.y, room.w - max(map(canvas.measure, labels.values())) - 18, room.h - line - 4)
    values = [*labels, *(past.value for past in history)]
    low, high = min(values) - _MARGIN, max(values) + _MARGIN
    last = max(_FEWEST_DEALS, history[-1].deals if history else 0)

    def spot(deals: int, rating: int) -> Point:
        share = (min(high, max(low, rating)) - low) / (high - low)
        return plot.x + plot.w * max(0, min(last, deals) - 1) / (last - 1), plot.bottom - plot.h * share

    free = -float("inf")  # the first height at which a label clears the one above
    for rating in sorted(labels, reverse=True):
        y = spot(1, rating)[1]
        canvas.box(FRect(plot.x, y, plot.w, 1), theme.HAIRLINE)
        canvas.text(labels[rating], (plot.right + 16, max(y, free)), styles.CAPTION, theme.SOFT)
        free = max(y, free) + line
    if not history:
        return
    deal, foot = _("Deal {count}"), room.bottom - line / 2
    canvas.text(deal.format(count=1), (plot.x, foot), styles.CAPTION, theme.FADED)
    canvas.text(deal.format(count=last), (plot.right, foot), styles.CAPTION, theme.FADED, align="right")
    if len(history) > 1:
        upper = [spot(past.deals, past.value + past.error) for past in history]
        lower = [spot(past.deals, past.value - past.error) for past in reversed(history)]
        _draw_band(canvas, plot, upper + lower)
        canvas.line([spot(past.deals, past.value) for past in history], theme.GOLD, 2.5)
    canvas.disc(spot(history[-1].deals, history[-1].value), 12, theme.GOLD_LIT)


def _draw_band(canvas: Canvas, plot: FRect, outline: Sequence[Point]) -> None:
    size = canvas.px(plot.w), canvas.px(plot.h)
    points = " ".join(f"{canvas.px(x - plot.x)},{canvas.px(y - plot.y)}" for x, y in outline)

    def draw() -> Surface:
        return svg.render(
            f'<polygon points="{points}" {svg.filled(palette.GOLD)} fill-opacity="0.14"/>', size
        )

    canvas.image(canvas.cached(("band", size, points), draw), plot.center)


def draw_habit(flow: Flow, errors: Sequence[Error]) -> None:
    found = costliest([(error.habit, error.cost) for error in errors])
    with flow.well(padding=gaps.LARGE) as well:
        well.heading(_("Your costliest habit"))
        if not found:
            well.text(
                _("None stands out yet. One is named only when it clearly costs you most."),
                styles.CAPTION,
                theme.SOFT,
            )
            return
        name, tip = habit_words(found.habit)
        well.text(name, styles.HEADING)
        well.text(tip, styles.CAPTION)
        counts = _("{count} of your last {total} errors, and {share}% of the points that they gave up")
        well.note(counts.format(count=found.times, total=len(errors), share=round(100 * found.share)))
