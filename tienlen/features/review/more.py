"""More: the figures behind the story. The graph, the other moves at one decision, and the deal's totals."""

from typing import Protocol

import pygame

from tienlen.coach.choices import Choice
from tienlen.features.review import story_words
from tienlen.features.review.choices import write_choices
from tienlen.features.review.graph import draw_graph
from tienlen.features.review.review import Review
from tienlen.features.review.sitters import Sitters
from tienlen.features.review.stepper import Stepper
from tienlen.features.review.typical_line import TypicalLine
from tienlen.features.review.verdicts import write_verdict
from tienlen.features.review.words import amount_text
from tienlen.ui import timing
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.keys import Ctrl
from tienlen.ui.kit.marks import meter
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.text_field import copy_text
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, ngettext
from tienlen.ui.scene import Panel
from tienlen.ui.services import Services
from tienlen.ui.words.coach import verdict_names
from tienlen.ui.words.rules import set_title

_WIDTH, _HEIGHT, _LEAST_COLUMN, _GRAPH_HEIGHT = 1100, 600, 360, 160


class Telling(Protocol):
    """What this sheet uses of the Review under it."""

    review: Review
    sitters: Sitters
    stepper: Stepper

    def sit(self, seat: int) -> None: ...


class ReviewFigures(Panel):
    def __init__(self, services: Services, telling: Telling) -> None:
        super().__init__(services)
        self._telling = telling
        self._was_copied: bool | None = None  # while the player is being told
        self._copied_at = 0.0

    @property
    def _review(self) -> Review:
        return self._telling.review

    @property
    def at(self) -> int:
        """The decision on the table, or else the next one, or else the last. -1 if there is none."""
        decisions, shown = self._review.decisions, self._telling.stepper.at
        return next((each for each in decisions if each >= shown), decisions[-1] if decisions else -1)

    @property
    def is_busy(self) -> bool:
        return self._review.is_working(self.at, compares=True)

    def update(self, seconds: float) -> None:
        self._review.work(self.at, compares=True)
        if (
            self._was_copied is not None
            and self.services.display.clock > self._copied_at + timing.COPIED_NOTE
        ):
            self._was_copied = None
            self.services.display.redraw()

    def _copy(self) -> None:
        self._was_copied, self._copied_at = (
            copy_text(self._review.deal.to_text()),
            self.services.display.clock,
        )

    def _watch(self, choice: Choice) -> None:
        self.nav.push(TypicalLine(self.services, choice, self._telling.sitters, self._review.seat))

    def _subtitle(self) -> str:
        if not (finished := self._review.finished):
            return set_title(self.services.save.recognising(self._review.deal.rules))
        number = _("Deal number {number}").format(number=finished.result.number)
        return number + " · " + set_title(finished.rule_set)

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        with Sheet(ui, _("More about this deal"), _WIDTH, self._subtitle(), height=_HEIGHT) as sheet:
            if self._was_copied is not None:
                copied = _("The deal is copied: paste it to a friend")
                sheet.note(
                    copied if self._was_copied else _("The clipboard would not take the deal"), theme.GOLD_LIT
                )
                sheet.pin()
            whole, move = sheet.columns(2, _LEAST_COLUMN)
            self._write_deal(whole)
            if self.at >= 0:
                self._write_move(move)
            review, buttons = (
                self._review,
                [Button("copy", _("Copy this deal"), self._copy, key=Ctrl(pygame.K_c))],
            )
            if review.is_told and (review.totals.ungraded or review.has_failed(self.at)):
                buttons.insert(0, Button("regrade", _("Ask again"), review.grade_again))
            sheet.footer([self.back_button()], buttons)

    def _write_deal(self, flow: Flow) -> None:
        review, telling = self._review, self._telling
        if len(review.known_seats) > 1:
            names = {seat: telling.sitters.names[seat] for seat in review.known_seats}
            flow.stepper("seat", _("Whose play"), names, review.seat, telling.sit)
        if review.decisions:
            draw_graph(flow.ui, flow.row(_GRAPH_HEIGHT), review, self.at, telling.stepper.go_to)
            flow.space(gaps.MEDIUM)
        if not review.is_told:
            flow.note(_("Analysing the deal…"))
            flow.space()
            meter(flow.canvas, flow.space(gaps.MEDIUM), review.progress)
            return
        _write_skill(flow, review)
        if luck := review.luck:
            text = _("The cards were better than {share} hands in 100")
            flow.text(text.format(share=round(100 * luck.percentile)), styles.CAPTION)
        if not review.finished:
            flow.note(_("The coach judges a pasted deal on its own, as if the others played well."))
        flow.space(gaps.MEDIUM)

    def _write_move(self, flow: Flow) -> None:
        review, sitters, at = self._review, self._telling.sitters, self.at
        if grade := review.grades.get(at):
            with flow.canvas.read_together(_("Move {count}").format(count=review.shown_moves.index(at) + 1)):
                flow.heading(story_words.made_text(grade.play, sitters, review.seat))
                flow.text(story_words.judgement_text(grade, at in review.moments), styles.TAG)
                for reason in grade.best.reasons:
                    flow.note(story_words.reason_for(reason, sitters, review.seat), theme.TEXT)
            flow.space(gaps.MEDIUM)
        if grade and (choices := review.choices.get(at)):
            made = story_words.made_label(sitters, review.seat)
            write_choices(flow, choices, grade, review.view(at), made, self._watch)
        elif not review.has_failed(at):
            flow.note(_("The coach is thinking…"))
        else:
            flow.note(
                _("The coach could not compare the moves.")
                if grade
                else _("The coach could not grade this move.")
            )


def _write_skill(flow: Flow, review: Review) -> None:
    """A deal with no graded move gets no counts, because they would read as perfect play."""
    loss, verdicts, ungraded = review.totals
    if ungraded < len(review.decisions):
        for verdict, name in verdict_names().items():
            line = flow.row(gaps.WIDE + gaps.TIGHT)
            write_verdict(flow.canvas, line, verdict, f"{name}: {verdicts[verdict]}", styles.TAG, theme.TEXT)
        flow.space()
    if loss:  # an error that harmed only the match may have cost no points
        flow.text(_("In all, the errors cost {amount}").format(amount=amount_text(loss)), styles.CAPTION)
    if ungraded:
        text = ngettext("{count} decision was not graded", "{count} decisions were not graded", ungraded)
        flow.note(text.format(count=ungraded), theme.ROSE)
    if not review.decisions:
        flow.text(_("There was no choice to make"), styles.CAPTION)
