"""When a mistake comes back."""

from datetime import date

from tienlen.storage.drills import Drill
from tienlen.ui.language import _, ngettext

PLACE = "ha_noi"


def due_text(drill: Drill, today: date) -> str:
    days = (drill.due - today).days
    if drill.is_due(today):
        return _("Due now")
    if days == 1:
        return _("Back tomorrow")
    return _("Back in {count} days").format(count=days)


def due_count_text(count: int) -> str:
    return ngettext("{count} mistake to practise", "{count} mistakes to practise", count).format(count=count)
