"""The idea behind a winning move, with every hand face up: what a puzzle's first hint says."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from tienlen.engine import packed
from tienlen.engine.deal import Deal
from tienlen.engine.hints import bombs_in, hints
from tienlen.engine.kernel import Kernel
from tienlen.engine.partition import fewest_plays, partition
from tienlen.engine.play import Play
from tienlen.engine.shapes import Move
from tienlen.engine.state import State
from tienlen.features.puzzles.solver import Solver
from tienlen.player import PLAYER


class IdeaKind(Enum):
    """The first that is true is given. From BLOCK on, the cheapest play loses."""

    NO_PLAY = auto()
    GO_OUT = auto()
    PASS = auto()  # there is a play, and every one loses
    CHOP = auto()
    CHEAPEST = auto()
    BLOCK = auto()  # after the cheapest play, a rival goes out in one play before the player can make another
    SUITS = auto()  # the move has the ranks of the cheapest play
    SPLIT = auto()  # it takes part of a bomb, or of a combination that the fewest plays need
    HIGHER = auto()  # an answer above the cheapest
    SURE_LEAD = auto()  # a lead that no rival can beat
    OPEN_LEAD = auto()  # a lead that one can


@dataclass(frozen=True)
class Idea:
    kind: IdeaKind
    play: Play | None  # the winning move; None is a pass
    rival: int | None = None  # to BLOCK
    combination: Play | None = None  # to SPLIT


def cheapest_first(deal: Deal) -> list[Play]:
    """The player's plays in the order of the ordinary Hint, as it would be if no rival were nearly out."""
    return hints(replace(deal.view(PLAYER), counts=(deal.rules.hand_size,) * deal.rules.players))


def idea_for(deal: Deal, solver: Solver) -> Idea:
    """For the cheapest move that wins. The player must be to act, in a position that is won."""
    state, view, plays = deal.state(), deal.view(PLAYER), cheapest_first(deal)
    kernel, hand = state.kernel, state.hands[PLAYER]
    if not plays:
        return Idea(IdeaKind.NO_PLAY, None)
    if last := next((play for play in plays if play.move.cards == hand), None):
        return Idea(IdeaKind.GO_OUT, last)
    winners = solver.winning_moves(state)
    move = next((play.move for play in plays if play.move in winners), winners[0])
    if move is None:
        return Idea(IdeaKind.PASS, None)
    play, cheapest = view.play_of(move), plays[0]
    if state.table and kernel.is_bomb(move):
        return Idea(IdeaKind.CHOP, play)
    if move == cheapest.move:
        return Idea(IdeaKind.CHEAPEST, play)
    if (rival := _let_out(deal.play(cheapest.cards).state(), solver)) is not None:
        return Idea(IdeaKind.BLOCK, play, rival=rival)
    if packed.rank_counts(move.cards) == packed.rank_counts(cheapest.move.cards):
        return Idea(IdeaKind.SUITS, play)
    if broken := _broken_by(kernel, hand, move):
        return Idea(IdeaKind.SPLIT, play, combination=view.play_of(broken))
    if state.table:
        return Idea(IdeaKind.HIGHER, play)
    can_be_beaten = any(kernel.answers(state.hands[seat], move) for seat in kernel.seats_after[PLAYER])
    return Idea(IdeaKind.OPEN_LEAD if can_be_beaten else IdeaKind.SURE_LEAD, play)


def _let_out(state: State, solver: Solver) -> int | None:
    """In a lost position, the rival who goes out in one play while the player can only pass."""
    hands = state.hands[:]
    while not state.places:
        if state.turn == PLAYER and state.moves():
            return None
        state.apply(None if state.turn == PLAYER else solver.defence(state))
    rival, last = state.places[0], state.winning_move
    return rival if last and last.cards == hands[rival] else None


def _broken_by(kernel: Kernel, hand: int, move: Move) -> Move | None:
    rest, bombs = hand - move.cards, bombs_in(kernel, hand)
    if bombs and not kernel.is_bomb(move) and not bombs_in(kernel, rest):
        return bombs[0]
    if fewest_plays(kernel, rest)[0] < fewest_plays(kernel, hand)[0]:
        return None
    return next(whole for whole in partition(kernel, hand) if whole.cards & move.cards and whole.cards & rest)
