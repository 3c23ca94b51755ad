"""Why a move is not allowed, as data for the UI to put into words."""

from dataclasses import dataclass
from enum import StrEnum

from tienlen.engine.cards import Card, format_cards
from tienlen.engine.play import Kind, Play


class RefusalKind(StrEnum):
    DEAL_OVER = "the deal is over"
    NOT_YOUR_TURN = "it is another seat's turn"
    MUST_LEAD = "the leader may not pass"
    NOT_CARDS = "{given} is not a list of cards: read text with parse_cards, or take a legal play's .cards"
    NOT_HELD = "the hand does not hold {cards}"
    NO_COMBINATION = "these cards form no combination"
    TOO_SHORT = "a run needs three ranks or more"
    TOO_FEW_PAIRS = "a pair run needs three ranks or more"
    NO_PAIR_RUNS = "there are no pair runs where suits are followed"
    MIXED_PAIR = "a pair must be of one colour"
    MIXED_RUN = "a run must be of one suit"
    TWO_IN_RUN = "a run may not hold a 2"
    RUN_WRAPS = "a run may not go on past the 2"
    MUST_INCLUDE = "the opening play must include {cards}"
    WRONG_KIND = "it takes {shape} to beat {beaten}"
    NEEDS_KIND_OR_BOMB = "it takes {shape} or a bomb to beat {beaten}"
    WRONG_LENGTH = "the length must match: it takes {shape} to beat {beaten}"
    WRONG_SUIT = "{tried} does not follow the suits of {beaten}"
    CANNOT_CHOP = "{tried} does not chop {beaten}"
    TOO_LOW = "{play.top} is lower than {table.top}"
    EQUAL = "{play.top} only equals {table.top}"
    LOCKED_OUT = "a seat that has passed may only chop"
    FINISHES_ON_TWO = "the last play may not hold a 2"
    LEAVES_ONLY_TWOS = "a play may not leave only 2s in the hand"
    # These refuse the move of a seat whose hand is not known.
    TOO_FEW_CARDS = "the hand does not have that many cards left"
    HELD_BY_ANOTHER = "{cards} is in another seat's hand"
    ALREADY_PLAYED = "{cards} has been played already"
    NOT_THE_LOWEST = "{cards} cannot be the lowest card dealt: if this seat led, give its number as Leader"
    BELOW_OPENING = "{cards} would have opened the deal: if the first seat led, give its number as Leader"
    WINS_AT_ONCE = "a hand with these cards would have been an instant win"


@dataclass(frozen=True)
class Refusal:
    reason: RefusalKind
    play: Play | None = None  # what was tried, if it is a combination
    table: Play | None = None
    cards: tuple[Card, ...] = ()  # the cards at fault
    given: str = ""  # what a program gave in place of cards

    def __str__(self) -> str:
        return self.reason.format(
            play=self.play,
            table=self.table,
            tried=self.play and format_cards(self.play.cards),
            beaten=self.table and format_cards(self.table.cards),
            shape=self.table and _shape(self.table),
            cards=format_cards(self.cards),
            given=self.given,
        )


def _shape(play: Play) -> str:
    count = len(play.cards)
    runs = {Kind.RUN: f"a run of {count} cards", Kind.PAIR_RUN: f"{count // 2} pairs in a row"}
    return runs.get(play.kind, f"a {play.kind}")


class IllegalPlay(ValueError):
    """A refused move. Its text says why, and `refusal` holds the same as data."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
