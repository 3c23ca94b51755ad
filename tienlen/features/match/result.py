"""The result of a deal that keeps score. The table itself shows the places, the points and the cards."""

from functools import partial
from typing import Protocol

import pygame
from pygame import Event, FRect

from tienlen.features.match.details import Details
from tienlen.features.review.door import line_text, open_review
from tienlen.play.match_session import MatchSession
from tienlen.player import PLAYER
from tienlen.ui import timing
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button, Link
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Action
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.keys import Key, pressed_key
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.prizes import draw_announcement
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.ending import Ending, onward
from tienlen.ui.words.payments import surprise_text
from tienlen.ui.words.table import result_text, signed


class ScoredActivity(Protocol):
    """What a result can ask of the activity that it ends."""

    session: MatchSession

    def show_scores(self) -> None: ...
    def next_deal(self) -> None: ...
    def play_again(self) -> None: ...
    def standing_line(self) -> str: ...
    def finish_label(self) -> str: ...
    def finish(self) -> None: ...


class DealResult(Ending):
    def __init__(self, activity: Activity, scored: ScoredActivity) -> None:
        assert scored.session.finished
        self._scored, self.finished = scored, scored.session.finished
        result = self.finished.result
        super().__init__(activity, result_text(result, activity.names), "")
        self.mood = "won" if result.places[0] == PLAYER else "plain"
        if points := result.scores[PLAYER]:
            is_named = PLAYER in result.places + result.frozen  # or the headline is about someone else
            self.points = signed(points) if is_named else f"{_('You')} {signed(points)}"
        self.services.reviewer.hurry(self.finished)
        if self.finished.place == len(result.scores) - 1 and PLAYER not in result.frozen:
            self.services.play_sound("lose")

    def back(self) -> None:
        if self._scored.session.match.is_over:
            self._scored.finish()
        else:
            super().back()

    def _show_details(self, shows_hands: bool = False) -> None:
        scored = self._scored
        self.nav.push(
            Details(self.services, scored.session, self._activity.names, scored.play_again, shows_hands)
        )

    def event(self, event: Event) -> None:
        """The keys of the two buttons under Details work here too."""
        shortcuts: dict[Key | None, Action] = {
            pygame.K_a: partial(self._show_details, True),
            pygame.K_d: self._scored.play_again,
        }
        action = shortcuts.get(pressed_key(event.key, event.mod)) if event.type == pygame.KEYDOWN else None
        if action and self.age >= timing.RESULT_IGNORES_KEYS:
            self.controls.activate(action)
        else:
            super().event(event)

    def links(self) -> list[Link]:
        scores = Link("scores", _("Scores"), self._scored.show_scores, (pygame.K_t, pygame.K_F3))
        return [scores] if self._scored.session.match.is_over else [scores, *super().links()]

    def buttons(self) -> list[Button]:
        scored = self._scored
        is_last = scored.session.match.is_over
        return [
            Button("details", _("Details"), self._show_details, key=pygame.K_i),
            onward(scored.finish_label(), scored.finish)
            if is_last
            else onward(_("Next deal"), scored.next_deal),
            Button("review", _("Review"), partial(open_review, self.services, self.finished), key=pygame.K_r),
        ]

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        """Any trophy that the deal earned is announced beside the buttons."""
        super().draw(canvas, ui)
        services, last = self.services, ui.controls.find("review")
        won = [each.id for each in services.save.trophies if each.deal_id == self.finished.id]
        if won and last:
            left = last.rect.right + gaps.MEDIUM
            room = FRect(left, 0, canvas.rect.w - gaps.MEDIUM - left, canvas.rect.h - gaps.SMALL)
            draw_announcement(ui, won, room, lambda: self.nav.push(services.screens.trophies(services)))

    def write(self, flow: Flow) -> None:
        match = self._scored.session.match
        if surprise := surprise_text(self.finished.result, self._activity.names):
            flow.text(surprise, styles.LABEL, align="centre")
        # Above the player's leftover cards there is room for only two lines.
        if match.length != 1 and not (surprise and self._scored.session.deal.hand(PLAYER)):
            flow.text(self._scored.standing_line(), styles.LABEL, align="centre")
        flow.text(line_text(self.services, self.finished), colour=theme.SOFT, align="centre")
