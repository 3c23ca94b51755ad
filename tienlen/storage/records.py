"""Matches in progress and finished deals, as they are saved."""

from dataclasses import dataclass
from datetime import date

from tienlen.bots.opponents import Opponent, filled
from tienlen.engine.deal import Cards, Deal
from tienlen.engine.match import Match, Result
from tienlen.engine.payments import PaymentKind
from tienlen.engine.rules import Rules
from tienlen.engine.standing import Standing
from tienlen.player import PLAYER
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.settings import Name


def players_place(places: tuple[int, ...]) -> int | None:
    """The player's place, from 0. None if they lost under rules that give only the winner a place."""
    return places.index(PLAYER) if PLAYER in places else None


@dataclass(frozen=True)
class SavedDeal:
    rules: Rules
    hands: tuple[Cards, ...]
    leader: int | None
    moves: tuple[Cards, ...]
    standing: Standing | None = None  # of the match that it was part of, with the player's goal

    def __post_init__(self) -> None:
        if self.standing and len(self.standing.totals) != self.rules.players:
            object.__setattr__(self, "standing", None)

    @classmethod
    def of(cls, deal: Deal, standing: Standing | None = None) -> "SavedDeal":
        return cls(deal.rules, deal.origin.hands, deal.origin.leader, deal.moves, standing)

    def replayed(self) -> Deal:
        """Raises ValueError if these are not the moves of a legal deal."""
        return Deal.start(self.rules, self.hands, self.leader).after(self.moves)


def _fit_table(record: "SavedMatch | FinishedDeal", players: int, *results: Result) -> None:
    object.__setattr__(record, "opponents", filled(record.opponents, players - 1))
    if not all(_fits(result, players) for result in results):
        raise ValueError("the record does not fit its table")


def _fits(result: Result, players: int) -> bool:
    seats, places = set(range(players)), result.places
    parties = {seat for each in result.payments for seat in (each.payer, each.payee, each.on_behalf_of)}
    paying_for_a_place = {each.payer for each in result.payments if each.kind is PaymentKind.PLACE}
    return (
        0 < len(places) == len(set(places))
        and {*places, *result.frozen, *parties} - {None} <= seats
        and paying_for_a_place <= {*places, None}
        and len(result.scores) == players
        and len(result.subtotals) in (0, players)
    )


@dataclass(frozen=True)
class SavedMatch:
    id: str
    match: Match
    opponents: tuple[Opponent, ...] = ()  # of the seats after the player's
    deal: SavedDeal | None = None  # None between deals
    assisted: bool = False  # this deal used Undo or Coach
    is_counted: bool = False  # the player is out of this deal, and their place is in the statistics
    chosen: bool = False  # the player picked the number
    day: date | None = None  # set for a daily deal
    set_id: str = ""  # of the player's rule set that it began under, if any
    set_name: Name = ""  # as it was then

    def __post_init__(self) -> None:
        match, players = self.match, self.match.rules.players
        _fit_table(self, players, *match.results)
        if {len(match.totals), len(match.firsts)} != {players} or match.played < 0:
            raise ValueError("the totals do not fit the table")

    def resumed_deal(self) -> Deal | None:
        """Raises ValueError if the saved moves are not those of a legal deal at this table."""
        if self.deal and self.deal.rules.players != self.match.rules.players:
            raise ValueError("the deal belongs to another table")
        return self.deal.replayed() if self.deal else None

    @property
    def rule_set(self) -> RuleSet:
        return RuleSet(self.match.rules, self.set_id, self.set_name)

    @property
    def deal_id(self) -> str:
        return f"{self.id}/{self.match.played}"

    @property
    def is_assisted(self) -> bool:
        """Whether the statistics count this deal as assisted, which includes a chosen number."""
        return self.assisted or self.chosen

    @property
    def is_under_way(self) -> bool:
        """Whether anything would be lost by giving it up."""
        return bool(self.match.played or self.assisted or (self.deal and self.deal.moves))


@dataclass(frozen=True)
class Placing:
    """What the statistics count, as soon as the player is out of a deal."""

    id: str
    rules: Rules
    opponents: tuple[Opponent, ...]
    place: int | None  # None where only the winner has one
    assisted: bool = False
    ahead_of: tuple[str, ...] = ()  # the ids of the opponents who finish behind the player
    chosen: bool = False  # the player picked the cards, so no streak or record against a character changes
    set_id: str = ""


@dataclass(frozen=True)
class FinishedDeal:
    id: str
    day: date
    deal: SavedDeal
    result: Result
    opponents: tuple[Opponent, ...] = ()
    assisted: bool = False
    set_id: str = ""
    set_name: Name = ""

    def __post_init__(self) -> None:
        _fit_table(self, self.deal.rules.players, self.result)

    @property
    def rule_set(self) -> RuleSet:
        return RuleSet(self.deal.rules, self.set_id, self.set_name)

    @property
    def place(self) -> int | None:
        return players_place(self.result.places)
