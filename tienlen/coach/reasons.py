"""Why a move is good: facts about the position, each checked against what the seat can see."""

from dataclasses import dataclass
from enum import Enum

from tienlen.engine.cards import Card
from tienlen.engine.play import Play
from tienlen.engine.view import View


class Why(Enum):
    GOES_OUT = "goes_out"
    UNBEATABLE_THEN_OUT = "unbeatable_then_out"
    UNBEATABLE = "unbeatable"
    BLOCKS_WITH_SET = "blocks_with_set"
    BLOCKS_HIGH = "blocks_high"
    CHOPS = "chops"
    KEEPS_COMBINATION = "keeps_combination"
    SAVES_TWOS = "saves_twos"
    SAVES_BOMB = "saves_bomb"
    SHEDS_LOOSE_CARD = "sheds_loose_card"
    SHEDS_MANY = "sheds_many"
    LOWEST_ANSWER = "lowest_answer"
    NO_ANSWER = "no_answer"
    ONLY_PLAY = "only_play"


@dataclass(frozen=True)
class Fact:
    why: Why
    cards: tuple[Card, ...] = ()  # what is kept or saved
    seat: int | None = None  # who is blocked


def reason_for(view: View, play: Play | None) -> Fact | None:
    return None
