"""What the player can ask for in a deal, and the guards that keep a slip from becoming a move."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from tienlen.engine.deal import Cards
from tienlen.engine.play import Play
from tienlen.engine.refusal import Refusal
from tienlen.play.deal_session import DealSession
from tienlen.ui import timing
from tienlen.ui.language import _
from tienlen.ui.services import Services
from tienlen.ui.table.director import Director
from tienlen.ui.table.gestures import Gesture
from tienlen.ui.table.hand import Hand
from tienlen.ui.table.turn import Turn
from tienlen.ui.words.plays import refusal_text
from tienlen.ui.words.table import sort_names

Words = Callable[[], str]  # made as they are drawn, so that they follow a change of language


class Commands:
    def __init__(self, services: Services, session: DealSession, director: Director) -> None:
        self._services, self.session, self.director = services, session, director
        self.hand = Hand(session.view.kernel, services.settings.sort)
        self.turn = Turn(session, self.hand)
        self.reply: Words | None = None  # to the last thing asked for
        self._unanswered: Play | None = None
        self.is_skipping = False
        self._pinned: Cards | None = None
        self._pause_left = 0.0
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
        self._pause_left -= seconds
        if self._unanswered and self._unanswered_left <= 0 and self.director.moment != "auto_pass":
            self._unanswered = None
            self._services.display.redraw()
        self._sorted_left -= seconds
        if self.reply == self._sort_reply and self._sorted_left <= 0:
            self.reply = None
            self._services.display.redraw()

    @property
    def unanswered(self) -> Play | None:
        """The play that the player was just passed on, for as long as it is still the one to beat."""
        pile = self.director.board.pile
        is_on_top = bool(pile) and pile[-1].play == self._unanswered
        return self._unanswered if is_on_top and not self.awaits_player else None

    def pause(self, seconds: float) -> None:
        """Make no move for a computer seat during this much real time, whatever the speed setting."""
        self._pause_left = seconds

    def guard_keys(self) -> None:
        """Ignore Play and Pass for a moment, because what the buttons do has just changed."""
        self._unnoticed = timing.NOTICING

    def pin_cards(self, cards: Cards) -> None:
        """Raise these cards, and keep them raised whatever the player touches."""
        self._pinned, self.reply = cards, None
        self.turn.drop_suggestion()
        self.hand.select(cards)

    def take_advice(self) -> None:
        """Show the coach's answer if it has come. It moves the cards, so do not call it during a drag."""
        if self.turn.coach and self.turn.coach.done:
            if advice := self.turn.coach.result:
                self.turn.take_advice(advice)
                self._unnoticed = timing.NOTICING
            else:
                self.turn.coach = None
                self.refuse(lambda: _("The coach could not answer: try again"))
            self._services.display.redraw()

    def play_on(self) -> None:
        """Make the next move that needs nothing from the player, if it is time for one."""
        session, table = self.session, self.session.view.table
        session.effort = timing.SEARCH_EFFORTS[self._services.prefs.speed]
        if self.is_skipping:
            session.skip_to_end()
            if session.is_over:
                self.jump()
        elif not self.director.is_resting or self._pause_left > 0:
            if session.is_computers_turn:
                session.think()
        elif session.auto_pass():
            self._follow(is_auto_pass=True)
            self._unanswered, self._unanswered_left = table, timing.AUTO_PASS_NOTE
        elif session.play_computer():
            self._follow(at_once=False)  # making a move and drawing it are too much for one frame

    def _new_turn(self) -> None:
        self.hand.put_plan_away()
        self.turn, self.reply = Turn(self.session, self.hand), None
        if not self.is_watching:
            self._unnoticed = timing.NOTICING

    def _follow(self, is_auto_pass: bool = False, at_once: bool = True) -> None:
        self._new_turn()
        self.director.follow(self.session.deal, is_auto_pass, at_once)

    def jump(self) -> None:
        """Show the deal as it now stands, without showing the moves that led there."""
        self.hand.raised.clear()
        self._unanswered = None
        self._new_turn()
        self.director.jump_to(self.session.deal)

    def attend(self) -> None:
        """Clear the last reply and accept a move at once, since the player has clearly seen the turn."""
        self.reply = self._unanswered = None
        if self.awaits_player:
            self._unnoticed = 0

    def refuse(self, words: Words) -> None:
        self.reply, self._unanswered = words, None
        self._services.play_sound("refuse")

    def hurry_to_turn(self) -> bool:
        """Whether it is the player's turn. If so, whatever was still to be shown is cut short."""
        session = self.session
        if session.is_players_turn:
            self.director.skip()
        elif not (session.player_is_out or session.is_over or self.unanswered):
            self.reply = lambda: _("Wait for your turn")
        return session.is_players_turn

    def on_gesture(self, gesture: Gesture) -> None:
        if self._pinned is not None:
            self.hand.select(self._pinned)
            return
        if gesture == "played":
            if self.is_ready:  # the line said "Wait for your turn", so the drop plays nothing
                self.play()
            return
        if gesture == "stuck":
            self.refuse(lambda: _("Press Sort to get your own order back"))
            return
        self.attend()
        self.turn.drop_suggestion()
        if gesture == "raised" and self.awaits_player and self._services.settings.complete_selection:
            self.turn.complete_selection()
        self._services.play_sound("select")

    def play(self) -> None:
        if not self.hurry_to_turn() or not self.is_ready:
            return
        if self.hand.raised:
            self._try(self.hand.selection)
        elif self.turn.legal_plays:
            self.refuse(lambda: _("Choose some cards first, or press Hint"))
        else:
            self.hint()

    def pass_turn(self) -> None:
        if self.hurry_to_turn() and self.is_ready:
            self._try(())

    def _try(self, cards: Cards) -> None:
        if isinstance(refusal := self.session.view.check(cards), Refusal):
            self.refuse(partial(refusal_text, refusal))
        elif (correction := self.session.correction_for(cards)) is not None:
            self.hand.raised.clear()
            self.refuse(partial(_, correction))
        else:
            self._services.nav.ignore_double_click()
            self.session.play(cards)
            self._follow()
            self.hand.raised.clear()
            self._unanswered, self._unnoticed = None, timing.NOTICING

    def skip_to_result(self) -> None:
        if self.is_watching and self._unnoticed <= 0:
            self.is_skipping = True
            self.director.skip()

    def hint(self) -> None:
        if not self.hurry_to_turn():
            return
        self.attend()
        if self.turn.legal_plays:
            self.turn.next_hint()
            self._services.play_sound("select")
        else:
            self.hand.raised.clear()
            self.refuse(lambda: _("You have no legal play here, so pass"))

    def coach(self) -> None:
        if self.turn.advice:
            self.reply = None
            self.turn.toggle_more()
            self._services.play_sound("select")
        elif not self.session.allows_coach:
            self.refuse(lambda: _("There is no Coach in this deal"))
        elif self.hurry_to_turn() and not self.passes_itself:
            self.attend()
            self.turn.coach = self.session.ask_coach()

    def sort(self) -> None:
        """Switch to the next sort order. If the coach's plan is shown, restore the player's order."""
        self._services.play_sound("clear")
        if self.hand.plan:
            self.hand.put_plan_away()
            self.reply = None
            return
        orders, order = list(sort_names()), self.hand.order
        if not self.hand.is_arranged_by_hand:
            order = orders[(orders.index(order) + 1) % len(orders)]
        self._services.prefs.change(sort=order)
        self.hand.sort(order)
        self.reply, self._sorted_left = self._sort_reply, timing.SORTED_NOTE

    def _sort_reply(self) -> str:
        return _("Sorted: {order}").format(order=sort_names()[self.hand.order].lower())

    def undo(self) -> None:
        if self.session.undo():
            self.jump()
        elif not self.session.allows_undo:
            self.refuse(lambda: _("There is no Undo in this deal"))
        elif self.session.player_is_out:
            self.refuse(lambda: _("You are out, so there is no going back"))
        else:
            self.refuse(lambda: _("There is no move to undo"))
