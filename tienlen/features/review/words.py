"""A deal's review in one line, and what a move cost."""

from tienlen.storage.reviews import Summary
from tienlen.ui.language import _, ngettext
from tienlen.ui.words.table import number_text

_WEAK_UNDER, _STRONG_OVER = 33, 66  # percentiles: a third of all hands each
_HALF_FROM, _A_POINT_FROM = 0.35, 0.75


def _errors_text(summary: Summary) -> str:
    mistakes, inaccuracies = summary.mistakes, summary.inaccuracies
    if not summary.decisions:
        return _("no choice to make")
    if mistakes:
        return ngettext("{count} mistake", "{count} mistakes", mistakes).format(count=mistakes)
    if inaccuracies:
        text = ngettext(
            "{count} small slip",
            "{count} small slips",
            inaccuracies,
        )
        return text.format(count=inaccuracies)
    return _("no mistakes")


def amount_text(points: float) -> str:
    """A cost in round words, because the coach knows it no more exactly."""
    if points < _A_POINT_FROM:
        return _("a little") if points < _HALF_FROM else _("about half a point")
    whole = round(points)
    return _("about a point") if whole == 1 else _("about {count} points").format(count=whole)


def worth_text(points: float) -> str:
    """The points to expect after a move. Every figure for a move is written by this, so that they agree."""
    return _("about {count} points").format(count=number_text(points, 1))


def hand_strength(percentile: float) -> str:
    if round(percentile) < _WEAK_UNDER:
        return _("A weak hand")
    return _("A strong hand") if round(percentile) > _STRONG_OVER else _("An average hand")


def review_line(summary: Summary) -> str:
    errors, luck = _errors_text(summary), summary.luck
    return errors.capitalize() if luck is None else f"{hand_strength(luck)}, {errors}"
