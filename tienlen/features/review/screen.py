"""Review: the coach tells a deal at the table, in one sentence and a few moments."""

from functools import partial

import pygame
from pygame import Event, Surface

from tienlen.coach.verdicts import ERRORS, Verdict
from tienlen.engine.deal import Deal
from tienlen.features.review import story_words
from tienlen.features.review.more import ReviewFigures
from tienlen.features.review.move_cards import draw_both_moves, draw_moment_tiles
from tienlen.features.review.past_table import PastTable, board_from
from tienlen.features.review.retry import can_retry, open_retry
from tienlen.features.review.review import Review
from tienlen.features.review.sitters import Sitters
from tienlen.features.review.stepper import Stepper
from tienlen.player import PLAYER
from tienlen.storage.notices import Notice, SaveProblem
from tienlen.storage.records import FinishedDeal
from tienlen.ui.kit import gaps, styles
from tienlen.ui.kit.buttons import Button, Link
from tienlen.ui.kit.canvas import Canvas, centred
from tienlen.ui.kit.marks import meter
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, sentences
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.table.advice_card import BLAME, PRAISE, AdviceLine, wrapped
from tienlen.ui.table.bars import draw_heading
from tienlen.ui.table.layout import Layout
from tienlen.ui.table.messages import Message, draw_message

OPENING = -1  # the page before the first move
_METER_WIDTH = 240


def open_review(services: Services, finished: FinishedDeal) -> None:
    try:
        deal = finished.deal.replayed()
    except ValueError:
        deal = None
    if deal and deal.is_over:
        services.reviewer.hurry(finished)
        review = Review(services.worker, services.reviewer, deal, PLAYER, finished)
        services.nav.push(ReviewScene(services, review, Sitters.of_finished(finished, services.settings)))
    else:
        services.store.notify(Notice(SaveProblem.CANNOT_REVIEW))


def open_pasted(services: Services, deal: Deal) -> None:
    sitters = Sitters.of_pasted(deal, services.settings)
    review = Review(services.worker, services.reviewer, deal, sitters.own)
    services.nav.push(ReviewScene(services, review, sitters))


class ReviewScene(Scene):
    """A page is the table before one move, by that move's number."""

    def __init__(self, services: Services, review: Review, sitters: Sitters) -> None:
        super().__init__(services)
        self.review, self.sitters, self.face_up = review, sitters, False
        self._reviews = {review.seat: review}
        self.sit(review.seat)

    def sit(self, seat: int) -> None:
        """Tell the deal from this seat, starting again at the opening."""
        self.review.close()
        self.review = self._reviews[seat] = self._reviews.get(seat) or self.review.from_seat(seat)
        self.stepper = Stepper([OPENING, *self.review.shown_moves])
        self._table = PastTable(self.services, self.sitters, seat)
        self.controls.focus = None

    @property
    def at(self) -> int:
        return self.stepper.at

    @property
    def _retry_at(self) -> int:
        """Where Try it starts. Against unknown hands it is a decision, where the coach makes some up."""
        later = (each for each in self.review.decisions if each >= self.at and self.review.deal.unknown_seats)
        return next(later, max(self.at, 0))

    @property
    def _wanted(self) -> tuple[int, bool]:
        """The move to work on first, and whether its choices are needed, for their made-up hands."""
        needs_guess = bool(self.review.deal.unknown_seats) and self.review.is_told
        return (self._retry_at, True) if needs_guess else (self.at, False)

    @property
    def is_busy(self) -> bool:
        return self._table.is_moving or self.review.is_working(*self._wanted)

    def update(self, seconds: float) -> None:
        self._table.update(seconds)
        self.review.work(*self._wanted)

    def close(self) -> None:
        self.review.close()

    def event(self, event: Event) -> None:
        if not self.stepper.handle(event):
            super().event(event)

    def _turn_hands(self) -> None:
        self.face_up = not self.face_up

    def _show_moment(self, at: int) -> None:
        self.stepper.go_to(at)
        self.nav.ignore_double_click()

    def backdrop(self, canvas: Canvas) -> Surface:
        return self._table.backdrop(canvas)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        review, at, images = self.review, self.at, self.services.display.cards
        grade, moments = review.grades.get(at), review.moments
        position, is_whole = review.positions[max(at, 0)], not review.deal.unknown_seats
        face_up = is_whole and (self.face_up or (position.is_over and at != OPENING))
        board, (words, told) = board_from(position, review.seat, face_up), self._coachs_words(canvas)
        layout = self._table.draw(
            ui, board, words, grade.best.play.cards if grade and grade.best.play else ()
        )
        if grade:
            draw_both_moves(canvas, images, layout, grade, story_words.made_label(self.sitters, review.seat))
        if not words:
            with canvas.unread():
                draw_message(canvas, layout, Message(told, "payment"))
        # The move's number makes the words new, so a screen reader says them even if they repeat.
        count = "" if at == OPENING else _("Move {count}").format(count=self.stepper.pages.index(at))
        canvas.describe(sentences(count, told), layout.line)
        if at == OPENING:
            self._draw_opening(ui, layout, moments)
        marks = {each: review.grades[each].verdict for each in moments}
        self.stepper.draw(ui, layout, self._buttons(moments), marks)
        hands = _("Hide hands") if self.face_up else _("Show hands")
        links = [Link("hands", hands, self._turn_hands, (pygame.K_a, pygame.K_1, pygame.K_KP_1))] * is_whole
        draw_heading(
            ui, self._title(moments), [*links, Link("back", _("Back"), self.back, pygame.K_ESCAPE)], ""
        )
        self._table.describe(ui, layout, board, self.sit if is_whole else None)

    def _draw_opening(self, ui: Widgets, layout: Layout, moments: list[int]) -> None:
        if not self.review.is_told:
            track = centred(layout.rect.centerx, layout.plays.bottom - gaps.LARGE, _METER_WIDTH, gaps.MEDIUM)
            meter(ui.canvas, track, self.review.progress)
        graded = {at: self.review.grades[at] for at in moments}
        draw_moment_tiles(ui, self.services.display.cards, layout, graded, self._show_moment)

    def _title(self, moments: list[int]) -> str:
        seat, title = self.review.seat, _("Review")
        if seat != self.sitters.own:
            title = _("Reviewing {name}’s play").format(name=self.sitters.names[seat])
        if self.at not in moments:
            return title
        count = moments.index(self.at) + 1
        return title + " · " + _("Moment {count} of {total}").format(count=count, total=len(moments))

    def _coachs_words(self, canvas: Canvas) -> tuple[list[AdviceLine], str]:
        """The lines of the coach's card, and all that the page says. A page may have only a line."""
        review, sitters, at, seat = self.review, self.sitters, self.at, self.review.seat
        lines = partial(wrapped, canvas, self._table.layout().advice)
        if at == OPENING:
            text = (
                story_words.opening_text(review, sitters)
                if review.is_told
                else _("Let me go through the deal…")
            )
            return lines(text, styles.HEADING), text
        if at == len(review.deal.moves):
            return [], story_words.end_text(review, sitters)
        latest = story_words.latest_text(review.positions[at], sitters, seat)
        if at not in review.decisions:
            return [], latest
        if not (grade := review.grades.get(at)):
            text = (
                _("The coach could not grade this move.")
                if review.has_failed(at)
                else _("The coach is thinking…")
            )
            return lines(text), sentences(latest, text)
        judgement = story_words.judgement_text(grade, at in review.moments)
        reason = story_words.reason_for(grade.best.reason, sitters, seat) if grade.best.reason else ""
        ink = BLAME if grade.verdict is Verdict.MISTAKE else None if grade.verdict in ERRORS else PRAISE
        waiting = "" if reason or review.has_failed(at) else _("The coach is thinking…")
        goal = story_words.goal_text(grade, review.situation.standing)
        words = [
            *lines(judgement, styles.STRONG, ink),
            *lines(f"{reason} {goal}".strip() if reason else waiting),
        ]
        made = story_words.made_text(grade.play, sitters, seat)
        return words, waiting or sentences(latest, made, judgement, reason, goal)

    def _buttons(self, moments: list[int]) -> list[Button]:
        review, at = self.review, self.at
        retry = partial(open_retry, self.services, review, self.sitters, self._retry_at)
        following = next((each for each in moments if each > at), None)
        onward = Button("next", _("Done"), self.back, "gold", pygame.K_RETURN)
        if following is not None or not review.is_told:
            action = None if following is None else partial(self.stepper.go_to, following)
            onward = onward._replace(label=_("Show me") if at == OPENING else _("Next moment"), action=action)
        elif review.totals.ungraded:
            onward = onward._replace(label=_("Ask again"), action=review.grade_again)
        return [
            Button(
                "more", _("More"), lambda: self.nav.push(ReviewFigures(self.services, self)), key=pygame.K_m
            ),
            Button(
                "retry", _("Try it"), retry if can_retry(review, self._retry_at) else None, key=pygame.K_t
            ),
            onward,
        ]
