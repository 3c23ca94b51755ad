"""A table whose deals go on the record, and the plainest such: a replay's."""

from abc import abstractmethod

import pygame

from tienlen.features.match.replay import replay_deal
from tienlen.features.match.result import ResultPanel
from tienlen.features.match.score_sheet import ScoreSheet
from tienlen.play.match_session import MatchSession
from tienlen.player import PLAYER
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.table.bars import Link
from tienlen.ui.table.linked_table import LinkedTable
from tienlen.ui.words.rules import rules_title
from tienlen.ui.words.table import deal_count_text, points_text


class ScoredTable(LinkedTable):
    session: MatchSession

    def subtitle(self) -> str:
        session = self.session
        count = deal_count_text(session.deal_count, session.match.length)
        return count + " · " + rules_title(session.deal.rules)

    def win_count(self) -> str:
        """The save has a win a moment before the table shows it."""
        is_early = self.session.deal.places[:1] == (PLAYER,) != self.director.board.places[:1]
        return _("Wins {count}").format(count=max(0, self.app.store.save.wins - is_early))

    def seat_detail(self, seat: int) -> str:
        finished, total = self.session.finished, self.session.match.totals[seat]
        if finished and not self.director.is_resting:  # scored, but the table has yet to show its end
            total -= finished.result.scores[seat]
        return " · ".join(filter(None, (super().seat_detail(seat), points_text(total))))

    def update(self, seconds: float) -> None:
        self.app.reviewer.follow(self.session.deal)
        super().update(seconds)

    def links(self) -> list[Link]:
        moves, *rest = super().links()
        return [moves, Link("scores", _("Scores"), self.show_scores, (pygame.K_t, pygame.K_F3)), *rest]

    def show_scores(self) -> None:
        self.app.push(ScoreSheet(self.app, self.session.match, self.names, self.session.opponents))

    def outcome(self) -> Scene:
        return ResultPanel(self.app, self)

    # The rest are the result's ways out, and are called while it is open.

    def next_deal(self) -> None:
        self.app.pop()
        self.session.next_deal()
        self.begin_deal()

    def play_again(self) -> None:
        app, finished = self.app, self.session.finished
        assert finished
        self.make_way()
        app.push(ReplayTable(app, replay_deal(app.store, app.worker, finished)))

    def make_way(self) -> None:
        """For a replay. This table waits underneath, and shows its result again afterwards."""
        self.app.pop()

    def finish_label(self) -> str:
        return _("Done")

    @abstractmethod
    def finish(self) -> None:
        """After the last deal."""

    def leave(self) -> None:
        self.app.leave(self)


class ReplayTable(ScoredTable):
    def make_way(self) -> None:
        if self.session.match.is_over:
            self.leave()
        else:
            super().make_way()

    def finish(self) -> None:
        self.leave()
