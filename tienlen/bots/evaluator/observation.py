"""All that the seat to act can see, as a record of bytes, and many such records as arrays.

Three rivals are *watched* closely: the next to play, the one after it, and the last.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from tienlen.bots.evaluator import seat_history
from tienlen.bots.evaluator.arrays import RecordLayout
from tienlen.bots.evaluator.odds import Odds
from tienlen.bots.evaluator.plan_features import RUNS
from tienlen.bots.evaluator.prices import FINES, fine_doublings
from tienlen.bots.evaluator.seat_history import NOBODY, SEATS
from tienlen.bots.evaluator.suited_odds import SuitedOdds
from tienlen.engine.kernel import Kernel
from tienlen.engine.options import ChopAfterPass, Chops, ChopStacking, LeftoversTo, QuadBeats, Scoring
from tienlen.engine.packed import RANKS
from tienlen.engine.scoring import price_level
from tienlen.engine.stakes import chopped_value
from tienlen.engine.state import State

WATCHED_RIVALS = 3
SCORINGS = tuple(Scoring)

_layout = RecordLayout()


class Offset:
    """Where things are in an observation. Every seat's history follows them."""

    HAND = _layout.field(RANKS)
    POOL = _layout.field(RANKS)  # the hand and the unseen cards

    WATCHED_SEATS = _layout.field(WATCHED_RIVALS)
    WATCHED_MAY_PLAY = _layout.field(WATCHED_RIVALS)  # on this trick
    WATCHED_OWNS_TABLE = _layout.field(WATCHED_RIVALS)
    IS_RIVAL = _layout.field(SEATS)
    RIVALS = _layout.byte()
    RIVALS_THAT_MAY_PLAY = _layout.byte()
    PLACES_TAKEN = _layout.byte()
    HAS_PASSED = _layout.byte()
    HAS_PLAYED = _layout.byte()
    FROZEN = _layout.byte()  # how many seats are frozen

    TABLE_SHAPE = _layout.byte()
    TABLE_SIZE = _layout.byte()
    TABLE_TOP = _layout.byte()

    STAKE_TO_WIN = _layout.byte()  # both are scaled to the default prices
    STAKE_TO_LOSE = _layout.byte()

    PLAYERS = _layout.byte()
    SCORING = _layout.byte()
    FOLLOWS_SUIT = _layout.byte()
    RUNS = _layout.byte()
    CHOPS = _layout.byte()
    QUAD_BEATS = _layout.byte()
    CHOP_AFTER_PASS = _layout.byte()
    FINISH_ON_TWO = _layout.byte()
    TWOS_COST_EXTRA = _layout.byte()
    LEFTOVERS_TO_NEXT = _layout.byte()
    PAYS_FOR_ALL = _layout.byte()
    SPADE_THREE_FINISH = _layout.byte()
    FIVE_PAIRS_CHOP = _layout.byte()
    EACH_CHOP_PAYS = _layout.byte()

    # Each kind of fine against the price of losing, in eighths of a doubling from the default prices.
    FINES_DEARER = _layout.field(FINES)
    FINES_CHEAPER = _layout.field(FINES)
    RED_TWO_SHARE = _layout.byte()  # both are percentages: of the two 2s' prices, and of first place's
    SECOND_PLACE_SHARE = _layout.byte()


_EMPTY_TABLE = bytes(3)
_NO_STAKES = bytes(2)


def observe(state: State, pool: int, histories: bytearray) -> bytes:
    """Encode what the seat to act can see. No other seat's hand is read."""
    seat, table, kernel = state.turn, state.table, state.kernel
    owner, has_played = state.owner if table else seat, state.has_played >> seat & 1
    return b"".join(
        (
            (state.hands[seat] | pool << 8 * RANKS).to_bytes(2 * RANKS, "little"),
            _seating(
                len(state.hands), seat, state.playing, state.passed, owner, has_played, len(state.frozen)
            ),
            bytes((table.shape, table.size, table.top)) if table else _EMPTY_TABLE,
            _stakes(state, histories) if kernel.is_staked else _NO_STAKES,
            _rule_codes(kernel),
            histories,
        )
    )


@lru_cache(maxsize=1 << 10)
def _seating(
    players: int, seat: int, playing: int, passed: int, owner: int, has_played: int, frozen: int
) -> bytes:
    rivals = [other % players for other in range(seat + 1, seat + players) if playing >> other % players & 1]
    may_play = [other for other in rivals if not passed >> other & 1]
    watched = [rivals[0], rivals[1] if len(rivals) > 2 else NOBODY, rivals[-1] if len(rivals) > 1 else NOBODY]
    return bytes(
        watched
        + [other in may_play for other in watched]
        + [other == owner for other in watched]
        + [other in rivals for other in range(SEATS)]
        + [len(rivals), len(may_play), players - 1 - len(rivals), passed >> seat & 1, has_played, frozen]
    )


def _stakes(state: State, histories: bytearray) -> bytes:
    seat, ledger = state.turn, state.ledger
    to_win = 0
    if state.table and seat_history.cards_held(histories, state.owner):  # a seat that is out pays nothing
        to_win = ledger.stake + chopped_value(state.kernel, state.table)
    if not (to_win or ledger.stake):
        return _NO_STAKES
    level, to_lose = price_level(state.kernel.rules), ledger.stake * (ledger.payer == seat)
    return bytes(min(round(stake / level), 255) for stake in (to_win, to_lose))


@lru_cache(maxsize=512)
def _rule_codes(kernel: Kernel) -> bytes:
    rules, dearness = kernel.rules, [round(8 * doublings) for doublings in fine_doublings(kernel)]
    black, red, first, second = map(
        rules.in_force, ("price_black_two", "price_red_two", "price_first", "price_second")
    )
    return bytes(
        [
            rules.players,
            SCORINGS.index(rules.scoring),
            kernel.follows_suit,
            RUNS.index(rules.runs),
            list(Chops).index(rules.chops),
            list(QuadBeats).index(rules.in_force("quad_beats")),
            list(ChopAfterPass).index(rules.in_force("chop_after_pass")),
            rules.finish_on_two,
            rules.in_force("twos_cost_extra"),
            rules.in_force("leftovers_to") is LeftoversTo.NEXT_PLACE,
            rules.in_force("pays_for_all"),
            rules.in_force("spade_three_finish"),
            rules.in_force("five_pairs_chop"),
            rules.in_force("chop_stacking") is not ChopStacking.LAST_PAYS_ALL,
            *(max(eighths, 0) for eighths in dearness),
            *(max(-eighths, 0) for eighths in dearness),
            100 * red // max(black + red, 1),
            100 * min(second, first) // first,
        ]
    )


class ObservationBatch:
    """Many observations, one column for each. Either all follow suit or none does."""

    def __init__(self, observations: Sequence[bytes]) -> None:
        count = len(observations)
        records = np.frombuffer(b"".join(observations), np.uint8).reshape(count, -1)
        self.fields = fields = np.ascontiguousarray(records[:, : _layout.size].T)  # indexed by `Offset`
        by_seat = records[:, _layout.size :].reshape(count, -1, seat_history.SIZE)
        self.watched_seats = fields[Offset.WATCHED_SEATS]
        # By offset in a seat's history, watched rival and observation.
        self.histories = np.ascontiguousarray(
            by_seat[np.arange(count), self.watched_seats].transpose(2, 0, 1)
        )
        self.watched_cards = self.histories[seat_history.CARDS_HELD]
        self.rivals_cards = by_seat[:, :SEATS, seat_history.CARDS_HELD].T * fields[Offset.IS_RIVAL]
        self.unseen = fields[Offset.POOL] - fields[Offset.HAND]
        self.follows_suit = bool(fields[Offset.FOLLOWS_SUIT, 0])
        odds = SuitedOdds if self.follows_suit else Odds
        self.odds = odds(self.unseen, self.watched_cards, fields[Offset.RUNS])
