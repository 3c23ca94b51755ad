"""The table for a match, a daily deal or a numbered deal."""

import pygame

from tienlen.player import PLAYER
from tienlen.session.match_session import MatchSession
from tienlen.ui.app import App
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.scenes.linked_table import LinkedTable
from tienlen.ui.scenes.result import ResultPanel
from tienlen.ui.scenes.score_sheet import ScoreSheet
from tienlen.ui.table.bars import Link
from tienlen.ui.words.rules import rules_title
from tienlen.ui.words.table import date_text, deal_count_text, points_text


class MatchTable(LinkedTable):
    def __init__(self, app: App, game: MatchSession) -> None:
        self.game = game
        super().__init__(app, game)

    def next_deal(self) -> None:
        self.game.next_deal()
        self.begin_deal()

    def switch_to(self, game: MatchSession) -> None:
        """Play another game. A match waits underneath, and is there afterwards."""
        if self.game.match.is_over and self.game.slot != "match":
            self.app.leave(self)
        self.app.push(MatchTable(self.app, game))

    @property
    def _unshown(self) -> bool:
        """The deal has been counted, but the table has yet to show its end."""
        return self.game.finished is not None and not self.director.is_resting

    def subtitle(self) -> str:
        game = self.game
        if game.record.day:
            return _("Daily deal") + " · " + date_text(game.record.day)
        return deal_count_text(game.deal_count, game.match.length) + " · " + rules_title(game.deal.rules)

    def win_count(self) -> str:
        is_early = self._unshown and self.game.deal.places[0] == PLAYER
        return _("Wins {count}").format(count=max(0, self.app.store.save.wins - is_early))

    def seat_detail(self, seat: int) -> str:
        total = self.game.match.totals[seat] - (self.game.deal.scores()[seat] if self._unshown else 0)
        return " · ".join(filter(None, (super().seat_detail(seat), points_text(total))))

    def links(self) -> list[Link]:
        moves, *rest = super().links()
        scores = Link(
            "scores",
            _("Scores"),
            lambda: self.app.push(ScoreSheet(self.app, self.game.match, self.names)),
            pygame.K_t,
        )
        return [moves, scores, *rest]

    def outcome(self) -> Scene:
        return ResultPanel(self.app, self)
