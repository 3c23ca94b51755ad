"""A decision laid out for review: the best moves and the one made, and how each might go on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tienlen.coach.grades import Grade
from tienlen.coach.places import place_chances
from tienlen.coach.suits import interchangeable, ranks_of
from tienlen.coach.trial import PlayOutEnd, Trial
from tienlen.engine.deal import Cards, Deal
from tienlen.engine.play import Play
from tienlen.engine.rules import Rules
from tienlen.engine.view import View

if TYPE_CHECKING:
    from tienlen.bots.search.playouts import PlayOut

SHOWN = 3
TRIED = 5  # the evaluator's favourites, from which a search picks those shown
EFFORT = 0.5
WORLDS = 128  # at a table of four or fewer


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


def choices(view: View, grade: Grade, seed: int = 0) -> tuple[Choice, ...]:
    """The best three moves, best first, and then the one graded if it is not among them."""
    points = _points(view, grade, seed)
    ranked = sorted(points, key=lambda play: -points[play])
    plays = list(dict.fromkeys([*ranked[:SHOWN], grade.play]))
    trial = Trial(view, plays, WORLDS * 4 // max(4, view.rules.players), seed)
    chances = [
        place_chances(view, ends, points[play]) for play, ends in zip(plays, trial.endings, strict=True)
    ]
    typical = [
        playouts[_most_typical(ends, places, points[play])]
        for play, playouts, ends, places in zip(plays, trial.playouts, trial.endings, chances, strict=True)
    ]
    trial.finish(typical)
    return tuple(
        Choice(play, points[play], places, play == grade.play, _line(view, playout))
        for play, places, playout in zip(plays, chances, typical, strict=True)
    )


def _points(view: View, grade: Grade, seed: int) -> dict[Play | None, float]:
    """Each move's expected points. The grade's two moves keep theirs, and no other may exceed its best."""
    from tienlen.bots.analysis import evaluate_moves, search_moves  # unpickling a result must not load numpy

    best, known = grade.best, {grade.best.play: grade.best.points, grade.play: grade.points}
    plays = list(known)
    for estimate in evaluate_moves(view):
        if len(plays) < TRIED and not any(_is_much_the_same(view, estimate.play, play) for play in plays):
            plays.append(estimate.play)
    if len(plays) == len(known):
        return known
    only = [play.cards if play else () for play in plays if play == best.play or play not in known]
    found = {each.play: each.points for each in search_moves(view, seed=seed, effort=EFFORT, only=only)}
    gaps = {play: max(found[best.play] - value, 0) for play, value in found.items() if play not in known}
    return known | {play: best.points - gap for play, gap in gaps.items()}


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
