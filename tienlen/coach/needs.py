"""What the seat needs from this deal to reach its goal in the match."""

from collections.abc import Callable, Iterator
from itertools import chain, permutations
from typing import NamedTuple

from tienlen.bots.turn import rivals
from tienlen.coach.reasons import ReasonKind
from tienlen.coach.trial import Trial, open_places
from tienlen.engine.options import Scoring
from tienlen.engine.standing import Standing
from tienlen.engine.state import State
from tienlen.engine.view import View

MOST_IN_ORDER = 5  # with more seats than this still playing, there are too many finishing orders to try


class Need(NamedTuple):
    kind: ReasonKind
    seat: int | None = None  # the rival that it names


class _Finish(NamedTuple):
    """One way for the match's last deal to end."""

    places: tuple[int, ...]
    reaches_goal: bool

    def place(self, seat: int) -> int:
        """A seat that has no place comes after all those that have one."""
        return self.places.index(seat) if seat in self.places else len(self.places)


def need_of(trial: Trial, standing: Standing) -> Need:
    """The simplest need that is true of every finish. With deals still to come, there is seldom one."""
    view, me = trial.view, trial.view.seat
    if not view.places and standing.firsts[me] + standing.deals_left + 1 == standing.deals_won:
        return Need(ReasonKind.NEEDS_FIRST)
    finishes = set() if standing.deals_left else {_finish(end, me, standing) for end in _ends(trial)}
    if len({finish.reaches_goal for finish in finishes}) < 2:
        return Need(ReasonKind.MATCH_FIRST)

    def is_needed(holds: Callable[[_Finish], bool]) -> bool:
        return all(holds(finish) for finish in finishes if finish.reaches_goal)

    def is_enough(holds: Callable[[_Finish], bool]) -> bool:
        return all(finish.reaches_goal for finish in finishes if holds(finish))

    def decides(holds: Callable[[_Finish], bool]) -> bool:
        return is_needed(holds) and is_enough(holds)

    places = open_places(view)
    if is_needed(lambda finish: finish.place(me) == places[0]):
        return Need(ReasonKind.NEEDS_NEXT if view.places else ReasonKind.NEEDS_FIRST)
    if 1 in places and decides(lambda finish: finish.place(me) <= 1):
        return Need(ReasonKind.SECOND_IS_ENOUGH)
    if len(places) > 2 and not view.frozen and decides(lambda finish: finish.place(me) < places[-1]):
        return Need(ReasonKind.NOT_LAST_IS_ENOUGH)
    for seat in rivals(view):
        if all((finish.place(seat) > 0) == finish.reaches_goal for finish in finishes):
            return Need(ReasonKind.STOP_RIVAL, seat)
        if all(finish.place(me) < finish.place(seat) for finish in finishes if finish.reaches_goal):
            return Need(ReasonKind.STAY_AHEAD, seat)
    if 1 in places[:-1] and is_enough(lambda finish: finish.place(me) <= 1):
        return Need(ReasonKind.SECOND_IS_ENOUGH)
    return Need(ReasonKind.MATCH_FIRST)


def _finish(end: State, seat: int, standing: Standing) -> _Finish:
    firsts = [won + (each == end.places[0]) for each, won in enumerate(standing.firsts)]
    totals = [total + score for total, score in zip(standing.totals, end.scores(), strict=True)]
    records = list(zip(totals, firsts, strict=True))
    ahead = sum(record > records[seat] for record in records)
    return _Finish(end.places, ahead < standing.top and firsts[seat] >= standing.deals_won)


def _ends(trial: Trial) -> Iterator[State]:
    """Every finishing order, with no fines. Where cards or fines count, the trial's play-outs as well."""
    view = trial.view
    playing = [view.seat, *rivals(view)]
    can_order = len(playing) <= MOST_IN_ORDER and not view.kernel.stops_at_first
    if can_order:
        yield from (_ended(view, order) for order in permutations(playing))
    if not can_order or view.rules.scoring not in (Scoring.PLACES, Scoring.LOSER_PAYS):
        playouts = list(chain(*trial.playouts))
        trial.finish(playouts)
        yield from (playout.state for playout in playouts)


def _ended(view: View, order: tuple[int, ...]) -> State:
    state = view.imagine()
    state.hands[view.seat], state.ledger = 0, state.ledger.settled()
    state.places = (*view.places, *order, *view.frozen)
    return state
