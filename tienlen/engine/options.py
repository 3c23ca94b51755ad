"""The values that house rules take, and the terms in which `Rules` declares each option."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeVar, assert_never


class RuleValue(StrEnum):
    """An option's value, which equals its plain string. Add new ones last: the bots number them in order."""

    def __repr__(self) -> str:
        return repr(self.value)


class Suits(RuleValue):
    ANY = auto()
    FOLLOW = auto()


class Runs(RuleValue):
    NO_TWOS = auto()
    TWO_ON_TOP = auto()
    WRAP = auto()


class Chops(RuleValue):
    NONE = auto()
    STANDARD = auto()
    SOUTHERN = auto()
    QUADS = auto()


class QuadBeats(RuleValue):
    ONE_TWO = auto()
    TWO_TWOS = auto()
    ANY_SINGLE_OR_PAIR = auto()


class ChopAfterPass(RuleValue):
    NEVER = auto()
    ANY_BOMB = auto()
    FOUR_PAIRS = auto()


class InstantWinKind(RuleValue):
    """The hands that can win as dealt, strongest first."""

    DRAGON = auto()
    FOUR_TWOS = auto()
    FIVE_PAIR_RUN = auto()
    SIX_PAIRS = auto()
    ONE_COLOUR = auto()
    FOUR_THREES = auto()


class Scoring(RuleValue):
    PLACES = auto()
    LOSER_PAYS = auto()
    PER_CARD = auto()
    SOUTHERN = auto()
    WINNER_TAKES_ALL = auto()
    COUNT_CARDS = auto()

    @property
    def is_staked(self) -> bool:
        """Chops, leftovers and frozen seats are paid for."""
        match self:
            case Scoring.SOUTHERN | Scoring.WINNER_TAKES_ALL | Scoring.COUNT_CARDS:
                return True
            case Scoring.PLACES | Scoring.LOSER_PAYS | Scoring.PER_CARD:
                return False
        assert_never(self)

    @property
    def is_by_place_alone(self) -> bool:
        """The cards that are left or chopped change nothing."""
        match self:
            case Scoring.PLACES | Scoring.LOSER_PAYS:
                return True
            case Scoring.PER_CARD | Scoring.SOUTHERN | Scoring.WINNER_TAKES_ALL | Scoring.COUNT_CARDS:
                return False
        assert_never(self)

    @property
    def stops_at_first(self) -> bool:
        """The deal ends when one seat goes out, and only that seat has a place."""
        match self:
            case Scoring.PER_CARD | Scoring.WINNER_TAKES_ALL | Scoring.COUNT_CARDS:
                return True
            case Scoring.PLACES | Scoring.LOSER_PAYS | Scoring.SOUTHERN:
                return False
        assert_never(self)


class LeftoversTo(RuleValue):
    WINNER = auto()
    NEXT_PLACE = auto()


class ChopStacking(RuleValue):
    LAST_PAYS_ALL = auto()
    EACH_PAYS = auto()


class Group(StrEnum):
    """Where an option is set: with the seats, or on one page of the house rules."""

    TABLE = auto()
    CARDS = auto()
    CHOPS = auto()
    INSTANT_WINS = auto()
    PAYMENTS = auto()


class RuleConflict(StrEnum):
    """Why an option cannot take a value, or has no effect."""

    UNKNOWN = auto()
    NEEDS_THREE_PLAYERS = auto()
    SEVENTEEN_CARDS = auto()
    TWOS_ARE_LOW = auto()
    NEEDS_ONE_PACK = auto()
    SUITS_ARE_FOLLOWED = auto()
    NEEDS_PRICED_CHOPS = auto()
    NO_CHOPS = auto()
    ONLY_QUADS_CHOP = auto()
    OTHER_SCORING = auto()
    NEEDS_SOUTHERN_CHOPS = auto()
    NEEDS_FIVE_PAIRS_CHOP = auto()
    NEEDS_FOUR_PLAYERS = auto()
    ABOVE_FIRST_PRICE = auto()


class Needs(NamedTuple):
    """A condition on an option that is declared earlier."""

    option: str
    allowed: Collection[Any]
    conflict: RuleConflict
    values: Collection[Any] | None = None  # the values that need it; None is all of them
    when: "Needs | None" = None  # it is needed only where this other condition is met

    def of(self, *values: Any) -> "Needs":
        return self._replace(values=values)

    def is_met(self, options: Mapping[str, Any]) -> bool:
        return options[self.option] in self.allowed or bool(self.when and not self.when.is_met(options))

    def __str__(self) -> str:
        return f"{self.option}={' or '.join(map(repr, self.allowed))}"


@dataclass(frozen=True)
class Option:
    default: Any
    group: Group
    values: tuple[Any, ...]  # for a set, its possible members
    needs: tuple[Needs, ...]  # the rules are refused without these
    idle_without: tuple[Needs, ...]  # the option is accepted without these, but does nothing
    is_price: bool = False  # its values are every whole number from the first to the last

    @property
    def is_set(self) -> bool:
        return isinstance(self.default, frozenset)

    def members(self, held: Any) -> list[Any]:
        """The option's value as a list: a set's members in declared order, or else the single value."""
        return [value for value in self.values if value in held] if self.is_set else [held]


_Value = TypeVar("_Value")


def option(
    default: _Value,
    group: Group,
    values: Collection[Any] = (),
    needs: Collection[Needs] = (),
    idle_without: Collection[Needs] = (),
) -> _Value:
    """A field of `Rules`. A switch and an enum bring their own `values`."""
    values = values or (list(type(default)) if isinstance(default, RuleValue) else (False, True))
    declared = Option(default, group, tuple(values), tuple(needs), tuple(idle_without))
    return field(default=default, metadata={Option: declared})


def price(default: int, least: int, most: int, *idle_without: Needs, needs: Collection[Needs] = ()) -> int:
    """A field of `Rules` that is a whole number: of points, or of times that something is paid."""
    values = tuple(range(least, most + 1))
    declared = Option(default, Group.PAYMENTS, values, tuple(needs), idle_without, is_price=True)
    return field(default=default, metadata={Option: declared})
