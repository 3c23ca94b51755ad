"""Who sits in each seat of a deal under review, and how to speak of them."""

from typing import NamedTuple, TypeVar

from tienlen.bots.opponents import Opponent, filled
from tienlen.engine.deal import Deal
from tienlen.player import PLAYER
from tienlen.storage.records import FinishedDeal
from tienlen.storage.settings import Settings
from tienlen.ui.kit.bidi import isolated
from tienlen.ui.language import _
from tienlen.ui.words.table import Names, seat_names

T = TypeVar("T")


def from_seat(by_seat: tuple[T, ...], seat: int) -> tuple[T, ...]:
    """The same things in the same order of play, with this seat's first."""
    return by_seat[seat:] + by_seat[:seat]


class Sitters(NamedTuple):
    """Each tuple goes by the deal's own seats."""

    own: int  # the player's seat
    names: Names
    faces: tuple[str, ...]
    bots: tuple[Opponent, ...]  # who plays each seat when the player tries a move from another

    @classmethod
    def of_finished(cls, finished: FinishedDeal, settings: Settings) -> "Sitters":
        opponents = finished.opponents
        stand_in = filled(opponents, len(opponents) + 1)[-1]
        faces = settings.face, *(each.id for each in opponents)
        return cls(PLAYER, seat_names(opponents, settings), faces, (stand_in, *opponents))

    @classmethod
    def of_pasted(cls, deal: Deal, settings: Settings) -> "Sitters":
        """The player has the first hand that is known. The others go by their numbers, as in the text."""
        players = deal.rules.players
        own = min(set(range(players)) - set(deal.unknown_seats))
        *others, stand_in = filled((), players)
        bots = (*others[:own], stand_in, *others[own:])
        names = [_("Seat {seat}").format(seat=seat) for seat in range(players)]
        faces = [each.id for each in bots]
        names[own], faces[own] = isolated(settings.name) or _("You"), settings.face
        return cls(own, tuple(names), tuple(faces), bots)

    def as_rivals(self, seat: int) -> Names:
        """The names in words that are spoken to this seat, where "You" could mean nobody else."""
        if seat == self.own or self.names[self.own] != _("You"):
            return self.names
        return (*self.names[: self.own], _("Player"), *self.names[self.own + 1 :])
