"""Explaining by contrast: which move to set against the better one, and which reasons to give."""

from collections.abc import Iterator
from itertools import chain

from tienlen.bots.heuristic import normal
from tienlen.bots.turn import require_turn
from tienlen.coach.chances import CLEAR, SLIGHT, Chances
from tienlen.coach.facts import Facts
from tienlen.coach.plan import Planner
from tienlen.coach.reasons import Family, Reason, ReasonKind
from tienlen.coach.suits import interchangeable, ranks_of
from tienlen.coach.trial import Trial
from tienlen.engine.hints import hints
from tienlen.engine.play import Play
from tienlen.engine.view import View

WORLDS = 100  # at a table of four or fewer; a larger one gets fewer, in about the same time
MOST_REASONS = 3


def likeliest_instead(view: View, play: Play | None) -> list[Play | None]:
    """The two moves that a player would most likely make in place of this one; fewer if there are fewer.

    The Normal player's comes first, then the first hint, then a pass, then the other hints.
    """
    usual, hinted = normal.choose(view), hints(view)
    moves = [usual and view.play_of(usual), *hinted[:1], *[None] * view.can_pass, *hinted[1:]]
    others = [move for move in dict.fromkeys([*moves, *view.legal_plays()]) if move != play]
    others.sort(key=lambda move: interchangeable(view, move, play))
    if not view.kernel.follows_suit:  # prefer moves that differ in rank, not only in suit
        others.sort(key=lambda move: ranks_of(move) == ranks_of(play))
    return others[:1] + [move for move in others[1:] if ranks_of(move) != ranks_of(others[0])][:1]


class Contrast:
    """Explains `play` by comparing it with one other move, if there is one. None is a pass."""

    def __init__(self, view: View, play: Play | None, others: list[Play | None], seed: int) -> None:
        require_turn(view)
        self.view, self.play, self.others = view, play, others
        self.trial = Trial(view, [play, *others], WORLDS * 4 // max(4, view.rules.players), seed)
        self.planner = Planner(view, self.trial.worlds)

    def reasons(self, search: bool = True) -> tuple[Reason, ...]:
        """The best reasons first, at most one from each family. `search` allows the slowest kind."""
        view, play = self.view, self.play
        if play and len(play.cards) == len(view.hand):
            return (Reason(ReasonKind.GOES_OUT, play),)
        if not self.others:
            return (Reason(ReasonKind.ONLY_PLAY if play else ReasonKind.NO_ANSWER, play),)
        found: dict[Family, Reason] = {}
        for tier in self._tiers()[: None if search else 2]:
            for reason in tier:
                found.setdefault(reason.kind.family, reason)
                if reason.kind is ReasonKind.SURE_WAY_OUT or len(found) == MOST_REASONS:
                    break
            if found:
                break
        return tuple(found.values())

    def _tiers(self) -> list[Iterator[Reason]]:
        """The reasons in groups, best first. A group is used only if those before it are empty."""
        [other] = self.others
        facts = Facts(self.planner, self.play, other)
        chances = Chances(self.trial, facts, self.play, other)
        tidiness = chain(facts.damage(), facts.thrift(), facts.free_discard())
        if self.trial.is_solved:  # nothing is left to chance
            return [
                chain(facts.sure_way_out(), self._solution(other), facts.stakes(), tidiness, facts.shape())
            ]
        telling = chain(
            facts.sure_way_out(),
            facts.stakes(),
            chances.danger(),
            chances.risks(),
            tidiness,
            chances.reading(),
            chances.lead(CLEAR),
            facts.cards_to_pay_for(),
            chances.waste(),
            facts.shape(),
        )
        return [telling, chain(chances.lead(SLIGHT), facts.length(), facts.choice()), chances.search()]

    def _solution(self, other: Play | None) -> Iterator[Reason]:
        ours, theirs = (endings[0] for endings in self.trial.endings)
        [rival], best = self.planner.rivals, len(self.view.places)
        if ours.place == best != theirs.place:
            yield Reason(ReasonKind.SOLVED, self.play, other, seat=rival)
        elif ours.points > theirs.points:
            yield Reason(ReasonKind.SOLVED_POINTS, self.play, other, ours.points, theirs.points, seat=rival)
