"""Try it: playing on from a move in Review. It keeps no score."""

from collections.abc import Mapping
from dataclasses import replace

import pygame

from tienlen.coach.advice import Advice
from tienlen.coach.verdicts import ERRORS
from tienlen.engine.deal import Cards, Deal
from tienlen.engine.match import Result
from tienlen.engine.play import Play
from tienlen.features.review.review import Review
from tienlen.features.review.sitters import Sitters, from_seat
from tienlen.play.deal_session import DealSession
from tienlen.player import PLAYER
from tienlen.ui.kit.buttons import Link
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.ending import Ending, onward
from tienlen.ui.table.messages import Message
from tienlen.ui.table.table import Table
from tienlen.ui.words.plays import play_phrase
from tienlen.ui.words.table import Names, points_text, result_text


def can_retry(review: Review, at: int) -> bool:
    """Against unknown hands, only from a decision for which the coach has made up some."""
    position = review.positions[at]
    is_playing = not position.is_over and not position.view(review.seat).is_out
    return is_playing and (not position.unknown_seats or at in review.choices)


def seated_at(deal: Deal, seat: int) -> Deal:
    """The same deal, with its seats renumbered so that this one is the player's."""
    rules, hands, leader, _won = deal.origin
    hands, opener = from_seat(hands, seat), (deal.rewound(0).state().turn - seat) % rules.players
    start = Deal.start(rules, hands, None if leader is None else opener)
    if start.turn != opener:  # the twin of the opening card is now in an earlier seat
        start = Deal.start(rules, hands, opener)
    return start.after(deal.moves)


class RetrySession(DealSession):
    """Where it meets the position of a real error, it keeps the better move in view."""

    better_moves: Mapping[tuple[Cards, ...], Advice] = {}  # by the moves that lead to each error

    @property
    def better(self) -> Advice | None:
        return self.better_moves.get(self.deal.moves)

    @property
    def hints(self) -> list[Play | None]:
        return list(dict.fromkeys([*([self.better.play] if self.better else []), *super().hints]))

    @property
    def pointed_out(self) -> Cards | None:
        return self.better.cards if self.better else None


def open_retry(services: Services, review: Review, sitters: Sitters, at: int) -> None:
    position, seat = review.positions[at], review.seat
    if position.unknown_seats:
        line = review.choices[at][0].line
        position = line.deal().rewound(line.start)
    review.close()  # or a computer's first move would wait for the coach
    opponents = from_seat(sitters.bots, seat)[1:]
    if standing := review.situation.standing:
        standing = replace(
            standing, totals=from_seat(standing.totals, seat), firsts=from_seat(standing.firsts, seat)
        )
    session = RetrySession(services.store, services.worker, seated_at(position, seat), opponents, standing)
    session.better_moves = {
        review.deal.moves[:each]: grade.best
        for each, grade in review.grades.items()
        if grade.verdict in ERRORS
    }
    names = sitters.names[sitters.own], *from_seat(sitters.names, seat)[1:]
    if seat != sitters.own:  # a stand-in plays the player's own cards
        names = (names[0], *(each.name for each in opponents))
    services.nav.push(Table(services, Retry(services, session, review, names)))


class Retry(Activity):
    session: RetrySession

    def __init__(self, services: Services, session: RetrySession, review: Review, names: Names) -> None:
        super().__init__(services, session)
        self._is_guess, self._names = bool(review.deal.unknown_seats), names
        self._real_points = None if self._is_guess else review.score

    @property
    def names(self) -> Names:
        return self._names

    def title(self) -> str:
        return (
            _("Trying it against made-up hands") if self._is_guess else _("Trying again: this does not count")
        )

    def prompt(self, usual: Message) -> Message:
        if usual.tone != "prompt" or not (better := self.session.better):
            return usual
        text = (
            _("This time, try {play}").format(play=play_phrase(better.play))
            if better.play
            else _("This time, try passing")
        )
        return Message(_("Your turn") + " · " + text, "prompt")

    def links(self) -> list[Link]:
        return [Link("review", _("Back to Review"), self.leave, pygame.K_r)]

    def ending(self) -> Scene:
        result = Result.of(self.session.deal, 0)
        now = points_text(result.scores[PLAYER])
        if self._real_points is None:
            text = _("This try: {now}. Your statistics are unchanged.").format(now=now)
        else:
            text = _("This try: {now}. The real deal: {before}. Your statistics are unchanged.").format(
                now=now, before=points_text(self._real_points)
            )
        return Ending(self, result_text(result, self.names), text, [onward(_("Back to Review"), self.leave)])
