"""Playing a deal. Matches, lessons, puzzles and retries each add their own frame around this."""

from abc import abstractmethod
from collections.abc import Callable

import pygame
from pygame import Event

from tienlen.engine.deal import Cards
from tienlen.engine.refusal import Refusal
from tienlen.player import PLAYER
from tienlen.session.deal_session import DealSession
from tienlen.ui.app import App
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Widgets, pill
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.table.action_bar import draw_actions
from tienlen.ui.table.bars import Link, draw_top_bar
from tienlen.ui.table.director import Beat, Director
from tienlen.ui.table.display import TableDisplay
from tienlen.ui.table.gestures import Gestures, Outcome
from tienlen.ui.table.hand import Hand
from tienlen.ui.table.layout import Layout, layout_for
from tienlen.ui.table.moments import draw_moment
from tienlen.ui.table.sprites import Target
from tienlen.ui.table.tracker import draw_tracker
from tienlen.ui.table.turn import Turn
from tienlen.ui.words.coach import advice_text, figures_text
from tienlen.ui.words.plays import play_phrase, refusal_text
from tienlen.ui.words.table import Names, level_names, seat_names, sort_names


class Table(Scene):
    def __init__(self, app: App, session: DealSession) -> None:
        super().__init__(app)
        self.session = session
        self.display = TableDisplay(app)
        self.director = Director(session.deal, session.hands_face_up, self._on_beat)
        self.begin_deal()

    @abstractmethod
    def subtitle(self) -> str: ...

    @abstractmethod
    def outcome(self) -> Scene:
        """What opens when the deal is over."""

    def seat_detail(self, seat: int) -> str:
        session = self.session
        return (
            level_names()[session.opponents[seat - 1].level]
            if seat != PLAYER and session.shows_levels
            else ""
        )

    @property
    def names(self) -> Names:
        return seat_names(self.session.opponents, self.app.settings)

    def win_count(self) -> str:
        return ""

    @abstractmethod
    def links(self) -> list[Link]:
        """The top bar's ways to other screens."""

    def begin_deal(self) -> None:
        self.hand = Hand(self.session.view.kernel, self.app.settings.sort)
        self.gestures = Gestures(self.hand, self._on_gesture)
        self.turn = Turn(self.session.view, self.hand)
        # Words are made as they are drawn, so that they follow a change of language.
        self._message: Callable[[], str] | None = None
        self._is_skipping = False
        self.controls.focus = None
        self.director.begin(self.session.deal)

    @property
    def layout(self) -> Layout:
        return layout_for(
            self.app.canvas.rect.size, self.session.deal.rules.players, self.app.settings.clockwise
        )

    @property
    def awaits_player(self) -> bool:
        return self.session.is_players_turn and self.director.is_current

    @property
    def is_busy(self) -> bool:
        waits = self.awaits_player and self.director.is_resting and not self._passes_itself
        return not waits or self.display.sprites.are_moving

    @property
    def _passes_itself(self) -> bool:
        return self.app.settings.auto_pass and self.awaits_player and not self.turn.legal_plays

    def update(self, seconds: float) -> None:
        session, director = self.session, self.director
        self.display.update(seconds)
        director.update(seconds, 0 if self._is_skipping else self.app.pace)
        if not self.turn.take_advice():
            self.refuse(lambda: _("The coach could not answer: try again"))
        if session.is_over:
            if director.is_resting:
                self.display.skip()
                self.app.push(self.outcome())
        elif self._is_skipping:
            session.skip_to_end()
            if session.is_over:
                self._follow(jump=True)
        elif not director.is_resting:
            if session.is_computers_turn:
                session.think()
        elif self._passes_itself:
            self._make_move(())
        elif session.play_computer():
            self._follow()

    def _follow(self, jump: bool = False) -> None:
        self.turn, self._message = Turn(self.session.view, self.hand), None
        self.director.follow(self.session.deal, jump)

    def _on_beat(self, beat: Beat) -> None:
        if beat.moment == "dealing":
            self.display.deal_afresh()
        self.hand.hold(beat.board.hand)
        if beat.sound:
            self.app.play_sound(beat.sound)
        if beat.board.turn == PLAYER and beat.moment is None:
            self.app.play_sound("turn")

    def event(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and self._key(event.key, event.mod):
            return
        if not self.controls.handle(event) and hasattr(event, "pos"):
            self.gestures.mouse(event, self.layout)

    def _key(self, key: int, mod: int) -> bool:
        if key == pygame.K_SPACE and self.controls.focused:
            return False
        has_cursor = self.gestures.cursor is not None and self.awaits_player
        if key == pygame.K_SPACE and not has_cursor:
            self.skip()
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self.hand.raised.clear()
            self._on_gesture("changed")
        elif self.gestures.key(key, mod):
            self.controls.focus = None
        else:
            return False
        return True

    def on_activate(self) -> None:
        self.gestures.let_go()

    def _on_gesture(self, outcome: Outcome) -> None:
        if outcome == "played":
            self.play()
            return
        self._message = self.turn.hint = self.turn.advice = self.turn.coach = None
        if outcome == "raised" and self.awaits_player and self.app.settings.complete_selection:
            self.turn.complete_selection()
        self.app.play_sound("select")

    def say(self, words: Callable[[], str]) -> None:
        self._message = words

    def refuse(self, words: Callable[[], str]) -> None:
        self.say(words)
        self.app.play_sound("refuse")

    def skip(self) -> None:
        self._is_skipping = self.session.player_is_out and not self.session.is_over
        self.director.skip()
        self.display.skip()

    def _may_act(self) -> bool:
        """Whether it is the player's turn. Acting cuts short whatever was still to be shown."""
        if self.session.is_players_turn:
            self.director.skip()
        elif not self.session.player_is_out and not self.session.is_over:
            self.say(lambda: _("Wait for your turn"))
        return self.session.is_players_turn

    def play(self) -> None:
        if not self._may_act():
            return
        if self.hand.raised:
            self._try(self.hand.selection)
        elif self.turn.legal_plays:
            self.refuse(lambda: _("Choose some cards first, or press Hint"))
        else:
            self.hint()

    def pass_turn(self) -> None:
        if self._may_act():
            self._try(())

    def _try(self, cards: Cards) -> None:
        if isinstance(refusal := self.session.view.check(cards), Refusal):
            self.refuse(lambda: refusal_text(refusal))
        elif self.allows(cards):
            self.app.ignore_double_click()
            self._make_move(cards)

    def allows(self, cards: Cards) -> bool:
        """A last say on a legal move."""
        return True

    def _make_move(self, cards: Cards) -> None:
        self.session.play(cards)
        self._follow()
        self.hand.raised.clear()

    def hint(self) -> None:
        if not self._may_act():
            return
        if self.turn.legal_plays:
            self._message = None
            self.turn.next_hint()
            self.app.play_sound("select")
        else:
            self.hand.raised.clear()
            self.refuse(lambda: _("You have no legal play here, so pass"))

    def coach(self) -> None:
        if not self.session.allows_coach:
            self.refuse(lambda: _("There is no Coach in this deal"))
        elif self._may_act():
            self._message, self.turn.coach = None, self.session.ask_coach()

    def sort(self) -> None:
        orders, order = list(sort_names()), self.hand.order
        if not self.hand.is_arranged_by_hand:
            order = orders[(orders.index(order) + 1) % len(orders)]
        self.app.change_settings(sort=order)
        self.hand.sort(order)
        self.say(lambda: _("Sorted: {order}").format(order=sort_names()[order].lower()))
        self.app.play_sound("clear")

    def undo(self) -> None:
        if self.session.undo():
            self._is_skipping = False
            self.hand.raised.clear()
            self._follow(jump=True)
        elif self.session.allows_undo:
            self.refuse(lambda: _("There is no move to undo"))
        else:
            self.refuse(lambda: _("There is no Undo in this deal"))

    def resume(self) -> None:
        self.controls.focus = None  # or Enter would open the menu again instead of playing
        if self.hand.order != self.app.settings.sort:
            self.hand.sort(self.app.settings.sort)

    def close(self) -> None:
        self.session.leave()

    def message(self) -> str:
        turn = self.turn
        if self._message:
            return self._message()
        if not self.awaits_player:
            return ""
        if turn.coach:
            return _("The coach is thinking…")
        if turn.advice:
            return advice_text(turn.advice, self.names)
        if objection := turn.objection:
            return refusal_text(objection)
        if turn.view.is_secret_turn and turn.view.table:
            return _("You passed, but your bomb may still chop {play}").format(
                play=play_phrase(turn.view.table)
            )
        return ""

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        layout, board, view = self.layout, self.director.board, self.session.view
        moment = None if self.director.is_resting else self.director.beat.moment
        details = [self.seat_detail(seat) for seat in range(len(board.counts))]
        has_ribbon = moment in ("chop", "win") or bool(board.instant_win)
        self.display.draw(
            canvas, layout, board, self._hand_targets(layout, moment), self.names, details, not has_ribbon
        )
        if self.app.settings.tracker:
            draw_tracker(canvas, layout.tracker, view.kernel.order, board.played)
        if has_ribbon:
            draw_moment(canvas, layout, self.director, self.names, moves=bool(self.app.motion))
        elif text := self.message():
            pill(canvas, text, (layout.pile[0], layout.message_y), 17, theme.INK, theme.TEXT, 780)
        if self.gestures.cursor is not None:
            pose = self.gestures.poses(layout)[self.gestures.cursor]
            x, y = pose.x - pose.height * 0.22 - pose.angle * 0.6, pose.y + pose.height * 0.2
            canvas.disc((x, y), 34, theme.INK, theme.GOLD, 2)
            canvas.line([(x - 7, y + 3), (x, y - 5), (x + 7, y + 3)], theme.GOLD, 3)
        advice = self.turn.advice
        draw_actions(ui, self, figures_text(advice) if advice else "")
        draw_top_bar(ui, self.subtitle(), self.links(), self.win_count())

    def _hand_targets(self, layout: Layout, moment: str | None) -> list[Target]:
        gestures, held = self.gestures, self.hand.held
        is_lit = self.awaits_player and not (moment == "dealing" and self.director.progress < 0.75)
        highlights = self.turn.highlights() if is_lit and self.turn.legal_plays else None
        targets = [
            Target(held[at], PLAYER, held[at].card, pose, highlights[at] if highlights else "plain")
            for at, pose in enumerate(gestures.poses(layout))
        ]
        if gestures.mode == "carry":
            targets = [
                target._replace(follows_pointer=gestures.is_dragged(card))
                for target, card in zip(targets, held, strict=True)
            ]
        return sorted(targets, key=lambda target: target.follows_pointer)
