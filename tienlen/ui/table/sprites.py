"""Cards that glide toward wherever the board says they belong. They hold no game state."""

import math
from collections.abc import Hashable, Iterable
from typing import NamedTuple

import pygame
from pygame import Surface

from tienlen.engine.cards import Card
from tienlen.ui import timing
from tienlen.ui.card_images import CardImages, Highlight, Picture
from tienlen.ui.kit.canvas import Canvas, Placed
from tienlen.ui.table.pose import Pose

_EDGE_ON = 0.3  # how far into its flight a dealt card turns face up
_ON_TOP_OF_THE_PACK = 0.05  # a card that will be dealt later than this is hidden under the others
_OVERHEAD, _FALLING = 0.6, 0.78  # how far into a slam the card is over its place, and starts down
_LIFT, _LOOM = 20, 0.24  # how high it is held, in points, and how much larger it looks there


class Target(NamedTuple):
    key: Hashable
    seat: int
    card: Card | None
    pose: Pose
    highlight: Highlight = "plain"
    source: Pose | None = None  # where it flies in from, if it is new
    delay: float | None = None  # set for a card that is being dealt
    exit: Pose | None = None  # where it fades away to, when it is gone
    follows_pointer: bool = False
    slams: bool = False  # it is lifted over its place, and brought down hard


class Sprite:
    def __init__(self, target: Target, start: Pose) -> None:
        self.target, self._start = target, start
        self._turns_over = target.delay is not None and target.card is not None
        self._slams = target.slams
        flight = (
            timing.SLAM if target.slams else timing.FLIGHT if target.delay is None else timing.DEALT_FLIGHT
        )
        self._elapsed, self._duration = -(target.delay or 0.0), flight if start != target.pose else 0
        self.image: Surface | None = None
        self._picture: Picture | None = None  # what that image shows
        self._images: CardImages | None = None
        self._at_rest: tuple[Target, Placed] | None = None

    @property
    def progress(self) -> float:
        return 1 if self._elapsed >= self._duration else max(0, self._elapsed) / max(self._duration, 1e-9)

    @property
    def pose(self) -> Pose:
        if self.progress == 1:
            return self.target.pose
        eased = 1 - (1 - min(1, self.progress / (_OVERHEAD if self._slams else 1))) ** 3
        pose = Pose(
            *(start + (end - start) * eased for start, end in zip(self._start, self.target.pose, strict=True))
        )
        if not self._slams:
            return pose
        lift = eased * (1 - (max(0, self.progress - _FALLING) / (1 - _FALLING)) ** 2)
        return pose._replace(y=pose.y - _LIFT * lift, height=pose.height * (1 + _LOOM * lift))

    def send_to(self, target: Target) -> None:
        if target.pose != self.target.pose:
            self._start, self._elapsed, self._turns_over, self._at_rest = self.pose, 0, False, None
            is_near = math.dist(self._start[:2], target.pose[:2]) < 40
            flight = timing.SLAM if target.slams else timing.NUDGE if is_near else timing.FLIGHT
            self._duration, self._slams = 0 if target.follows_pointer else flight, target.slams
        self.target = target

    def advance(self, seconds: float) -> None:
        self._elapsed = min(self._duration, self._elapsed + seconds)

    def draw(self, canvas: Canvas, images: CardImages) -> None:
        if images is not self._images:  # another window size or deck
            self._images, self.image, self._picture, self._at_rest = images, None, None, None
        if self._at_rest and self._at_rest[0] == self.target:
            canvas.add(self._at_rest[1])
            return
        target, progress = self.target, self.progress
        if self._elapsed < -_ON_TOP_OF_THE_PACK:
            return
        pose, goal = self.pose, target.pose
        picture = Picture(target.card, goal.height, goal.drawn_angle, target.highlight)
        if self._turns_over and progress < _EDGE_ON:
            picture = Picture(None, goal.height)
        # A card can keep its last picture for a frame or two, or set off that much later. A change of
        # light alone is cheap and cannot wait: a hand half in its old light would show the wrong plays.
        is_relit = self._picture is not None and self._picture[:3] == picture[:3]
        can_wait = not is_relit and (self.image or progress < 0.5)
        if fresh := images.get_if_time(picture) if can_wait else images.get(picture):
            self.image, self._picture = fresh, picture
        if (image := self.image) is None:
            return
        size = pose.height / goal.height
        squeeze = min(1, abs(progress - _EDGE_ON) / 0.2) if self._turns_over else 1
        if abs(size - 1) > 0.03 or squeeze < 1:
            # Rough scaling is quick, and cannot be seen on a card in flight.
            image = pygame.transform.scale_by(image, (max(0.02, size * squeeze), size))
        placed = canvas.centred_on(image, (pose.x, pose.y))
        self._at_rest = (target, placed) if progress == 1 and not images.is_behind else None
        canvas.add(placed)


class Sprites:
    def __init__(self) -> None:
        self._sprites: dict[Hashable, Sprite] = {}
        self._leaving: list[Sprite] = []

    @property
    def are_moving(self) -> bool:
        return bool(self._leaving) or any(sprite.progress < 1 for sprite in self._sprites.values())

    def has_landed(self, target: Target) -> bool:
        return self._sprites[target.key].progress == 1

    def arrange(self, targets: Iterable[Target]) -> None:
        wanted = {target.key: target for target in targets}
        gone = [sprite for key, sprite in self._sprites.items() if key not in wanted]
        sprites = {}
        for key, target in wanted.items():
            sprite = self._sprites.get(key)
            if sprite is None and target.card:
                # The same card under a new key has gone from a hand to the pile, or back.
                sprite = next((old for old in gone if old.target[1:3] == target[1:3]), None)
                if sprite:
                    gone.remove(sprite)
            if sprite:
                sprite.send_to(target)
            sprites[key] = sprite or Sprite(target, target.source or target.pose)
        self._sprites = sprites
        for sprite in gone:
            if sprite.target.exit and sprite.image:
                sprite.send_to(sprite.target._replace(pose=sprite.target.exit))
                sprite.image = sprite.image.copy()  # its own, since it is about to fade
                self._leaving.append(sprite)

    def advance(self, seconds: float) -> None:
        """Infinity finishes every movement."""
        for sprite in (*self._sprites.values(), *self._leaving):
            sprite.advance(seconds)
        self._leaving = [sprite for sprite in self._leaving if sprite.progress < 1]

    def draw(self, canvas: Canvas, images: CardImages, targets: Iterable[Target]) -> None:
        for target in targets:
            self._sprites[target.key].draw(canvas, images)

    def draw_leaving(self, canvas: Canvas) -> None:
        for sprite in self._leaving:
            assert sprite.image
            sprite.image.set_alpha(round(255 * (1 - sprite.progress) ** 2))
            canvas.image(sprite.image, sprite.pose[:2])
