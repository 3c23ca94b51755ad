"""The steps of the background review, as functions that a worker can run."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from tienlen.coach.grades import Grade, Verdict, decisions, grade
from tienlen.coach.luck import Luck, hand_luck
from tienlen.player import PLAYER
from tienlen.storage.drills import Drill
from tienlen.storage.records import SavedDeal
from tienlen.storage.reviews import OwedReview, Summary
from tienlen.storage.save import Findings


def up_to(deal: SavedDeal, moves: int) -> SavedDeal:
    return replace(deal, moves=deal.moves[:moves])


def players_decisions(deal: SavedDeal) -> list[int] | None:
    """None if the saved moves are not those of a legal deal."""
    try:
        return decisions(deal.replayed(), PLAYER)
    except ValueError:
        return None


def last_moves_grade(deal: SavedDeal) -> Grade:
    return grade(up_to(deal, -1).replayed().view(PLAYER), deal.moves[-1])


def players_luck(start: SavedDeal) -> Luck | None:
    """None for an instant win, and for a position that is not a full deal."""
    deal = start.replayed()
    is_full_hand = len(deal.hand(PLAYER)) == deal.rules.hand_size
    return hand_luck(deal.view(PLAYER)) if is_full_hand and not deal.is_over else None


def findings(owed: OwedReview, grades: Mapping[int, Grade], luck: Luck | None, today: date) -> Findings:
    verdicts = Counter(each.verdict for each in grades.values())
    summary = Summary(
        owed.id,
        len(grades),
        verdicts[Verdict.MISTAKE],
        verdicts[Verdict.INACCURACY],
        round(100 * sum(each.loss for each in grades.values())),
        round(100 * luck.percentile) if luck else None,
        owed.assisted,
    )
    drills = tuple(
        Drill(up_to(owed.deal, at), owed.deal.moves[at], today, owed.opponents)
        for at, each in grades.items()
        if each.verdict is Verdict.MISTAKE
    )
    return Findings(summary if owed.is_whole else None, drills)
