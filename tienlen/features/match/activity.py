"""Deals that keep score at the table. The daily deal and the journey build on this."""

from abc import abstractmethod

import pygame

from tienlen.bots.opponents import Opponent
from tienlen.features.match.replay import numbered_deals, replay
from tienlen.features.match.result import DealResult
from tienlen.features.match.score_sheet import ScoreSheet
from tienlen.play.match_session import MatchSession
from tienlen.player import PLAYER
from tienlen.storage.records import SavedDeal
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.kit.buttons import Link
from tienlen.ui.language import _
from tienlen.ui.navigator import SceneLike
from tienlen.ui.services import Services
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.messages import Message
from tienlen.ui.table.table import Table
from tienlen.ui.words.rules import set_title
from tienlen.ui.words.table import deal_count_text, place_name, points_text

_NEW_FOR = 6  # deals


class ScoredDeals(Activity):
    session: MatchSession

    def title(self) -> str:
        session = self.session
        count = deal_count_text(session.deal_count, session.match.length)
        return count + " · " + set_title(session.rule_set)

    def wins(self) -> int:
        """The save counts a win a moment before the table shows it."""
        is_shown = bool(self.table.commands.director.board.places)
        return max(0, self.services.save.wins - (0 if is_shown else self.session.added_wins))

    def total(self, seat: int) -> int | None:
        """The points before this deal. The first deal has none to show."""
        finished, match = self.session.finished, self.session.match
        if self.session.deal_count == 1:
            return None
        return match.totals[seat] - (finished.result.scores[seat] if finished else 0)

    def update(self, seconds: float) -> None:
        self.services.reviewer.follow(self.session)

    def prompt(self, usual: Message) -> Message:
        """A new player takes Hint's first move for advice, and Review may then call it a mistake."""
        turn, is_new = self.table.commands.turn, self.services.save.deals_played < _NEW_FOR
        has_others = turn.hint is not None and len(turn.hints) > 1
        is_staked = bool(turn.view.ledger.stake)  # then the line has more pressing news
        if usual.tone == "prompt" and is_new and has_others and self.session.allows_coach and not is_staked:
            return Message(_("Press Hint again for another play, or Coach for the best one"), "prompt")
        return usual

    def links(self) -> list[Link]:
        return [Link("scores", _("Scores"), self.show_scores, (pygame.K_t, pygame.K_F3))]

    def show_scores(self) -> None:
        services, session = self.services, self.session
        services.nav.push(
            ScoreSheet(services, session.match, self.names, session.opponents, session.rule_set)
        )

    def ending(self) -> SceneLike:
        return DealResult(self, self)

    def next_deal(self) -> None:
        self.services.nav.pop()
        self.session.next_deal()
        self.table.begin_deal()

    def play_again(self) -> None:
        services, finished = self.services, self.session.finished
        assert finished
        self.make_way()
        open_replay(services, finished.deal, finished.result.number, finished.opponents, finished.rule_set)

    def make_way(self) -> None:
        """Close the result. This table waits under a replay, and shows the result again afterwards."""
        self.services.nav.pop()

    def standing_line(self) -> str:
        """Where the player stands after a deal."""
        match = self.session.match
        place = place_name(match.place(PLAYER), match.rules.players).lower()
        text = _("In the match you are {place}, with {points}")
        return text.format(place=place, points=points_text(match.totals[PLAYER]))

    def finish_label(self) -> str:
        return _("Done")

    @abstractmethod
    def finish(self) -> None:
        """Go on from the result of the last deal."""


class ChosenDeals(ScoredDeals):
    """A replay, or deals from a number on the command line."""

    def make_way(self) -> None:
        if self.session.match.is_over:
            self.leave()
        else:
            super().make_way()

    def finish(self) -> None:
        self.leave()


def open_replay(
    services: Services,
    deal: SavedDeal,
    number: int,
    opponents: tuple[Opponent, ...],
    named: RuleSet | None = None,
) -> None:
    session = replay(services.store, services.worker, deal, number, opponents, named)
    services.nav.push(Table(services, ChosenDeals(services, session)))


def open_numbered_deals(services: Services, number: int) -> None:
    session = numbered_deals(services.store, services.worker, number)
    services.nav.push(Table(services, ChosenDeals(services, session)))
