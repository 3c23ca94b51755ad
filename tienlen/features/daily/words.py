"""The daily deal's par, and its line to share."""

from datetime import date

from tienlen.features.daily.mode import PLAYERS
from tienlen.features.review.door import review_line
from tienlen.storage.daily import PLACES, UNPLACED, DailyRecord, Place
from tienlen.storage.reviews import Summary
from tienlen.ui.language import _, pgettext
from tienlen.ui.words.rules import set_title
from tienlen.ui.words.table import finish_text, place_name, streak_text


def daily_name(is_today: bool) -> str:
    """In some languages the usual name means "today's deal"."""
    return _("Daily deal") if is_today else pgettext("any day", "Daily deal")


def place_text(place: Place) -> str:
    return _("Lost") if place == UNPLACED else place_name(place, PLAYERS)


def result_title(place: Place | None) -> str:
    if place is None:
        return _("Played today")
    return finish_text(None if place == UNPLACED else place, PLAYERS)


def par_text(par: Place) -> str:
    """Par is the champion's place with the same cards."""
    if par == UNPLACED:
        return _("The champion: no win")
    return _("The champion: {place}").format(place=place_text(par).lower())


def champion_text(name: str, par: Place) -> str:
    if par == UNPLACED:
        return _("With your cards, against the same three, {name} did not win.").format(name=name)
    text = _("With your cards, against the same three, {name} came {place}.")
    return text.format(name=name, place=place_text(par).lower())


def is_better(place: Place, than: Place) -> bool:
    return PLACES.index(place) < PLACES.index(than)


def against_par_text(place: Place, par: Place) -> str:
    if place == par:
        return _("You matched the champion")
    return _("You beat the champion!") if is_better(place, par) else _("The champion did better")


def share_line(record: DailyRecord, day: date, summary: Summary | None) -> str:
    """The result to share. It gives away no card or move, and leaves out what is not known yet."""
    place, par, streak = record.place_on(day), record.par_on(day), record.streak_up_to(day)
    finish = _("Played") if place is None else place_text(place)
    if isinstance(place, int):
        finish = _("{place} of 4").format(place=finish)
    digits = _("{year}-{month:02}-{day:02}").format(year=day.year, month=day.month, day=day.day)
    parts = [_("Tiến Lên daily deal {date}: {place}").format(date=digits, place=finish.lower())]
    if rules := record.rules_on(day):
        parts.append(set_title(rules))
    if par is not None:
        parts.append(par_text(par))
    if summary:
        parts.append(review_line(summary))
    if record.is_late(day):
        return " · ".join([*parts, _("played late")])
    if streak:
        parts.append(streak_text(streak))
    month = (day.replace(day=number) for number in range(1, day.day + 1))
    days = sum(record.has_played(each) and not record.is_late(each) for each in month)
    if days > max(1, streak):
        parts.append(_("{count} days this month").format(count=days))
    return " · ".join(parts)
