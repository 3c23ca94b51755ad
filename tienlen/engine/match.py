"""A series of deals and its running score."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

from tienlen.engine.deal import Deal
from tienlen.engine.options import InstantWinKind
from tienlen.engine.payments import Payment
from tienlen.engine.rules import Rules
from tienlen.engine.shuffle import match_deal_number, numbered_hands
from tienlen.engine.standing import Standing

Length = Literal[1, 3, 6, 10]
LENGTHS = (*get_args(Length), None)  # None is endless
KEPT_RESULTS = 100  # so that an endless match stays a fixed size


class Subtotals(NamedTuple):
    """One seat's points, as a version 1 save itemised them."""

    places: int = 0
    chops: int = 0
    leftovers: int = 0
    frozen: int = 0


@dataclass(frozen=True)
class Result:
    """How a deal ended. It is kept, not recomputed, so a corrected rule cannot change old scores."""

    number: int
    places: tuple[int, ...]
    scores: tuple[int, ...]
    frozen: tuple[int, ...] = ()
    instant_win: InstantWinKind | None = None
    four_twos: bool = False  # whether that switch was on for this deal
    subtotals: tuple[Subtotals, ...] = ()  # by seat: all that a version 1 save knows of the payments
    payments: tuple[Payment, ...] = ()

    @classmethod
    def of(cls, deal: Deal, number: int) -> "Result":
        won = deal.origin.instant_win
        four_twos = InstantWinKind.FOUR_TWOS in deal.rules.instant_wins
        return cls(
            number,
            deal.places,
            deal.scores(),
            deal.state().frozen,
            won.kind if won else None,
            four_twos,
            payments=deal.payments(),
        )


@dataclass(frozen=True)
class Match:
    rules: Rules
    number: int  # of the first deal; later deals' numbers come from it, or from `secret` if that is set
    totals: tuple[int, ...]
    firsts: tuple[int, ...]
    length: int | None = None
    played: int = 0
    results: tuple[Result, ...] = ()  # the latest KEPT_RESULTS
    secret: int | None = None  # never shown, so that no deal's number gives a later one away

    @classmethod
    def start(cls, rules: Rules, number: int, length: int | None, secret: int | None = None) -> "Match":
        if length not in LENGTHS:
            raise ValueError(f"a match's length is one of {LENGTHS}, not {length!r}")
        return cls(rules, number, (0,) * rules.players, (0,) * rules.players, length, secret=secret)

    @property
    def is_over(self) -> bool:
        return self.length is not None and self.played >= self.length

    @property
    def next_number(self) -> int:
        source = self.secret if self.played and self.secret is not None else self.number
        return match_deal_number(source, self.played)

    def next_deal(self) -> Deal:
        last = self.results[-1] if self.results else None
        leader = last.places[0] if last and self.rules.winner_leads and not last.instant_win else None
        return Deal.start(self.rules, numbered_hands(self.next_number, self.rules), leader)

    def with_four_twos(self, on: bool) -> "Match":
        """This match with the four-2s instant win on or off. No other rule may change between deals."""
        return replace(self, rules=self.rules.with_four_twos(on))

    def after(self, result: Result) -> "Match":
        return replace(
            self,
            totals=tuple(total + score for total, score in zip(self.totals, result.scores, strict=True)),
            firsts=tuple(firsts + (seat == result.places[0]) for seat, firsts in enumerate(self.firsts)),
            played=self.played + 1,
            results=(*self.results, result)[-KEPT_RESULTS:],
        )

    def standing(self, top: int = 1, deals_won: int = 0) -> Standing | None:
        """How the match stands before its next deal, for a seat with this goal. An endless one has none."""
        if self.length is None or self.is_over:
            return None
        return Standing(self.totals, self.length - self.played - 1, top, self.firsts, deals_won)

    def place(self, seat: int) -> int:
        """The seat's place in the match, from 0: by points, then by deals won. Equals share one."""
        records = list(zip(self.totals, self.firsts, strict=True))
        return sum(record > records[seat] for record in records)

    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.rules.players) if self.place(seat) == 0)
