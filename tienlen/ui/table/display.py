"""Draws a board: the seats, their cards, the pile and the player's hand."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Surface

from tienlen.engine.deal import Cards
from tienlen.engine.play import Step
from tienlen.player import PLAYER
from tienlen.ui import timing
from tienlen.ui.app import App
from tienlen.ui.art.drum import drum
from tienlen.ui.art.palette import GOLD
from tienlen.ui.card_images import SMALL_BACK, Highlight
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas, Point
from tienlen.ui.kit.widgets import pill
from tienlen.ui.table.board import Board
from tienlen.ui.table.layout import Layout, Pose
from tienlen.ui.table.seats import draw_seat
from tienlen.ui.table.sprites import Sprites, Target
from tienlen.ui.words.table import Names, step_text


def draw_drum(canvas: Canvas, centre: Point, diameter: float, strength: int) -> None:
    def draw() -> Surface:
        face = drum(canvas.px(diameter), GOLD)
        face.fill((255, 255, 255, strength), special_flags=pygame.BLEND_RGBA_MULT)
        return face

    canvas.image(canvas.cached(("drum", diameter, strength), draw), centre)


def face_up_targets(seat: int, cards: Cards, poses: list[Pose]) -> list[Target]:
    """Twins are told apart by how many of them come before."""
    spots = enumerate(zip(cards, poses, strict=True))
    return [
        Target(("open", seat, card, cards[:at].count(card)), seat, card, pose) for at, (card, pose) in spots
    ]


class TableDisplay:
    def __init__(self, app: App) -> None:
        self._app = app
        self._canvas: Canvas | None = None
        self._is_dealing = False
        self.sprites = Sprites()

    def deal_afresh(self) -> None:
        self.sprites, self._is_dealing = Sprites(), True

    def update(self, seconds: float) -> None:
        self.sprites.advance(seconds / self._app.motion if self._app.motion else math.inf)

    def skip(self) -> None:
        self.sprites.advance(math.inf)

    def draw(
        self,
        canvas: Canvas,
        layout: Layout,
        board: Board,
        hand: list[Target],
        names: Names,
        details: Sequence[str],
        captioned: bool = True,
    ) -> None:
        app, seats = self._app, range(len(board.counts))
        fans = [self._fan(layout, board, seat) for seat in seats[1:]]
        if self._is_dealing:
            hand, *fans = (_dealt(layout, targets, len(seats)) for targets in (hand, *fans))
        behind, in_front = [target for fan in fans for target in fan], self._pile(layout, board) + hand
        self.sprites.arrange(behind + in_front)
        if not app.motion or (self._canvas and self._canvas is not canvas):
            self.skip()
        self._canvas, self._is_dealing = canvas, False

        draw_drum(canvas, layout.pile, 380, 26)
        self.sprites.draw(canvas, app.cards, behind)
        for seat in seats:
            draw_seat(canvas, layout.plates[seat], board, seat, names[seat], details[seat])
        if board.pile and captioned:
            caption = step_text(board.pile[-1], names)
            pill(canvas, caption, (layout.pile[0], layout.caption_y), 16, theme.TEXT, theme.PLATE, 640)
        self.sprites.draw_leaving(canvas)
        self.sprites.draw(canvas, app.cards, in_front)

    def _fan(self, layout: Layout, board: Board, seat: int) -> list[Target]:
        if board.instant_win and board.instant_win.seat == seat:
            return []
        if board.open_hands:
            cards = board.open_hands[seat]
            return face_up_targets(seat, cards, layout.open_hand(seat, len(cards)))
        return _backs(layout, seat, board.counts[seat])

    def _pile(self, layout: Layout, board: Board) -> list[Target]:
        if won := board.instant_win:
            reason = Counter(won.cards)
            targets = []
            for at, (card, pose) in enumerate(
                zip(board.winning_hand, layout.play(len(board.winning_hand)), strict=True)
            ):
                highlight: Highlight = "glow" if reason[card] > 0 else "dim"
                reason[card] -= 1
                targets.append(Target(("won", at), won.seat, card, pose, highlight, layout.at_seat(won.seat)))
            return targets
        if not board.pile:
            return []
        top = board.pile[-1]
        poses = layout.play(len(_laid(top)))
        # A won trick slides toward its winner.
        winner = layout.at_seat(top.seat) if top.seat != PLAYER else Pose(layout.pile[0], layout.hand_y, 0)
        drift = (winner.x - layout.pile[0]) * 0.45, (winner.y - layout.pile[1]) * 0.45

        def placed(index: int, spots: list[Pose], highlight: Highlight) -> list[Target]:
            step, source = board.pile[index], layout.at_seat(board.pile[index].seat)
            away = drift if index == len(board.pile) - 1 else (-45, 0)
            return [
                Target(
                    ("pile", index, step, at),
                    step.seat,
                    card,
                    pose,
                    highlight,
                    source,
                    exit=pose._replace(x=pose.x + away[0], y=pose.y + away[1]),
                )
                for at, (card, pose) in enumerate(zip(_laid(step), spots, strict=True))
            ]

        last = len(board.pile) - 1
        beaten = placed(last - 1, layout.beaten(len(_laid(board.pile[-2])), poses[0]), "dim") if last else []
        return beaten + placed(last, poses, "plain")


@lru_cache(maxsize=16)
def _backs(layout: Layout, seat: int, count: int) -> list[Target]:
    return [Target(("back", seat, at), seat, None, pose) for at, pose in enumerate(layout.backs(seat, count))]


def _laid(step: Step) -> Cards:
    return step.play.in_sequence if step.play else ()


def _dealt(layout: Layout, targets: list[Target], players: int) -> list[Target]:
    """The same targets, flying out from the pack one card to each seat in turn."""
    pack = Pose(*layout.pile, SMALL_BACK)
    return [
        target._replace(source=pack, delay=timing.DEALING * (at + target.seat / players) / len(targets))
        for at, target in enumerate(targets)
    ]
