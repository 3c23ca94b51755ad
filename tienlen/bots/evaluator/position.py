"""A deal in progress, together with what each seat has shown of its hand."""

from collections.abc import Sequence

from tienlen.bots.evaluator import seat_history
from tienlen.bots.evaluator.aim import Aim
from tienlen.bots.evaluator.observation import observe
from tienlen.bots.situation import seat_ratings
from tienlen.engine import packed
from tienlen.engine.shapes import Move
from tienlen.engine.state import State
from tienlen.engine.view import View

Action = Move | None  # None is a pass

SUITS_MATTER_FROM = 40  # the strength of the lowest king
FEW_CARDS = 4  # in a hand this short, every suit is weighed


class Position:
    """`pool` holds every card that is not known to be played or undealt.

    The seat that `aim` names plays for the match, and every other for the deal's points.
    """

    __slots__ = ("aim", "histories", "pool", "state")

    def __init__(self, state: State, pool: int, histories: bytearray, aim: Aim | None = None) -> None:
        self.state, self.pool, self.histories, self.aim = state, pool, histories, aim

    @classmethod
    def dealt(cls, state: State, ratings: Sequence[float] = ()) -> "Position":
        """The start of a deal. Nothing below a forced opening card can have been dealt."""
        pool = state.kernel.pack_of_cards & -(state.must_include or 1)
        return cls(state, pool, seat_history.blank([packed.size(hand) for hand in state.hands], ratings))

    @classmethod
    def seen_from(cls, view: View) -> "Position":
        """The other hands are empty, so it can be evaluated but not played on: see `with_hands`."""
        state = view.imagine()
        dealt = [count + packed.size(cards) for count, cards in zip(view.counts, view.played(), strict=True)]
        ratings, standing = seat_ratings(view), view.situation.standing
        histories, table, owner = seat_history.blank(dealt, ratings), None, 0
        for step in view.history:
            if step.play:
                seat_history.note_play(histories, step.seat, step.play.move, None if step.leads else table)
                table, owner = step.play.move, step.seat
            elif table:
                seat_history.note_pass(histories, step.seat, table, owner)
        aim = Aim(view.kernel, view.seat, standing, ratings) if standing else None
        return cls(state, view.unseen() + state.hands[view.seat], histories, aim)

    def with_hands(self, hands: Sequence[int]) -> "Position":
        state = self.state.copy()
        state.hands = list(hands)
        return Position(state, self.pool, self.histories[:], self.aim)

    def candidates(self) -> list[Action]:
        """The moves worth weighing: only going out, if that is legal. Low cards get one choice of suits."""
        state = self.state
        moves, held = state.moves(), seat_history.cards_held(self.histories, state.turn)
        for move in moves:
            if move.size == held:
                return [move]
        actions: list[Action] = []
        if held > FEW_CARDS and not state.kernel.follows_suit:
            last = None
            for move in moves:  # the kernel lists a combination's suit variants together, cheapest first
                combination = move.shape, move.size, move.top >> 2
                if combination != last or move.top >= SUITS_MATTER_FROM:
                    actions.append(move)
                last = combination
        else:
            actions += moves
        if state.table:
            actions.append(None)
        return actions

    def apply(self, action: Action) -> None:
        state = self.state
        if action:
            self.pool -= action.cards
            seat_history.note_play(self.histories, state.turn, action, state.table)
        elif state.table and not state.is_secret_turn:  # a secret pass leaves no trace
            seat_history.note_pass(self.histories, state.turn, state.table, state.owner)
        state.apply(action)

    def observation(self) -> bytes:
        return observe(self.state, self.pool, self.histories)
