"""A decision laid out for review: the best moves and the one made, and how each might go on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tienlen.coach.grades import Grade
from tienlen.coach.suits import interchangeable, ranks_of
from tienlen.coach.trial import PlayOutEnd, Trial, open_places
from tienlen.coach.values import masters_search, value_of
from tienlen.engine.deal import Cards, Deal
from tienlen.engine.play import Play
from tienlen.engine.rules import Rules
from tienlen.engine.view import View

if TYPE_CHECKING:
    from tienlen.bots.search.playouts import PlayOut

SHOWN = 3
WORLDS = 24  # from which the typical line is picked, at a table of four or fewer


@dataclass(frozen=True)
class Line:
    """A whole deal in which the hidden cards are a guess. Its moves before `start` are the real ones."""

    rules: Rules
    hands: tuple[Cards, ...]
    leader: int | None
    moves: tuple[Cards, ...]
    start: int  # the index in `moves` of the move that it illustrates

    def deal(self) -> Deal:
        return Deal.start(self.rules, self.hands, self.leader).after(self.moves)


@dataclass(frozen=True)
class Choice:
    play: Play | None  # None is a pass
    points: float
    places: dict[int, float]  # the chance of each place still open, from 0
    is_made: bool
    line: Line
    goal_chance: float | None = None  # None without a standing


def choices(view: View, grade: Grade, seed: int = 0) -> tuple[Choice, ...]:
    """The likeliest three moves and the one graded, best first."""
    values = {play: value_of(view, play, seed) for play in _shown(view, grade, seed)}
    plays = sorted(values, key=lambda play: values[play].cost)
    trial = Trial(view, plays, WORLDS * 4 // max(4, view.rules.players), seed)
    found = [values[play].estimate for play in plays]
    chances = [{place: each.places[place] for place in open_places(view)} for each in found]
    typical = [
        playouts[_most_typical(ends, places, each.points)]
        for each, playouts, ends, places in zip(found, trial.playouts, trial.endings, chances, strict=True)
    ]
    trial.finish(typical)
    return tuple(
        Choice(
            each.play, each.points, places, each.play == grade.play, _line(view, playout), each.goal_chance
        )
        for each, places, playout in zip(found, chances, typical, strict=True)
    )


def _shown(view: View, grade: Grade, seed: int) -> list[Play | None]:
    """The better move, then the favourites of the search and of the evaluator, and the move made."""
    from tienlen.bots.analysis import evaluate_moves  # here, because unpickling a result must not load numpy

    plays = [grade.best.play]
    for estimate in (*masters_search(view, seed), *evaluate_moves(view)):
        play = grade.play if _is_much_the_same(view, estimate.play, grade.play) else estimate.play
        if len(plays) < SHOWN and not any(_is_much_the_same(view, play, other) for other in plays):
            plays.append(play)
    return list(dict.fromkeys([*plays, grade.play]))


def _is_much_the_same(view: View, one: Play | None, other: Play | None) -> bool:
    """Whether two moves differ only in suits, so that listing both would teach nothing."""
    return interchangeable(view, one, other) if view.kernel.follows_suit else ranks_of(one) == ranks_of(other)


def _most_typical(endings: Sequence[PlayOutEnd], places: dict[int, float], points: float) -> int:
    """The first world that ends in the likeliest place, and nearest to the expected points."""
    unplaced = 1 - sum(places.values())

    def oddness(at: int) -> tuple[float, float]:
        place = endings[at].place
        return -(unplaced if place is None else places.get(place, 0)), abs(endings[at].points - points)

    return min(range(len(endings)), key=oddness)


def _line(view: View, playout: "PlayOut") -> Line:
    unpack = view.kernel.order.unpack
    hands = tuple(unpack(hand + played) for hand, played in zip(playout.world, view.played(), strict=True))
    leader = None if view.opens_lowest else view.history[0].seat if view.history else view.seat
    deal = Deal.start(view.rules, hands, leader)
    for step in view.history:
        deal = _past_secret_turns(deal, step.seat, step.leads).play(step.play.cards if step.play else ())
    deal = _past_secret_turns(deal, view.seat, view.table is None)
    later = tuple(unpack(turn.action.cards) if turn.action else () for turn in playout.turns)
    return Line(view.rules, hands, leader, deal.moves + later, len(deal.moves))


def _past_secret_turns(deal: Deal, seat: int, leads: bool) -> Deal:
    """Pass the secret turns that only the guessed hands are offered, up to this seat's real move."""
    while deal.is_secret_turn and (deal.turn != seat or leads):
        deal = deal.play()
    return deal
