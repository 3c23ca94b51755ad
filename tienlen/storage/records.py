"""Games in progress and finished deals, as they are saved."""

from dataclasses import dataclass
from datetime import date

from tienlen.bots.opponents import Opponent, filled
from tienlen.engine.deal import Cards, Deal
from tienlen.engine.match import Match, Result
from tienlen.engine.rules import Rules
from tienlen.player import PLAYER


def players_place(places: tuple[int, ...]) -> int | None:
    """From 0; None where only the winner has a place."""
    return places.index(PLAYER) if PLAYER in places else None


@dataclass(frozen=True)
class SavedDeal:
    rules: Rules
    hands: tuple[Cards, ...]
    leader: int | None
    moves: tuple[Cards, ...]

    @classmethod
    def of(cls, deal: Deal) -> "SavedDeal":
        return cls(deal.rules, deal.origin.hands, deal.origin.leader, deal.moves)

    def replayed(self) -> Deal:
        """Raises ValueError if these are not the moves of a legal deal."""
        return Deal.start(self.rules, self.hands, self.leader).after(self.moves)


def _fit_table(record: "SavedMatch | FinishedDeal", players: int, *results: Result) -> None:
    object.__setattr__(record, "opponents", filled(record.opponents, players - 1))
    seats = set(range(players))
    fits = all(r.places and {*r.places, *r.frozen} <= seats and len(r.scores) == players for r in results)
    if not fits:
        raise ValueError("the record does not fit its table")


@dataclass(frozen=True)
class SavedMatch:
    id: str
    match: Match
    opponents: tuple[Opponent, ...] = ()  # of the seats after the player's
    deal: SavedDeal | None = None  # None between deals
    assisted: bool = False  # this deal used Undo or Coach
    chosen: bool = False  # the player picked the number
    day: date | None = None  # set for a daily deal

    def __post_init__(self) -> None:
        match, players = self.match, self.match.rules.players
        _fit_table(self, players, *match.results)
        if {len(match.totals), len(match.firsts)} != {players} or match.played < 0:
            raise ValueError("the totals do not fit the table")

    @property
    def is_under_way(self) -> bool:
        """Whether anything would be lost by giving it up."""
        return bool(self.match.played or (self.deal and self.deal.moves))


@dataclass(frozen=True)
class FinishedDeal:
    id: str
    day: date
    deal: SavedDeal
    result: Result
    opponents: tuple[Opponent, ...] = ()
    assisted: bool = False

    def __post_init__(self) -> None:
        _fit_table(self, self.deal.rules.players, self.result)

    @property
    def place(self) -> int | None:
        return players_place(self.result.places)
