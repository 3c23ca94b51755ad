"""Explaining by contrast: which move to set against the better one, and which reasons to give."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from statistics import fmean
from typing import TYPE_CHECKING

from tienlen.bots.heuristic import normal
from tienlen.bots.turn import require_turn
from tienlen.coach import impact
from tienlen.coach.chances import Chances
from tienlen.coach.facts import Facts
from tienlen.coach.plan import Planner
from tienlen.coach.reasons import Family, Reason, ReasonKind
from tienlen.coach.suits import interchangeable, ranks_of
from tienlen.coach.trial import PlayOutEnd, Trial, open_places
from tienlen.coach.values import masters_search
from tienlen.coach.verdicts import score_span
from tienlen.engine.hints import hints
from tienlen.engine.play import Play
from tienlen.engine.scoring import score_range
from tienlen.engine.view import View

if TYPE_CHECKING:
    from tienlen.bots.analysis import Estimate

WORLDS = 100
MOST_CARDS = 30  # with more in the hands, a world takes longer to play out, so fewer worlds are tried
SUITED_COST = 1.5  # how much longer it takes where suits are followed
GLANCE = 16  # worlds, which are often enough to show that two moves end differently
MOST_REASONS = 3
CLOSE = 1 / 100  # a gap in points under this share of the score span is a close call
ALL_BUT_SURE, ALIKE = 0.95, 0.9  # shares of the play-outs


def likeliest_instead(view: View, play: Play | None) -> list[Play | None]:
    """The two moves that a player would most likely make in place of this one; fewer if there are fewer.

    The Normal player's comes first, then the first hint, then a pass, then the other hints. In a match,
    a move that would earn more points in this deal goes before them all.
    """
    usual, hinted = normal.choose(view), hints(view)
    moves = [
        *_greedier(view, play),
        usual and view.play_of(usual),
        *hinted[:1],
        *[None] * view.can_pass,
        *hinted[1:],
    ]
    others = [move for move in dict.fromkeys([*moves, *view.legal_plays()]) if move != play]
    others.sort(key=lambda move: interchangeable(view, move, play))
    if not view.kernel.follows_suit:  # prefer moves that differ in rank, not only in suit
        others.sort(key=lambda move: ranks_of(move) == ranks_of(play))
    return others[:1] + [move for move in others[1:] if ranks_of(move) != ranks_of(others[0])][:1]


def _greedier(view: View, play: Play | None) -> list[Play | None]:
    """In a match, the move with the most points in this deal, if it has clearly more than this one."""
    if view.situation.standing is None:
        return []
    found = first_impressions(view, [play])
    best = max(found.values(), key=lambda each: each.points)
    return [best.play] if best.points - found[play].points >= CLOSE * score_range(view.rules).span else []


def first_impressions(view: View, plays: Sequence[Play | None]) -> dict[Play | None, "Estimate"]:
    """These moves and the likely ones, as the evaluator values them without search."""
    from tienlen.bots.analysis import evaluate_moves  # here, because unpickling a result must not load numpy

    cards = [play.cards if play else () for play in plays]
    return {each.play: each for each in evaluate_moves(view, include=cards)}


def quick_gains(view: View, play: Play | None, other: Play | None, seed: int) -> tuple[float, float]:
    """The gain in points, as a share of the score span, and in the goal's chance, with no further search."""
    searched = {each.play: each for each in masters_search(view, seed)}
    found = searched if {play, other} <= searched.keys() else first_impressions(view, [play, other])
    ours, theirs = found[play], found[other]
    points = (ours.points - theirs.points) / score_span(view.rules)
    return points, (ours.goal_chance or 0) - (theirs.goal_chance or 0)


class Contrast:
    """Explains `play` by comparing it with one other move, if there is one. None is a pass."""

    def __init__(
        self, view: View, play: Play | None, others: list[Play | None], seed: int, effort: float = 1
    ) -> None:
        require_turn(view)
        self.view, self.play, self.others, self.seed = view, play, others, seed
        cards = sum(view.counts) * (SUITED_COST if view.kernel.follows_suit else 1)
        self._worlds = round(effort * WORLDS * min(max(MOST_CARDS / cards, 0.4), 1))
        self.trial = self._tried([play, *others])
        self.planner = Planner(view, self.trial.worlds)

    def _tried(self, plays: Sequence[Play | None]) -> Trial:
        return Trial(self.view, plays, self._worlds, self.seed)

    def reasons(self, search: bool = True) -> tuple[Reason, ...]:
        """The reasons, at most one of a family, with the likeliest to have decided the matter first.

        There are none if nothing tells the moves apart. `search` allows the slowest and vaguest family.
        """
        view, play = self.view, self.play
        if play and len(play.cards) == len(view.hand):
            return (Reason(ReasonKind.GOES_OUT, play),)
        if not self.others:
            return (Reason(ReasonKind.ONLY_PLAY if play else ReasonKind.NO_ANSWER, play),)
        proofs, differences, last_resorts = self.candidates()
        if proof := next(proofs, None):
            return (proof,)
        if (self.trial.is_solved or self._chances.is_near_the_end) and self._ends_alike():
            return tuple(filter(None, [self._hopeless()]))
        found: dict[Family, Reason] = {}
        for reason in sorted(differences, key=lambda reason: -reason.impact):
            if reason.impact >= impact.LEAST:
                found.setdefault(reason.kind.family, reason)
        if not found and search and (last := self._hopeless() or next(last_resorts, None)):
            return (last,)
        return tuple(found.values())[:MOST_REASONS]

    @cached_property
    def _chances(self) -> Chances:
        [other] = self.others
        return Chances(self.trial, Facts(self.planner, self.play, other), self.play, other)

    def candidates(self) -> tuple[Iterator[Reason], Iterator[Reason], Iterator[Reason]]:
        """Every true reason: the proofs, the differences that have an impact, and the last resorts."""
        chances, facts = self._chances, self._chances.facts
        if self.trial.is_solved:  # nothing is left to chance
            return chain(facts.sure_way_out(), self._solution(self.others[0])), facts.every(), iter(())
        return facts.sure_way_out(), chain(facts.every(), chances.every()), chances.search()

    def _gains(self) -> list[int]:
        """The better move's points less the other's, in each world."""
        return [ours.points - theirs.points for ours, theirs in zip(*self.trial.endings, strict=True)]

    def _is_close(self) -> bool:
        return fmean(self._gains()) < CLOSE * score_range(self.view.rules).span

    def _ends_alike(self) -> bool:
        """Whether the choice hardly ever changes the score, so that no difference in the hand matters."""
        ours, theirs = self.trial.first_endings(GLANCE)
        if sum(one.points != other.points for one, other in zip(ours, theirs, strict=True)) > GLANCE / 4:
            return False
        return self._is_close() and fmean(gain == 0 for gain in self._gains()) >= ALIKE

    def _hopeless(self) -> Reason | None:
        """The remark that every move ends last, if so, and if the better move saves no points either."""
        view, tried = self.view, [self.play, *self.others]
        if not (all(map(self._ends_last, self.trial.endings)) and self._is_close()):
            return None
        rest = [
            play for play in [*map(view.play_of, view.moves()), *[None] * view.can_pass] if play not in tried
        ]
        worlds = max(GLANCE, self._worlds // max(1, len(rest)))  # they share one move's time
        if rest and not all(map(self._ends_last, self._tried(rest).first_endings(worlds))):
            return None
        return Reason(
            ReasonKind.WAS_LOST if view.kernel.stops_at_first else ReasonKind.WAS_LAST, tried[0], tried[1]
        )

    def _ends_last(self, endings: Sequence[PlayOutEnd]) -> bool:
        """Where only the winner has a place, every other seat counts as last. So does a frozen one."""
        last = None if self.view.kernel.stops_at_first else open_places(self.view)[-1]
        return fmean(end.place == last or end.frozen for end in endings) >= ALL_BUT_SURE

    def _solution(self, other: Play | None) -> Iterator[Reason]:
        ours, theirs = (endings[0] for endings in self.trial.endings)
        [rival], best = self.planner.rivals, len(self.view.places)
        if ours.place == best != theirs.place:
            yield Reason(ReasonKind.SOLVED, self.play, other, seat=rival)
        elif ours.points > theirs.points:
            yield Reason(ReasonKind.SOLVED_POINTS, self.play, other, ours.points, theirs.points, seat=rival)
