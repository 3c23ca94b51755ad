"""What the player can ask for in a deal, and the guards that keep a slip from becoming a move."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from tienlen.engine.deal import Cards
from tienlen.engine.play import Play
from tienlen.engine.refusal import Refusal
from tienlen.play.deal_session import DealSession
from tienlen.ui import timing
from tienlen.ui.app import App
from tienlen.ui.language import _
from tienlen.ui.table.director import Director
from tienlen.ui.table.gestures import Gesture
from tienlen.ui.table.hand import Hand
from tienlen.ui.table.turn import Turn
from tienlen.ui.words.plays import refusal_text
from tienlen.ui.words.table import sort_names

Words = Callable[[], str]  # made as they are drawn, so that they follow a change of language


class Commands:
    def __init__(self, app: App, session: DealSession, director: Director) -> None:
        self._app, self.session, self.director = app, session, director
        self.hand = Hand(session.view.kernel, app.settings.sort)
        self.turn = Turn(session, self.hand)
        self.reply: Words | None = None  # to the last thing asked for
        self.unanswered: Play | None = None  # what the player has just been passed on
        self.is_skipping = False
        self._unanswered_left = self._sorted_left = 0.0
        self._unnoticed = timing.NOTICING  # until the player can have seen what the buttons now do

    @property
    def awaits_player(self) -> bool:
        return self.session.is_players_turn and self.director.is_current

    @property
    def is_watching(self) -> bool:
        """The player is out, and the others play on."""
        return self.session.player_is_out and not self.session.is_over

    @property
    def is_ready(self) -> bool:
        """The turn has been on show long enough for a key or a click to be meant for it."""
        return self.awaits_player and self._unnoticed <= 0

    @property
    def passes_itself(self) -> bool:
        return self.session.will_auto_pass

    @property
    def would_play(self) -> bool:
        """Whether asking to play would play the raised cards."""
        is_legal = self.is_ready and self.main_action == "play"
        return is_legal and self.session.correction_for(self.hand.selection) is None

    @property
    def main_action(self) -> Literal["play", "pass", "skip"] | None:
        """The gold button, which is also what Enter does."""
        if self.is_watching:
            return "skip"
        if not self.awaits_player:
            return None
        return "play" if isinstance(self.turn.selected, Play) else "pass" if self.turn.should_pass else None

    def update(self, seconds: float) -> None:
        has_buttons = self.awaits_player or self.is_watching
        self._unnoticed = self._unnoticed - seconds if has_buttons else timing.NOTICING
        self._unanswered_left -= seconds
        if self.unanswered and self._unanswered_left <= 0 and self.director.moment != "auto_pass":
            self.unanswered = None
            self._app.redraw()
        self._sorted_left -= seconds
        if self.reply == self._sort_reply and self._sorted_left <= 0:
            self.reply = None
            self._app.redraw()

    def take_advice(self) -> None:
        """If the coach has answered. It moves the cards, so it is not for while the pointer is pressed."""
        if self.turn.coach and self.turn.coach.done:
            if advice := self.turn.coach.result:
                self.turn.take_advice(advice)
                self._unnoticed = timing.NOTICING
            else:
                self.turn.coach = None
                self._refuse(lambda: _("The coach could not answer: try again"))
            self._app.redraw()

    def play_on(self) -> None:
        """Make the next move that needs nothing from the player, if it is time for one."""
        session, table = self.session, self.session.view.table
        session.effort = timing.SEARCH_EFFORTS[self._app.speed]
        if self.is_skipping:
            session.skip_to_end()
            if session.is_over:
                self._jump()
        elif not self.director.is_resting:
            if session.is_computers_turn:
                session.think()
        elif session.auto_pass():
            self._follow(is_auto_pass=True)
            self.unanswered, self._unanswered_left = table, timing.AUTO_PASS_NOTE
        elif session.play_computer():
            self._follow()

    def _new_turn(self) -> None:
        self.hand.put_plan_away()
        self.turn, self.reply = Turn(self.session, self.hand), None
        if not self.is_watching:
            self._unnoticed = timing.NOTICING

    def _follow(self, is_auto_pass: bool = False) -> None:
        self._new_turn()
        self.director.follow(self.session.deal, is_auto_pass)

    def _jump(self) -> None:
        self._new_turn()
        self.director.jump_to(self.session.deal)

    def _attend(self) -> None:
        """The player has done something about the turn on show, and so has seen it."""
        self.reply = self.unanswered = None
        if self.awaits_player:
            self._unnoticed = 0

    def _refuse(self, words: Words) -> None:
        self.reply, self.unanswered = words, None
        self._app.play_sound("refuse")

    def _hurry_to_turn(self) -> bool:
        """Whether it is the player's turn. If so, whatever was still to be shown is cut short."""
        session = self.session
        if session.is_players_turn:
            self.director.skip()
        elif not (session.player_is_out or session.is_over or self.unanswered):
            self.reply = lambda: _("Wait for your turn")
        return session.is_players_turn

    def on_gesture(self, gesture: Gesture) -> None:
        if gesture == "played":
            if self.is_ready:  # a drop does no more than the table said that it would
                self.play()
            return
        if gesture == "stuck":
            self._refuse(lambda: _("Press Sort to get your own order back"))
            return
        self._attend()
        self.turn.drop_suggestion()
        if gesture == "raised" and self.awaits_player and self._app.settings.complete_selection:
            self.turn.complete_selection()
        self._app.play_sound("select")

    def play(self) -> None:
        if not self._hurry_to_turn() or not self.is_ready:
            return
        if self.hand.raised:
            self._try(self.hand.selection)
        elif self.turn.legal_plays:
            self._refuse(lambda: _("Choose some cards first, or press Hint"))
        else:
            self.hint()

    def pass_turn(self) -> None:
        if self._hurry_to_turn() and self.is_ready:
            self._try(())

    def _try(self, cards: Cards) -> None:
        if isinstance(refusal := self.session.view.check(cards), Refusal):
            self._refuse(partial(refusal_text, refusal))
        elif (correction := self.session.correction_for(cards)) is not None:
            self.hand.raised.clear()
            self._refuse(partial(_, correction))
        else:
            self._app.ignore_double_click()
            self.session.play(cards)
            self._follow()
            self.hand.raised.clear()
            self.unanswered, self._unnoticed = None, timing.NOTICING

    def skip_to_result(self) -> None:
        if self.is_watching and self._unnoticed <= 0:
            self.is_skipping = True
            self.director.skip()

    def hint(self) -> None:
        if not self._hurry_to_turn():
            return
        self._attend()
        if self.turn.legal_plays:
            self.turn.next_hint()
            self._app.play_sound("select")
        else:
            self.hand.raised.clear()
            self._refuse(lambda: _("You have no legal play here, so pass"))

    def coach(self) -> None:
        if not self.session.allows_coach:
            self._refuse(lambda: _("There is no Coach in this deal"))
        elif self._hurry_to_turn() and not self.passes_itself:
            self._attend()
            self.turn.coach = self.session.ask_coach()

    def sort(self) -> None:
        """Or else, put back the order that the coach's plan took the place of."""
        self._app.play_sound("clear")
        if self.hand.plan:
            self.hand.put_plan_away()
            self.reply = None
            return
        orders, order = list(sort_names()), self.hand.order
        if not self.hand.is_arranged_by_hand:
            order = orders[(orders.index(order) + 1) % len(orders)]
        self._app.change_settings(sort=order)
        self.hand.sort(order)
        self.reply, self._sorted_left = self._sort_reply, timing.SORTED_NOTE

    def _sort_reply(self) -> str:
        return _("Sorted: {order}").format(order=sort_names()[self.hand.order].lower())

    def undo(self) -> None:
        if self.session.undo():
            self.hand.raised.clear()
            self.unanswered = None
            self._jump()
        elif not self.session.allows_undo:
            self._refuse(lambda: _("There is no Undo in this deal"))
        elif self.session.player_is_out:
            self._refuse(lambda: _("You are out, so there is no going back"))
        else:
            self._refuse(lambda: _("There is no move to undo"))
