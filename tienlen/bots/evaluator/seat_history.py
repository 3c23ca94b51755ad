"""What each seat has shown so far, as a record of bytes: its cards played, its passes and its leads."""

from collections.abc import Sequence

from tienlen.bots.evaluator.arrays import RecordLayout, through
from tienlen.bots.levels import LEVEL_RATINGS
from tienlen.engine.packed import LOWEST_TWO, RANKS
from tienlen.engine.shapes import SET, Move

SEATS = 8
NOBODY = SEATS  # an extra seat, whose history stays blank

_layout = RecordLayout()
PLAYED = _layout.field(RANKS)  # packed
CARDS_HELD = _layout.byte()

# The percentages of its turns that the seat plays as Easy and as Normal do. It plays the rest as Hard does.
AS_EASY = _layout.byte()
AS_NORMAL = _layout.byte()
WEAKNESS = through(AS_EASY, AS_NORMAL)

# A pass is noted as 52 less the strength passed on, so that more means weaker and 0 means never.
WORST_SINGLE_PASS = _layout.byte()
WORST_PAIR_PASS = _layout.byte()
WORST_TRIPLE_PASS = _layout.byte()
WORST_SHORT_RUN_PASS = _layout.byte()
WORST_LONG_RUN_PASS = _layout.byte()
LAST_SINGLE_PASS = _layout.byte()
PASSES = through(WORST_SINGLE_PASS, LAST_SINGLE_PASS)

WORST_SINGLE_PASS_BY_SUIT = _layout.field(4)  # these two leave out the 2s, which follow no suit
WORST_PAIR_PASS_BY_COLOUR = _layout.field(2)

OWNER_CARDS_AT_PASS = _layout.byte()  # how many the maker of that last single had left
PLAYS_SINCE_PASS = _layout.byte()
LEADS = _layout.byte()
LAST_LEAD_SIZE = _layout.byte()

# A top card is noted as its strength plus 1, so that 0 means never.
LAST_LEAD_TOP = _layout.byte()
LAST_SINGLE_LED = _layout.byte()
LAST_SINGLE_ANSWER = _layout.byte()
LAST_SINGLE_BEATEN = _layout.byte()
LAST_PAIR = _layout.byte()
LAST_TOPS = through(LAST_LEAD_TOP, LAST_PAIR)

SIZE = _layout.size

_WORST_SET_PASS = {1: WORST_SINGLE_PASS, 2: WORST_PAIR_PASS, 3: WORST_TRIPLE_PASS}


def blank(hand_sizes: Sequence[int], ratings: Sequence[float] = ()) -> bytearray:
    """Every seat's record, one after another, before a card is played. A seat with no rating is Hard."""
    histories = bytearray(SIZE * (SEATS + 1))
    histories[CARDS_HELD : SIZE * len(hand_sizes) : SIZE] = hand_sizes
    for seat, rating in enumerate(ratings):
        _note_rating(histories, seat, rating)
    return histories


def cards_held(histories: bytearray, seat: int) -> int:
    return histories[seat * SIZE + CARDS_HELD]


def weakness(histories: bytearray, seat: int) -> tuple[int, int]:
    return histories[seat * SIZE + AS_EASY], histories[seat * SIZE + AS_NORMAL]


def _note_rating(histories: bytearray, seat: int, rating: float) -> None:
    """A seat that is rated between two levels is taken to play some turns as each."""
    easy, normal, hard = (LEVEL_RATINGS[level] for level in ("easy", "normal", "hard"))
    as_easy = min(max((normal - rating) / (normal - easy), 0), 1)
    below_hard = min(max((hard - rating) / (hard - normal), 0), 1)
    histories[seat * SIZE + AS_EASY] = round(100 * as_easy)
    histories[seat * SIZE + AS_NORMAL] = round(100 * below_hard) - round(100 * as_easy)


def note_play(histories: bytearray, seat: int, move: Move, table: Move | None) -> None:
    at, size, top = seat * SIZE, move.size, move.top + 1
    played = slice(at + PLAYED.start, at + PLAYED.stop)
    histories[played] = (int.from_bytes(histories[played], "little") + move.cards).to_bytes(RANKS, "little")
    histories[at + CARDS_HELD] -= size
    histories[at + PLAYS_SINCE_PASS] += 1
    if table is None:
        histories[at + LEADS] += 1
        histories[at + LAST_LEAD_SIZE], histories[at + LAST_LEAD_TOP] = size, top
        if size == 1:
            histories[at + LAST_SINGLE_LED] = top
    elif size == 1:
        histories[at + LAST_SINGLE_ANSWER], histories[at + LAST_SINGLE_BEATEN] = top, table.top + 1
    if size == 2:
        histories[at + LAST_PAIR] = top


def note_pass(histories: bytearray, seat: int, table: Move, owner: int) -> None:
    at, size, weakness = seat * SIZE, table.size, 52 - table.top
    if table.shape != SET:
        worst = at + (WORST_SHORT_RUN_PASS if size == 3 else WORST_LONG_RUN_PASS)
    elif size in _WORST_SET_PASS:
        worst = at + _WORST_SET_PASS[size]
    else:
        return
    histories[worst] = max(histories[worst], weakness)
    if size <= 2 and table.top < LOWEST_TWO:
        suit = table.top & 3
        worst = at + (
            WORST_SINGLE_PASS_BY_SUIT.start + suit
            if size == 1
            else WORST_PAIR_PASS_BY_COLOUR.start + suit // 2
        )
        histories[worst] = max(histories[worst], weakness)
    if size == 1:
        histories[at + LAST_SINGLE_PASS], histories[at + PLAYS_SINCE_PASS] = weakness, 0
        histories[at + OWNER_CARDS_AT_PASS] = cards_held(histories, owner)
