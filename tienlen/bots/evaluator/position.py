"""A deal in progress together with notes on what each seat has shown, in the form the evaluator reads."""

from collections.abc import Sequence
from functools import lru_cache

from tienlen.engine import packed
from tienlen.engine.kernel import Kernel
from tienlen.engine.packed import RANKS
from tienlen.engine.rules import CHOICES
from tienlen.engine.shapes import SET, Move
from tienlen.engine.stakes import chopped_value
from tienlen.engine.state import State
from tienlen.engine.view import View

Action = Move | None  # None is a pass

SEATS = 8
NOBODY = SEATS  # a seat whose notes stay blank
SUITS_MATTER_FROM = 40  # the strength of the lowest king
FEW_CARDS = 4

# A seat's notes are the cards it has played, packed, and then one byte for each of these.
# A pass is noted as 52 less the strength passed on, so that more means weaker and 0 means never.
(
    COUNT,
    WORST_SINGLE_PASS,
    WORST_PAIR_PASS,
    WORST_TRIPLE_PASS,
    WORST_SHORT_RUN_PASS,
    WORST_LONG_RUN_PASS,
    LAST_SINGLE_PASS,
    OWNER_COUNT_AT_PASS,
    PLAYS_SINCE_PASS,
    LEADS,
    LAST_LEAD_SIZE,
    LAST_LEAD_TOP,
    LAST_SINGLE_LED,
    LAST_SINGLE_ANSWER,
    LAST_SINGLE_BEATEN,
    LAST_PAIR,
    NOTES,
) = range(RANKS, RANKS + 17)


class Offset:
    """Where things are in `Position.observation`."""

    HAND = 0
    POOL = 13
    WATCHED = 26
    WAITING = 29  # whether each watched rival may still play on this trick
    OWNER = 32  # whether each watched rival made the play on the table
    IS_RIVAL = 35  # for each of the SEATS
    RIVALS = 43
    RIVALS_WAITING = 44
    PLACES_TAKEN = 45
    HAS_PASSED = 46
    HAS_PLAYED = 47
    TABLE = 48  # shape, size, top
    STAKE_TO_WIN = 51
    STAKE_TO_LOSE = 52
    DUE = 53  # chop points already settled, plus 128
    PLAYERS = 54
    SCORING = 55
    RUNS = 56
    CHOPS = 57
    QUAD_BEATS = 58
    CHOP_AFTER_PASS = 59
    FINISH_ON_TWO = 60
    TWOS_COST_EXTRA = 61
    NOTES = 62


_RULE_FIELDS = (
    "scoring",
    "runs",
    "chops",
    "quad_beats",
    "chop_after_pass",
    "finish_on_two",
    "twos_cost_extra",
)
_NO_STAKES = bytes([0, 0, 128])


@lru_cache(maxsize=64)
def _rule_bytes(kernel: Kernel) -> bytes:
    rules = kernel.rules
    choices = [0 if rules.why_idle(n) else CHOICES[n].index(getattr(rules, n)) for n in _RULE_FIELDS]
    return bytes([rules.players, *choices])


@lru_cache(maxsize=1 << 10)
def _seating(players: int, seat: int, playing: int, passed: int, owner: int, has_played: int) -> bytes:
    rivals = [other % players for other in range(seat + 1, seat + players) if playing >> other % players & 1]
    waiting = [other for other in rivals if not passed >> other & 1]
    watched = [rivals[0], rivals[1] if len(rivals) > 2 else NOBODY, rivals[-1] if len(rivals) > 1 else NOBODY]
    return bytes(
        watched
        + [other in waiting for other in watched]
        + [other == owner for other in watched]
        + [other in rivals for other in range(SEATS)]
        + [len(rivals), len(waiting), players - 1 - len(rivals), passed >> seat & 1, has_played]
    )


class Position:
    """`pool` holds every card that is not known to be played or undealt."""

    __slots__ = ("notes", "pool", "state")

    def __init__(self, state: State, pool: int, notes: bytearray) -> None:
        self.state, self.pool, self.notes = state, pool, notes

    @classmethod
    def dealt(cls, state: State) -> "Position":
        """The start of a deal. Nothing below a forced opening card can have been dealt."""
        pool = state.kernel.pack_of_cards & -(state.must_include or 1)
        return cls(state, pool, _blank_notes([packed.size(hand) for hand in state.hands]))

    @classmethod
    def seen_from(cls, view: View) -> "Position":
        """The other hands are empty, so it can be evaluated but not played on: see `with_hands`."""
        state = view.imagine()
        dealt = [count + packed.size(cards) for count, cards in zip(view.counts, view.played(), strict=True)]
        position = cls(state, view.unseen() + state.hands[view.seat], _blank_notes(dealt))
        table, owner = None, 0
        for seat, play, leads, *_ in view.history:
            if play:
                position._note_play(seat, play.move, None if leads else table)
                table, owner = play.move, seat
            elif table:
                position._note_pass(seat, table, owner)
        return position

    def with_hands(self, hands: Sequence[int]) -> "Position":
        state = self.state.copy()
        state.hands = list(hands)
        return Position(state, self.pool, self.notes[:])

    def candidates(self) -> list[Action]:
        """The moves worth weighing: going out if that is open, and low cards in their cheapest suits only."""
        state = self.state
        moves, count = state.moves(), self.notes[state.turn * NOTES + COUNT]
        for move in moves:
            if move[2] == count:
                return [move]
        actions: list[Action] = []
        if count > FEW_CARDS:
            last = None
            for move in moves:  # the kernel lists a combination's suit variants together, cheapest first
                kind = move[1], move[2], move[3] >> 2
                if kind != last or move[3] >= SUITS_MATTER_FROM:
                    actions.append(move)
                last = kind
        else:
            actions += moves
        if state.table:
            actions.append(None)
        return actions

    def apply(self, move: Action) -> None:
        state = self.state
        if move:
            self.pool -= move[0]
            self._note_play(state.turn, move, state.table)
        elif state.table and not state.passed >> state.turn & 1:  # a secret pass leaves no trace
            self._note_pass(state.turn, state.table, state.owner)
        state.apply(move)

    def observation(self) -> bytes:
        """All that the seat to act can see, laid out as `Offset` says. It reads no other hand."""
        state = self.state
        seat, table, kernel = state.turn, state.table, state.kernel
        owner = state.owner if table else seat
        return b"".join(
            (
                (state.hands[seat] | self.pool << 8 * RANKS).to_bytes(2 * RANKS, "little"),
                _seating(
                    len(state.hands), seat, state.playing, state.passed, owner, state.has_played >> seat & 1
                ),
                bytes(table[1:]) if table else b"\0\0\0",
                self._stakes() if kernel.rules.scoring == "southern" else _NO_STAKES,
                _rule_bytes(kernel),
                self.notes,
            )
        )

    def _stakes(self) -> bytes:
        state = self.state
        seat, ledger = state.turn, state.ledger
        pays = state.table and self.notes[state.owner * NOTES + COUNT]
        to_win = ledger.stake + chopped_value(state.kernel, state.table) if state.table and pays else 0
        due = ledger.balance(seat)
        return bytes([to_win, ledger.stake * (ledger.payer == seat), 128 + max(-128, min(due, 127))])

    def _note_play(self, seat: int, move: Move, table: Action) -> None:
        notes, at = self.notes, seat * NOTES
        cards, _, size, top = move
        played = int.from_bytes(notes[at : at + RANKS], "little") + cards
        notes[at : at + RANKS] = played.to_bytes(RANKS, "little")
        notes[at + COUNT] -= size
        notes[at + PLAYS_SINCE_PASS] += 1
        if table is None:
            notes[at + LEADS] += 1
            notes[at + LAST_LEAD_SIZE], notes[at + LAST_LEAD_TOP] = size, top + 1
            if size == 1:
                notes[at + LAST_SINGLE_LED] = top + 1
        elif size == 1:
            notes[at + LAST_SINGLE_ANSWER], notes[at + LAST_SINGLE_BEATEN] = top + 1, table[3] + 1
        if size == 2:
            notes[at + LAST_PAIR] = top + 1

    def _note_pass(self, seat: int, table: Move, owner: int) -> None:
        notes, at = self.notes, seat * NOTES
        _, shape, size, top = table
        if shape != SET:
            worst = at + (WORST_SHORT_RUN_PASS if size == 3 else WORST_LONG_RUN_PASS)
        elif size < 4:
            worst = at + WORST_SINGLE_PASS + size - 1
        else:
            return
        notes[worst] = max(notes[worst], 52 - top)
        if size == 1:
            notes[at + LAST_SINGLE_PASS], notes[at + PLAYS_SINCE_PASS] = 52 - top, 0
            notes[at + OWNER_COUNT_AT_PASS] = notes[owner * NOTES + COUNT]


def _blank_notes(counts: Sequence[int]) -> bytearray:
    notes = bytearray(NOTES * (SEATS + 1))
    notes[COUNT : NOTES * len(counts) : NOTES] = counts
    return notes
