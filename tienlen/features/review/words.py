"""A deal's review in one line."""

from tienlen.storage.reviews import Summary
from tienlen.ui.language import _, ngettext

_WEAK_UNDER, _STRONG_OVER = 33, 66  # percentiles: a third of all hands each


def _errors_text(summary: Summary) -> str:
    mistakes, inaccuracies = summary.mistakes, summary.inaccuracies
    if not summary.decisions:
        return _("no choice to make")
    if mistakes:
        return ngettext("{count} mistake", "{count} mistakes", mistakes).format(count=mistakes)
    if inaccuracies:
        text = ngettext("no mistakes, {count} inaccuracy", "no mistakes, {count} inaccuracies", inaccuracies)
        return text.format(count=inaccuracies)
    return _("no mistakes")


def review_line(summary: Summary) -> str:
    errors, luck = _errors_text(summary), summary.luck
    if luck is None:
        return errors.capitalize()
    if luck < _WEAK_UNDER:
        return _("A weak hand") + ", " + errors
    return (_("A strong hand") if luck > _STRONG_OVER else _("An average hand")) + ", " + errors
