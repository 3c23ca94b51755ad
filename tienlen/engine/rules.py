"""A table's rules: one option for each point on which families disagree."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any

from tienlen.engine.errors import as_integer, shown
from tienlen.engine.options import (
    ChopAfterPass,
    Chops,
    ChopStacking,
    Group,
    InstantWinKind,
    LeftoversTo,
    Needs,
    Option,
    QuadBeats,
    RuleConflict,
    RuleValue,
    Runs,
    Scoring,
    Suits,
    option,
    price,
)

PRESETS: dict[str, dict[str, Any]] = {
    "standard": {},
    "southern": {
        "chops": "southern",
        "quad_beats": "two_twos",
        "chop_after_pass": "four_pairs",
        "instant_wins": ("dragon", "four_twos", "five_pair_run", "six_pairs"),
        "scoring": "southern",
    },
    "northern": {"suits": "follow", "chops": "quads", "finish_on_two": False, "scoring": "count_cards"},
    "classic": {"twos_low": True, "runs": "wrap", "chops": "none"},
}

_STAKED = [scoring for scoring in Scoring if scoring.is_staked]
_THREE_PLAYERS = Needs("players", [3], RuleConflict.NEEDS_THREE_PLAYERS)
_ONE_PACK = Needs("players", [2, 3, 4], RuleConflict.NEEDS_ONE_PACK)
_THIRTEEN_CARDS = Needs("hand_size", [13], RuleConflict.SEVENTEEN_CARDS)
_HIGH_TWOS = Needs("twos_low", [False], RuleConflict.TWOS_ARE_LOW)
_ANY_SUITS = Needs("suits", [Suits.ANY], RuleConflict.SUITS_ARE_FOLLOWED)
_BOMBS = Needs("chops", [chops for chops in Chops if chops is not Chops.NONE], RuleConflict.NO_CHOPS)
_PAIR_BOMBS = Needs("chops", [Chops.STANDARD, Chops.SOUTHERN], RuleConflict.ONLY_QUADS_CHOP)
_PRICED_BOMBS = Needs("chops", [Chops.SOUTHERN, Chops.QUADS], RuleConflict.NEEDS_PRICED_CHOPS)
_SOUTHERN_BOMBS = Needs("chops", [Chops.SOUTHERN], RuleConflict.NEEDS_SOUTHERN_CHOPS)
_FIVE_PAIRS_CHOP = Needs("five_pairs_chop", [True], RuleConflict.NEEDS_FIVE_PAIRS_CHOP)
_INNER_PLACES = Needs("players", range(4, 9), RuleConflict.NEEDS_FOUR_PLAYERS)
_DEAREST_PLACE, _DEAREST_FINE, _MOST_TIMES = 20, 60, 10
_WITHIN_FIRST_PRICE = [
    Needs("price_first", range(second, _DEAREST_PLACE + 1), RuleConflict.ABOVE_FIRST_PRICE).of(second)
    for second in range(2, _DEAREST_PLACE + 1)
]


def _scored(*scorings: Scoring) -> Needs:
    return Needs("scoring", scorings, RuleConflict.OTHER_SCORING)


_FINES = _scored(*_STAKED)
_PRICED_TWOS = (
    _scored(*_STAKED, Scoring.PER_CARD),
    Needs("twos_cost_extra", [True], RuleConflict.OTHER_SCORING, when=_scored(Scoring.PER_CARD)),
)


class RulesError(ValueError):
    def __init__(self, option: str, conflict: RuleConflict, why: str) -> None:
        super().__init__(option, conflict, why)
        self.option, self.conflict, self.why = option, conflict, why

    def __str__(self) -> str:
        return f"{self.option}: {self.why}"


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Every option, declared once; the defaults are the `standard` preset. docs/rules.md explains each."""

    players: int = option(4, Group.TABLE, range(2, 9))
    hand_size: int = option(13, Group.TABLE, (13, 17), needs=[_THREE_PLAYERS.of(17)])
    twos_low: bool = option(False, Group.CARDS)
    suits: Suits = option(
        Suits.ANY, Group.CARDS, needs=[_ONE_PACK.of(Suits.FOLLOW), _HIGH_TWOS.of(Suits.FOLLOW)]
    )
    runs: Runs = option(
        Runs.NO_TWOS,
        Group.CARDS,
        needs=[_HIGH_TWOS.of(Runs.NO_TWOS, Runs.TWO_ON_TOP), _ANY_SUITS.of(Runs.TWO_ON_TOP, Runs.WRAP)],
    )
    chops: Chops = option(
        Chops.STANDARD,
        Group.CHOPS,
        needs=[_HIGH_TWOS.of(*_BOMBS.allowed), _ANY_SUITS.of(*_PAIR_BOMBS.allowed)],
    )
    quad_beats: QuadBeats = option(QuadBeats.ONE_TWO, Group.CHOPS, idle_without=[_BOMBS])
    chop_after_pass: ChopAfterPass = option(
        ChopAfterPass.NEVER, Group.CHOPS, idle_without=[_BOMBS, _PAIR_BOMBS.of(ChopAfterPass.FOUR_PAIRS)]
    )
    finish_on_two: bool = option(True, Group.CARDS, needs=[_HIGH_TWOS.of(False)])
    instant_wins: frozenset[InstantWinKind] = option(
        frozenset(),
        Group.INSTANT_WINS,
        list(InstantWinKind),
        needs=[
            _THIRTEEN_CARDS.of(*set(InstantWinKind) - {InstantWinKind.FOUR_TWOS}),
            _HIGH_TWOS.of(InstantWinKind.FOUR_TWOS),
            _ANY_SUITS.of(InstantWinKind.DRAGON, InstantWinKind.FIVE_PAIR_RUN, InstantWinKind.SIX_PAIRS),
        ],
    )
    winner_leads: bool = option(True, Group.CARDS)
    scoring: Scoring = option(Scoring.PLACES, Group.PAYMENTS, needs=[_PRICED_BOMBS.of(*_STAKED)])
    twos_cost_extra: bool = option(
        False, Group.PAYMENTS, needs=[_HIGH_TWOS.of(True)], idle_without=[_scored(Scoring.PER_CARD)]
    )
    leftovers_to: LeftoversTo = option(
        LeftoversTo.WINNER, Group.PAYMENTS, idle_without=[_scored(Scoring.SOUTHERN)]
    )
    pays_for_all: bool = option(False, Group.PAYMENTS, idle_without=[_FINES])
    spade_three_finish: bool = option(False, Group.PAYMENTS, idle_without=[_FINES])
    five_pairs_chop: bool = option(False, Group.CHOPS, idle_without=[_SOUTHERN_BOMBS])
    chop_stacking: ChopStacking = option(ChopStacking.LAST_PAYS_ALL, Group.PAYMENTS, idle_without=[_FINES])
    price_first: int = price(2, 1, _DEAREST_PLACE, _scored(Scoring.SOUTHERN, Scoring.WINNER_TAKES_ALL))
    price_second: int = price(
        1, 0, _DEAREST_PLACE, _scored(Scoring.SOUTHERN), _INNER_PLACES, needs=_WITHIN_FIRST_PRICE
    )
    frozen_times: int = price(2, 1, _MOST_TIMES, _FINES)
    # It counts even with no instant wins, since four 2s can be switched on between deals.
    instant_times: int = price(2, 1, _MOST_TIMES, _FINES)
    price_black_two: int = price(1, 0, _DEAREST_FINE, *_PRICED_TWOS)
    price_red_two: int = price(2, 0, _DEAREST_FINE, *_PRICED_TWOS)
    price_three_pairs: int = price(3, 0, _DEAREST_FINE, _FINES, _SOUTHERN_BOMBS)
    price_quad: int = price(4, 0, _DEAREST_FINE, _FINES)
    price_four_pairs: int = price(5, 0, _DEAREST_FINE, _FINES, _SOUTHERN_BOMBS)
    price_five_pairs: int = price(6, 0, _DEAREST_FINE, _FINES, _SOUTHERN_BOMBS, _FIVE_PAIRS_CHOP)

    def __post_init__(self) -> None:
        for name, declared in OPTIONS.items():
            if (given := getattr(self, name)) is not declared.default:
                object.__setattr__(self, name, _read(name, declared, given))
        for name, declared in OPTIONS.items():
            for value in declared.members(getattr(self, name)) if declared.needs else ():
                if need := unmet(declared.needs, value, vars(self)):
                    is_too_dear = need.conflict is RuleConflict.ABOVE_FIRST_PRICE
                    why = f"is more than price_first={self.price_first}" if is_too_dear else f"needs {need}"
                    raise RulesError(name, need.conflict, f"{value!r} {why}")

    def __hash__(self) -> int:
        """From a few options only, for speed: a view looks up its kernel by its rules at every move."""
        return hash((self.players, self.chops, self.scoring, self.instant_wins, self.price_red_two))

    @classmethod
    def preset(cls, name: str = "standard", **options: Any) -> "Rules":
        """A preset with some options changed. Raises ValueError naming an option that is refused."""
        if not isinstance(name, str) or name not in PRESETS:
            raise RulesError("preset", RuleConflict.UNKNOWN, f"{name!r} is not one of {tuple(PRESETS)}")
        for given in options:
            if given not in OPTIONS:
                raise RulesError(given, RuleConflict.UNKNOWN, "there is no such option")
        return cls(**PRESETS[name] | options)

    def options(self) -> dict[str, Any]:
        """Every option as plain JSON data; `Rules(**options)` reads it back."""
        return {name: _plain(declared, getattr(self, name)) for name, declared in OPTIONS.items()}

    def changed(self, **options: Any) -> "Rules":
        return Rules.preset("standard", **vars(self) | options)

    def with_four_twos(self, on: bool) -> "Rules":
        """These rules with the four-2s instant win on or off. It stays off while 2s are low."""
        others = self.instant_wins - {InstantWinKind.FOUR_TWOS}
        wins = others | {InstantWinKind.FOUR_TWOS} if on and not self.twos_low else others
        return self if wins == self.instant_wins else self.changed(instant_wins=wins)

    def why_idle(self, name: str) -> RuleConflict | None:
        """Why this option's value has no effect under these rules, if it has none."""
        need = unmet(OPTIONS[name].idle_without, getattr(self, name), vars(self))
        return need.conflict if need else None

    def in_force(self, name: str) -> Any:
        """The option's value, or its default if the value has no effect under these rules."""
        return OPTIONS[name].default if self.why_idle(name) else getattr(self, name)

    def prices(self) -> dict[str, int]:
        """The prices that count under these rules."""
        return {name: getattr(self, name) for name in PRICES if not self.why_idle(name)}

    def at_default_prices(self) -> "Rules":
        return self.changed(**{name: declared.default for name, declared in PRICES.items()})

    @property
    def packs(self) -> int:
        return 1 if self.players <= 4 else 2


OPTIONS: dict[str, Option] = {field.name: field.metadata[Option] for field in fields(Rules)}
PRICES = {name: declared for name, declared in OPTIONS.items() if declared.is_price}
CHOICES = {name: each.values for name, each in OPTIONS.items() if not (each.is_set or each.is_price)}


def unmet(needs: Iterable[Needs], value: Any, options: Mapping[str, Any]) -> Needs | None:
    """The first of an option's needs that the other options do not meet, if it takes this value."""
    for need in needs:
        if (need.values is None or value in need.values) and not need.is_met(options):
            return need
    return None


def fitted(options: Mapping[str, Any]) -> Rules:
    """These options as rules, with any that is refused or idle moved to the nearest value that is not."""
    options = dict(options)
    # An option needs only those declared before it, so one pass settles them all.
    for name, declared in OPTIONS.items():
        needs = declared.needs + declared.idle_without
        if declared.is_set:
            options[name] = {member for member in options[name] if not unmet(needs, member, options)}
        elif declared.is_price and unmet(declared.idle_without, options[name], options):
            options[name] = declared.default
        elif unmet(needs, options[name], options):
            # A price that is too high comes down only as far as it must.
            lower = [v for v in declared.values if v < options[name]] if declared.is_price else []
            nearest = (*reversed(lower), declared.default, *reversed(declared.values))
            options[name] = next((v for v in nearest if not unmet(needs, v, options)), declared.default)
    return Rules(**options)


def _read(name: str, declared: Option, given: object) -> Any:
    """The declared value that `given` stands for."""

    def one(value: object) -> Any:
        if (number := as_integer(value)) is not None:
            value = number
        for known in declared.values:
            # Comparing types too keeps out 1 for True and 4.0 for 4.
            if (isinstance(value, str) or type(value) is type(known)) and value == known:
                return known
        raise RulesError(name, RuleConflict.UNKNOWN, f"{shown(value)} is not one of {declared.values}")

    if declared.is_price:
        least, most = declared.values[0], declared.values[-1]
        if (number := as_integer(given)) is None or not least <= number <= most:
            why = f"{shown(given)} is not a whole number from {least} to {most}"
            raise RulesError(name, RuleConflict.UNKNOWN, why)
        return number
    if not declared.is_set:
        return one(given)
    if not isinstance(given, set | frozenset | list | tuple):
        raise RulesError(name, RuleConflict.UNKNOWN, f"{shown(given)} is not a set from {declared.values}")
    return frozenset(map(one, given))


def _plain(declared: Option, value: Any) -> Any:
    if declared.is_set:
        return list(map(str, declared.members(value)))
    return str(value) if isinstance(value, RuleValue) else value
