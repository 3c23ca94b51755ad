"""Which forms are bombs, and what each one chops."""

from typing import NamedTuple, assert_never

from tienlen.engine.options import Chops, QuadBeats
from tienlen.engine.packed import RANKS
from tienlen.engine.rules import Rules
from tienlen.engine.shapes import FOUR_PAIRS, PAIR, PAIR_RUN, QUAD, SINGLE, THREE_PAIRS, TRIPLE, Form

Choppers = dict[Form, tuple[Form, ...]]  # for a form on the table, the other forms that beat it


class ChopTable(NamedTuple):
    bombs: tuple[Form, ...]
    of_twos: Choppers
    of_others: Choppers


def _pair_runs_from(pairs: int) -> tuple[Form, ...]:
    return tuple((PAIR_RUN, 2 * length) for length in range(pairs, RANKS + 1))


def bomb_prices(rules: Rules) -> dict[Form, int]:
    """The value of each form that can be a bomb."""
    short = {THREE_PAIRS: rules.price_three_pairs, QUAD: rules.price_quad, FOUR_PAIRS: rules.price_four_pairs}
    return short | dict.fromkeys(_pair_runs_from(5), rules.price_five_pairs)


def chops_under(rules: Rules) -> ChopTable:
    of_others: Choppers = {}
    match rules.chops:
        case Chops.NONE:
            return ChopTable((), {}, {})
        case Chops.STANDARD:
            bombs = (QUAD, *_pair_runs_from(3))
            of_twos = {SINGLE: bombs, PAIR: _pair_runs_from(4), TRIPLE: _pair_runs_from(5)}
        case Chops.SOUTHERN:
            bombs = (THREE_PAIRS, QUAD, FOUR_PAIRS)
            of_twos = {SINGLE: bombs, PAIR: (FOUR_PAIRS,), QUAD: (FOUR_PAIRS,)}
            of_others = {THREE_PAIRS: (QUAD, FOUR_PAIRS), QUAD: (FOUR_PAIRS,)}
            if rules.five_pairs_chop:
                long_runs = _pair_runs_from(5)
                bombs += long_runs
                for form in (SINGLE, PAIR, TRIPLE, QUAD):
                    of_twos[form] = of_twos.get(form, ()) + long_runs
                for at, form in enumerate(bombs):  # weakest first
                    of_others[form] = bombs[at + 1 :]
        case Chops.QUADS:
            bombs = (QUAD,)
            of_twos = {SINGLE: bombs, PAIR: ()}
        case _:
            assert_never(rules.chops)
    match rules.quad_beats:
        case QuadBeats.ONE_TWO:
            pass
        case QuadBeats.TWO_TWOS:
            of_twos[PAIR] += (QUAD,)
        case QuadBeats.ANY_SINGLE_OR_PAIR:
            of_twos[PAIR] += (QUAD,)
            of_others |= {SINGLE: (QUAD,), PAIR: (QUAD,)}
        case _:
            assert_never(rules.quad_beats)
    return ChopTable(bombs, of_twos, of_others)
