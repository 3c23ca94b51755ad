"""The daily deal at the table, and its tile on Home."""

from datetime import date
from functools import partial

from tienlen.features.daily.end import DailyEnd
from tienlen.features.daily.mode import PLACE, STANDARD, first_try, is_undealt
from tienlen.features.daily.par import Par
from tienlen.features.daily.start import DailyStart
from tienlen.features.match.door import ScoredDeals
from tienlen.play.match_session import MatchSession
from tienlen.storage.rule_sets import RuleSet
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
        return " · ".join((_("Daily deal"), date_text(self.day), set_title(self.session.rule_set)))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.par.work()

    def finish_label(self) -> str:
        return _("Today’s result")

    def finish(self) -> None:
        self.leave()
        self.services.nav.push(DailyEnd(self.services, self.day, self.par))

    def close(self) -> None:
        self.par.pause()
        super().close()


def open_daily(services: Services) -> None:
    today = date.today()
    if is_undealt(services.save, today):
        services.nav.push(DailyStart(services, today, partial(_sit_down, services, today)))
    else:
        _sit_down(services, today)


def _sit_down(services: Services, today: date, chosen: RuleSet = STANDARD) -> None:
    if session := first_try(services.store, services.worker, today, chosen):
        services.nav.push(Table(services, DailyDeal(services, session, today)))
    else:
        services.nav.push(DailyEnd(services, today, Par(services.store, services.worker, today)))
