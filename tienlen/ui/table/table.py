"""The one card table. It hands input to the commands, draws its parts, and asks its activity the rest."""

from dataclasses import replace
from functools import partial
from typing import final

import pygame
from pygame import Event, Surface

from tienlen.player import PLAYER
from tienlen.ui.kit.buttons import Link
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.keys import all_keys, pressed_key
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.services import Services
from tienlen.ui.system.memory import tidy_between_deals
from tienlen.ui.table import moments
from tienlen.ui.table.action_bar import draw_actions
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.advice_card import AdviceLine, advice_lines, card_height, coach_face, draw_advice
from tienlen.ui.table.audience import Audience
from tienlen.ui.table.bars import draw_heading
from tienlen.ui.table.board import Board
from tienlen.ui.table.commands import Commands
from tienlen.ui.table.description import describe_table
from tienlen.ui.table.director import BIG_MOMENTS, Beat, Director
from tienlen.ui.table.display import TableDisplay, table_backdrop
from tienlen.ui.table.gestures import Gestures
from tienlen.ui.table.hand import Hand
from tienlen.ui.table.hand_view import draw_cursor, draw_drop_zone, hand_targets, register_hand
from tienlen.ui.table.introduction import WHO_KEYS
from tienlen.ui.table.layout import Furniture, Layout, layout_for
from tienlen.ui.table.messages import Message, current_message, draw_message
from tienlen.ui.table.moves import MOVES_KEYS, Moves
from tienlen.ui.table.narrator import Narrator
from tienlen.ui.table.plan import draw_plan_labels
from tienlen.ui.table.plays import play_targets
from tienlen.ui.table.seating import Seating
from tienlen.ui.table.speech import draw_speech
from tienlen.ui.table.sprites import Target
from tienlen.ui.table.teacher import draw_pointers, draw_teachers_line
from tienlen.ui.table.tracker import draw_tracker, still_out
from tienlen.ui.table.turn import Turn
from tienlen.ui.words.narration import still_out_text, talk_text
from tienlen.ui.words.table import Names


@final
class Table(Scene):
    def __init__(self, services: Services, activity: Activity) -> None:
        super().__init__(services)
        self.activity, self.session = activity, activity.session
        activity.table = self
        self.display = TableDisplay(services)
        self.audience = Audience(
            services, self.session.opponents, self.session.has_reactions, activity.greeting
        )
        self.director = Director(self.session.deal, self.session.hands_face_up, self._on_beat)
        self.seating = Seating(activity, self.director)
        self.begin_deal()

    def _menu_links(self) -> list[Link]:
        """These are in the menu, and their keys work at the table too."""
        services, push, rules = self.services, self.nav.push, self.activity.rules
        return [
            Link(
                "moves", _("Moves"), lambda: push(Moves(services, self.session.view, self.names)), MOVES_KEYS
            ),
            Link(
                "rules",
                _("How to play"),
                lambda: push(services.screens.how_to_play(services, rules)),
                pygame.K_F1,
            ),
        ]

    def _open_menu(self) -> None:
        self.nav.push(
            self.services.screens.menu(self.services, self, self.activity.rules, self._menu_links())
        )

    def message(self) -> Message:
        usual = current_message(self.commands, self.gestures, self.names)
        return usual if self.gestures.mode == "carry" else self.activity.prompt(usual)

    def win_count(self) -> str:
        wins = self.activity.wins()
        return "" if wins is None else _("Wins {count}").format(count=wins)

    def backdrop(self, canvas: Canvas) -> Surface:
        return table_backdrop(self.services, canvas, self.activity.place, self.layout.oval)

    def begin_deal(self) -> None:
        self.commands = Commands(self.services, self.session, self.director)
        self.gestures = Gestures(self.hand, self.commands.on_gesture)
        self.narrator = Narrator(self.services.reader, self.commands)
        self._is_ending = False  # the cards are settling for the ending
        self.controls.focus = None
        self.director.begin(self.session.deal)

    @property
    def names(self) -> Names:
        return self.activity.names

    @property
    def hand(self) -> Hand:
        return self.commands.hand

    @property
    def turn(self) -> Turn:
        return self.commands.turn

    @property
    def awaits_player(self) -> bool:
        return self.commands.awaits_player

    @property
    def _board(self) -> Board:
        """A lesson or a puzzle can end before its deal does, and then it is nobody's turn."""
        return replace(self.director.board, turn=None) if self._is_ending else self.director.board

    @property
    def _shows_end(self) -> bool:
        return self._is_ending or bool(self.director.board.scores)

    @property
    def has_tracker(self) -> bool:
        return self.services.settings.tracker and not (self.session.hands_face_up or self._shows_end)

    @property
    def layout(self) -> Layout:
        layout = self._layout_with(0)
        lines = self._advice_lines(layout)
        return self._layout_with(card_height(self.services.display.canvas, lines)) if lines else layout

    def _advice_lines(self, layout: Layout) -> list[AdviceLine]:
        advice = self.turn.advice_on_show
        if not advice or self._shows_end:
            return []
        return advice_lines(
            self.services.display.canvas,
            layout.advice,
            advice,
            self.names,
            self.turn.shows_more,
            self.session.standing,
        )

    def _layout_with(self, advice: int) -> Layout:
        canvas, players = self.services.display.canvas, self.session.deal.rules.players
        furniture = Furniture(
            self.has_tracker, bool(self.activity.teacher), advice, self._shows_end, self.turn.shows_more
        )
        return layout_for(
            canvas.rect.size, canvas.text_scale, players, self.services.settings.clockwise, furniture
        )

    @property
    def is_busy(self) -> bool:
        waits = self.commands.is_ready and self.director.is_resting and not self.commands.passes_itself
        return not waits or self.turn.coach is not None or self._is_moving

    @property
    def _is_moving(self) -> bool:
        return self.display.sprites.are_moving or self.display.people.is_busy

    def update(self, seconds: float) -> None:
        beat = self.director.beat
        self.display.update(seconds)
        self.director.update(seconds, 0 if self.commands.is_skipping else self.services.prefs.pace)
        self.audience.update(seconds, self.director)
        self.commands.update(seconds)
        self.activity.update(seconds)
        self._is_ending &= self.session.is_over  # in a puzzle, even the last play can be undone
        if self.gestures.mode is None:
            self.commands.take_advice()
        if not self.session.is_over:
            self.commands.play_on()
            if self.director.beat is beat and self.director.is_current and not self._is_moving:
                self._warm_up()
        elif not self._is_ending:
            self._is_ending = self.director.is_resting
        elif self.commands.is_skipping or not self.display.sprites.are_moving:
            self.display.skip()
            self.gestures.let_go()
            tidy_between_deals(self.services.display.canvas.pixels)
            self.nav.push(self.activity.ending())

    def _warm_up(self) -> None:
        """A still frame draws ahead what a busy one would have no time for."""
        if self.services.prefs.pace and self.session.is_computers_turn:
            faces = self.audience.talk.faces(self._board, self.services.settings.face)
            self.display.warm_up(self.layout, faces)

    def _on_beat(self, beat: Beat) -> None:
        if beat.moment == "dealing":
            self.display.deal_afresh()
        self.hand.hold(beat.board.hand)
        self.audience.on_beat(beat, self.commands.passes_itself)
        self.narrator.on_beat(beat, self.names)

    def event(self, event: Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) and self.director.moment in BIG_MOMENTS:
            self.director.skip()
            self.display.skip()
        if event.type == pygame.KEYDOWN and self._key(event.key, event.mod):
            return
        is_dragging = self.gestures.mode is not None
        if (is_dragging or not self.controls.handle(event)) and hasattr(event, "pos"):
            self.gestures.mouse(event, self.layout, may_drag=not self.services.settings.steady_hand)

    def _key(self, key: int, mod: int) -> bool:
        self.gestures.let_go()
        if self.controls.is_read and self.narrator.key(key, self.message(), self.names):
            return True
        pressed = pressed_key(key, mod)
        for link in (*self._menu_links(), Link("who", "", partial(self.seating.introduce, 1), WHO_KEYS)):
            if pressed in all_keys(link.key):
                link.action()
                return True
        if key == pygame.K_SPACE and self.controls.focused:
            return False
        if key == pygame.K_SPACE and (self.gestures.cursor is None or not self.awaits_player):
            self.commands.skip_to_result()
            self.director.skip()
            self.display.skip()
        elif self.gestures.key(key, mod):
            self.controls.focus = None
        else:
            return False
        return True

    def on_activate(self) -> None:
        """Each command has a sound of its own."""

    def focus_lost(self) -> None:
        self.gestures.let_go()

    def resume(self) -> None:
        self.controls.focus = None  # or Enter would open the menu again instead of playing
        if self.hand.order != self.services.settings.sort:
            self.hand.sort(self.services.settings.sort)

    def close(self) -> None:
        self.activity.close()

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        layout = self.layout
        hand = hand_targets(layout, self.commands, self.gestures)
        with canvas.unread():
            self._draw_table(canvas, layout, hand)
        if self._is_ending and not self.is_on_top:
            return  # the ending brings its own words and buttons
        if self.controls.is_read:
            self._narrate(canvas, layout)
        raised = [held in self.hand.raised for held in self.hand.held]
        register_hand(self.controls, hand, raised, self.gestures)
        if not self.director.board.scores:
            draw_actions(ui, layout, self.commands, self.activity.tools())
        links = [*self.activity.links(), Link("menu", _("Menu"), self._open_menu, pygame.K_ESCAPE)]
        draw_heading(ui, self.activity.title(), links, self.win_count())
        self.seating.register(ui, layout)

    def describe_seats(self, canvas: Canvas) -> None:
        self.seating.describe(canvas, self.layout)

    def _narrate(self, canvas: Canvas, layout: Layout) -> None:
        message, names, focused = self.message(), self.names, self.controls.focus
        speech, words = self.audience.talk.speech, self.audience.words
        talk = talk_text(names[speech.seat], words) if speech and words else ""
        self.narrator.follow(message, talk, names, has_enter=focused in (None, "play"))
        describe_table(canvas, layout, self.commands, message, names, self.seating.points_text(PLAYER))
        if self.has_tracker:
            left = still_out(self.session.deal.rules, self.director.board)
            canvas.describe(still_out_text(left), layout.tracker, is_news=False)

    def _draw_table(self, canvas: Canvas, layout: Layout, hand: list[Target]) -> None:
        director, display, moves = self.director, self.display, bool(self.services.prefs.motion)
        board, impact = self._board, moments.impact(director, moves)
        plays = moments.with_slam(play_targets(layout, board), director)
        faces = self.audience.talk.faces(board, self.services.settings.face)
        display.arrange(canvas, layout, board, plays, hand)
        display.draw_people(canvas, layout, board, faces, moments.drum_flare(impact))
        if moves:
            moments.draw_sparks(canvas, plays, impact, board)
            moments.draw_shower(canvas, layout, director)
        self.seating.draw(canvas, layout, board, faces[PLAYER])
        speech, words = self.audience.talk.speech, self.audience.words
        if speech and words and self.is_on_top and not self._shows_end:
            draw_speech(canvas, layout, speech.seat, words)
        if self.has_tracker:
            draw_tracker(canvas, layout.tracker, self.session.deal.rules, board)
        if plan := self.hand.plan:
            draw_plan_labels(canvas, plan, layout.planned_hand(plan), layout.plan)
        draw_drop_zone(canvas, layout, self.commands, self.gestures)
        display.draw_plays(canvas, board, faces, moments.jolt(impact, board))
        if not self._is_ending:
            self._draw_line(canvas, layout)
        display.draw_hand(canvas)
        if not self._shows_end:
            draw_cursor(canvas, layout, self.gestures)
            draw_pointers(canvas, self.commands, hand)
        if director.moment in moments.WITH_RIBBON:
            moments.draw_cry(canvas, layout, director, self.names, moves)
        moments.draw_payments(canvas, layout, director, moves)

    def _draw_line(self, canvas: Canvas, layout: Layout) -> None:
        if self.director.moment in moments.WITH_RIBBON:
            return
        if (message := self.message()).tone == "advice":
            face = self.activity.teacher or coach_face([each.id for each in self.session.opponents])
            draw_advice(canvas, layout.advice, self._advice_lines(layout), face)
        elif self.activity.teacher and message.tone in ("prompt", "reply"):
            draw_teachers_line(canvas, layout, self.activity.teacher, message)
        else:
            draw_message(canvas, layout, message)
