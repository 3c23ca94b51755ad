"""What is being played at the table: a match, a lesson, a puzzle. Each feature brings its own."""

from abc import ABC, abstractmethod
from typing import Protocol

from tienlen.play.deal_session import DealSession
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.kit.buttons import Button, Link
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.navigator import SceneLike
from tienlen.ui.services import Services
from tienlen.ui.table.commands import Commands
from tienlen.ui.table.layout import Layout
from tienlen.ui.table.messages import Message
from tienlen.ui.words.table import Names, seat_names


class TableLike(SceneLike, Protocol):
    """What an activity may use of its table."""

    commands: Commands

    @property
    def layout(self) -> Layout: ...
    def begin_deal(self) -> None: ...
    def win_count(self) -> str: ...
    def describe_seats(self, canvas: Canvas) -> None: ...


class Activity(ABC):
    table: TableLike  # set by the table that it is handed to
    place: str | None = None  # the scenery around the table, if it is not the player's own place
    teacher: str | None = None  # the id of whoever speaks the table's line, if it teaches

    def __init__(self, services: Services, session: DealSession) -> None:
        self.services, self.session = services, session

    @abstractmethod
    def title(self) -> str:
        """The words at the top of the table."""

    @abstractmethod
    def ending(self) -> SceneLike:
        """What opens when the deal is over."""

    @property
    def rules(self) -> RuleSet:
        """The rules that How to play describes."""
        return self.session.rule_set

    @property
    def names(self) -> Names:
        return seat_names(self.session.opponents, self.services.settings)

    def links(self) -> list[Link]:
        """Links for the top bar, besides Menu."""
        return []

    def tools(self) -> dict[str, Button]:
        """Buttons that replace the usual ones under the hand, by the id of the one that each replaces."""
        return {}

    def prompt(self, usual: Message) -> Message:
        """The line that says what is wanted now."""
        return usual

    def greeting(self) -> tuple[int, str] | None:
        """An opponent's seat and words, if one has something of their own to say as the cards are dealt."""
        return None

    def total(self, seat: int) -> int | None:
        """A seat's points so far, if points are kept."""
        return None

    def wins(self) -> int | None:
        """The win count to show, if deals are counted."""
        return None

    def update(self, seconds: float) -> None:  # noqa: B027
        """Called in every frame, before the computer seats move."""

    def leave(self) -> None:
        """Close the table and whatever is open over it."""
        self.services.nav.leave(self.table)

    def close(self) -> None:
        """The table is closing."""
        self.session.leave()
