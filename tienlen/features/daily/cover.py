"""What its tile on Home shows."""

from datetime import date

from tienlen.engine.cards import parse_cards
from tienlen.features.daily.mode import PLACE, begun_on, streak_today
from tienlen.storage.save import Save
from tienlen.ui.covers import Cover, Illustration
from tienlen.ui.language import _
from tienlen.ui.words.table import streak_text

_ILLUSTRATION = Illustration(PLACE, cards=parse_cards("9S 10D JC QH KS"))


def daily_cover(save: Save, today: date) -> Cover:
    days = streak_today(save, today)
    parts = [streak_text(days)] if days else []
    if save.daily.has_played(today):
        parts.insert(0, _("Played today"))
    elif begun_on(save, today):
        parts.insert(0, _("Under way"))
    return Cover(_ILLUSTRATION, " · ".join(parts) or _("One hand for everyone"))
