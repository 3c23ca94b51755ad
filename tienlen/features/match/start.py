"""The table for the match behind Continue, and the ways to sit down at it."""

from tienlen.features.match.activity import ScoredTable
from tienlen.features.match.mode import continue_match, new_match, saved_match
from tienlen.features.match.score_sheet import MatchEnd
from tienlen.play.match_session import MatchSession
from tienlen.storage.settings import Setup
from tienlen.ui.app import App
from tienlen.ui.confirm import Confirm
from tienlen.ui.language import _
from tienlen.ui.words.table import deal_count_text


class MatchTable(ScoredTable):
    def finish_label(self) -> str:
        return _("Final scores")

    def finish(self) -> None:
        app, session = self.app, self.session
        app.push(MatchEnd(app, session.match, self.names, session.opponents, lambda: open_new_match(app)))


def _sit_down(app: App, session: MatchSession | None) -> None:
    if session:
        app.go_home()
        app.push(MatchTable(app, session))


def open_saved_match(app: App) -> None:
    app.after_refresh(lambda: _sit_down(app, continue_match(app.store, app.worker)))


def open_new_match(app: App, setup: Setup | None = None, number: int | None = None) -> None:
    """With the last set-up, unless given one. It asks first if that would end a match under way."""

    def start() -> None:
        _sit_down(app, new_match(app.store, app.worker, setup or app.store.save.current_setup, number))

    def ask_or_start() -> None:
        saved = saved_match(app.store.save)
        if saved and saved.is_under_way:
            text = _(
                "You have a match in progress ({deal}). Starting a new one ends it. "
                "The deals that you have finished stay in your statistics, "
                "and one that you have begun to play counts as last place."
            ).format(deal=deal_count_text(saved.match.played + 1, saved.match.length).lower())
            app.push(Confirm(app, _("Start a new match?"), text, _("New match"), start))
        else:
            start()

    app.after_refresh(ask_or_start)
