"""Which habit the player is working on, and whether it is getting cheaper."""

from collections.abc import Sequence
from math import sqrt
from typing import Literal, NamedTuple

from tienlen.coach.habits import Habit, costliest
from tienlen.storage.reviews import JudgedDeal
from tienlen.storage.save import Save

FEWEST_DEALS = 40
CLEAR_CHANGE = 2  # standard errors


class Trend(NamedTuple):
    """A habit's cost for each decision, in the later half of the deals and in the half before."""

    deals: int  # in each half
    earlier: float
    lately: float
    way: Literal["cheaper", "dearer", "unclear"]


def costliest_habit(save: Save) -> Habit | None:
    found = costliest([(error.habit, error.cost) for error in save.errors])
    return found.habit if found else None


def practised_habit(save: Save) -> Habit | None:
    return next((habit for habit in Habit if habit == save.practised_habit), None)


def trend_of(habit: Habit, deals: Sequence[JudgedDeal]) -> Trend | None:
    """None until there are enough deals."""
    size = len(deals) // 2
    halves = deals[-2 * size : -size], deals[-size:]
    decisions = [sum(deal.decisions for deal in half) for half in halves]
    if len(deals) < FEWEST_DEALS or not all(decisions):
        return None
    costs = [[each.cost for deal in half for each in deal.errors if each.habit == habit] for half in halves]
    earlier, lately = (sum(half) / count for half, count in zip(costs, decisions, strict=True))
    # If nothing has changed, errors come at one rate in both halves, and their counts are Poisson.
    noise = sqrt(sum(cost**2 for half in costs for cost in half) / (decisions[0] * decisions[1]))
    if abs(lately - earlier) <= CLEAR_CHANGE * noise:
        return Trend(size, earlier, lately, "unclear")
    return Trend(size, earlier, lately, "cheaper" if lately < earlier else "dearer")
