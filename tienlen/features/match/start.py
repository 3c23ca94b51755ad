"""The table for the match behind Continue, and the ways to sit down at it."""

from functools import partial

from tienlen.features.match.activity import ScoredDeals
from tienlen.features.match.match_end import MatchEnd
from tienlen.features.match.mode import continue_match, new_match
from tienlen.play.match_session import MatchSession
from tienlen.storage.settings import Setup
from tienlen.ui.confirm import Confirm
from tienlen.ui.language import _
from tienlen.ui.services import Services
from tienlen.ui.table.table import Table
from tienlen.ui.words.table import deal_count_text


class OrdinaryMatch(ScoredDeals):
    def finish_label(self) -> str:
        return _("Final scores")

    def finish(self) -> None:
        services, session = self.services, self.session
        another = partial(open_new_match, services)
        services.nav.push(
            MatchEnd(services, session.match, self.names, session.opponents, session.rule_set, another)
        )


def sit_down(services: Services, session: MatchSession) -> None:
    services.nav.go_home()
    services.nav.push(Table(services, OrdinaryMatch(services, session)))


def open_saved_match(services: Services) -> None:
    if session := continue_match(services.store, services.worker):
        sit_down(services, session)


def open_new_match(services: Services, setup: Setup | None = None, number: int | None = None) -> None:
    """With the last set-up, unless given one. It asks first if that would end a match under way."""

    def start() -> None:
        sit_down(
            services, new_match(services.store, services.worker, setup or services.save.current_setup, number)
        )

    saved = services.save.match_to_continue
    if saved and saved.is_under_way:
        text = _(
            "You have a match in progress ({deal}). Starting a new one ends it. "
            "The deals that you have finished stay in your statistics, "
            "and one that you have begun to play counts as last place."
        ).format(deal=deal_count_text(saved.match.played + 1, saved.match.length).lower())
        services.nav.push(Confirm(services, _("Start a new match?"), text, _("New match"), start))
    else:
        start()
