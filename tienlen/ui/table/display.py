"""Draws a board: the seats, their cards, the pile and the player's hand."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Surface

from tienlen.engine.deal import Cards
from tienlen.ui import timing
from tienlen.ui.art.drum import drum
from tienlen.ui.art.palette import GOLD
from tienlen.ui.card_images import SMALL_BACK, Highlight
from tienlen.ui.kit.canvas import Canvas, Point
from tienlen.ui.services import Services
from tienlen.ui.table.board import Board
from tienlen.ui.table.layout import Layout
from tienlen.ui.table.pose import Pose
from tienlen.ui.table.seats import SeatFace, draw_seat
from tienlen.ui.table.sprites import Sprites, Target
from tienlen.ui.words.table import Names

_DRUM = 26  # how strongly it shows on the felt, of 255
_EMBER = (255, 70, 40, 170)


def _drum(canvas: Canvas, diameter: float, strength: int) -> Surface:
    def draw() -> Surface:
        face = drum(canvas.px(diameter), GOLD)
        face.fill((255, 255, 255, strength), special_flags=pygame.BLEND_RGBA_MULT)
        return face

    return canvas.cached(("drum", diameter, strength), draw)


def draw_drum(canvas: Canvas, centre: Point, diameter: float, strength: int) -> None:
    canvas.image(_drum(canvas, diameter, strength), centre)


def _ember_drum(canvas: Canvas, layout: Layout) -> Surface:
    """The bronze glows red for as long as an opponent could go out with one card."""

    def draw() -> Surface:
        bronze = _drum(canvas, layout.drum, _DRUM)
        face = bronze.copy()
        face.fblits([(bronze, (0, 0))] * 3, pygame.BLEND_RGBA_ADD)
        face.fill(_EMBER, special_flags=pygame.BLEND_RGBA_MULT)
        return face

    return canvas.cached(("ember drum", layout.drum), draw)


def face_up_targets(seat: int, cards: Cards, poses: list[Pose]) -> list[Target]:
    """Twins are told apart by how many of them come before."""
    spots = enumerate(zip(cards, poses, strict=True))
    return [
        Target(("open", seat, card, cards[:at].count(card)), seat, card, pose) for at, (card, pose) in spots
    ]


class TableDisplay:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._canvas: Canvas | None = None
        self._is_dealing = False
        self._pile: Sequence[Target] = ()
        self._hand: Sequence[Target] = ()
        self.sprites = Sprites()

    def deal_afresh(self) -> None:
        self.sprites, self._is_dealing = Sprites(), True

    def update(self, seconds: float) -> None:
        self.sprites.advance(
            seconds / self._services.prefs.motion if self._services.prefs.motion else math.inf
        )

    def warm_up(self, layout: Layout) -> None:
        """For a still frame, while the others play: the red drum, and one more card's lights."""
        _ember_drum(self._services.display.canvas, layout)
        any(
            self._services.display.cards.warm_lights(each.card, each.pose.height, each.pose.drawn_angle)
            for each in self._hand
        )

    def skip(self) -> None:
        self.sprites.advance(math.inf)

    def draw_seats(
        self,
        canvas: Canvas,
        layout: Layout,
        board: Board,
        pile: Sequence[Target],
        hand: list[Target],
        names: Names,
        details: Sequence[str],
        faces: Sequence[SeatFace | None],
        drum_glow: int,
    ) -> None:
        """Sends every card on its way, and draws what lies under the pile and the hand."""
        services, seats = self._services, range(len(board.counts))
        fans = [self._fan(layout, board, seat) for seat in seats[1:]]
        if self._is_dealing:
            hand, *fans = (_dealt(layout, targets, len(seats)) for targets in (hand, *fans))
        behind = [target for fan in fans for target in fan]
        self._pile, self._hand = pile, sorted(hand, key=lambda target: target.follows_pointer)
        self.sprites.arrange([*behind, *pile, *self._hand])
        if not services.prefs.motion or (self._canvas and self._canvas is not canvas):
            self.skip()
        self._canvas, self._is_dealing = canvas, False

        if board.is_tense and drum_glow == 1:
            canvas.image(_ember_drum(canvas, layout), layout.pile)
        for _ in range(drum_glow):  # one picture laid on itself, so that a flare draws nothing new
            draw_drum(canvas, layout.pile, layout.drum, _DRUM)
        self.sprites.draw(canvas, services.display.cards, behind)
        for seat in seats:
            draw_seat(canvas, layout.plates[seat], board, seat, names[seat], details[seat], faces[seat])

    def draw_cards(self, canvas: Canvas, without: Sequence[Target] = (), jolt: float = 0) -> None:
        """The pile and the hand, which may fly over anything drawn since the seats."""
        self.sprites.draw_leaving(canvas)
        mark = canvas.mark()
        self.sprites.draw(
            canvas, self._services.display.cards, [each for each in self._pile if each not in without]
        )
        if jolt:
            canvas.put(canvas.lift(mark), jolt)
        self.sprites.draw(canvas, self._services.display.cards, self._hand)

    def _fan(self, layout: Layout, board: Board, seat: int) -> list[Target]:
        if board.instant_win and board.instant_win.seat == seat:
            return []
        if board.open_hands:
            cards = board.open_hands[seat]
            return face_up_targets(seat, cards, layout.open_hand(seat, len(cards)))
        return _backs(layout, seat, board.counts[seat], board.has_last_card(seat))


@lru_cache(maxsize=16)
def _backs(layout: Layout, seat: int, count: int, is_last: bool) -> list[Target]:
    light: Highlight = "glow" if is_last else "plain"
    return [
        Target(("back", seat, at), seat, None, pose, light)
        for at, pose in enumerate(layout.backs(seat, count))
    ]


def _dealt(layout: Layout, targets: list[Target], players: int) -> list[Target]:
    """The same targets, flying out from the pack one card to each seat in turn."""
    pack = Pose(*layout.pile, SMALL_BACK)
    return [
        target._replace(source=pack, delay=timing.DEALING * (at + target.seat / players) / len(targets))
        for at, target in enumerate(targets)
    ]
