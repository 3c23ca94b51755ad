"""The plays on the table. Each seat's latest lies in front of it, and the one to beat is large and lit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from pygame import FRect

from tienlen.engine.instant import InstantWin
from tienlen.player import PLAYER
from tienlen.ui.art.stock import CARD_ASPECT
from tienlen.ui.card_images import Highlight
from tienlen.ui.kit import gaps
from tienlen.ui.kit.canvas import centred
from tienlen.ui.table.board import Board
from tienlen.ui.table.layout import Layout
from tienlen.ui.table.pose import Pose, spread
from tienlen.ui.table.sprites import Target

_LARGEST, _SMALLEST = 148, 64  # heights of the play to beat
_WANTED, _CROWDED_WANTED = 112, 80  # it moves toward the middle until it can be this tall
_EARLIER = 68  # the height of a play that has been beaten
_STRIDE = 15  # between the spots that are tried
_FURTHEST = 330  # a beaten play with no room this near its seat is left out
_REACH, _CROWDED_REACH = 0.56, 0.86  # how far from the middle toward its seat a play lies
_DRIFT = 0.45  # of the way to its winner, that a trick slides as it fades


def _step(count: int, height: float) -> float:
    return height * CARD_ASPECT * (0.44 if count <= 6 else 0.37)


def _width(count: int, height: float) -> float:
    return height * CARD_ASPECT + _step(count, height) * (count - 1)


def _poses(rect: FRect, count: int) -> list[Pose]:
    return [Pose(rect.centerx + at * _step(count, rect.h), rect.centery, rect.h) for at in spread(count)]


def _in_front_of(layout: Layout, seat: int) -> float:
    """Part of the way from the seat to the middle."""
    middle, reach = layout.plays.centerx, _CROWDED_REACH if layout.is_crowded else _REACH
    return layout.rect.centerx if seat == PLAYER else middle + (layout.plates[seat].centerx - middle) * reach


@lru_cache(maxsize=1024)
def _room_at(layout: Layout, x: float, width: float) -> FRect:
    """The free felt around this spot: inside the rim, below the plates, and above the table's line."""
    room = centred(x, layout.plays.centery, width, layout.plays.h).clamp(layout.plays)
    over = [
        plate for plate in layout.plates[1:] if plate.left < room.right + 4 and room.left - 4 < plate.right
    ]
    rim = max(map(layout.oval.y_at, (room.left, room.right))) + 2 * layout.oval.rim
    top = max([layout.plays.top, rim, *(plate.bottom + gaps.SMALL for plate in over)])
    return FRect(room.x, top, width, layout.plays.bottom - top)


def _placed(room: FRect, seat: int, count: int, height: float) -> FRect:
    """The player's play lies at the near side of its room, and an opponent's at the far side."""
    rect = FRect(0, room.top, _width(count, height), height)
    rect.centerx, rect.top = room.centerx, max(room.top, room.bottom - height) if seat == PLAYER else room.top
    return rect


@lru_cache(maxsize=64)
def to_beat_rect(layout: Layout, seat: int, count: int) -> FRect:
    start, middle = _in_front_of(layout, seat), layout.plays.centerx
    best = FRect()
    for share in range(11):
        x = start + (middle - start) * share / 10
        height = _LARGEST
        while height > _SMALLEST and not _fits(layout, x, count, height):
            height -= 4
        if height > best.h:
            best = _placed(_room_at(layout, x, _width(count, height)), seat, count, height)
        if height >= (_CROWDED_WANTED if layout.is_crowded else _WANTED):
            break
    return best


def _fits(layout: Layout, x: float, count: int, height: float) -> bool:
    width = _width(count, height)
    return width <= layout.plays.w and _room_at(layout, x, width).h >= height


def _spots_near(layout: Layout, seat: int, count: int) -> Iterator[FRect]:
    """Where a beaten play could lie, the nearest to its seat first."""
    start, width = _in_front_of(layout, seat), _width(count, _EARLIER)
    outward = -1 if start <= layout.rect.centerx else 1
    xs = (start + way * far for far in range(0, _FURTHEST, _STRIDE) for way in (outward, -outward))
    rooms = (_room_at(layout, x, width) for x in xs)
    return (_placed(room, seat, count, _EARLIER) for room in rooms if room.h >= _EARLIER)


def _earlier_rect(layout: Layout, seat: int, count: int, taken: Sequence[FRect]) -> FRect | None:
    apart = [rect.inflate(2 * gaps.LARGE, 2 * gaps.SMALL) for rect in taken]
    return next((rect for rect in _spots_near(layout, seat, count) if rect.collidelist(apart) < 0), None)


@lru_cache(maxsize=2)
def play_targets(layout: Layout, board: Board) -> Sequence[Target]:
    """The play to beat comes last. Once the deal is scored, only that one stays."""
    if board.instant_win:
        return _winning_hand(layout, board, board.instant_win)
    if not board.pile:
        return []
    latest = {step.seat: at for at, step in enumerate(board.pile)}
    winner, taken, targets = layout.at_seat(board.pile[-1].seat), list[FRect](), list[Target]()
    for index in sorted(latest.values(), reverse=True)[: 1 if board.scores else None]:
        step = board.pile[index]
        cards = step.play.in_sequence if step.play else ()
        rect = (
            _earlier_rect(layout, step.seat, len(cards), taken)
            if taken
            else to_beat_rect(layout, step.seat, len(cards))
        )
        if rect:
            light: Highlight = "dim" if taken else "plain"
            drift = (winner.x - rect.centerx) * _DRIFT, (winner.y - rect.centery) * _DRIFT
            source = layout.at_seat(step.seat)
            targets[:0] = [
                Target(
                    ("pile", index, step, at), step.seat, card, pose, light, source, exit=pose.moved(*drift)
                )
                for at, (card, pose) in enumerate(zip(cards, _poses(rect, len(cards)), strict=True))
            ]
            taken.append(rect)
    return targets


def _winning_hand(layout: Layout, board: Board, won: InstantWin) -> list[Target]:
    """The cards that make the win are lit."""
    cards, reason, targets = board.winning_hand, Counter(won.cards), []
    poses = _poses(to_beat_rect(layout, won.seat, len(cards)), len(cards))
    for at, (card, pose) in enumerate(zip(cards, poses, strict=True)):
        light: Highlight = "glow" if reason[card] > 0 else "dim"
        reason[card] -= 1
        targets.append(Target(("won", at), won.seat, card, pose, light, layout.at_seat(won.seat)))
    return targets


def top_play(targets: Sequence[Target], board: Board) -> Sequence[Target]:
    """Of these targets, those of the play to beat."""
    play = board.pile[-1].play if board.pile else None
    return targets[-len(play.cards) :] if play else []
