"""Draws a board: the people, their cards, the plays and the player's hand."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import Surface

from tienlen.engine.deal import Cards
from tienlen.player import PLAYER
from tienlen.ui import timing
from tienlen.ui.art.palette import GOLD
from tienlen.ui.art.table import Oval, drum_rect, flat_drum, table_picture, table_sketch
from tienlen.ui.card_images import Highlight
from tienlen.ui.kit import gaps, theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.portraits import draw_portrait, portrait
from tienlen.ui.scenery import own_place
from tienlen.ui.services import Services
from tienlen.ui.table.board import Board
from tienlen.ui.table.layout import BACK, OWN_FACE, Layout
from tienlen.ui.table.people import People, SeatFace
from tienlen.ui.table.plays import top_play
from tienlen.ui.table.pose import Pose
from tienlen.ui.table.sprites import Sprites, Target

_EMBER, _FLARE = ((255, 70, 40), 70), (GOLD, 30)  # the drum's colours, each with its opacity
_MAKER = 36  # the face that marks the play to beat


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
        self._held: Sequence[Target] = ()  # by the opponents
        self._pile: Sequence[Target] = ()
        self._hand: Sequence[Target] = ()
        self.sprites, self.people = Sprites(), People(services.worker)

    def deal_afresh(self) -> None:
        self.sprites, self._is_dealing = Sprites(), True

    def update(self, seconds: float) -> None:
        self.sprites.advance(
            seconds / self._services.prefs.motion if self._services.prefs.motion else math.inf
        )

    def warm_up(self, layout: Layout, faces: Sequence[SeatFace]) -> None:
        """For a still frame, while the others play: one more drum or face, and one more card's lights."""
        display, draw_ahead = self._services.display, self._services.scenery.small_picture
        canvas = display.canvas
        for face in faces:
            draw_ahead(canvas, portrait, face.id, "calm", canvas.px(_MAKER))
        for colour in (_EMBER, _FLARE):
            draw_ahead(canvas, flat_drum, canvas.px(drum_rect(layout.oval).w), *colour)
        for expression in (
            "joyful",
            "pleased",
            "worried",
            "glum",
        ):  # as the player goes out, or the deal ends
            draw_ahead(canvas, portrait, faces[PLAYER].id, expression, canvas.px(OWN_FACE))
        any(
            display.cards.warm_lights(each.card, each.pose.height, each.pose.drawn_angle)
            for each in self._hand
        )

    def skip(self) -> None:
        self.sprites.advance(math.inf)

    def arrange(
        self, canvas: Canvas, layout: Layout, board: Board, pile: Sequence[Target], hand: list[Target]
    ) -> None:
        """Send every card toward where it belongs."""
        fans = [self._fan(layout, board, seat) for seat in layout.chairs]
        if self._is_dealing:
            hand, *fans = (_dealt(layout, targets, len(board.counts)) for targets in (hand, *fans))
        self._held = [target for fan in fans for target in fan]
        self._pile, self._hand = pile, sorted(hand, key=lambda target: target.follows_pointer)
        self.sprites.arrange([*self._held, *pile, *self._hand])
        if not self._services.prefs.motion or (self._canvas and self._canvas is not canvas):
            self.skip()
        self._canvas, self._is_dealing = canvas, False

    def draw_people(
        self, canvas: Canvas, layout: Layout, board: Board, faces: Sequence[SeatFace], flare: int
    ) -> None:
        """The opponents with their cards. The drum glows red near a last card, and flares at a chop."""
        drum = drum_rect(layout.oval)
        if board.is_tense and not flare:
            canvas.image(canvas.picture(flat_drum, canvas.px(drum.w), *_EMBER), drum.center)
        for _ in range(flare):  # one picture laid on itself, so that a flare draws nothing new
            canvas.image(canvas.picture(flat_drum, canvas.px(drum.w), *_FLARE), drum.center)
        self.people.draw(canvas, layout.oval, ((chair, faces[seat]) for seat, chair in layout.chairs.items()))
        self.sprites.draw(canvas, self._services.display.cards, self._held)

    def draw_plays(self, canvas: Canvas, board: Board, faces: Sequence[SeatFace], jolt: float) -> None:
        """Once it has landed, the play to beat gets a gold frame and the face of whoever made it."""
        self.sprites.draw_leaving(canvas)
        top, mark = top_play(self._pile, board), canvas.mark()
        cards = [each.pose.rect for each in top if self.sprites.has_landed(each)]
        frame = (
            cards[0].unionall(cards).inflate(gaps.MEDIUM, gaps.MEDIUM)
            if cards and len(cards) == len(top)
            else None
        )
        if frame and not board.is_over:
            canvas.box(frame, theme.CLEAR, frame.h * 0.08, theme.GOLD, gaps.BOLD_STROKE)
        self.sprites.draw(canvas, self._services.display.cards, self._pile)
        if frame:
            corner = frame.right + 2, frame.bottom - _MAKER / 2
            draw_portrait(canvas, faces[top[0].seat].id, corner, _MAKER, ring=theme.GOLD)
        if jolt:
            canvas.put(canvas.lift(mark), jolt)

    def draw_hand(self, canvas: Canvas) -> None:
        self.sprites.draw(canvas, self._services.display.cards, self._hand)

    def _fan(self, layout: Layout, board: Board, seat: int) -> list[Target]:
        if board.instant_win and board.instant_win.seat == seat:
            return []
        if board.open_hands:
            cards = board.open_hands[seat]
            targets = face_up_targets(seat, cards, layout.open_hand(seat, len(cards)))
            return [target._replace(source=layout.at_seat(seat)) for target in targets]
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
    pack = Pose(*layout.pile, BACK)
    return [
        target._replace(source=pack, delay=timing.DEALING * (at + target.seat / players) / len(targets))
        for at, target in enumerate(targets)
    ]


def table_backdrop(services: Services, canvas: Canvas, place: str | None, oval: Oval) -> Surface:
    """The table in this place, or else in the player's own."""
    settings = services.settings
    arguments = place or own_place(settings), canvas.pixels, settings.felt, oval.scaled(canvas.scale)
    return services.scenery.picture(canvas, table_picture, table_sketch, *arguments)
