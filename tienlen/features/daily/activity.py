"""The daily deal at the table, and the ways to it from Home and the calendar."""

from datetime import date
from functools import partial

from tienlen.features.daily.calendar import DailyCalendar
from tienlen.features.daily.end import DailyEnd
from tienlen.features.daily.mode import PLACE, STANDARD, first_try, is_undealt, late_try
from tienlen.features.daily.par import Par
from tienlen.features.daily.start import DailyStart
from tienlen.features.daily.words import daily_name
from tienlen.features.match.door import ScoredDeals
from tienlen.play.match_session import MatchSession, is_begun
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.confirm import Confirm
from tienlen.ui.language import _
from tienlen.ui.services import Services
from tienlen.ui.table.table import Table
from tienlen.ui.words.rules import set_title
from tienlen.ui.words.table import date_text


class DailyDeal(ScoredDeals):
    place = PLACE

    def __init__(self, services: Services, session: MatchSession, day: date) -> None:
        super().__init__(services, session)
        self.day, self.par = day, Par(services.store, services.worker, day)

    def title(self) -> str:
        return " · ".join(
            (daily_name(self.day == date.today()), date_text(self.day), set_title(self.session.rule_set))
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.par.work()

    def finish_label(self) -> str:
        return _("Today’s result") if self.day == date.today() else _("The day’s result")

    def finish(self) -> None:
        self.leave()
        show_result(self.services, self.day, self.par)

    def close(self) -> None:
        self.par.pause()
        super().close()


def open_daily(services: Services) -> None:
    today = date.today()
    if is_undealt(services.save, today):
        deal, calendar = partial(_sit_down, services, today), partial(_show_calendar, services, today)
        services.nav.push(DailyStart(services, today, deal, calendar))
    else:
        _sit_down(services, today)


def show_result(services: Services, day: date, par: Par | None = None) -> None:
    par = par or Par(services.store, services.worker, day)
    services.nav.push(DailyEnd(services, day, par, partial(_open_day, services)))


def _show_calendar(services: Services, day: date) -> None:
    """It takes the place of whatever daily screens are open, so that they never pile up."""
    services.nav.go_home()
    services.nav.push(DailyCalendar(services, day, partial(_open_day, services)))


def _open_day(services: Services, day: date) -> None:
    if day == date.today():
        services.nav.go_home()
        open_daily(services)
        return
    _show_calendar(services, day)
    if is_undealt(services.save, day):
        services.nav.push(DailyStart(services, day, partial(_ask_to_sit_late, services, day), None))
    else:
        _sit_late(services, day)


def _sit_down(services: Services, today: date, chosen: RuleSet = STANDARD) -> None:
    _show(services, today, first_try(services.store, services.worker, today, chosen))


def _ask_to_sit_late(services: Services, day: date, chosen: RuleSet) -> None:
    """It asks first if that would end another late deal."""
    other, sit = services.save.late_daily_game, partial(_sit_late, services, day, chosen)
    if other and other.day and is_begun(other) and not other.is_counted:
        text = _("You have begun the deal of {date}. Starting this one counts that as last place.")
        text = text.format(date=date_text(other.day))
        services.nav.push(Confirm(services, _("Give up the other day?"), text, _("Give up"), sit))
    else:
        sit()


def _sit_late(services: Services, day: date, chosen: RuleSet = STANDARD) -> None:
    _show(services, day, late_try(services.store, services.worker, day, chosen))


def _show(services: Services, day: date, session: MatchSession | None) -> None:
    if session:
        services.nav.push(Table(services, DailyDeal(services, session, day)))
    else:
        show_result(services, day)
