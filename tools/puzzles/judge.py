"""What makes an ending a puzzle, and which theme and difficulty it has."""

import hashlib
import json
import math
from collections.abc import Iterator
from dataclasses import dataclass

from tienlen.coach.suits import relative_strengths
from tienlen.engine import Deal, Rules, packed
from tienlen.engine.cards import format_cards
from tienlen.engine.kernel import kernel_for
from tienlen.engine.options import Chops
from tienlen.engine.shapes import FOUR_PAIRS, Move
from tienlen.engine.state import State
from tienlen.features.puzzles.ideas import IdeaKind, cheapest_first
from tienlen.features.puzzles.outlook import Outlook, outlook_of
from tienlen.features.puzzles.puzzle import Game, Theme
from tienlen.features.puzzles.solver import Solver, cards_of
from tienlen.player import PLAYER

FEWEST_CHOICES = 3  # or "anything but the cheapest play" would solve it, unless it is a chop or a pass
FEWEST_TURNS = 3
DIFFICULTY_FLOORS = (0.0, 5.5, 9.0)  # the least hardness of each
BASE_RATING, RATING_PER_BIT = 400, 120  # on Elo's scale, 120 points double the odds against

_BY_FIRST_IDEA = {
    IdeaKind.BLOCK: Theme.BLOCKING,
    IdeaKind.HIGHER: Theme.BLOCKING,
    IdeaKind.SPLIT: Theme.SPLITTING,
    IdeaKind.SURE_LEAD: Theme.ORDER,
    IdeaKind.OPEN_LEAD: Theme.ORDER,
}


@dataclass(frozen=True)
class Judged:
    deal: Deal
    game: Game
    outlook: Outlook
    theme: Theme
    hardness: float

    @property
    def difficulty(self) -> int:
        return sum(self.hardness >= floor for floor in DIFFICULTY_FLOORS)

    @property
    def rating(self) -> int:
        return round(BASE_RATING + RATING_PER_BIT * self.hardness)

    @property
    def first_idea(self) -> IdeaKind:
        return self.outlook.ideas[len(self.deal.moves)].kind

    @property
    def starts_with_chop_or_pass(self) -> bool:
        return self.first_idea in (IdeaKind.CHOP, IdeaKind.PASS)


def judge(deal: Deal, game: Game, solver: Solver) -> Judged | None:
    """None unless it makes a puzzle. The cheap tests come first."""
    state, plays = deal.state(), cheapest_first(deal)
    if not plays or _rival_may_come_back(state):
        return None
    # Where there is nothing cheaper than a bomb, whether to use it is the question.
    only_chops = state.table is not None and state.kernel.is_bomb(plays[0].move)
    if not only_chops and solver.wins(deal.play(plays[0].cards).state()):
        return None
    if not solver.wins(state) or not _are_one_move(state, winners := solver.winning_moves(state)):
        return None
    is_obvious = _choices(state) < FEWEST_CHOICES or _ranks(winners[0]) == _ranks(plays[0].move)
    if is_obvious and winners[0] and not only_chops:
        return None
    if solver.length(state) < FEWEST_TURNS:
        return None
    if game is not Game.STANDARD and not _differs_under(Rules(players=deal.rules.players), state, solver):
        return None
    outlook = outlook_of(deal, solver)
    luck, traps = _luck_and_traps(deal, outlook, solver)
    return Judged(deal, game, outlook, _theme(state, outlook, solver), luck + traps) if traps else None


def _ranks(move: Move | None) -> bytes:
    return packed.rank_counts(move.cards if move else 0)


def _distinct(state: State, moves: list[Move] | list[Move | None]) -> int:
    return len(set(moves) if state.kernel.follows_suit else set(map(_ranks, moves)))


def _choices(state: State) -> int:
    return _distinct(state, state.moves()) + (state.table is not None)


def _rival_may_come_back(state: State) -> bool:
    """A session gives a rival's turn after passing to a quick bot, which is not the best defence."""
    kernel = state.kernel
    return kernel.allows_comeback and any(
        move.form == FOUR_PAIRS for hand in state.hands[1:] for move in kernel.quads_and_pair_runs(hand)
    )


def _are_one_move(state: State, moves: list[Move | None]) -> bool:
    """But for suits with no rival's card between them, where suits are not followed."""
    if state.kernel.follows_suit:
        return len(moves) == 1
    others = sum(state.hands) - state.hands[PLAYER]
    return len({relative_strengths(move.cards if move else 0, others) for move in moves}) == 1


def _differs_under(rules: Rules, state: State, solver: Solver) -> bool:
    """Whether other first moves, or none, would win if the same cards were played by these rules."""
    other = state.copy()
    other.kernel = kernel_for(rules)
    return set(Solver(PLAYER, solver.budget).winning_moves(other)) != set(solver.winning_moves(state))


def _theme(state: State, outlook: Outlook, solver: Solver) -> Theme:
    kinds = [idea.kind for idea in outlook.ideas.values()]
    if kinds[0] is IdeaKind.PASS:
        return Theme.PASSING
    has_bomb = any(state.kernel.quads_and_pair_runs(hand) for hand in state.hands)
    without_chops = state.kernel.rules.changed(chops=Chops.NONE)
    if IdeaKind.CHOP in kinds or (has_bomb and _differs_under(without_chops, state, solver)):
        return Theme.CHOPS
    return Theme.PASSING if IdeaKind.PASS in kinds else _BY_FIRST_IDEA[kinds[0]]


def _luck_and_traps(deal: Deal, outlook: Outlook, solver: Solver) -> tuple[float, int]:
    """Along the solution: the bits of luck that guessing needs, and the turns at which the cheapest loses."""
    luck, traps = 0.0, 0
    for cards in outlook.line:
        if deal.turn == PLAYER:
            state, plays = deal.state(), cheapest_first(deal)
            winners = solver.winning_moves(state)
            luck += math.log2(_choices(state) / _distinct(state, winners))
            traps += bool(plays) and plays[0].move not in winners
        deal = deal.play(cards)
    return luck, traps


def asked_about(start: Deal, solver: Solver) -> Iterator[Deal]:
    """The start, and the position after every move, right or wrong, that can be made while it is won."""
    yield start
    stack, seen = [start], set()
    while stack:
        deal = stack.pop()
        state = deal.state()
        key = (*state.hands, state.turn, state.owner, state.passed, state.table)
        if deal.places or key in seen or not solver.wins(state):
            continue
        seen.add(key)
        if deal.turn == PLAYER:
            moves = [play.cards for play in deal.legal_plays()] + [()] * deal.can_pass
            yield from (afters := [deal.play(cards) for cards in moves])
            stack += afters
        else:
            stack.append(deal.play(cards_of(state, solver.defence(state))))


def id_of(deal: Deal, game: Game) -> str:
    """Named after the position, so that mining again can never give an old id to a new puzzle."""
    origin = deal.origin
    position: dict[str, object] = {
        "hands": list(map(format_cards, origin.hands)),
        "leader": origin.leader,
        "moves": list(map(format_cards, deal.moves)),
    }
    if game is not Game.STANDARD:
        position["game"] = game
    return hashlib.sha256(json.dumps(position).encode()).hexdigest()[:8]
