"""Teach the small second network to choose as Easy and Normal do, by watching them play."""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch

from tienlen.bots import Bot
from tienlen.bots.evaluator import network
from tienlen.bots.evaluator.arrays import Array
from tienlen.bots.evaluator.batch import Batch
from tienlen.bots.evaluator.position import Action, Position
from tienlen.bots.evaluator.shipped import Network
from tienlen.engine import Deal, packed
from tools.train.optimiser import Optimiser
from tools.train.tables import random_position

TOGETHER = 384  # decisions in a batch
PASSES, PEAK_RATE = 6, 5e-3


class Lesson(NamedTuple):
    context: torch.Tensor
    candidates: torch.Tensor
    at: torch.Tensor
    chosen: Array  # by level and position, the column of its choice


def _nearest(actions: list[Action], cards: int) -> int:
    """The index of the candidate with these cards, or else with their ranks."""
    held = [action.cards if action else 0 for action in actions]
    ranks = packed.rank_counts(cards)
    return max(range(len(held)), key=lambda at: (held[at] == cards, packed.rank_counts(held[at]) == ranks))


def _decisions(trained: Network, deals: int, rng: random.Random) -> Iterator[tuple[Position, list[int]]]:
    """Each position with a choice, and the packed cards that each level would play in it."""
    for _ in range(deals):
        position = random_position(trained, rng)
        state, bots = position.state, [Bot(level, rng.getrandbits(32)) for level in network.MIMICKED]
        order, leader = state.kernel.order, None if state.must_include else state.turn
        deal = Deal.start(state.kernel.rules.changed(instant_wins=()), map(order.unpack, state.hands), leader)
        while deal.turn is not None:
            view = deal.view(deal.turn)
            choices = [bot.choose(view) for bot in bots]
            if len(position.candidates()) > 1:
                yield position.with_hands(state.hands), [order.pack(cards) for cards in choices]
            # Some passes are added, since stronger players lead the mimics into such positions.
            deal = deal.play(() if view.can_pass and rng.random() < 0.1 else rng.choice(choices))
            position.apply(state.kernel.classify(order.pack(deal.moves[-1])) if deal.moves[-1] else None)


def _lesson(decisions: list[tuple[Position, list[int]]]) -> Lesson:
    actions = [position.candidates() for position, _ in decisions]
    batch = Batch([position for position, _ in decisions], actions)
    chosen = [
        [_nearest(some, cards) for cards in made] for some, (_, made) in zip(actions, decisions, strict=True)
    ]
    tensors = map(torch.from_numpy, (batch.context, batch.candidates, batch.at))
    return Lesson(*tensors, (np.array(chosen) + batch.starts[:, None]).T)  # type: ignore[call-arg]


def _losses(weights: dict[str, torch.Tensor], lesson: Lesson) -> torch.Tensor:
    """By level and position, minus the log of the chance given to its choice."""
    logits = network.mimic_head(weights, lesson.context, lesson.at, lesson.candidates).clamp(-40, 40)
    totals = torch.zeros(lesson.chosen.shape).index_add(1, lesson.at, logits.exp())
    losses: torch.Tensor = totals.log() - logits.gather(1, torch.from_numpy(lesson.chosen))
    return losses


def train_mimics(weights: dict[str, torch.Tensor], trained: Network, deals: int, seed: int) -> list[float]:
    """Learn in place. Returns the mean chance given to each level's choice, in decisions held back."""
    rng = random.Random(seed)
    decisions = list(_decisions(trained, deals, rng))
    held_back, decisions = _lesson(decisions[: len(decisions) // 30]), decisions[len(decisions) // 30 :]
    rng.shuffle(decisions)
    lessons = [_lesson(decisions[at : at + TOGETHER]) for at in range(0, len(decisions), TOGETHER)]
    optimiser, steps = Optimiser(weights), PASSES * len(lessons)
    for _ in range(PASSES):
        for lesson in rng.sample(lessons, len(lessons)):
            _losses(weights, lesson).mean().backward()  # type: ignore[no-untyped-call]
            optimiser.step(PEAK_RATE * min(1 - optimiser.steps / steps, optimiser.steps / 20))
    chances: list[float] = (-_losses(weights, held_back)).exp().mean(1).tolist()
    return chances
