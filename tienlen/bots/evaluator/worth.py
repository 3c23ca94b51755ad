"""What the predicted outcomes are worth to the seat: in this deal's points, and in the match."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tienlen.bots.evaluator import seat_history
from tienlen.bots.evaluator.aim import FINES_SD, Aim
from tienlen.bots.evaluator.arrays import Array, RecordLayout
from tienlen.bots.evaluator.batch import Outcomes, Price
from tienlen.bots.evaluator.orders import MOST_ORDERED, ORDERS, Order, finishing_orders, rivals_of
from tienlen.bots.evaluator.position import Position
from tienlen.bots.evaluator.seat_history import SEATS
from tienlen.engine.kernel import Kernel
from tienlen.engine.options import Scoring
from tienlen.engine.payments import totals
from tienlen.engine.scoring import place_scores

POINTS_WEIGHT = 0.03  # a whole score span is worth this much chance, so points decide a settled match
_BY_THE_CARD = (Scoring.PER_CARD, Scoring.COUNT_CARDS)

_figures = RecordLayout()


class Figure:
    """The figures that value a move, in the order in which the search carries them."""

    POINTS = _figures.byte()
    GOAL = _figures.byte()  # the chance of the match's goal; 0 without one
    PLACES = _figures.field(SEATS)  # the chance of each place, from first


FIGURES = _figures.size


class Appraisal(NamedTuple):
    """Each array has a value for every candidate of a batch."""

    outcomes: Outcomes
    worth: Array  # what the seat plays for; it compares only the candidates of one position
    goal: Array
    swing: Array  # how far the deal's result can still move the chance of the goal

    def figures(self, columns: Array) -> Array:
        """A row for each of these candidates, indexed by `Figure`."""
        outcomes, batch = self.outcomes, self.outcomes.batch
        figures = np.zeros((len(columns), FIGURES))
        figures[:, Figure.POINTS], figures[:, Figure.GOAL] = outcomes.points[columns], self.goal[columns]
        taken = np.array([len(batch.positions[at].state.places) for at in batch.at[columns].tolist()])
        figures[:, Figure.PLACES] = outcomes.places[
            (np.arange(SEATS) - taken[:, None]) % SEATS, columns[:, None]
        ]
        return figures


def appraise(outcomes: Outcomes) -> Appraisal:
    batch = outcomes.batch
    aiming: dict[tuple[Aim, bool], list[int]] = defaultdict(list)
    for at, position in enumerate(batch.positions):
        if position.aim and position.aim.seat == position.state.turn:
            aiming[position.aim, position.state.playing.bit_count() <= MOST_ORDERED].append(at)
    worth, (goal, swing) = outcomes.points.copy(), np.zeros((2, len(batch.at)), np.float32)
    for (aim, is_ordered), some in aiming.items():
        columns = np.concatenate([np.arange(batch.starts[at], batch.ends[at]) for at in some])
        goal[columns], swing[columns] = _goal_chances(outcomes, aim, some, columns, is_ordered)
        span = batch.prices[Price.SPAN, batch.at[columns]]
        worth[columns] = goal[columns] + POINTS_WEIGHT * worth[columns] / span
    return Appraisal(outcomes, worth, goal, swing)


def final_figures(ends: Sequence[tuple[Sequence[int], Order]], seat: int, aim: Aim | None) -> Array:
    """The figures of finished deals, each given as its scores and its places."""
    scores, figures = np.array([scores for scores, _ in ends]), np.zeros((len(ends), FIGURES))
    figures[:, Figure.POINTS] = scores[:, seat]
    if aim:
        figures[:, Figure.GOAL] = aim.chance(scores, np.array([places[0] for _, places in ends]))
    reached = [places.index(seat) if seat in places else 1 for _, places in ends]
    figures[:, Figure.PLACES] = np.eye(SEATS)[reached]
    return figures


class _Endings(NamedTuple):
    """The ways in which a deal may end. One that cannot happen repeats the first."""

    scores: Array  # by ending and seat, without what is paid for cards
    winners: Array


@lru_cache(maxsize=256)
def _endings(kernel: Kernel, seat: int, places: Order, frozen: Order) -> _Endings:
    """An ending for each finishing order or, with too many seats for that, for each of the seat's places."""
    players = kernel.rules.players
    rivals = rivals_of(players, seat, places + frozen)
    groups: list[list[Order]] = []
    if len(rivals) < MOST_ORDERED:
        orders = finishing_orders(players, seat, places, frozen)
        groups = [[order] if order else [] for order in orders]
    else:  # each rival gets the mean of the places left over
        turns = [rivals[at:] + rivals[:at] for at in range(len(rivals))]
        for place in range(len(rivals) + 1):
            groups.append([(*places, *each[:place], seat, *each[place:], *frozen) for each in turns])
    groups = [group or groups[0] for group in (groups + [[]] * ORDERS)[:ORDERS]]
    scores = [np.mean([place_scores(kernel, order, frozen) for order in group], 0) for group in groups]
    return _Endings(np.array(scores, np.float32), np.array([group[0][0] for group in groups]))


def _goal_chances(
    outcomes: Outcomes, aim: Aim, some: list[int], columns: Array, is_ordered: bool
) -> tuple[Array, Array]:
    """The chance of the goal and its swing, for the candidates of `some` positions of one deal."""
    batch = outcomes.batch
    positions = [batch.positions[at] for at in some]
    kernel, of = positions[0].state.kernel, np.arange(len(some)).repeat((batch.ends - batch.starts)[some])
    endings = [_endings(kernel, aim.seat, each.state.places, each.state.frozen) for each in positions]
    chances = (outcomes.orders(columns) if is_ordered else outcomes.places[:, columns]).T
    scores, winners = (np.array(each)[:, : chances.shape[1]] for each in zip(*endings, strict=True))
    # Taking the mean of the rivals' places hides how they vary.
    doubt = 0.0 if is_ordered else float(np.delete(scores[0, -1], aim.seat).std() + scores[0].std() / 2)
    if kernel.rules.scoring.is_by_place_alone:
        reached = aim.chance(scores, winners, doubt)[of]
    else:
        players = kernel.rules.players
        settled = np.array([totals(each.state.ledger.due, players) for each in positions], np.float32)
        held = np.array([_cards_held(each) for each in positions], np.float32)[of]
        held[:, aim.seat] = batch.cards_kept[columns]
        scores, winners = (scores + settled[:, None])[of], winners[of]
        if kernel.rules.scoring in _BY_THE_CARD:
            scores += _card_payments(outcomes, columns, aim.seat, chances, winners, held)
        # Whatever else the seat expects, such as fines, is shared evenly by the others.
        rest = outcomes.points[columns] - (chances * scores[:, :, aim.seat]).sum(1)
        shares = np.where(np.arange(players) == aim.seat, 1, -1 / (players - 1)).astype(np.float32)
        unsure = FINES_SD * batch.prices[Price.SPAN, some[0]] * held.mean(1) / kernel.rules.hand_size
        reached = aim.chance(scores + rest[:, None, None] * shares, winners, np.hypot(doubt, unsure)[:, None])
    return (chances * reached).sum(1), np.ptp(reached, axis=1)


def _cards_held(position: Position) -> list[int]:
    return [seat_history.cards_held(position.histories, seat) for seat in range(len(position.state.hands))]


def _card_payments(
    outcomes: Outcomes, columns: Array, seat: int, chances: Array, winners: Array, held: Array
) -> Array:
    """By candidate, ending and seat: each loser pays the winner for the cards that it keeps if it loses."""
    batch, players = outcomes.batch, held.shape[1]
    wins = winners[:, :, None] == np.arange(players)
    losing = np.maximum(1 - (chances[:, :, None] * wins).sum(1), 0.01)
    expected = np.zeros((len(columns), SEATS + 1), np.float32)  # the last is for a missing rival
    expected[:, :players] = held * losing / 2  # for a rival that is not watched
    followed = np.concatenate(
        [np.full((1, len(columns)), seat), batch.observed.watched_seats[:, batch.at[columns]]]
    )
    expected[np.arange(len(columns)), followed] = outcomes.cards_left[:, columns]
    owed = np.minimum(np.maximum(expected[:, :players] / losing, 1), held)[:, None] * ~wins
    payments: Array = wins * owed.sum(2, keepdims=True) - owed
    return payments
