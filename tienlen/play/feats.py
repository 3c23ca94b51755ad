"""Which trophies a finished deal earns."""

from collections.abc import Iterator, Sequence

from tienlen.engine.cards import SPADES, THREE, TWO, Card
from tienlen.engine.deal import Deal
from tienlen.engine.play import Kind, Step
from tienlen.player import PLAYER
from tienlen.storage.records import FinishedDeal, SavedMatch
from tienlen.storage.trophies import Trophy

LONG_RUN, ESCAPE_FROM, FULL_TABLE, SHORTEST_SWEEP = 9, 7, 6, 4  # cards, cards, players and deals
_SPADE_THREE = Card(THREE, SPADES)
_CHAMPION = "tam"


def feats(deal: Deal, record: SavedMatch, recent: Sequence[FinishedDeal]) -> list[Trophy]:
    """`record` is the match before this deal ended, and `recent` the deals that were finished before it.

    A deal that was replayed, chosen by number or played with Undo or Coach earns nothing.
    """
    if record.is_assisted:
        return []
    history = deal.view(PLAYER).history
    found = set(_in_play(history))
    if deal.places[0] == PLAYER:
        found.update(_in_the_match(record, recent))
        found.update([Trophy.INSTANT_WIN] if deal.origin.instant_win else _in_winning(deal, history))
    return [each for each in Trophy if each in found]


def chops_in(history: Sequence[Step]) -> list[tuple[int, int]]:
    """The seat that made each chop, and the seat that was chopped."""
    plays = [step for step in history if step.play]
    return [(step.seat, plays[at - 1].seat) for at, step in enumerate(plays) if step.chops]


def _in_play(history: Sequence[Step]) -> Iterator[Trophy]:
    """The feats that need no win."""
    for step in history:
        if step.seat != PLAYER or step.play is None:
            continue
        if step.chops:
            yield Trophy.CHOP
        if step.over_chop:
            yield Trophy.OVER_CHOP
        if step.play.kind is Kind.RUN and len(step.play.cards) >= LONG_RUN:
            yield Trophy.LONG_RUN
        if step.play.kind is Kind.PAIR_RUN and len(step.play.cards) >= 8:
            yield Trophy.FOUR_PAIRS


def _in_the_match(record: SavedMatch, recent: Sequence[FinishedDeal]) -> Iterator[Trophy]:
    """The feats of a win that depend on the company, or on the match's earlier deals."""
    match, won = record.match, {each.id for each in recent if each.place == 0 and not each.assisted}
    in_a_row = 1
    while f"{record.id}/{match.played - in_a_row}" in won:
        in_a_row += 1
    earned = {
        Trophy.FIRST_WIN: True,
        Trophy.HAT_TRICK: in_a_row >= 3,
        Trophy.CLEAN_SWEEP: in_a_row == match.length and in_a_row >= SHORTEST_SWEEP,
        Trophy.CHAMPION_BEATEN: any(each.bot == _CHAMPION for each in record.opponents),
        Trophy.FULL_TABLE: match.rules.players >= FULL_TABLE,
    }
    return (trophy for trophy, is_earned in earned.items() if is_earned)


def _in_winning(deal: Deal, history: Sequence[Step]) -> Iterator[Trophy]:
    """The feats in how a deal was won. Only the moves up to the player's last count."""
    hands, has_high_twos = deal.origin.hands, not deal.rules.twos_low
    out = max(at for at, step in enumerate(history) if step.seat == PLAYER and step.play)
    steps, last = history[: out + 1], history[out].play
    assert last
    frozen = len(hands) - len({step.seat for step in steps if step.play})
    earned = {
        Trophy.NO_PASS: all(step.play for step in steps if step.seat == PLAYER),
        Trophy.NO_TWOS: has_high_twos and all(card.rank != TWO for card in hands[PLAYER]),
        Trophy.CAUGHT_TWO: has_high_twos
        and any(card.rank == TWO for seat in range(len(hands)) for card in deal.hand(seat)),
        Trophy.ESCAPE: _is_escape([len(hand) for hand in hands], steps),
        Trophy.FREEZE: frozen > 0,
        Trophy.FREEZE_ALL: frozen >= 3,
        Trophy.SPADE_THREE: last.cards == (_SPADE_THREE,),
        Trophy.COMEBACK: any(victim == PLAYER for _by, victim in chops_in(steps)),
        Trophy.BOMB_FINISH: deal.view(PLAYER).kernel.is_bomb(last.move),
    }
    return (trophy for trophy, is_earned in earned.items() if is_earned)


def _is_escape(counts: list[int], steps: Sequence[Step]) -> bool:
    """Whether an opponent came down to one card while the player still held many."""
    for step in steps:
        counts[step.seat] -= len(step.play.cards) if step.play else 0
        if counts[step.seat] == 1 and counts[PLAYER] >= ESCAPE_FROM:
            return True
    return False
