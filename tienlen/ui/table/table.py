"""The one card table. It hands input to the commands, draws its parts, and asks its activity the rest."""

from collections.abc import Sequence
from typing import final

import pygame
from pygame import Event, FRect, Surface

from tienlen.features.review.pile import pile_targets
from tienlen.player import PLAYER
from tienlen.ui.art.felt import felt
from tienlen.ui.art.scenery.backdrops import felt_with
from tienlen.ui.kit import styles
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import Scene
from tienlen.ui.scenery import own_place
from tienlen.ui.services import Services
from tienlen.ui.system.memory import tidy_between_deals
from tienlen.ui.table import moments
from tienlen.ui.table.action_bar import draw_actions
from tienlen.ui.table.activity import Activity
from tienlen.ui.table.advice_card import AdviceLine, advice_lines, card_height, draw_advice
from tienlen.ui.table.audience import Audience
from tienlen.ui.table.bars import Link, draw_bar, draw_top_bar
from tienlen.ui.table.commands import Commands
from tienlen.ui.table.description import describe_table
from tienlen.ui.table.director import Beat, Director
from tienlen.ui.table.display import TableDisplay
from tienlen.ui.table.final_play import draw_final_play, final_play
from tienlen.ui.table.gestures import Gestures
from tienlen.ui.table.guide import Guide, draw_guide, guide_fits
from tienlen.ui.table.hand import Hand
from tienlen.ui.table.hand_view import draw_cursor, draw_drop_zone, hand_targets, register_hand
from tienlen.ui.table.layout import Furniture, Layout, layout_for
from tienlen.ui.table.messages import Message, current_message, draw_caption, draw_message
from tienlen.ui.table.moves import MOVES_KEYS, Moves
from tienlen.ui.table.narrator import Narrator
from tienlen.ui.table.plan import draw_plan_labels
from tienlen.ui.table.seats import count_rect
from tienlen.ui.table.speech import draw_speech, speech_room
from tienlen.ui.table.sprites import Target
from tienlen.ui.table.tracker import draw_tracker, still_out
from tienlen.ui.table.turn import Turn
from tienlen.ui.words.characters import strength_text
from tienlen.ui.words.narration import still_out_text, talk_text
from tienlen.ui.words.table import Names, points_text


@final
class Table(Scene):
    def __init__(self, services: Services, activity: Activity) -> None:
        super().__init__(services)
        self.activity, self.session = activity, activity.session
        activity.table = self
        self.display = TableDisplay(services)
        self.audience = Audience(services, self.session.opponents, self.session.has_reactions)
        self.director = Director(self.session.deal, self.session.hands_face_up, self._on_beat)
        self.begin_deal()

    def _links(self) -> list[Link]:
        services, push, screens = self.services, self.nav.push, self.services.screens
        rules = self.activity.rules
        return [
            Link(
                "moves", _("Moves"), lambda: push(Moves(services, self.session.view, self.names)), MOVES_KEYS
            ),
            *self.activity.links(),
            Link("rules", _("Rules"), lambda: push(screens.how_to_play(services, rules)), pygame.K_F1),
            Link("menu", _("Menu"), lambda: push(screens.menu(services, self, rules)), pygame.K_ESCAPE),
        ]

    def guide(self) -> Guide | None:
        return self.activity.guide() if guide_fits(self.session.deal.rules.players) else None

    def message(self) -> Message:
        usual = current_message(self.commands, self.gestures, self.names)
        return usual if self.gestures.mode == "carry" else self.activity.prompt(usual)

    def win_count(self) -> str:
        wins = self.activity.wins()
        return "" if wins is None else _("Wins {count}").format(count=wins)

    def seat_detail(self, seat: int) -> str:
        has_level, total = seat != PLAYER and self.session.shows_levels, self.activity.total(seat)
        strength = strength_text(self.session.opponents[seat - 1]) if has_level else ""
        return " · ".join(filter(None, (strength, "" if total is None else points_text(total))))

    def backdrop(self, canvas: Canvas) -> Surface:
        settings = self.services.settings
        place = self.activity.place or own_place(settings)
        return self.services.scenery.picture(
            canvas, felt_with, lambda _place, *rest: felt(*rest), place, canvas.pixels, settings.felt
        )

    def begin_deal(self) -> None:
        self.commands = Commands(self.services, self.session, self.director)
        self.gestures = Gestures(self.hand, self.commands.on_gesture)
        self.narrator = Narrator(self.services.reader, self.commands)
        self._is_ending = False  # the final play is making way for the outcome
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
    def has_tracker(self) -> bool:
        return self.services.settings.tracker and not self.session.hands_face_up

    @property
    def layout(self) -> Layout:
        layout = self._layout_with(0)
        lines = self._advice_lines(layout)
        return self._layout_with(card_height(self.services.display.canvas, lines)) if lines else layout

    def _advice_lines(self, layout: Layout) -> list[AdviceLine]:
        advice = self.turn.advice_on_show
        if not advice:
            return []
        heading = None if self.guide() else self.activity.guide()  # a guide with no room of its own
        return advice_lines(self.services.display.canvas, layout.advice, advice, self.names, heading)

    def _layout_with(self, advice: int) -> Layout:
        canvas, players = self.services.display.canvas, self.session.deal.rules.players
        furniture = Furniture(self.has_tracker, self.guide() is not None, advice=advice)
        return layout_for(
            canvas.rect.size, canvas.text_scale, players, self.services.settings.clockwise, furniture
        )

    @property
    def is_busy(self) -> bool:
        waits = self.commands.is_ready and self.director.is_resting and not self.commands.passes_itself
        is_moving = self.display.sprites.are_moving
        return not waits or self.turn.coach is not None or is_moving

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
            if self.director.beat is beat and not self.display.sprites.are_moving:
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
        self.audience.warm_up()
        if self.services.prefs.pace and self.session.is_computers_turn:
            self.display.warm_up(self.layout)

    def _on_beat(self, beat: Beat) -> None:
        if beat.moment == "dealing":
            self.display.deal_afresh()
        self.hand.hold(beat.board.hand)
        self.audience.on_beat(beat, self.commands.passes_itself)
        self.narrator.on_beat(beat, self.names)

    def event(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and self._key(event.key, event.mod):
            return
        is_dragging = self.gestures.mode is not None
        if (is_dragging or not self.controls.handle(event)) and hasattr(event, "pos"):
            self.gestures.mouse(event, self.layout, may_drag=not self.services.settings.steady_hand)

    def _key(self, key: int, mod: int) -> bool:
        self.gestures.let_go()
        if self.controls.is_read and self.narrator.key(key, self.message(), self.guide(), self.names):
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
        if self.controls.is_read:
            self._narrate(canvas, layout)
        raised = [held in self.hand.raised for held in self.hand.held]
        register_hand(self.controls, hand, raised, self.gestures)
        draw_actions(ui, layout, self.commands, self.activity.tools())
        draw_top_bar(ui, self.activity.title(), self._links(), self.win_count())

    def _narrate(self, canvas: Canvas, layout: Layout) -> None:
        message, guide, names, focused = self.message(), self.guide(), self.names, self.controls.focus
        speech, words = self.audience.talk.speech, self.audience.words
        talk = talk_text(names[speech.seat], words) if speech and words else ""
        self.narrator.follow(message, guide, talk, names, has_enter=focused in (None, "play"))
        details = [self.seat_detail(seat) for seat in range(len(names))]
        describe_table(canvas, layout, self.commands, message, guide, names, details)
        if self.has_tracker:
            left = still_out(self.session.deal.rules, self.director.board)
            canvas.describe(still_out_text(left), layout.tracker, is_news=False)

    def _draw_table(self, canvas: Canvas, layout: Layout, hand: list[Target]) -> None:
        board, commands = self.director.board, self.commands
        last_play = final_play(layout, board) if self._is_ending else []
        pile = last_play or moments.with_slam(pile_targets(layout, board), self.director)
        impact = moments.impact(self.director, bool(self.services.prefs.motion))
        draw_bar(canvas, layout.foot)
        moments.draw_sparks(canvas, pile, impact)
        self._draw_seats(canvas, layout, pile, hand, moments.drum_glow(impact) - bool(self.activity.place))
        if self.has_tracker:
            draw_tracker(canvas, layout.tracker, self.session.deal.rules, board)
        if guide := self.guide():
            draw_guide(canvas, layout.guide, guide)
        if plan := self.hand.plan:
            draw_plan_labels(canvas, plan, layout.planned_hand(plan), layout.plan)
        draw_drop_zone(canvas, layout, commands, self.gestures)
        # Under a panel the final play would lie loose on a seat. An outcome draws it again, in a frame.
        self.display.draw_cards(canvas, () if self.is_on_top else last_play, moments.jolt(impact))
        draw_cursor(canvas, layout, self.gestures)
        if not self._is_ending:
            self._draw_words(canvas, layout)

    def _draw_seats(
        self, canvas: Canvas, layout: Layout, pile: Sequence[Target], hand: list[Target], drum_glow: int
    ) -> None:
        director, talk, names = self.director, self.audience.talk, list(self.names)
        board, speech = director.board, talk.speech
        words = self.audience.words if self.is_on_top and not self._is_ending else ""
        if speech and words and speech_room(layout, speech.seat).colliderect(layout.plates[speech.seat]):
            names[speech.seat] = ""
        details = [self.seat_detail(seat) for seat in range(len(names))]
        self.display.draw_seats(
            canvas, layout, board, pile, hand, tuple(names), details, talk.faces(board), drum_glow
        )
        if speech and words:
            draw_speech(canvas, layout, speech.seat, words, board.counts[speech.seat])
        if (
            director.moment == "last_card"
            and self.services.prefs.motion
            and names[seat := board.pile[-1].seat]
        ):
            count = count_rect(canvas, layout.plates[seat])
            moments.draw_heartbeat(canvas, count.center, count.w, director.progress)

    def _draw_words(self, canvas: Canvas, layout: Layout) -> None:
        board, names = self.director.board, self.names
        if self.director.moment in ("chop", "win") or board.instant_win:
            moments.draw_moment(canvas, layout, self.director, names, moves=bool(self.services.prefs.motion))
        elif (message := self.message()).tone == "advice":
            card = draw_advice(canvas, layout.advice, self._advice_lines(layout))
            if card.top > layout.caption_y + canvas.line_height(styles.CAPTION) / 2 + 8:
                draw_caption(canvas, layout, board, names)
        elif draw_message(canvas, layout, message):
            draw_caption(canvas, layout, board, names)

    def show_final_play(self, canvas: Canvas) -> FRect:
        """For an outcome to call as it draws. Returns the room that is left for its sheet."""
        return draw_final_play(
            canvas, self.services.display.cards, self.layout, self.director.board, self.names
        )
