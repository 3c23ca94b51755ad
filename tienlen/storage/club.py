"""The club: its season under way, its champions and the player's cups. `features/club` has the rules."""

from dataclasses import dataclass
from typing import Annotated

from tienlen.storage.limits import within
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.statistics import Count

YOU = "you"
# As the first season seats them, from the top table's first seat down.
MEMBERS = ("tam", "dung", "mai", "tuan", "lan", "tu", "khoa", "hoa", "minh", "bay", "na", YOU)
TABLES, SEATS, EVENINGS = 3, 4, 7
KEPT_HONOURS, KEPT_CHOPS = 1000, 30


def _member(id: str) -> str:
    if id not in MEMBERS:
        raise ValueError(f"{id!r} is not a member of the club")
    return id


def _require_different(members: tuple[str, ...], count: int) -> None:
    if not len(members) == len(set(members)) == count:
        raise ValueError(f"{members} are not {count} different members")


Member = Annotated[str, _member]


@dataclass(frozen=True)
class TableResult:
    """How one table ended an evening, or the final."""

    members: tuple[Member, ...]  # in finishing order
    totals: tuple[int, ...]  # in the same order
    is_given_up: bool = False  # by the player, who is then last whatever the totals

    def __post_init__(self) -> None:
        _require_different(self.members, SEATS)
        if len(self.totals) != SEATS:
            raise ValueError("the totals do not fit the table")


@dataclass(frozen=True)
class Evening:
    tables: tuple[TableResult, ...]  # the top table first

    def __post_init__(self) -> None:
        _require_different(self.order, len(MEMBERS))

    @property
    def order(self) -> tuple[str, ...]:
        """Everyone, from the top table's winner to the small table's last."""
        return tuple(member for table in self.tables for member in table.members)


@dataclass(frozen=True)
class Chop:
    by: Member
    victim: Member
    deal: Count  # of the season, from 0


@dataclass(frozen=True)
class Season:
    id: str
    number: Count
    rule_set: RuleSet  # as it was when the season began
    seed: int  # never shown: every deal of the season comes from it
    first_seats: tuple[Member, ...] = MEMBERS
    evenings: tuple[Evening, ...] = ()  # those that every table has finished
    tonight: tuple[TableResult, ...] = ()  # the tables that have finished the next one
    is_given_up: bool = False  # the player has left tonight's table
    final: TableResult | None = None
    chops: tuple[Chop, ...] = ()  # the latest between each two members

    def __post_init__(self) -> None:
        _require_different(self.first_seats, len(MEMBERS))
        if self.rule_set.rules.players != SEATS or len(self.evenings) > EVENINGS:
            raise ValueError("this is not a season of the club")


@dataclass(frozen=True)
class Honour:
    season: Count
    champion: Member
    place: Annotated[int, within(0, len(MEMBERS) - 1)]  # the player's


@dataclass(frozen=True)
class ClubRecord:
    season: Season | None = None  # the latest, which stays after its final until the next begins
    honours: tuple[Honour, ...] = ()
    cups: tuple[Count, Count, Count] = (0, 0, 0)  # the evenings that the player has won, by table
    titles: Count = 0

    @property
    def progress(self) -> tuple[int, int, bool]:
        """How far the player has come. It only ever grows, and background play does not change it."""
        season = self.season
        if season is None:
            return 0, 0, False
        results = (*season.tonight, *[season.final] * bool(season.final))
        has_played = any(each and YOU in each.members for each in results)
        return season.number, len(season.evenings) + has_played, season.is_given_up and not has_played
